import subprocess

from checks import Inspection
from cluster import cluster_of
from load import SCARCE, Load
from stack.stores import postgres_program


def test_a_dump_taken_under_load_is_restored_and_sells_on_with_an_empty_redis(dice):
    with cluster_of(2) as original, cluster_of(0) as restored:
        dump = restored.folder / "shop.dump"
        with Load(original, dice).running() as load:
            load.go_on(10)
            earlier = list(load.journal.orders)
            subprocess.run([postgres_program("pg_dump"), "--format=custom", "--file", dump, original.url], check=True)
            load.go_on()

        subprocess.run([postgres_program("pg_restore"), "--no-owner", "--single-transaction",
                        "--dbname", restored.url, dump], check=True)
        assert restored.redis.dbsize() == 0
        load.shops = [restored.start()]
        inspection = Inspection(restored, load)
        inspection.the_audit_passes()
        assert {order["id"] for order in earlier} <= inspection.orders().keys()
        assert load.journal.orders[-1]["id"] not in inspection.orders()

        # Only the dump can tell which restocks came before it.
        load.journal.restocks = restored.sql(
            "select id::text, received - %s from stock_pools where id in (%s, %s)",
            SCARCE, load.goods.hot_sale, load.goods.scarce_sku)
        inspection.every_timer_fired()
        inspection.every_refund_was_paid_out()
        inspection.nothing_is_oversold()
        inspection.every_unit_can_still_be_sold()
