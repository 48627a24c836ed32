import re
import time
from collections import Counter
from urllib.parse import quote

import pytest
from harness import NO_SUCH_ID, eventually, invalid_field, outcome, pick, seconds, sleep_until, together, unique
from stack.client import instant


def test_a_sale_from_creation_to_payment(shop):
    sku = shop.new_sku(10, price=1000)
    sale = shop.new_sale(4, sku_id=sku, price=300, per_user_limit=2)
    assert shop.sku_counts(sku) == (6, 0, 0, 4)
    assert pick(shop.get(f"/v1/flash-sales/{sale}"), "status remaining price original_price") == ("active", 4, 300, 1000)

    order = shop.bought(sale, quantity=2)
    assert pick(order, "kind status total currency flash_sale_id") == ("flash", "pending_payment", 600, "CNY", sale)
    assert pick(order["lines"][0], "sku_id title quantity unit_price") == (sku, "Phone 128G black", 2, 300)
    assert seconds(order["pay_deadline"]) - seconds(order["created_at"]) == pytest.approx(900)
    assert (shop.sale_counts(sale), shop.sku_counts(sku)) == ((2, 2, 0, 0), (6, 2, 0, 2))
    assert shop.get(f"/v1/flash-sales/{sale}")["remaining"] == 2

    assert outcome(shop.pay(order)) == 201
    assert pick(shop.order(order), "status paid_amount") == ("paid", 600)
    assert (shop.sale_counts(sale), shop.sku_counts(sku)) == ((2, 0, 2, 0), (6, 0, 2, 2))


@pytest.mark.race
def test_thousands_of_buyers_on_two_daemons_get_exactly_the_stock(shop, peer):
    sale = shop.new_sale(100)
    runs = together(lambda n: (shop, peer)[n].rush(sale, 3000, first_buyer=n * 3000, connections=128), range(2))
    assert Counter(runs[0]) + Counter(runs[1]) == {201: 100, 409: 5900}
    orders = shop.all_items(f"/v1/admin/orders?flash_sale_id={sale}", limit=30)
    assert len({order["user_id"] for order in orders}) == len(orders) == 100
    assert {order["lines"][0]["unit_price"] for order in orders} == {500}
    assert shop.sale_counts(sale) == (0, 100, 0, 0)


@pytest.mark.race
@pytest.mark.parametrize("connections", [128, 256, 512])
def test_busy_connections_never_stall(world, connections):
    shop = world.start(http_threads=1)
    assert shop.rush(shop.new_sale(2000), 6000, connections=connections) == {201: 2000, 409: 4000}


@pytest.mark.race
def test_a_refused_repeat_buyer_uses_up_no_unit(shop, peer):
    sale, user = shop.new_sale(3), unique()
    replies = together(lambda n: (shop, peer)[n % 2].buy(sale, user), range(60))
    assert Counter(map(outcome, replies)) == {201: 1, "limit_reached": 59}
    assert [outcome(shop.buy(sale)) for _ in range(3)] == [201, 201, "sold_out"]


def test_the_limit_counts_units_and_a_cancel_gives_them_back(shop):
    sale, user = shop.new_sale(10, per_user_limit=3), unique()
    first = shop.bought(sale, user, quantity=2)
    assert outcome(shop.buy(sale, user, quantity=2)) == "limit_reached"
    shop.pay(shop.bought(sale, user))
    assert outcome(shop.buy(sale, user)) == "limit_reached"
    shop.cancel(first)
    assert outcome(shop.buy(sale, user, quantity=2)) == 201


def test_too_large_a_quantity_leaves_the_last_units_for_others(shop):
    sale = shop.new_sale(2, per_user_limit=5)
    assert [outcome(shop.buy(sale, quantity=n)) for n in (3, 1, 2, 1, 1)] == ["sold_out", 201, "sold_out", 201, "sold_out"]


@pytest.mark.parametrize("quantity", [-5, 0, 1.5, 1.0, 10001, 2**63 - 1, 2**63, -10**30, "1", True, [1]])
def test_a_bad_quantity_is_refused_by_name(shop, quantity):
    sale = shop.new_sale(5)
    assert invalid_field(shop.buy(sale, quantity=quantity)) == "quantity"
    assert shop.sale_counts(sale) == (5, 0, 0, 0)


@pytest.mark.race
def test_awkward_user_ids_pass_through_batches_intact(shop):
    users = [name + suffix for suffix in ("", " ") for name in (
        "o'brien", 'say "hi"', "a,b", "{x}", "{a,b}", "back\\slash", "张三", "NULL", "%s $1", "line\nbreak", "🙂" * 31,
        "'); drop table orders; --")] + ["x" * 128]
    sale = shop.new_sale(100)
    orders = together(lambda user: shop.bought(sale, user), users)
    assert [order["user_id"] for order in orders] == users
    assert {outcome(reply) for reply in together(lambda user: shop.buy(sale, user), users)} == {"limit_reached"}
    for order in orders:
        found = shop.get(f"/v1/admin/orders?flash_sale_id={sale}&user_id={quote(order['user_id'])}")["items"]
        assert [pick(each, "id user_id lines") for each in found] == [pick(order, "id user_id lines")]


