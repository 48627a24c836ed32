from collections import Counter

import pytest
from harness import NO_SUCH_ID, invalid_field, outcome, pick, together, unique


def test_a_buyer_sees_only_their_own_orders_newest_first(shop):
    sale, user = shop.new_sale(9, per_user_limit=9), unique()
    mine = [shop.bought(sale, user)["id"] for _ in range(5)]
    theirs = shop.bought(sale)
    assert [order["id"] for order in shop.all_items("/v1/orders", limit=2, user=user)] == mine[::-1]
    assert shop.get(f"/v1/orders?user_id={theirs['user_id']}&limit=5", user=user)["next_cursor"] is None
    assert shop.get(f"/v1/orders/{mine[0]}", user=user)["id"] == mine[0]
    assert outcome(shop.call("GET", f"/v1/orders/{theirs['id']}", user=user)) == "not_found"
    assert outcome(shop.cancel({**theirs, "user_id": user})) == "not_found"
    assert outcome(shop.cancel({**theirs, "id": NO_SUCH_ID})) == "not_found"


@pytest.mark.parametrize("query", ["limit=0", "limit=1001", "limit=x", "cursor=x", "status=lost", "user_id=a%00b",
                                   "user_id=%ff"])
def test_a_bad_query_is_refused_by_name(shop, query):
    assert invalid_field(shop.call("GET", f"/v1/admin/orders?unknown=1&{query}")) == query.split("=")[0]


@pytest.mark.race
def test_simultaneous_cancels_release_once(shop, peer):
    sale = shop.new_sale(2)
    order, _ = shop.bought(sale), shop.bought(sale)
    replies = together(lambda n: (shop, peer)[n % 2].cancel(order), range(40))
    assert {(reply.status, *pick(reply.body, "status cancel_reason")) for reply in replies} == {(200, "cancelled", "buyer")}
    assert len({reply.body["cancelled_at"] for reply in replies}) == 1
    assert shop.sale_counts(sale) == (1, 1, 0, 0)


def test_a_paid_order_cannot_be_cancelled(shop):
    sale = shop.new_sale(2)
    order, _ = shop.bought(sale), shop.bought(sale)
    shop.pay(order)
    assert outcome(shop.cancel(order)) == "invalid_transition"
    assert [each["id"] for each in shop.all_items(f"/v1/admin/orders?status=paid&flash_sale_id={sale}")] == [order["id"]]


@pytest.mark.race
def test_one_payment_reported_many_times_counts_once(shop, peer):
    sale, reference = shop.new_sale(2), unique()
    order = shop.bought(sale)
    replies = together(lambda n: (shop, peer)[n % 2].pay(order, reference=reference), range(30))
    assert Counter(map(outcome, replies)) == {201: 1, 200: 29}
    assert len({reply.body["id"] for reply in replies}) == 1
    assert pick(shop.order(order), "paid_amount refunds") == (500, [])
    assert outcome(shop.pay(order, reference=reference, amount=499)) == "reference_reused"
    assert outcome(shop.pay(shop.bought(sale), reference=reference)) == "reference_reused"


@pytest.mark.parametrize("cause, amount, status, paid, counts", [
    ("wrong_amount", 499, "pending_payment", 499, (0, 1, 0, 0)),
    ("already_paid", 500, "paid", 1000, (0, 0, 1, 0)),
    ("order_cancelled", 500, "cancelled", 500, (1, 0, 0, 0)),
])
def test_money_that_an_order_cannot_take_is_recorded_and_refunded(shop, cause, amount, status, paid, counts):
    sale = shop.new_sale(1)
    order = shop.bought(sale)
    {"wrong_amount": id, "already_paid": shop.pay, "order_cancelled": shop.cancel}[cause](order)
    payment = shop.pay(order, amount=amount)
    assert (payment.status, payment.body["accepted"]) == (201, False)
    order = shop.order(order)
    assert pick(order, "status paid_amount") == (status, paid)
    assert [pick(refund, "payment_id amount status cause") for refund in order["refunds"]] == [
        (payment.body["id"], amount, "pending", cause)]
    assert shop.sale_counts(sale) == counts


@pytest.mark.race
def test_payment_and_cancel_race_for_one_transition(shop, peer):
    sale = shop.new_sale(40)
    orders = together(lambda _: shop.bought(sale), range(40))
    together(lambda step: step[0](step[1]), [(act, order) for order in orders for act in (shop.pay, peer.cancel)])
    ends = Counter((order["status"], len(order["refunds"])) for order in map(shop.order, orders))
    assert set(ends) <= {("paid", 0), ("cancelled", 1)}
    assert shop.sale_counts(sale) == (ends["cancelled", 1], 0, ends["paid", 0], 0)


def test_each_batch_commits_one_outbox_row_with_its_orders(world):
    shop = world.start()
    assert shop.rush(shop.new_sale(1000), 1000) == {201: 1000}
    [(rows, events)] = world.sql("select count(*), sum(cardinality(order_ids)) from outbox")
    assert events == 1000 and rows < 500
