from collections import Counter

import pytest
from harness import NO_SUCH_ID, PARCEL, eventually, invalid_field, outcome, pick, together, unique
from stack.client import instant


def units(sku, quantity):
    return [{"sku_id": sku, "quantity": quantity}]


def test_refunds_in_parts_come_to_the_payment_and_not_a_cent_more(shop):
    order = shop.shippable_order(shop.new_sku(1, price=1000))
    for _ in range(2):
        assert pick(shop.staff(order, "refunds", amount=333).body, "amount status cause") == (333, "pending", "staff")
    assert pick(shop.order(order), "status shippable") == ("paid", True)
    assert outcome(shop.staff(order, "refunds", amount=335)) == "refund_exceeds_payment"
    last = shop.staff(order, "refunds").body
    assert last["amount"] == 334
    assert pick(shop.order(order), "status shippable paid_amount") == ("refunded", False, 1000)
    assert outcome(shop.staff(order, "refunds")) == outcome(shop.staff(shop.placed(), "refunds")) == "refund_exceeds_payment"

    for _ in range(2):
        assert shop.ok("POST", f"/v1/admin/refunds/{last['id']}/complete") == {**last, "status": "succeeded"}
    assert shop.get(f"/v1/admin/refunds/{last['id']}")["status"] == "succeeded"
    assert len(shop.all_items(f"/v1/admin/refunds?status=pending&order_id={order['id']}")) == 2
    assert shop.history(order).count("refund.succeeded") == 1
    assert shop.post(f"/v1/admin/refunds/{NO_SUCH_ID}/complete").status == 404


def test_a_second_real_payment_is_kept_apart_from_the_first(shop):
    order = shop.shippable_order()
    second = shop.pay(order).body
    refund = shop.staff(order, "refunds").body
    assert refund["amount"] == order["total"] and refund["payment_id"] != second["id"]
    assert sum(each["amount"] for each in shop.order(order)["refunds"]) == shop.order(order)["paid_amount"] == 2000


@pytest.mark.race
def test_racing_refunds_exceed_neither_the_money_nor_the_units(shop, peer):
    sku = shop.new_sku(5)
    order = shop.shippable_order((sku, 5))
    replies = together(lambda n: (shop, peer)[n % 2].staff(order, "refunds", amount=1, restock=units(sku, 2)), range(12))
    assert Counter(map(outcome, replies)) == {201: 2, "restock_exceeds_order": 10}
    replies = together(lambda n: (shop, peer)[n % 2].staff(order, "refunds", amount=1500), range(12))
    assert Counter(map(outcome, replies)) == {201: 3, "refund_exceeds_payment": 9}
    key = unique()
    assert len({reply.body["id"] for reply in together(
        lambda n: (shop, peer)[n % 2].staff(order, "refunds", key=key, amount=1), range(12))}) == 1
    assert shop.sku_counts(sku) == (4, 0, 1, 0)


def test_only_what_was_bought_can_be_restocked(shop):
    sku = shop.new_sku(5)
    order = shop.shippable_order((sku, 3))
    assert invalid_field(shop.staff(order, "refunds", restock=units(shop.new_sku(1), 1))) == "restock[0].sku_id"
    assert outcome(shop.staff(order, "refunds", restock=units(sku, 2) * 2)) == "restock_exceeds_order"
    assert shop.order(order)["refunds"] == []
    shop.staff(order, "refunds")
    assert shop.sku_counts(sku) == (2, 0, 3, 0)


def test_flash_units_go_back_to_the_sale_while_it_runs_but_the_allowance_does_not(shop):
    sku, user = shop.new_sku(2), unique()
    sale = shop.new_sale(2, sku_id=sku, ends_at=instant(6))
    early, late = shop.bought(sale, user), shop.bought(sale)
    shop.pay(early)
    shop.pay(late)
    shop.staff(early, "refunds", restock=units(sku, 1))
    assert shop.sale_counts(sale) == (1, 0, 1, 0)
    assert outcome(shop.buy(sale, user)) == "limit_reached"
    eventually(lambda: shop.sale_counts(sale) == (0, 0, 1, 1))
    shop.staff(late, "refunds", restock=units(sku, 1))
    assert (shop.sale_counts(sale), shop.sku_counts(sku)) == ((0, 0, 0, 2), (2, 0, 0, 0))


def test_a_buyer_asks_and_staff_decide(shop):
    assert outcome(shop.buyer(shop.placed(), "refund-request", reason="unpaid")) == "invalid_transition"
    order = shop.shippable_order()
    assert outcome(shop.buyer(order, "refund-request", reason="greed", amount=1001)) == "refund_exceeds_payment"
    for _ in range(2):
        asked = shop.buyer(order, "refund-request", reason="too slow").body
    assert pick(asked["refund_request"], "status reason amount") == ("open", "too slow", 1000) and not asked["shippable"]
    assert outcome(shop.buyer(order, "refund-request", reason="another")) == "invalid_transition"
    assert outcome(shop.staff(order, "pack")) == "not_shippable"
    rejected = shop.staff(order, "refund-request/reject", note="it ships today").body
    assert pick(rejected["refund_request"], "status note") == ("rejected", "it ships today") and rejected["shippable"]
    assert outcome(shop.staff(order, "refund-request/approve")) == "invalid_transition"

    shop.buyer(order, "refund-request", reason="changed my mind")
    assert shop.ok("DELETE", f"/v1/orders/{order['id']}/refund-request", user=order["user_id"])["shippable"]
    shop.buyer(order, "refund-request", reason="scratched", amount=200)
    assert pick(shop.staff(order, "refund-request/approve").body, "amount cause") == (200, "buyer_request")
    assert pick(shop.order(order), "status shippable") == ("paid", True)
    shop.buyer(order, "refund-request", reason="broken")
    shop.staff(order, "refunds")
    assert shop.order(order)["refund_request"]["status"] == "approved"
    assert shop.history(order).count("refund_request.opened") == 4


def test_goods_that_come_back_after_their_refund_are_restocked_once(shop):
    sku = shop.new_sku(5)
    order = shop.shippable_order((sku, 3))
    shop.pay(order)
    refund = shop.staff(order, "refunds", restock=units(sku, 1)).body
    path = f"/v1/admin/refunds/{refund['id']}/restock"
    assert shop.ok("POST", path, {"restock": units(sku, 1)})["restock"] == units(sku, 1) * 2
    assert outcome(shop.post(path, {"restock": units(sku, 2)})) == "restock_exceeds_order"
    surplus = shop.order(order)["refunds"][0]
    assert outcome(shop.post(f"/v1/admin/refunds/{surplus['id']}/restock",
                             {"restock": units(sku, 1)})) == "restock_exceeds_order"
    assert shop.sku_counts(sku) == (4, 0, 1, 0)


def test_a_packed_order_waits_for_the_answer_to_a_refund_request(shop):
    order = shop.shippable_order()
    shop.staff(order, "pack")
    shop.buyer(order, "refund-request", reason="too late")
    assert outcome(shop.staff(order, "ship", **PARCEL)) == "not_shippable"
    shop.staff(order, "refund-request/reject")
    assert shop.staff(order, "ship", **PARCEL).status == 200