def test_the_window_opens_and_closes_and_unsold_units_return(shop):
    sku = shop.new_sku(5)
    sale = shop.new_sale(5, sku_id=sku, starts_at=instant(60))
    assert outcome(shop.buy(sale)) == outcome(shop.buy(sale, key="k")) == "sale_not_started"
    assert shop.get(f"/v1/flash-sales/{sale}")["status"] == "upcoming"
    starts_at, ends_at = instant(1), instant(4)
    shop.ok("PATCH", f"/v1/admin/flash-sales/{sale}", {"starts_at": starts_at, "ends_at": ends_at})
    sleep_until(starts_at)
    order = shop.bought(sale)
    sleep_until(ends_at)
    assert outcome(shop.buy(sale)) == outcome(shop.buy(sale, key="k")) == "sale_ended"
    assert shop.get(f"/v1/flash-sales/{sale}")["status"] == "ended"
    eventually(lambda: shop.sale_counts(sale) == (0, 1, 0, 4))
    shop.cancel(order)
    assert (shop.sale_counts(sale), shop.sku_counts(sku)) == ((0, 0, 0, 5), (5, 0, 0, 0))


def test_a_sale_needs_stock_and_a_real_window(shop):
    terms = {"sku_id": shop.new_sku(5), "price": 1, "stock": 5, "starts_at": instant(0), "ends_at": instant(60)}
    for field, value in [("sku_id", NO_SUCH_ID), ("sku_id", shop.new_sale(9)), ("ends_at", instant(-5)),
                         ("starts_at", "2027-01-02T10:00:00"), ("price", 0), ("payment_window_seconds", 0)]:
        assert invalid_field(shop.post("/v1/admin/flash-sales", {**terms, field: value})) == field
    assert outcome(shop.post("/v1/admin/flash-sales", {**terms, "stock": 6})) == "out_of_stock"
    assert outcome(shop.buy(NO_SUCH_ID)) == outcome(shop.buy(terms["sku_id"])) == "not_found"
    assert shop.sku_counts(terms["sku_id"]) == (5, 0, 0, 0)


def test_preload_puts_what_remains_in_redis_in_mid_sale_too(shop, shared):
    sale = shop.new_sale(5)
    assert shared.redis.get(f"shopd:stock:{sale}") == "5"
    shop.bought(sale)
    eventually(lambda: shared.redis.get(f"shopd:stock:{sale}") == "4")
    shared.redis.delete(f"shopd:stock:{sale}")
    shop.ok("POST", f"/v1/admin/flash-sales/{sale}/preload")
    assert shared.redis.get(f"shopd:stock:{sale}") == "4"


@pytest.mark.parametrize("wrong_count", ["0", "1000", "-3", "rubbish"])
def test_a_wrong_count_in_redis_neither_strands_nor_oversells(shop, shared, wrong_count):
    sale = shop.new_sale(2)
    for expected in (201, 201, "sold_out"):
        shared.redis.set(f"shopd:stock:{sale}", wrong_count)
        assert outcome(shop.buy(sale, key=unique())) == expected


def test_the_sold_out_flag_travels_by_pub_sub_and_refuses_without_io(world):
    shop, peer = world.start(), world.start()
    sale = shop.new_sale(1)
    news = world.redis.pubsub()
    news.subscribe("shopd:sale-stock")
    assert eventually(news.get_message)["type"] == "subscribe"
    order = shop.bought(sale)
    assert sale in eventually(news.get_message)["data"]
    eventually(lambda: peer.get(f"/v1/flash-sales/{sale}")["status"] == "sold_out")
    world.redis.config_resetstat()
    assert outcome(peer.buy(sale)) == "sold_out"
    assert "cmdstat_eval" not in world.redis.info("commandstats")
    shop.cancel(order)
    eventually(lambda: peer.buy(sale).status == 201)


def test_one_message_tells_of_all_the_sales_that_a_commit_changed(world):
    shop = world.start()
    sales = shop.new_sale(5), shop.new_sale(5)
    orders = [{"id": shop.bought(sale)["id"]} for sale in sales]
    news = world.redis.pubsub()
    news.subscribe("shopd:sale-stock")
    assert eventually(news.get_message)["type"] == "subscribe"
    shop.ok("POST", "/v1/admin/orders/cancel", {"orders": orders})
    message = eventually(lambda: (heard := news.get_message()) and all(sale in heard["data"] for sale in sales) and heard)
    from_a_peer = re.sub(r"\d+ 0 5 5 0$", "99 0 5 2 3", sales[0] + message["data"][36:], flags=re.MULTILINE)

    def shown_as_told():  # until the next check against PostgreSQL
        world.redis.publish("shopd:sale-stock", from_a_peer)
        return [shop.get(f"/v1/flash-sales/{sale}")["remaining"] for sale in sales] == [2, 2]
    eventually(shown_as_told)


def test_the_sold_out_flag_heals_without_redis(world):
    shop, peer = world.start(), world.start()
    sale = shop.new_sale(1)
    order = peer.bought(sale)
    world.redis_server.stop()
    assert outcome(peer.buy(sale)) == "sold_out"
    shop.cancel(order)
    time.sleep(1.05)  # after which the flag is rechecked, or not believed
    assert outcome(peer.buy(sale)) == 201


def test_running_and_coming_sales_are_listed_on_every_daemon(world):
    shop, peer = world.start(), world.start()
    sales = [shop.new_sale(1, starts_at=instant(n * 60)) for n in range(5)]
    eventually(lambda: [sale["id"] for sale in peer.all_items("/v1/flash-sales", limit=2)] == sales[::-1])
