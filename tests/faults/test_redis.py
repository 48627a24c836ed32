"""Doing without Redis, and finding it through Sentinels."""

import signal

from cluster import cluster_of
from harness import eventually, unique
from operating import metric
from stack.client import instant
from stores import client_of, frozen


def counts_in(server, shop):
    """Whether the daemon keeps a new sale's count on this server."""
    sale = shop.post("/v1/admin/flash-sales", {
        "sku_id": shop.new_sku(5), "price": 1, "stock": 5, "starts_at": instant(0), "ends_at": instant(3600)}).body["id"]
    shop.post(f"/v1/admin/flash-sales/{sale}/preload")
    return client_of(server).get(f"shopd:stock:{sale}") == "5"


def listeners(server):
    return client_of(server).pubsub_numsub("shopd:sale-stock")[0][1]


def test_a_daemon_starts_without_redis_sells_and_takes_it_up_when_it_comes():
    with cluster_of(1) as cluster:
        sale = cluster.shops[0].new_sale(2, payment_window_seconds=1)
        cluster.redis_server.stop()
        shop = cluster.start()
        unpaid = shop.bought(sale)
        shop.placed()
        shop.seated(shop.new_offer())
        eventually(lambda: shop.order(unpaid)["status"] == "cancelled")
        assert shop.call("GET", "/readyz").status == 200
        cluster.redis_server.start()
        eventually(lambda: counts_in(cluster.redis_server, shop))


def test_an_idle_daemon_reports_a_full_redis_and_its_recovery():
    with cluster_of(1) as cluster:
        for maxmemory, is_up in (0, 1), (1, 0), (0, 1):
            cluster.redis.config_set("maxmemory", maxmemory)
            eventually(lambda: metric(cluster.shops[0], "shopd_redis_up") == is_up)


def test_a_daemon_follows_a_planned_switch_while_the_old_master_lives_on():
    with cluster_of(1, sentinels=True) as cluster:
        shop, group = cluster.shops[0], cluster.cache
        old = group.master()
        new = group.other_than(old)
        eventually(lambda: counts_in(old, shop) and listeners(old))
        group.switch_over()
        eventually(lambda: listeners(new) and not listeners(old), 60)
        eventually(lambda: counts_in(new, shop))


def test_sentinels_that_are_gone_or_frozen_are_passed_over_and_not_needed_to_go_on():
    with cluster_of(1, sentinels=True) as cluster:
        master, (dead, stuck, last) = cluster.cache.master(), cluster.cache.sentinels
        dead.process.stop(signal.SIGKILL)
        with frozen(stuck.process):
            shop = cluster.start()
            eventually(lambda: counts_in(master, shop))
            last.process.stop(signal.SIGKILL)
            eventually(lambda: f"port {last.port}: Connection refused" in shop.daemon.log.read_text())
            eventually(lambda: counts_in(master, shop))


def test_a_sentinel_that_names_a_replica_is_not_believed():
    with cluster_of(1, sentinels=True) as cluster:
        group = cluster.cache
        master = group.master()
        outdated = group.outdated_sentinel()
        shop = cluster.start(redis_sentinels=f"127.0.0.1:{outdated.port}")
        eventually(lambda: "that is no master" in shop.daemon.log.read_text())
        shop = cluster.start(redis_sentinels=f"127.0.0.1:{outdated.port}, {group.settings['redis_sentinels']}")
        eventually(lambda: counts_in(master, shop))


def test_a_mistake_in_the_sentinel_settings_is_explained_and_costs_no_order():
    with cluster_of(1, sentinels=True) as cluster:
        password, url = unique("wrong"), cluster.cache.settings["redis_url"]
        for mistake, explanation in [({"redis_sentinel_password": password}, "WRONGPASS"),
                                     ({"redis_url": url + "x"}, "knows no group"),
                                     ({"redis_url": url.replace("//:", f"//:{password}")}, "it names 127.0.0.1 port")]:
            shop = cluster.start(**mistake)
            eventually(lambda: explanation in shop.daemon.log.read_text())
            assert password not in shop.daemon.log.read_text()
            shop.placed()
