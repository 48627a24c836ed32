from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import NO_SUCH_ID, eventually, outcome, pick, seconds, sleep_until, together, unique
from relay import relay


def me(shop, sale, user):
    return shop.get(f"/v1/flash-sales/{sale}/me", user=user)


def states(shop, sale, users):
    return [me(shop, sale, user)["state"] for user in users]


def queue(shop, sale, **body):
    user = unique()
    reply = shop.buy(sale, user, wait=True, **body)
    assert (reply.status, reply.body["state"]) == (202, "queued")
    return user


def test_me_follows_an_order(shop):
    sale, user = shop.new_sale(1), unique()
    assert pick(me(shop, sale, user), "state order_id position") == ("none", None, None)
    order = shop.bought(sale, user, wait=True)
    assert pick(me(shop, sale, user), "state order_id") == ("pending_payment", order["id"])
    shop.cancel(order)
    assert me(shop, sale, user)["state"] == "cancelled"
    shop.pay(shop.bought(sale, user))
    assert me(shop, sale, user)["state"] == "paid"
    assert shop.call("GET", f"/v1/flash-sales/{NO_SUCH_ID}/me", user=user).status == 404


def test_a_released_unit_goes_to_the_head_as_a_normal_unpaid_order(shop, peer):
    sale = shop.new_sale(1)
    holder = shop.bought(sale)
    assert shop.get(f"/v1/flash-sales/{sale}")["units_may_return"]
    assert outcome(shop.buy(sale, holder["user_id"], wait=True)) == "limit_reached"
    first = unique()
    address = shop.new_address(first)
    joined = shop.buy(sale, first, key="k", wait=True).body
    assert seconds(joined["queued_until"]) - seconds(joined["server_time"]) > 900
    second, third = queue(peer, sale), queue(shop, sale)
    assert [peer.buy(sale, user, wait=True).body["position"] for user in (first, second, third)] == [1, 2, 3]
    assert [me(shop, sale, user)["position"] for user in (first, second, third)] == [1, 2, 3]
    assert shop.call("DELETE", f"/v1/flash-sales/{sale}/me", user=second).status == 204

    peer.cancel(holder)
    assert shop.sale_counts(sale) == (0, 1, 0, 0) and outcome(shop.buy(sale)) == "sold_out"
    assert states(shop, sale, [first, second, third]) == ["pending_payment", "none", "queued"]
    order = shop.buy(sale, first, key="k", wait=True).body
    assert pick(order, "id total") == (me(shop, sale, first)["order_id"], 500)
    assert order["address"]["street"] == address["street"]
    eventually(lambda: me(shop, sale, third)["position"] == 1)

    shop.pay(order)
    assert me(shop, sale, third)["state"] == "queue_timed_out"
    assert not shop.get(f"/v1/flash-sales/{sale}")["units_may_return"]
    assert outcome(shop.buy(sale, wait=True)) == "sold_out"


@pytest.mark.race
def test_newcomers_racing_the_head_never_get_its_unit(shop, peer):
    sale = shop.new_sale(20)
    orders = [shop.bought(sale) for _ in range(20)]
    waiters = [queue(shop, sale) for _ in range(20)]
    with ThreadPoolExecutor() as pool:
        newcomers = pool.submit(peer.rush, sale, 100000, seconds=1.5, connections=16, keyed=True)
        together(shop.cancel, orders, threads=2)
    assert set(newcomers.result()) == {409} and set(states(shop, sale, waiters)) == {"pending_payment"}


@pytest.mark.race
def test_nobody_waits_while_a_unit_is_free(shop, peer):
    for _ in range(10):
        sale, user = shop.new_sale(1), unique()
        order = shop.bought(sale)
        together(lambda act: act(), [lambda: shop.cancel(order), lambda: peer.buy(sale, user, wait=True)])
        assert me(shop, sale, user)["state"] == "pending_payment"


def test_a_queued_buyer_whose_order_expires_makes_way_for_the_next(shop, shared):
    sale = shop.new_sale(1)
    holder = shop.bought(sale)
    waiters = [queue(shop, sale), queue(shop, sale)]
    shared.sql("update flash_sales set payment_window_seconds = 1 where id = %s", sale)
    shared.hasten_order(holder)
    eventually(lambda: shop.sale_counts(sale) == (1, 0, 0, 0))
    orders = shop.all_items(f"/v1/admin/orders?flash_sale_id={sale}")[::-1]
    assert [order["user_id"] for order in orders[1:]] == waiters and states(shop, sale, waiters) == ["cancelled"] * 2
    assert [order["created_at"] for order in orders[1:]] == [order["cancelled_at"] for order in orders[:-1]]


