import json
from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.mark.parametrize("damage, difference", [
    ("update stock_pools set available = available + 1, reserved = reserved - 1 where id <> sku_id", "its orders"),
    ("update stock_pools set available = available + 1, received = received + 1 where id = sku_id", "stock history"),
    ("update stock_pools set closed = true where id <> sku_id", "gave to sales"),
    ("delete from orders where status = 'pending_payment'", "its orders"),
    ("update orders set user_id = 'one'", "its limit"),
    ("update orders set total = total + 1", "its lines"),
    ("update payments set amount = amount + 1 where accepted", "its payments"),
    ("delete from refunds", "not refunded whole"),
])
def test_the_audit_names_what_does_not_balance(world, damage, difference):
    shop = world.start()
    sale = shop.new_sale(5)
    paid, _ = shop.bought(sale), shop.bought(sale)
    shop.pay(paid)
    shop.pay(paid)
    assert world.audit().returncode == 0
    world.damaged = True
    world.sql(damage)
    audit = world.audit()
    assert audit.returncode == 1
    assert any(difference in json.loads(line)["difference"] for line in audit.stdout.splitlines())


@pytest.mark.parametrize("damage, difference", [
    ("update teams set locked = 2", "seats of a team"), ("update teams set status = 'failed'", "seats of a team"),
    ("update group_buy_skus set seats_open = 0", "counts of an offer")])
def test_the_audit_names_seats_that_do_not_balance(world, damage, difference):
    shop = world.start()
    shop.seated(shop.new_offer())
    world.damaged = True
    world.sql(damage)
    assert difference in world.audit().stdout


def test_the_audit_passes_during_a_sale(world):
    shop = world.start()
    sale = shop.new_sale(50000, payment_window_seconds=1)
    with ThreadPoolExecutor() as pool:
        rush = pool.submit(shop.rush, sale, 50000, seconds=2, connections=16)
        verdicts = [world.audit().returncode]
        while not rush.done():
            verdicts.append(world.audit().returncode)
    assert set(verdicts) == {0} and set(rush.result()) == {201}
