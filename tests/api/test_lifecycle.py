from urllib.parse import quote

import pytest
from harness import ADDRESS, NO_SUCH_ID, PARCEL, eventually, invalid_field, outcome, pick, seconds, sleep_until, unique
from stack.client import instant


def choose_address(shop, order, address):
    return shop.call("PUT", f"/v1/orders/{order['id']}/address", {"address_id": address["id"]}, user=order["user_id"])


def correct_address(shop, order):
    return shop.call("PUT", f"/v1/admin/orders/{order['id']}/address", {**ADDRESS, "street": "Corrected"})


def cash_order(shop, sku):
    user = unique()
    shop.new_address(user)
    return shop.placed(sku, user=user, payment_method="cash_on_delivery")


def test_an_order_from_placing_to_receipt_with_its_history(shop):
    order = shop.placed()
    assert outcome(shop.staff(order, "pack")) == "invalid_transition"
    shop.pay(order)
    assert not shop.order(order)["shippable"] and outcome(shop.staff(order, "pack")) == "not_shippable"
    assert invalid_field(choose_address(shop, order, shop.new_address(unique()))) == "address_id"
    address = shop.new_address(order["user_id"])
    assert choose_address(shop, order, address).body["shippable"]
    assert outcome(shop.staff(order, "ship", **PARCEL)) == outcome(shop.buyer(order, "receive")) == "invalid_transition"
    for _ in range(2):
        assert pick(shop.staff(order, "pack").body, "status shippable") == ("ready_to_ship", False)
    assert outcome(choose_address(shop, order, address)) == "invalid_transition"
    assert correct_address(shop, order).body["address"]["street"] == "Corrected"
    shop.staff(order, "notes", note="fragile")
    shipped = shop.staff(order, "ship", **PARCEL).body
    assert seconds(shipped["due_at"]) - seconds(shipped["server_time"]) == pytest.approx(7 * 86400, abs=60)
    assert outcome(correct_address(shop, order)) == outcome(shop.staff(order, "cancel")) == "invalid_transition"
    assert shop.staff(order, "ship", carrier="Post", tracking_number="FIXED").body["tracking_number"] == "FIXED"
    received = shop.buyer(order, "receive").body
    assert seconds(received["due_at"]) - seconds(received["server_time"]) == pytest.approx(30 * 86400, abs=60)

    history = shop.get(f"/v1/admin/orders/{order['id']}/history")["items"]
    assert [pick(entry, "type by") for entry in history] == [
        ("order.placed", "buyer"), ("payment.recorded", "admin"), ("order.paid", "admin"),
        ("order.address_changed", "buyer"), ("order.shippable", "system"), ("order.ready_to_ship", "admin"),
        ("order.address_changed", "admin"), ("order.noted", "admin"), ("order.shipped", "admin"),
        ("order.tracking_changed", "admin"), ("order.received", "buyer")]
    assert [entry["at"] for entry in history] == sorted(entry["at"] for entry in history)
    own = shop.get(f"/v1/orders/{order['id']}/history", user=order["user_id"])["items"]
    assert len(own) == len(history) - 1 and "fragile" not in str(own) and "admin" not in str(own)
    assert shop.call("GET", f"/v1/orders/{order['id']}/history", user=unique()).status == 404


def test_shipped_orders_are_received_and_completed_by_themselves(world):
    shop = world.start()
    shop.set(auto_receive_seconds=1, auto_complete_seconds=1)
    order = shop.shippable_order()
    shop.staff(order, "pack")
    shop.staff(order, "ship", **PARCEL)
    eventually(lambda: shop.order(order)["status"] == "completed")
    shipped, received, completed = shop.get(f"/v1/admin/orders/{order['id']}/history")["items"][-3:]
    assert (received["by"], completed["by"]) == ("system", "system")
    assert seconds(completed["at"]) - 0.9995 >= seconds(received["at"]) >= seconds(shipped["at"]) + 0.9995


def test_cash_on_delivery(world):
    shop = world.start()
    shop.set(cash_on_delivery=True)
    sku = shop.new_sku(9)
    order = cash_order(shop, sku)
    assert pick(order, "status pay_deadline payment_method") == ("pending_confirmation", None, "cash_on_delivery")
    assert outcome(shop.staff(order, "pack")) == "invalid_transition"
    assert pick(shop.staff(order, "confirm").body, "status shippable due_at") == ("confirmed", True, None)
    shop.staff(order, "pack")
    shop.staff(order, "ship", **PARCEL)
    assert outcome(shop.cancel(order)) == "invalid_transition" and shop.sku_counts(sku) == (8, 1, 0, 0)
    assert pick(shop.staff(order, "receive").body, "status paid_amount") == ("received", 1000)
    assert [pick(each, "provider amount") for each in shop.all_items(f"/v1/admin/payments?order_id={order['id']}")] == [
        ("cash", 1000)]

    refused, prepaid = cash_order(shop, sku), cash_order(shop, sku)
    for each in refused, prepaid:
        for action, body in ("confirm", {}), ("pack", {}), ("ship", PARCEL):
            shop.staff(each, action, **body)
    assert pick(shop.staff(refused, "cancel", note="refused at the door").body, "cancel_reason cancel_note") == (
        "staff", "refused at the door")
    assert shop.pay(prepaid).body["accepted"]
    assert pick(shop.buyer(prepaid, "receive").body, "paid_amount refunds") == (1000, [])

    shop.set(confirm_window_seconds=1)
    forgotten = cash_order(shop, sku)
    eventually(lambda: shop.order(forgotten)["cancel_reason"] == "confirmation_timeout")
    assert shop.sku_counts(sku) == (7, 0, 2, 0)