def test_those_who_do_not_fit_or_are_away_are_passed_over_and_keep_their_place(shop, shared):
    sale = shop.new_sale(3, sku_id=shop.new_sku(9), per_user_limit=2)
    orders = [shop.bought(sale) for _ in range(3)]
    greedy, away, modest = queue(shop, sale, quantity=2), queue(shop, sale), queue(shop, sale)
    shared.sql("update sale_queue set polled_at = now() - interval '136 seconds' where user_id = %s", away)
    shop.cancel(orders[0])
    shop.cancel(orders[1])
    assert states(shop, sale, [greedy, modest]) == ["queued", "pending_payment"] and shop.sale_counts(sale)[0] == 1
    eventually(lambda: me(shop, sale, away)["state"] == "pending_payment")
    shop.ok("POST", f"/v1/admin/flash-sales/{sale}/stock", {"delta": 2})
    assert me(shop, sale, greedy)["state"] == "pending_payment"


def test_a_pause_holds_the_queue_and_a_close_ends_it(shop):
    sale = shop.new_sale(1)
    order = shop.bought(sale)
    first, second = queue(shop, sale), queue(shop, sale)
    shop.ok("POST", f"/v1/admin/flash-sales/{sale}/pause")
    shop.cancel(order)
    assert me(shop, sale, first)["state"] == "queued"
    assert shop.ok("POST", f"/v1/admin/flash-sales/{sale}/resume")["remaining"] == 0
    shop.ok("POST", f"/v1/admin/flash-sales/{sale}/close")
    assert states(shop, sale, [first, second]) == ["pending_payment", "queue_timed_out"]


def test_a_place_has_a_time_limit_and_can_be_taken_again_at_the_back(shop, shared):
    sale, first = shop.new_sale(1, queue_seconds=1), unique()
    order = shop.bought(sale)
    sleep_until(shop.buy(sale, first, wait=True).body["queued_until"])
    assert me(shop, sale, first)["state"] == "queue_timed_out"
    shared.sql("update flash_sales set queue_seconds = 600 where id = %s", sale)
    second = queue(shop, sale)
    assert shop.buy(sale, first, wait=True).body["position"] == 2
    shop.cancel(order)
    assert states(shop, sale, [first, second]) == ["queued", "pending_payment"]


@pytest.mark.race
def test_the_queue_is_bounded_and_survives_a_restart_without_redis(world):
    shop = world.start()
    shop.set(max_queue_length=25)
    sale = shop.new_sale(1)
    order = shop.bought(sale)
    users = [unique() for _ in range(40)]
    replies = together(lambda user: shop.buy(sale, user, wait=True), users)
    assert Counter(map(outcome, replies)) == {202: 25, "sold_out": 15}
    by_position = {reply.body["position"]: user for user, reply in zip(users, replies) if reply.status == 202}
    shop.kill()
    world.redis.flushall()
    shop = world.start()
    assert [me(shop, sale, by_position[n])["position"] for n in range(1, 26)] == list(range(1, 26))
    shop.cancel(order)
    assert me(shop, sale, by_position[1])["state"] == "pending_payment"


def test_a_lost_connection_gives_nobody_a_wrong_position(world):
    with relay(world.postgres.port) as link:
        shop = world.start(postgres_url=world.url_through(link))
        sale = shop.new_sale(1)
        shop.bought(sale)
        _, second = queue(shop, sale), queue(shop, sale)
        link.statement, link.cut = b"queue_order", "before"
        assert me(shop, sale, second)["position"] == 2 and link.cut is None
        shop.daemon.stop()


def test_after_the_kill_switch_the_queue_still_comes_first(world):
    shop = world.start()
    sale = shop.new_sale(1)
    order = shop.bought(sale)
    waiter = queue(shop, sale)
    shop.set(flash_sales_enabled=False)
    shop.cancel(order)
    shop.set(flash_sales_enabled=True)
    assert outcome(shop.buy(sale)) == "sold_out" and me(shop, sale, waiter)["state"] == "pending_payment"


def test_a_waiter_who_buys_directly_leaves_the_queue(shop):
    sale = shop.new_sale(2, per_user_limit=3)
    orders = [shop.bought(sale), shop.bought(sale)]
    waiter = queue(shop, sale, quantity=2)
    shop.cancel(orders[0])
    shop.pay(shop.bought(sale, waiter))
    assert shop.get(f"/v1/admin/flash-sales/{sale}/report")["queue_length"] == 0
    assert me(shop, sale, waiter)["state"] == "paid"


@pytest.mark.parametrize("one_unpaid_only, orders", [(False, 2), (True, 1)])
def test_one_buyer_at_the_head_of_two_queues_in_one_batch(world, one_unpaid_only, orders):
    shop = world.start()
    shop.set(one_unpaid_flash_order=one_unpaid_only)
    sales = [shop.new_sale(1), shop.new_sale(1)]
    holders = [{"id": shop.bought(sale)["id"]} for sale in sales]
    assert [outcome(shop.buy(sale, "ann", key="k", wait=True)) for sale in sales] == [202, "idempotency_key_reused"]
    shop.buy(sales[1], "ann", key="other", wait=True)
    world.sql("update sale_queue set request_key = (select request_key from sale_queue limit 1)")  # as after a race
    shop.ok("POST", "/v1/admin/orders/cancel", {"orders": holders})
    assert len(shop.all_items("/v1/orders", user="ann")) == orders
