import signal
from concurrent.futures import ThreadPoolExecutor

import psycopg2
import pytest
from harness import BUILD, JWT_SECRET, eventually, outcome, together
from relay import CUTS, relay
from stack.crowd import crowd


def test_a_kill_between_redis_and_postgres_strands_nothing(world):
    shop, peer = world.start(), world.start()
    sale = shop.new_sale(3)
    with world.locked("stock_pools", sale), ThreadPoolExecutor() as pool:
        attempts = [pool.submit(shop.buy, sale) for _ in range(3)]

        def taken_but_not_committed():
            shop.daemon.process.send(signal.SIGSTOP)
            return int(world.redis.get(f"shopd:stock:{sale}")) < 3 or shop.daemon.process.send(signal.SIGCONT)

        eventually(taken_but_not_committed)
        shop.kill()
        assert all(attempt.exception() for attempt in attempts)
    assert [outcome(peer.buy(sale)) for _ in range(4)] == [201, 201, 201, "sold_out"]


@pytest.mark.parametrize("cut", CUTS)
def test_a_connection_cut_around_commit_gives_one_order(world, cut):
    with relay(world.postgres.port) as link:
        shop = world.start(postgres_url=world.url_through(link))
        sale = shop.new_sale(5, per_user_limit=5)
        link.cut = cut
        order = shop.bought(sale)
        assert link.cut is None
        assert world.sql("select id::text from orders") == [(order["id"],)]
        shop.daemon.stop()


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_orders_go_on_without_redis(world, fault):
    shop = world.start()
    sale = shop.new_sale(50)
    world.redis_server.process.send(fault)
    assert shop.rush(sale, 200) == {201: 50, 409: 150}
    assert shop.call("GET", "/readyz").status == 200
    assert outcome(shop.post(f"/v1/admin/flash-sales/{sale}/preload")) == "unavailable"


def test_acknowledged_orders_survive_a_postgres_crash(world_with_own_postgres):
    world = world_with_own_postgres
    world.sql(f"alter database {world.database} set synchronous_commit = off")  # which the daemon overrides
    shop = world.start()
    sale = shop.new_sale(1000)
    assert shop.rush(sale, 500) == {201: 500}
    world.postgres.crash()
    assert outcome(shop.buy(sale)) == "unavailable"
    eventually(lambda: shop.call("GET", "/readyz").status == 503)
    assert shop.get(f"/v1/flash-sales/{sale}")["remaining"] == 500
    assert shop.call("GET", "/healthz").status == 200
    world.postgres.start()
    assert shop.sale_counts(sale) == (500, 500, 0, 0)
    assert outcome(shop.buy(sale)) == 201


@pytest.mark.race
def test_one_locked_sale_does_not_hold_up_another(world):
    shop = world.start()
    stuck, free = shop.new_sale(5), shop.new_sale(300)
    with ThreadPoolExecutor() as pool:
        with world.locked("stock_pools", stuck):
            waiting = pool.submit(shop.buy, stuck)
            assert shop.rush(free, 300) == {201: 300}
            assert outcome(waiting.result()) == "busy"
            waiting = pool.submit(shop.buy, stuck)
            assert outcome(shop.buy(free, key="k")) == "sold_out"
        assert outcome(waiting.result()) == 201


@pytest.mark.race
def test_one_locked_order_does_not_hold_up_other_changes(world):
    shop = world.start()
    sale = shop.new_sale(20)
    stuck, *others = [shop.bought(sale) for _ in range(20)]
    with ThreadPoolExecutor() as pool:
        with world.locked("orders", stuck["id"]):
            waiting = pool.submit(shop.pay, stuck)
            assert {outcome(reply) for reply in together(shop.pay, others)} == {201}
            assert not waiting.done()
        assert outcome(waiting.result()) == 201


@pytest.mark.race
@pytest.mark.parametrize("obstacle, code", [
    ("alter table orders add check (user_id <> 'u7')", "internal_error"),
    ("create unique index on orders ((1)) where user_id in ('u7', 'first')", "busy")])
def test_one_request_that_postgres_rejects_does_not_fail_its_batch(world, obstacle, code):
    shop = world.start()
    sale = shop.new_sale(100)
    shop.bought(sale, "first")
    world.sql(obstacle)
    world.damaged = True
    outcomes = [outcome(reply) for reply in together(lambda n: shop.buy(sale, f"u{n}"), range(64), threads=64)]
    assert outcomes == [201] * 7 + [code] + [201] * 56
    assert world.audit().returncode == 0


@pytest.mark.race
def test_sigterm_under_load_answers_what_it_committed_and_exits_0(world):
    shop = world.start()
    sale = shop.new_sale(200000)
    with ThreadPoolExecutor() as pool:
        run = pool.submit(crowd, BUILD / "crowd", JWT_SECRET, shop.daemon.port, "POST",
                          f"/v1/flash-sales/{sale}/orders", buyers=200000, seconds=30)
        eventually(lambda: shop.sale_counts(sale)[1] > 1000)
        assert shop.daemon.process.stop() == 0
    assert run.result()["statuses"] == {"201": world.sql("select count(*) from orders")[0][0]}


@pytest.mark.parametrize("mistake", [
    "update stock_pools set available = available - 2, reserved = reserved + 2 where id <> sku_id",
    "update orders set status = 'cancelled', version = 1, history = history || array['{}']",
    "update refunds set amount = amount + 1",
], ids=["oversell", "second release", "refund above payment"])
def test_the_database_refuses(world, mistake):
    shop = world.start()
    order = shop.bought(shop.new_sale(1))
    shop.cancel(order)
    shop.pay(order)
    with pytest.raises(psycopg2.errors.CheckViolation):
        world.sql(mistake)
