"""Each fault strikes a cluster under load, makes sure that it was felt, and returns when the stores are back."""

import signal
import time
from contextlib import contextmanager

from harness import eventually
from operating import metric
from relay import CUTS
from stores import client_of, frozen


@contextmanager
def felt(cluster, store):
    """Ends when the first daemon has counted a new error of that store."""
    before = metric(cluster.shops[0], "shopd_store_errors_total", store=store)
    yield
    eventually(lambda: metric(cluster.shops[0], "shopd_store_errors_total", store=store) > before, 60)


def victim(cluster, dice):
    """Never the first daemon, whose memory the soak watches."""
    return dice.choice(cluster.shops[1:])


def daemon_killed(cluster, load, dice):
    shop = victim(cluster, dice)
    shop.kill()
    load.go_on()
    shop.daemon.start()
    cluster.cleanup.callback(shop.daemon.process.stop, signal.SIGKILL)


def daemon_frozen(cluster, load, dice):
    with frozen(victim(cluster, dice).daemon.process):
        time.sleep(dice.uniform(1, 3))


def redis_emptied(cluster, load, dice):
    master = client_of(cluster.cache.master())
    for _ in range(3):
        eventually(master.dbsize)
        master.flushall()
        time.sleep(dice.uniform(0, 0.5))


def redis_frozen(cluster, load, dice):
    with frozen(cluster.cache.master().process), felt(cluster, "redis"):
        load.go_on()


def redis_full(cluster, load, dice):
    master = client_of(cluster.cache.master())
    with felt(cluster, "redis"):
        master.config_set("maxmemory", 1)
    load.go_on()
    master.config_set("maxmemory", 0)


def redis_killed(cluster, load, dice):
    master = cluster.cache.master()
    with felt(cluster, "redis"):
        master.process.stop(signal.SIGKILL)
    load.go_on()
    (master.folder / "dump.rdb").unlink(missing_ok=True)
    master.start()


def redis_restored_from_old_snapshot(cluster, load, dice):
    master = cluster.cache.master()
    eventually(client_of(master).dbsize)
    client_of(master).save()
    load.go_on(10)
    master.process.stop(signal.SIGKILL)
    master.start()
    assert eventually(lambda: client_of(master).info("persistence")["rdb_last_load_keys_loaded"])


def redis_failed_over(cluster, load, dice):
    with felt(cluster, "redis"):
        cluster.cache.fail_over()


def postgres_crashed(cluster, load, dice):
    with felt(cluster, "postgres"):
        cluster.postgres.primary.crash()
    time.sleep(dice.choice([0, 1, 4]))  # a daemon waits 3 s for a commit's verdict
    cluster.postgres.restart()


def postgres_failed_over(cluster, load, dice):
    with felt(cluster, "postgres"):
        cluster.postgres.primary.crash()
    cluster.postgres.promote()
    cluster.postgres.rebuild_standby()


def connection_cut_during_commit(cluster, load, dice):
    link = cluster.relays[cluster.postgres.servers.index(cluster.postgres.primary)]
    statements = [b"orders_insert", b"payments_insert", b"refunds_insert", b"mark_insert"]  # the last is in every commit
    for statement, cut in dice.sample([(statement, cut) for statement in statements for cut in CUTS], 12):
        link.statement, link.cut = statement, cut
        eventually(lambda: link.cut is None, 60)


FAULTS = [daemon_killed, daemon_frozen, redis_emptied, redis_frozen, redis_full, redis_killed,
          redis_restored_from_old_snapshot, redis_failed_over, postgres_crashed, postgres_failed_over,
          connection_cut_during_commit]
