from collections import Counter

import pytest
from harness import invalid_field, outcome, together, unique
from stack.client import instant


def test_a_replay_after_the_sell_out_and_a_restart_returns_the_first_order(world):
    shop = world.start()
    sale = shop.new_sale(1)
    first = shop.buy(sale, "ann", key="click-1").body
    assert outcome(shop.buy(sale, "bob", key="click-1")) == "sold_out"
    assert shop.buy(sale, "ann", key="click-1").body["id"] == first["id"]
    shop.kill()
    world.redis.flushall()
    assert world.start().buy(sale, "ann", key='"click-1"').body["id"] == first["id"]


@pytest.mark.race
@pytest.mark.parametrize("stock", [1, 50])
def test_simultaneous_replays_make_one_order(shop, peer, stock):
    sale, user = shop.new_sale(stock, per_user_limit=50), unique()
    replies = together(lambda n: (shop, peer)[n % 2].buy(sale, user, key="same"), range(40))
    assert Counter(map(outcome, replies)) == {201: 40}
    assert len({reply.body["id"] for reply in replies}) == 1
    assert shop.sale_counts(sale)[1] == 1


@pytest.mark.race
def test_one_key_sent_to_two_sales_at_once_makes_one_order(shop, peer):
    sales = [shop.new_sale(20), shop.new_sale(20)]
    for user in (unique() for _ in range(20)):
        replies = together(lambda n: (shop, peer)[n].buy(sales[n], user, key="k"), range(2))
        assert {outcome(reply) for reply in replies} == {201, "idempotency_key_reused"}


def test_a_key_belongs_to_one_body_however_it_is_spelt(shop):
    sale, user = shop.new_sale(9, per_user_limit=9), unique()
    first = shop.buy(sale, user, key="k", quantity=2).body
    respelt = shop.post(f"/v1/flash-sales/{sale}/orders", b'{ "code": null, "quantity" :2 }\n', user=user, key="k")
    assert respelt.body["id"] == first["id"]
    assert outcome(shop.buy(sale, user, key="k", quantity=3)) == "idempotency_key_reused"
    assert invalid_field(shop.buy(sale, user, key="k" * 256)) == "Idempotency-Key"


def test_a_refusal_is_not_remembered(shop):
    sale, user = shop.new_sale(1), unique()
    order = shop.bought(sale)
    assert outcome(shop.buy(sale, user, key="k")) == "sold_out"
    shop.cancel(order)
    assert outcome(shop.buy(sale, user, key="k")) == 201


@pytest.mark.race
def test_a_repeated_staff_write_moves_stock_once(shop, peer):
    sku, key = shop.new_sku(10), unique()
    terms = {"sku_id": sku, "price": 1, "stock": 3, "starts_at": instant(0), "ends_at": instant(600)}
    replies = together(lambda n: (shop, peer)[n % 2].post("/v1/admin/flash-sales", terms, key=key), range(8))
    assert len({reply.body["id"] for reply in replies}) == 1
    assert outcome(shop.post("/v1/admin/flash-sales", {**terms, "stock": 4}, key=key)) == "idempotency_key_reused"
    assert shop.sku_counts(sku) == (7, 0, 0, 3)


def test_a_payment_honours_a_key_too(shop):
    order, key, payment = shop.placed(), unique(), {"reference": unique(), "amount": 1000}
    assert len({shop.staff(order, "payments", key, **payment).body["id"] for _ in range(2)}) == 1
    assert outcome(shop.staff(order, "payments", key, **{**payment, "reference": unique()})) == "idempotency_key_reused"
    assert shop.order(order)["paid_amount"] == 1000
