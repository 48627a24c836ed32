"""`make soak`: one cluster under every fault in turn, again and again, with all checks after each round."""

import os
import statistics
import time
from pathlib import Path

from cluster import cluster_of
from faults import FAULTS
from harness import BUILD, JWT_SECRET, eventually
from stack.crowd import crowd
from trial import trial

MINUTES, MINUTES_MAX = float(os.environ.get("SOAK_MINUTES", 30)), 24 * 60
ROUNDS_MIN, FAULTS_PER_ROUND, RUSH_UNITS, RUSH_BUYERS = 9, 3, 10000, 30000
GROWTH_MB_MAX, DESCRIPTORS_GROWTH_MAX = 8, 8


def footprint(shop):
    """Megabytes of its own memory, and open descriptors."""
    process = Path(f"/proc/{shop.daemon.process.child.pid}")
    status = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
    return int(status["RssAnon"].split()[0]) / 1024, len(list((process / "fd").iterdir()))


def rush(shop, number):
    """Enough orders, refusals, expiries and reads that a small leak in each would show."""
    sale = shop.new_sale(RUSH_UNITS, payment_window_seconds=1)
    statuses = shop.rush(sale, RUSH_BUYERS, first_buyer=number * RUSH_BUYERS, connections=64, keyed=True)
    assert statuses.keys() <= {201, 409, 503} and statuses[201] >= RUSH_UNITS
    for path in (f"/v1/flash-sales/{sale}", "/v1/products"):
        assert crowd(BUILD / "crowd", JWT_SECRET, shop.daemon.port, "GET", path, connections=64, seconds=0.5)["lost"] == 0
    eventually(lambda: shop.sale_counts(sale)[1] == 0, 120)
    shop.ok("POST", f"/v1/admin/flash-sales/{sale}/close")


def test_the_soak_loses_nothing_and_memory_stays_flat(dice):
    assert 0 < MINUTES <= MINUTES_MAX, f"SOAK_MINUTES must be above 0 and at most {MINUTES_MAX}"
    end, footprints, coming = time.monotonic() + MINUTES * 60, [], []
    with cluster_of(3, standby=True, sentinels=True) as cluster:
        witness = cluster.shops[0]  # which no fault kills
        while time.monotonic() < end or len(footprints) < ROUNDS_MIN:
            if len(coming) < FAULTS_PER_ROUND:
                coming += dice.sample(FAULTS, len(FAULTS))
            trial(cluster, dice, [coming.pop(0) for _ in range(FAULTS_PER_ROUND)])
            rush(witness, len(footprints))
            footprints.append(footprint(witness))
            print("round {}: {:.1f} MB, {} descriptors\n".format(len(footprints), *footprints[-1]))

    third = len(footprints) // 3  # the first is for warming up
    for what, samples, growth_max in zip(("MB", "descriptors"), zip(*footprints), (GROWTH_MB_MAX, DESCRIPTORS_GROWTH_MAX)):
        middle, last = statistics.median(samples[-2 * third:-third]), statistics.median(samples[-third:])
        print(f"{what}: {middle:.1f} in the middle third, {last:.1f} in the last")
        assert last - middle <= growth_max
