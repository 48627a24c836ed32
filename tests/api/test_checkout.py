from collections import Counter

import pytest
from harness import ADDRESS, NO_SUCH_ID, eventually, invalid_field, outcome, pick, seconds, together, unique


def put_in_cart(shop, user, sku, quantity):
    return shop.call("PUT", f"/v1/cart/skus/{sku}", {"quantity": quantity}, user=user)


def test_a_checkout_reserves_every_line_for_half_an_hour(shop):
    tea, cup = shop.new_sku(5, price=300), shop.new_sku(5, price=50)
    order = shop.placed((tea, 2), cup, expected_total=650)
    assert pick(order, "kind status total shipping_fee address") == ("regular", "pending_payment", 650, 0, None)
    assert seconds(order["pay_deadline"]) - seconds(order["created_at"]) == pytest.approx(1800)
    assert (shop.sku_counts(tea), shop.sku_counts(cup)) == ((3, 2, 0, 0), (4, 1, 0, 0))


def test_a_checkout_is_all_or_nothing(shop):
    plenty, scarce = shop.new_sku(5), shop.new_sku(3)
    assert outcome(shop.check_out(plenty, (scarce, 4))) == "out_of_stock"
    assert outcome(shop.check_out((scarce, 2), plenty, (scarce, 2))) == "out_of_stock"
    assert outcome(shop.check_out(plenty, expected_total=999)) == "price_changed"
    assert invalid_field(shop.check_out(plenty, NO_SUCH_ID)) == "lines[1].sku_id"
    assert invalid_field(shop.check_out(shop.new_sale(1))) == "lines[0].sku_id"
    assert invalid_field(shop.check_out((plenty, 6000), (plenty, 6000))) == "lines[1].quantity"
    assert invalid_field(shop.check_out(plenty, payment_method="cash_on_delivery")) == "payment_method"
    assert invalid_field(shop.check_out()) == invalid_field(shop.check_out(*[plenty] * 101)) == "lines"
    assert (shop.sku_counts(plenty), shop.sku_counts(scarce)) == ((5, 0, 0, 0), (3, 0, 0, 0))
    assert [line["quantity"] for line in shop.placed(scarce, plenty, (scarce, 2))["lines"]] == [3, 1]


@pytest.mark.race
def test_baskets_in_opposite_order_neither_deadlock_nor_oversell(world):
    shops = world.start(), world.start()
    skus = [shops[0].new_sku(150) for _ in range(4)]
    replies = together(lambda n: shops[n % 2].check_out(*(skus if n % 2 else skus[::-1])), range(200))
    assert Counter(map(outcome, replies)) == {201: 150, "out_of_stock": 50}
    assert world.sql("select deadlocks from pg_stat_database where datname = current_database()") == [(0,)]


@pytest.mark.race
def test_a_second_click_makes_no_second_order(shop, peer):
    sku, user = shop.new_sku(50), unique()
    replies = together(lambda n: (shop, peer)[n % 2].check_out(sku, user=user, key="click"), range(20))
    assert len({reply.body["id"] for reply in replies}) == 1
    put_in_cart(shop, user, sku, 2)
    replies = together(lambda n: (shop, peer)[n % 2].post("/v1/cart/checkout", user=user), range(20))
    assert Counter(map(outcome, replies)) == {201: 1, "cart_empty": 19}
    assert shop.sku_counts(sku) == (47, 3, 0, 0)


@pytest.mark.race
def test_a_buyer_cannot_hoard_unpaid_orders(shop, peer):
    skus, user = [shop.new_sku(50) for _ in range(4)], unique()
    replies = together(lambda n: (shop, peer)[n % 2].check_out(skus[n % 4], user=user), range(40))
    assert Counter(map(outcome, replies)) == {201: 20, "too_many_unpaid_orders": 20}
    shop.pay(next(reply.body for reply in replies if reply.status == 201))
    assert [outcome(shop.check_out(skus[0], user=user)) for _ in range(2)] == [201, "too_many_unpaid_orders"]


