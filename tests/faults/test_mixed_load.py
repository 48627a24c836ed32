import pytest
from cluster import cluster_of
from faults import FAULTS, postgres_failed_over, redis_failed_over
from trial import trial


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.__name__)
def test_a_mixed_load_loses_nothing(fault, dice):
    replicas = {"standby": fault is postgres_failed_over, "sentinels": fault is redis_failed_over}
    with cluster_of(dice.randint(2, 3), **replicas) as cluster:
        trial(cluster, dice, [fault, fault])
