"""The limit per buyer, whoever placed the earlier orders. See src/flash/roster.h."""

import random
from collections import Counter

from harness import eventually, outcome, unique


def test_the_limit_holds_whichever_daemon_took_each_order(shop, peer):
    chance = random.Random(1)
    for _ in range(12):
        sale, users, held, daemon = shop.new_sale(100, per_user_limit=2), [unique() for _ in range(5)], Counter(), shop
        for _ in range(15):
            if chance.random() < 0.25:
                daemon = peer if daemon is shop else shop
            user, quantity = chance.choice(users), chance.choice([1, 2])
            fits = held[user] + quantity <= 2
            assert outcome(daemon.buy(sale, user, quantity=quantity)) == (201 if fits else "limit_reached")
            held[user] += quantity * fits


def test_the_limit_counts_a_unit_from_the_queue(shop, peer):
    for canceller in shop, peer:
        sale, waiter = shop.new_sale(2), unique()
        first, second = shop.bought(sale), shop.bought(sale)
        assert shop.buy(sale, waiter, wait=True).status == 202
        canceller.cancel(first)
        canceller.cancel(second)
        assert eventually(lambda: (result := outcome(shop.buy(sale, waiter))) != "sold_out" and result) == "limit_reached"


def test_the_limit_outlives_a_restart(world):
    shop = world.start()
    sale = shop.new_sale(5)
    early = shop.bought(sale)
    shop.kill()
    shop = world.start()
    shop.bought(sale)
    assert outcome(shop.buy(sale, early["user_id"])) == "limit_reached"


def test_new_buyers_cost_no_look_for_earlier_orders(world):
    shop = world.start()
    sale = shop.new_sale(3000)
    assert shop.rush(sale, 2000, connections=32) == {201: 2000}
    shop.daemon.stop()  # its connections report their counts as they end
    eventually(lambda: world.sql("select 1 from pg_stat_user_tables where relname = 'orders' and n_tup_ins = 2000"))
    [(looks,)] = world.sql("select idx_scan from pg_stat_user_indexes where indexrelname = 'orders_by_buyer'")
    assert 0 < looks < 100