def test_shipping_fee_and_caps_follow_the_settings(world):
    shop, peer = world.start(), world.start()
    sku, other = shop.new_sku(1000, price=100), shop.new_sku(9)
    shop.set(shipping_fee=60, free_shipping_from=300, max_order_lines=1, max_line_quantity=5)
    assert [pick(shop.placed((sku, n)), "shipping_fee total") for n in (2, 3)] == [(60, 260), (0, 300)]
    assert invalid_field(shop.check_out(sku, other)) == "lines"
    assert invalid_field(shop.check_out((sku, 6))) == "lines[0].quantity"
    eventually(lambda: peer.placed(sku)["total"] == 160)
    assert put_in_cart(shop, "ann", sku, 1).body["total"] == 160
    assert outcome(put_in_cart(shop, "ann", other, 1)) == "no_room"


def test_a_cart_shows_current_prices_and_checks_out_in_one_call(shop):
    tea, cup, user = shop.new_sku(5, price=300), shop.new_sku(1, price=50), unique()
    put_in_cart(shop, user, tea, 1)
    put_in_cart(shop, user, cup, 2)
    put_in_cart(shop, user, tea, 2)
    shop.ok("PATCH", f"/v1/admin/skus/{tea}", {"price": 400})
    cart = shop.get("/v1/cart", user=user)
    assert [pick(line, "sku_id quantity unit_price status") for line in cart["lines"]] == [
        (tea, 2, 400, "available"), (cup, 2, 50, "out_of_stock")]
    assert pick(cart, "total can_check_out") == (900, False)
    assert shop.get("/v1/cart", user=unique())["lines"] == []
    assert outcome(shop.post("/v1/cart/checkout", user=user)) == "out_of_stock"
    assert shop.ok("DELETE", f"/v1/cart/skus/{cup}", user=user)["can_check_out"]
    assert outcome(shop.post("/v1/cart/checkout", {"expected_total": 600}, user=user)) == "price_changed"
    order = shop.ok("POST", "/v1/cart/checkout", {"expected_total": 800}, user=user, key="k")
    assert shop.ok("POST", "/v1/cart/checkout", {"expected_total": 800}, user=user, key="k")["id"] == order["id"]
    assert shop.get("/v1/cart", user=user)["lines"] == []
    assert outcome(put_in_cart(shop, user, NO_SUCH_ID, 1)) == "not_found"


def test_the_address_book_always_has_one_default(shop):
    user = unique()

    def default():
        [entry] = [entry for entry in shop.get("/v1/addresses", user=user)["items"] if entry["is_default"]]
        return entry["id"]

    home, office = shop.new_address(user), shop.new_address(user, street="Office")
    assert default() == home["id"]
    shop.ok("PUT", f"/v1/addresses/{office['id']}", {**ADDRESS, "is_default": True}, user=user)
    assert default() == office["id"]
    for method, body in ("GET", None), ("PUT", ADDRESS), ("DELETE", None):
        assert shop.call(method, f"/v1/addresses/{office['id']}", body, user=unique()).status == 404
    assert shop.call("DELETE", f"/v1/addresses/{office['id']}", user=user).status == 204
    assert default() == home["id"]


def test_an_order_takes_a_copy_of_an_address(shop):
    user, sku = unique(), shop.new_sku(5)
    home, office = shop.new_address(user), shop.new_address(user, street='O\'Neill "Office"')
    assert shop.bought(shop.new_sale(1), user)["address"]["street"] == home["street"]
    order = shop.placed(sku, user=user, address_id=office["id"])
    shop.ok("PUT", f"/v1/addresses/{office['id']}", {**ADDRESS, "street": "Moved"}, user=user)
    assert shop.order(order)["address"]["street"] == office["street"]
    assert invalid_field(shop.check_out(sku, address_id=home["id"])) == "address_id"
    assert invalid_field(shop.buy(shop.new_sale(1), address_id=home["id"])) == "address_id"
