"""Doing without PostgreSQL, and finding its primary among several hosts."""

import signal
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from checks import RESUME_SECONDS
from cluster import cluster_of
from harness import eventually, outcome, together
from stores import frozen

QUICK_SECONDS = 1


@contextmanager
def crashed(server):
    server.crash()
    yield
    server.start()


def timed(call):
    began = time.monotonic()
    return call(), time.monotonic() - began


@pytest.mark.parametrize("outage", [crashed, lambda server: frozen(server.process)], ids=["crashed", "frozen"])
def test_without_postgres_writes_get_a_quick_503_and_cached_reads_go_on(outage):
    with cluster_of(1) as cluster:
        shop = cluster.shops[0]
        sale, sku, offer = shop.new_sale(5), shop.new_sku(5), shop.new_offer()
        order = shop.placed(sku)
        writes = [lambda: shop.buy(sale), lambda: shop.check_out(sku), lambda: shop.take_seat(offer),
                  lambda: shop.cancel(order), lambda: shop.post("/v1/admin/products", {
                      "title": "Cup", "skus": [{"code": "CUP", "price": 1, "stock": 1}]})]
        eventually(lambda: shop.get("/v1/flash-sales")["items"])
        products = eventually(lambda: len((page := shop.get("/v1/products"))["items"]) == 3 and page)
        with outage(cluster.postgres.primary):
            # A silent server takes seconds to tell from a slow one, once for each connection.
            assert {reply.status for reply in together(lambda write: write(), writes * 4)} == {503}
            eventually(lambda: shop.call("GET", "/readyz").status == 503)
            for write in writes:
                replies, seconds = zip(*(timed(write) for _ in range(9)))
                assert {reply.status for reply in replies} == {503}
                assert statistics.median(seconds) < QUICK_SECONDS
            assert shop.get("/v1/products") == products
            assert shop.get(f"/v1/flash-sales/{sale}")["remaining"] == 5
            assert shop.call("GET", "/healthz").status == 200
        eventually(lambda: outcome(shop.buy(sale)) == 201, RESUME_SECONDS)
        assert cluster.sql("select status from orders") == [("pending_payment",)] * 2


def test_a_standby_that_is_listed_first_is_passed_over():
    with cluster_of(1, standby=True) as cluster:
        pair = cluster.postgres
        ports = [pair.standby.port, pair.primary.port]
        cluster.start(postgres_url=pair.url(cluster.database, cluster.owner, ports)).placed()


def test_a_primary_that_goes_silent_is_left_for_its_promoted_standby():
    """As when its machine vanishes: no connection is closed, and no new one is refused."""
    with cluster_of(2, standby=True) as cluster:
        shop, pair, old = cluster.shops[0], cluster.postgres, cluster.postgres.primary
        sale, sku, offer = shop.new_sale(9), shop.new_sku(9), shop.new_offer()
        places = [lambda: shop.buy(sale), lambda: shop.check_out(sku), lambda: shop.take_seat(offer)]
        before = {place().body["id"] for place in places}
        with frozen(old.process):
            eventually(lambda: "no answer in time" in shop.daemon.log.read_text())
            pair.promote(alone=True)
            after, seconds = timed(lambda: {
                eventually(lambda: (reply := place()).status == 201 and reply.body["id"]) for place in places})
            print(f"selling after {seconds:.2f} s")
            assert seconds <= RESUME_SECONDS
            old.process.send(signal.SIGQUIT)
        old.crash()
        assert {id for id, in cluster.sql("select id::text from orders")} == before | after


def test_a_commit_that_the_standby_lacks_is_not_acknowledged():
    with cluster_of(1, standby=True) as cluster:
        shop, pair = cluster.shops[0], cluster.postgres
        sale = shop.new_sale(1)
        pair.standby.crash()
        with ThreadPoolExecutor() as pool:
            attempt = pool.submit(shop.buy, sale, "buyer", key="key")
            eventually(lambda: cluster.sql("""
                select 1 from pg_stat_activity join pg_locks using (pid)
                where wait_event = 'SyncRep' and relation = 'stock_pools'::regclass and mode = 'RowExclusiveLock'"""))
            pair.primary.crash()
            assert outcome(attempt.result()) == "outcome_unknown"
        pair.standby.start()
        pair.promote(alone=True)
        assert cluster.sql("select count(*) from orders") == [(0,)]
        eventually(lambda: outcome(shop.buy(sale, "buyer", key="key")) == 201)
        assert shop.sale_counts(sale) == (0, 1, 0, 0)
