import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import eventually, pick
from stack.client import instant

AUDIT = "/v1/admin/audit"


@pytest.mark.parametrize("damage, difference", [
    ("update stock_pools set available = available + 1, reserved = reserved - 1 where id <> sku_id", "its orders"),
    ("update stock_pools set available = available + 1, received = received + 1 where id = sku_id", "stock history"),
    ("update stock_pools set closed = true where id <> sku_id", "gave to sales"),
    ("delete from orders where status = 'pending_payment'", "its orders"),
    ("update orders set user_id = 'one'", "its limit"),
    ("update orders set total = total + 1", "its lines"),
    ("update orders set units = units + 1", "its lines"),
    ("update orders set lines = null, lines_of = gen_random_uuid()", "its lines"),
    ("update orders set status = 'paid'", "follow from its payment"),
    ("update payments set amount = amount + 1 where accepted", "its payments"),
    ("delete from refunds", "not refunded whole"),
    ("update orders set open_attempts = 1", "open payment attempts"),
])
def test_the_audit_names_what_does_not_balance(world, damage, difference):
    shop = world.start()
    sale = shop.new_sale(5)
    paid, _ = shop.bought(sale), shop.bought(sale)
    shop.pay(paid)
    shop.pay(paid)
    assert world.audit().returncode == 0 and shop.get(AUDIT) == {"balanced": True, "differences": []}
    world.damaged = True
    world.sql(damage)
    audit = world.audit()
    assert audit.returncode == 1
    assert any(difference in json.loads(line)["difference"] for line in audit.stdout.splitlines())
    assert shop.get(AUDIT) == {"balanced": False, "differences": list(map(json.loads, audit.stdout.splitlines()))}


@pytest.mark.parametrize("damage, difference", [
    ("update teams set locked = 2", "seats of a team"), ("update teams set status = 'failed'", "seats of a team"),
    ("update group_buy_skus set seats_open = 0", "counts of an offer")])
def test_the_audit_names_seats_that_do_not_balance(world, damage, difference):
    shop = world.start()
    shop.seated(shop.new_offer())
    world.damaged = True
    world.sql(damage)
    assert difference in world.audit().stdout


def test_the_audit_names_the_one_wrong_order_among_many_alike(world):
    shop = world.start()
    shop.rush(shop.new_sale(200), 200, connections=16)
    wrong = shop.get("/v1/admin/orders?limit=50")["items"][-1]["id"]
    world.damaged = True
    world.sql(f"update orders set total = total + 1 where id = '{wrong}'")
    assert [pick(line, "order_id orders_alike") for line in shop.get(AUDIT)["differences"]] == [(wrong, 1)]
    world.sql("update orders set open_attempts = 1")
    assert len(shop.get(AUDIT)["differences"]) == 1 + 100


def test_the_audit_passes_during_a_sale(world):
    shop = world.start()
    sale = shop.new_sale(50000, payment_window_seconds=1)
    with ThreadPoolExecutor() as pool:
        rush = pool.submit(shop.rush, sale, 50000, seconds=2, connections=16)
        verdicts = [world.audit().returncode]
        while not rush.done():
            verdicts.append(world.audit().returncode)
    assert set(verdicts) == {0} and set(rush.result()) == {201}


@pytest.mark.race
def test_slow_audits_take_one_worker_share_their_runs_and_outlast_the_usual_timeout(world):
    shop = world.start(worker_threads=2)
    sku = shop.new_sku(1)
    shop.placed(sku)
    world.sql(f"""
        create function slowly() returns boolean language plpgsql as $$ begin
            raise log 'audit of {world.database} at %', extract(epoch from now());
            perform pg_sleep_until('{instant(7)}');
            return true;
        end $$;
        alter table skus rename to real_skus;
        create view skus as select * from real_skus where current_setting('transaction_read_only') = 'off' or slowly()""")

    def runs():
        return set(re.findall(rf"audit of {world.database} at ([\d.]+)", world.postgres.log.read_text()))

    with ThreadPoolExecutor(12) as pool:
        audits = [pool.submit(shop.get, AUDIT) for _ in range(12)]
        eventually(runs)
        assert shop.sku_counts(sku) == (0, 1, 0, 0) and not any(audit.done() for audit in audits)
        assert all(audit.result()["balanced"] for audit in audits)
    assert len(runs()) == 2
