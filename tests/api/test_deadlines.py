import json
import time
import uuid

import pytest
from harness import eventually, seconds, sleep_until, together


def expired(shop, order):
    order = eventually(lambda: (now := shop.order(order))["status"] == "cancelled" and now)
    assert order["cancel_reason"] == "payment_timeout"
    assert seconds(order["cancelled_at"]) >= seconds(order["pay_deadline"])
    return order


def timers(world):
    return dict(world.redis.zrange("shopd:delay", 0, -1, withscores=True))


def restored_timers(shop):
    lines = map(json.loads, shop.daemon.log.read_text().splitlines())
    return next(int(line["count"]) for line in lines if line["message"] == "timers restored from Redis")


def test_an_unpaid_order_expires_and_its_unit_sells_again(shop):
    sale = shop.new_sale(1, payment_window_seconds=1)
    order = expired(shop, shop.bought(sale))
    eventually(lambda: shop.buy(sale, order["user_id"]).status == 201)  # the sold-out flag may lag


def test_payment_removes_the_timer(shop, shared):
    order = shop.bought(shop.new_sale(1, payment_window_seconds=4))
    member = f"order:{order['id']}"
    assert eventually(lambda: timers(shared).get(member)) == round(seconds(order["pay_deadline"]) * 1000)
    shop.pay(order)
    eventually(lambda: member not in timers(shared))
    sleep_until(order["pay_deadline"], margin=0.3)
    assert shop.order(order)["status"] == "paid"


@pytest.mark.parametrize("redis_emptied", [False, True])
def test_timers_outlive_kill_9(world, redis_emptied):
    shop = world.start()
    sale = shop.new_sale(20, payment_window_seconds=6)
    orders = together(lambda _: shop.bought(sale), range(20))
    eventually(lambda: len(timers(world)) == 21)  # with the sale's end
    shop.kill()
    if redis_emptied:
        world.redis.flushall()
    shop = world.start()
    assert restored_timers(shop) == (0 if redis_emptied else 21)
    for order in orders:
        expired(shop, order)
    assert shop.sale_counts(sale) == (20, 0, 0, 0)


def test_a_full_heap_adds_nothing_to_redis_and_misses_no_deadline(world):
    due_ms = (time.time() + 1800) * 1000
    for _ in range(25):
        world.redis.zadd("shopd:delay", {f"order:{uuid.uuid4()}": due_ms for _ in range(10_000)})
    shop = eventually(lambda: restored_timers(started := world.start()) == 250_000 and started)  # a slow Redis is given up
    shop.bought(shop.new_sale(1))
    expired(shop, shop.bought(shop.new_sale(1, payment_window_seconds=1)))
    shop.daemon.stop()
    assert world.redis.zcard("shopd:delay") == 250_000


def test_a_peer_fires_a_dead_daemons_timers(world):
    shop, peer = world.start(), world.start()
    order = shop.bought(shop.new_sale(1, payment_window_seconds=1))
    shop.kill()
    expired(peer, order)


def test_a_wrong_time_in_redis_cancels_nothing_early(world):
    shop = world.start()
    sale = shop.new_sale(1)
    order = shop.bought(sale)
    shop.daemon.stop()
    world.redis.zadd("shopd:delay", {f"order:{order['id']}": 1, f"sale:{sale}": 1, "rubbish": 1})
    shop = world.start()
    eventually(lambda: timers(world).get(f"order:{order['id']}", 0) >= seconds(order["pay_deadline"]) * 1000 - 1000)
    assert shop.sale_counts(sale) == (0, 1, 0, 0)
    assert shop.get(f"/v1/flash-sales/{sale}")["status"] == "sold_out"


@pytest.mark.race
def test_a_wave_of_expiries_on_two_daemons_releases_each_unit_once(world):
    shop, _ = world.start(), world.start()
    sale = shop.new_sale(3000, payment_window_seconds=1)
    assert shop.rush(sale, 3000) == {201: 3000}
    eventually(lambda: shop.sale_counts(sale) == (3000, 0, 0, 0))
    assert world.sql("select count(*) from orders where cancelled_at >= pay_deadline and version = 1") == [(3000,)]
