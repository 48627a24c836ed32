"""Rate limits, overload and the live settings."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from harness import NO_SUCH_ID, eventually, invalid_field, outcome, together, unique


def test_the_defaults_let_a_fast_human_and_an_office_through(shop):
    user = unique()
    assert {reply.status for reply in together(lambda _: shop.call("GET", "/v1/cart", user=user), range(100))} == {200}
    assert {reply.status for reply in together(lambda n: shop.call("GET", f"/v1/products?q=x{n}"), range(100))} == {200}


def test_a_buyer_who_floods_gets_429_and_others_do_not(world):
    shop = world.start()
    shop.set(buyer_requests_per_second=1, buyer_burst=3)
    replies = [shop.call("GET", "/v1/cart", user="flooder") for _ in range(20)]
    assert [reply.status for reply in replies[:3]] == [200] * 3
    assert {reply.headers["Retry-After"] for reply in replies if reply.status == 429} == {"1"}
    assert shop.call("GET", "/v1/cart", user="other").status == 200
    eventually(lambda: shop.call("GET", "/v1/cart", user="flooder").status == 200)


@pytest.mark.parametrize("proxies, forwarded, is_limited", [
    ("", "198.51.100.{}", True),
    ("127.0.0.1", "198.51.100.{}", False),
    ("127.0.0.1", "198.51.100.{}, 203.0.113.9", True),
    ("127.0.0.0/8, 203.0.113.0/24", "198.51.100.{}, 203.0.113.9", False),
    ("127.0.0.1", "2001:db8::{}", True),
    ("127.0.0.1", "rubbish{}", True),
])
def test_an_address_pays_for_work_and_only_our_proxies_can_name_it(world, proxies, forwarded, is_limited):
    shop = world.start(trusted_proxies=proxies)
    sale = shop.new_sale(1)
    shop.set(address_reads_per_second=1, address_burst=3)
    statuses = {shop.call("GET", f"/v1/products/{NO_SUCH_ID}", headers={"X-Forwarded-For": forwarded.format(n)}).status
                for n in range(20)}
    assert statuses == ({404, 429} if is_limited else {404})
    assert shop.call("GET", f"/v1/flash-sales/{sale}").status == shop.call("GET", "/v1/cart", user="a").status == 200


def test_a_blocked_buyer_cannot_order_but_keeps_their_orders(world):
    shop = world.start()
    sale, sku = shop.new_sale(1, per_user_limit=2), shop.new_sku(5)
    earlier, holder = shop.placed(sku, user="bot", key="k"), shop.bought(sale)
    shop.buy(sale, "bot", wait=True)
    shop.set(blocked_buyers=["bot"])
    shop.cancel(holder)
    assert {outcome(reply) for reply in (shop.buy(sale, "bot"), shop.check_out(sku, user="bot", key="new"),
                                         shop.post(f"/v1/flash-sales/{sale}/codes", user="bot"))} == {"buyer_blocked"}
    assert shop.placed(sku, user="bot", key="k")["id"] == earlier["id"] and shop.cancel(earlier).status == 200
    assert shop.sale_counts(sale) == (1, 0, 0, 0)


@pytest.mark.race
def test_one_unpaid_flash_order_across_sales_is_optional(world):
    shop, peer = world.start(), world.start()
    sales = [shop.new_sale(9) for _ in range(8)]
    assert {shop.buy(sale, "ann").status for sale in sales} == {201}
    shop.set(one_unpaid_flash_order=True, shipping_fee=1)
    sku = shop.new_sku(9999)
    eventually(lambda: peer.placed(sku)["shipping_fee"])
    replies = together(lambda n: (shop, peer)[n % 2].buy(sales[n], "bob"), range(8))
    assert Counter(map(outcome, replies)) == {201: 1, "too_many_unpaid_orders": 7}
    shop.pay(next(reply.body for reply in replies if reply.status == 201))
    assert outcome(shop.buy(shop.new_sale(1), "bob")) == 201


@pytest.mark.race
def test_a_full_lane_answers_503_and_never_a_false_sold_out(world):
    shop = world.start(max_waiting_requests=4)
    sale = shop.new_sale(100)
    with ThreadPoolExecutor(60) as pool:
        with world.locked("stock_pools", sale):
            attempts = [pool.submit(shop.buy, sale) for _ in range(60)]
            assert outcome(next(as_completed(attempts)).result()) == "busy"
    outcomes = Counter(outcome(attempt.result()) for attempt in attempts)
    assert set(outcomes) == {201, "busy"} and shop.sale_counts(sale)[1] == outcomes[201]


@pytest.mark.parametrize("redis_is_up", [True, False])
def test_the_kill_switch_reaches_every_daemon(world, redis_is_up):
    shop, peer = world.start(), world.start()
    sale = shop.new_sale(5)
    if not redis_is_up:
        world.redis_server.stop()
    shop.set(flash_sales_enabled=False)
    assert outcome(shop.buy(sale)) == outcome(shop.buy(sale, key="k")) == "sale_paused"
    eventually(lambda: peer.get(f"/v1/flash-sales/{sale}")["status"] == "paused")
    assert outcome(world.start().buy(sale)) == "sale_paused"
    shop.set(flash_sales_enabled=True)
    eventually(lambda: peer.buy(sale).status == 201)


def test_settings_are_validated_kept_and_logged(world):
    shop = world.start()
    defaults = shop.get("/v1/admin/settings")
    for body, field in [({"group_buy_rollout_percent": 101}, "group_buy_rollout_percent"), ({"colour": 1}, "colour"),
                        ({"blocked_channels": [{"source": "app"}]}, "blocked_channels[0].channel"),
                        ({"shipping_fee": 5, "cash_on_delivery": "yes"}, "cash_on_delivery")]:
        assert invalid_field(shop.call("PATCH", "/v1/admin/settings", body)) == field
    shop.set(shipping_fee=5, blocked_buyers=["a"], buyer_burst=defaults["buyer_burst"])
    assert shop.set(shipping_fee=None, blocked_buyers=[]) == {**defaults, "shipping_fee": 5}
    assert [(entry["by"], entry["changes"]) for entry in shop.all_items("/v1/admin/settings/log")] == [
        ("admin", [{"name": "blocked_buyers", "from": ["a"], "to": []}]),
        ("admin", [{"name": "shipping_fee", "from": 0, "to": 5}, {"name": "blocked_buyers", "from": [], "to": ["a"]}])]