def test_a_timed_out_order_is_not_charged_and_kept(shop, shared):
    order = shop.bought(shop.new_sale(1))
    assert invalid_field(shop.buyer(order, "payments", provider="stripe")) == "provider"
    shared.sql("update orders set pay_deadline = now() where id = %s", order["id"])  # overdue, and not yet cancelled
    assert outcome(shop.buyer(order, "payments", provider="stripe")) == "payment_overdue"
    shared.hasten_order(order)
    eventually(lambda: shop.order(order)["status"] == "cancelled")
    shop.pay(order)
    assert [pick(refund, "amount cause") for refund in shop.order(order)["refunds"]] == [(500, "order_cancelled")]


def test_deadlines_can_be_extended_for_one_order_or_a_whole_sale(world):
    shop = world.start()
    lone = shop.bought(shop.new_sale(1, payment_window_seconds=3))
    until = instant(7200)
    assert seconds(shop.staff(lone, "extend", until=until).body["pay_deadline"]) == seconds(until)
    assert seconds(shop.staff(lone, "extend", until=instant(60)).body["pay_deadline"]) == seconds(until)
    assert invalid_field(shop.staff(lone, "extend", until=instant(-1))) == "until"

    sale = shop.new_sale(2501)
    shop.rush(sale, 2500)
    shop.pay(shop.bought(sale))
    for expected in 2500, 0:
        assert shop.ok("POST", "/v1/admin/orders/extend", {"flash_sale_id": sale, "until": until}) == {"extended": expected}
    assert world.sql("select count(*) from orders where due_at = %s", until) == [(2501,)]
    sleep_until(lone["pay_deadline"], margin=0.3)
    assert shop.order(lone)["status"] == "pending_payment"


def test_bulk_work_has_a_result_per_order(shop):
    ready, unpaid = [shop.shippable_order() for _ in range(3)], shop.placed()
    ids = [{"id": order["id"]} for order in [*ready, unpaid, {"id": NO_SUCH_ID}]]

    def bulk(action, orders, **options):
        results = shop.ok("POST", f"/v1/admin/orders/{action}", {"orders": orders}, **options)["results"]
        assert [result["id"] for result in results] == [order["id"] for order in orders]
        return [result.get("order", result.get("refund"))["status"] if result["ok"] else result["problem"]["code"]
                for result in results]

    assert bulk("pack", ids) == ["ready_to_ship"] * 3 + ["invalid_transition", "not_found"]
    assert bulk("ship", [{**each, **PARCEL} for each in ids[:2]]) == ["shipped"] * 2
    assert bulk("cancel", ids[2:]) == ["invalid_transition", "cancelled", "not_found"]
    key = unique()
    for _ in range(2):
        assert bulk("refunds", [{**ids[0], "amount": 1}, ids[2], ids[3]], key=key) == [
            "pending", "pending", "refund_exceeds_payment"]
    assert [len(shop.order(order)["refunds"]) for order in ready] == [1, 0, 1]


def test_staff_find_orders(world):
    shop = world.start()
    unpaid, shippable, shipped = shop.placed(), shop.shippable_order(), shop.shippable_order()
    shop.new_address("flash-buyer", phone="(020) 7946-0999")
    sale = shop.new_sale(1)
    flash = shop.bought(sale, "flash-buyer")
    shop.pay(flash, reference="ref/1 & 2")
    shop.buyer(flash, "refund-request", reason="why not")
    shop.staff(shipped, "pack")
    shop.staff(shipped, "ship", **PARCEL)
    for query, expected in [
        ("status=pending_payment", [unpaid]), ("status=paid&kind=regular", [shippable]), ("user_id=flash-buyer", [flash]),
        (f"flash_sale_id={sale}", [flash]), ("phone=02079460999", [flash]), ("phone=138+0000+1234", [shipped, shippable]),
        (f"payment_reference={quote('ref/1 & 2')}", [flash]), ("tracking_number=TRACK-1", [shipped]),
        ("shippable=true", [shippable]), ("shippable=false", [flash, shipped, unpaid]), ("refund_requested=true", [flash]),
        (f"from={shippable['created_at']}&to={flash['created_at']}", [shipped, shippable]), ("tracking_number=none", []),
    ]:
        assert [order["id"] for order in shop.all_items(f"/v1/admin/orders?{query}", limit=2)] == [
            order["id"] for order in expected], query
