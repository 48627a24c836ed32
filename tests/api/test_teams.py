import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import psycopg2
import pytest
from harness import NO_SUCH_ID, eventually, invalid_field, outcome, pick, seconds, sleep_until, together, unique
from stack.client import instant
from standin import stand_in


def team_events(shop, order):
    return [event for event in shop.all_items("/v1/admin/events")
            if event["type"].startswith("team.") and event["data"]["team_id"] == order["team_id"]]


def staff(shop, order, action, **body):
    return shop.post(f"/v1/admin/teams/{order['team_id']}/{action}", body)


def refunds(shop, order):
    return [pick(refund, "amount cause") for refund in shop.order(order)["refunds"]]


def test_a_team_fills_pays_completes_and_only_then_ships(world):
    shop, user = world.start(), unique()
    offer = shop.new_offer(10)
    shop.new_address(user)
    first = shop.seated(offer, user=user, out_trade_no="T-1", source="app", channel="home")
    assert pick(first, "kind total group_buy_id source channel") == ("group", 800, offer["id"], "app", "home")
    members = [first, shop.seated(offer, first), shop.seated(offer, first)]
    assert outcome(shop.take_seat(offer, first)) == "team_full" and shop.team(first) == ("forming", 3, 0)
    for order in members[:2]:
        shop.pay(order, reference=order["id"])
        shop.pay(order, reference=order["id"])
        shop.pay(order)
    assert shop.team(first) == ("forming", 3, 2)
    assert not shop.order(first)["shippable"] and outcome(shop.staff(first, "pack")) == "not_shippable"

    shop.pay(members[2])
    assert shop.team(first) == ("complete", 3, 3) and shop.sku_counts(offer["sku_ids"][0]) == (7, 0, 3, 0)
    assert shop.history(first)[-2:] == ["order.team_completed", "order.shippable"]
    assert shop.staff(first, "pack").status == 200
    [event] = team_events(shop, first)
    assert event["type"] == "team.completed"
    assert [pick(member, "order_id out_trade_no") for member in event["data"]["members"]] == [
        pick(order, "id out_trade_no") for order in members]
    assert len(shop.all_items(f"/v1/admin/orders?team_id={first['team_id']}")) == 3
    assert [each["has_seat"] for each in shop.get(f"/v1/admin/teams/{first['team_id']}")["orders"]] == [True] * 3

    shop.staff(members[1], "refunds")
    assert shop.team(first) == ("complete", 3, 3) and outcome(shop.take_seat(offer, first)) == "team_closed"
    assert outcome(shop.take_seat(offer, user=members[1]["user_id"])) == "limit_reached"
    report = shop.get(f"/v1/admin/group-buys/{offer['id']}/report")
    assert pick(report, "teams_opened teams_completed teams_failed first_time_buyers revenue refunded") == (
        1, 1, 0, 3, 2400, 800)


@pytest.mark.race
def test_a_hundred_buyers_race_for_two_seats(shop, peer):
    offer = shop.new_offer()
    opener = shop.seated(offer)
    replies = together(lambda n: (shop, peer)[n % 2].take_seat(offer, opener), range(100), threads=100)
    assert Counter(map(outcome, replies)) == {201: 2, "team_full": 98}
    assert shop.sku_counts(offer["sku_ids"][0]) == (97, 3, 0, 0)


def test_a_rush_on_a_full_team_is_refused_from_memory(shop, shared):
    offer = shop.new_offer(team_size=1)
    opener = shop.seated(offer)

    def refused_while_the_team_is_locked():
        shop.take_seat(offer, opener, key=unique())
        with ThreadPoolExecutor() as pool, shared.locked("teams", opener["team_id"]):
            return outcome(pool.submit(shop.take_seat, offer, opener).result()) == "team_full"

    eventually(refused_while_the_team_is_locked)


@pytest.mark.race
def test_a_buyer_has_one_seat_in_a_team_and_the_limit_over_all(shop, peer):
    offer, user = shop.new_offer(per_user_limit=3), unique()
    opener = shop.seated(offer)
    replies = together(lambda n: (shop, peer)[n % 2].take_seat(offer, opener, user), range(10))
    assert Counter(map(outcome, replies)) == {201: 1, "limit_reached": 9}
    replies = together(lambda n: (shop, peer)[n % 2].take_seat(offer, user=user), range(10))
    assert Counter(map(outcome, replies)) == {201: 2, "limit_reached": 8}


@pytest.mark.race
def test_the_last_two_payments_together_on_two_daemons_complete_a_team_once(world):
    shops = world.start(), world.start()
    offer = shops[0].new_offer(team_size=2)
    openers = [shops[0].seated(offer) for _ in range(25)]
    pairs = [(order, shops[1].seated(offer, order)) for order in openers]
    together(lambda job: shops[job[0]].pay(job[1]), [job for pair in pairs for job in enumerate(pair)])
    events = [event for event in shops[0].all_items("/v1/admin/events") if event["type"] == "team.completed"]
    assert sorted(event["data"]["team_id"] for event in events) == sorted(order["team_id"] for order in openers)
    assert {len(event["data"]["members"]) for event in events} == {2}


def test_a_seat_reopens_when_it_is_cancelled_unpaid_or_refunded(shop, shared):
    offer = shop.new_offer(10, team_size=4, payment_window_seconds=600)
    stays = shop.seated(offer)
    shop.pay(stays)
    cancels, leaves, lapses = (shop.seated(offer, stays) for _ in range(3))
    shop.cancel(cancels)
    shop.pay(leaves)
    unit = [{"sku_id": offer["sku_ids"][0], "quantity": 1}]
    assert outcome(shop.staff(leaves, "refunds", amount=1, restock=unit)) == "restock_exceeds_order"
    refund = shop.staff(leaves, "refunds", amount=1).body
    assert outcome(shop.post(f"/v1/admin/refunds/{refund['id']}/restock", {"restock": unit})) == "restock_exceeds_order"
    assert shop.team(stays) == ("forming", 3, 2)
    shop.staff(leaves, "refunds")
    assert seconds(lapses["pay_deadline"]) - seconds(lapses["created_at"]) == pytest.approx(600)
    shared.hasten_order(lapses)
    eventually(lambda: shop.team(stays) == ("forming", 1, 1))
    assert shop.sku_counts(offer["sku_ids"][0]) == (9, 0, 1, 0)
    for order in cancels, leaves, lapses:
        eventually(lambda: shop.take_seat(offer, stays, order["user_id"]).status == 201)


@pytest.mark.parametrize("fault", ["none", "redis lost", "killed and redis emptied"])
def test_a_short_team_fails_and_everyone_gets_their_own_money_back(world, fault):
    shop = world.start()
    offer = shop.new_offer(10, team_size=4, team_window_seconds=300)
    paid = shop.seated(offer)
    if fault == "redis lost":
        world.redis_server.stop()
    partly_refunded, unpaid = shop.seated(offer, paid), shop.seated(offer, paid)
    ends_at = shop.get(f"/v1/teams/{paid['team_id']}")["ends_at"]
    assert unpaid["pay_deadline"] == shop.staff(unpaid, "extend", until=instant(600)).body["pay_deadline"] == ends_at
    shop.pay(paid)
    shop.pay(partly_refunded)
    shop.staff(partly_refunded, "refunds", amount=300)
    if "killed" in fault:
        shop.kill()
        world.redis.flushall()
    ends_at = world.hasten_teams(offer, 1)
    if "killed" in fault:
        shop = world.start()

    eventually(lambda: shop.team(paid)[0] == "failed")
    assert [shop.order(order)["status"] for order in (paid, partly_refunded, unpaid)] == [
        "refunded", "refunded", "cancelled"]
    assert refunds(shop, paid) == [(800, "team_failed")]
    assert refunds(shop, partly_refunded) == [(300, "staff"), (500, "team_failed")]
    assert shop.sku_counts(offer["sku_ids"][0]) == (10, 0, 0, 0)
    [event] = team_events(shop, paid)
    assert event["type"] == "team.failed" and seconds(event["timestamp"]) >= seconds(ends_at)
    assert outcome(shop.take_seat(offer, paid)) == "team_closed" and shop.seated(offer, user=paid["user_id"])


@pytest.mark.race
def test_a_payment_racing_the_deadline_completes_the_team_or_is_refunded(world):
    shop, peer = world.start(), world.start()
    offer = shop.new_offer(team_size=2)
    openers = together(lambda _: shop.seated(offer), range(30), threads=3)
    joiners = together(lambda order: shop.pay(order) and shop.seated(offer, order), openers, threads=3)
    ends_at = world.hasten_teams(offer, 2)

    def pay_near_the_deadline(index):
        sleep_until(ends_at, margin=(index - 20) * 0.002)
        return peer.pay(joiners[index]).body["accepted"]

    accepted = together(pay_near_the_deadline, range(30))
    eventually(lambda: not shop.all_items("/v1/admin/teams?status=forming"))
    for opener, joiner, in_time in zip(openers, joiners, accepted):
        assert shop.team(opener)[0] == ("complete" if in_time else "failed")
        assert [sum(amount for amount, _ in refunds(shop, order))
                for order in (opener, joiner)] == [0 if in_time else 800] * 2


def test_a_team_ends_when_its_window_is_over(shop):
    order = shop.seated(shop.new_offer(team_window_seconds=1))
    eventually(lambda: shop.team(order)[0] == "failed")
    assert seconds(shop.order(order)["cancelled_at"]) >= seconds(order["created_at"]) + 0.9995


def test_money_after_the_teams_end_is_refunded_even_before_the_team_has_failed(shop, shared):
    order = shop.seated(shop.new_offer(team_size=1))
    shared.sql("update teams set ends_at = now() where id = %s", order["team_id"])  # which no timer knows of yet
    assert not shop.pay(order).body["accepted"] and refunds(shop, order)[0][1] in ("team_closed", "order_cancelled")


def test_an_offer_may_complete_short_teams_with_those_who_paid(shop, shared):
    offer = shop.new_offer(complete_short_teams=True)
    paid, nobody_paid = shop.seated(offer), shop.seated(offer)
    unpaid = shop.seated(offer, paid)
    shop.pay(paid)
    shared.hasten_teams(offer)
    eventually(lambda: (shop.team(paid), shop.team(nobody_paid)[0]) == (("complete", 1, 1), "failed"))
    assert (shop.order(paid)["status"], shop.order(unpaid)["status"]) == ("paid", "cancelled")


def test_staff_complete_or_extend_a_team(world):
    shop = world.start()
    assert outcome(staff(shop, shop.seated(shop.new_offer()), "complete")) == "invalid_transition"
    offer = shop.new_offer(team_window_seconds=3)
    first = shop.seated(offer)
    shop.pay(first)
    assert seconds(staff(shop, first, "extend", until=instant(600)).body["ends_at"]) > seconds(first["pay_deadline"]) + 500
    sleep_until(first["pay_deadline"], margin=0.3)
    unpaid = shop.seated(offer, first)
    assert shop.ok("POST", "/v1/admin/orders/extend",
                   {"group_buy_id": offer["id"], "until": instant(9000)}) == {"extended": 0}
    for _ in range(2):
        assert pick(staff(shop, first, "complete").body, "status locked paid") == ("complete", 1, 1)
    assert shop.order(unpaid)["cancel_reason"] == "team_closed"
    assert outcome(staff(shop, first, "extend", until=instant(900))) == "team_closed"
    assert [[member["order_id"] for member in event["data"]["members"]]
            for event in team_events(shop, first)] == [[first["id"]]]


@pytest.mark.race
def test_a_trade_number_makes_the_call_idempotent_and_finds_the_order(shop, peer):
    offer, user, number = shop.new_offer(team_size=1, per_user_limit=9), unique(), unique("no")
    orders = together(lambda n: (shop, peer)[n % 2].seated(offer, user=user, out_trade_no=number), range(12))
    assert len({order["id"] for order in orders}) == 1
    assert shop.seated(offer, orders[0], user=user, out_trade_no=number)["id"] == orders[0]["id"]
    assert outcome(shop.take_seat(shop.new_offer(), user=user, out_trade_no=number)) == "out_trade_no_reused"
    assert shop.seated(offer, user=user, out_trade_no=number, address_id=NO_SUCH_ID)["id"] == orders[0]["id"]
    other = shop.seated(offer, out_trade_no=number)
    assert [order["id"] for order in shop.all_items(f"/v1/orders?out_trade_no={number}", user=user)] == [orders[0]["id"]]
    assert [order["id"] for order in shop.all_items(f"/v1/admin/orders?out_trade_no={number}")] == [
        other["id"], orders[0]["id"]]


def test_a_team_must_be_of_the_offer_and_the_sku(shop):
    offer = shop.new_offer(sku_ids=[shop.new_sku(9), shop.new_sku(9)])
    order = shop.seated(offer)
    assert invalid_field(shop.take_seat(offer, order, sku_id=offer["sku_ids"][1])) == "team_id"
    assert invalid_field(shop.take_seat(shop.new_offer(), order)) == invalid_field(shop.take_seat(offer, team_id=NO_SUCH_ID))
    assert invalid_field(shop.take_seat(offer, sku_id=shop.new_sku(9))) == "sku_id"
    assert outcome(shop.take_seat({**offer, "id": NO_SUCH_ID})) == "not_found"
    assert outcome(shop.take_seat(offer, expected_total=1)) == "price_changed"


def test_team_events_go_to_the_offers_own_endpoint(world):
    shop = world.start(webhooks_allow_private="true")
    with stand_in() as general, stand_in() as own:
        shop.ok("POST", "/v1/admin/webhooks", {"url": general.url, "events": ["team.*"]})
        webhook = shop.ok("POST", "/v1/admin/webhooks", {"url": own.url, "events": []})
        orders = [shop.seated(shop.new_offer(team_size=1, **terms)) for terms in ({"webhook_id": webhook["id"]}, {})]
        for order in orders:
            shop.pay(order)
        eventually(lambda: own.requests and general.requests)
    assert [[json.loads(request.body)["data"]["team_id"] for request in server.requests] for server in (own, general)] == [
        [order["team_id"]] for order in orders]


def test_a_team_event_does_not_wait_behind_a_backlog_of_order_events(world):
    shop = world.start(webhooks_allow_private="true")
    with stand_in() as receiver:
        shop.ok("POST", "/v1/admin/webhooks", {"url": receiver.url, "events": ["team.*"]})
        order = shop.seated(shop.new_offer(team_size=1))
        world.sql("insert into outbox (order_ids, entries) select array_fill(%s::uuid, '{500}'), array_fill(0, '{500}')"
                  " from generate_series(1, 2000)", order["id"])
        shop.pay(order)
        eventually(lambda: receiver.requests)
        assert world.sql("select position < team_position from webhooks") == [(True,)]


@pytest.mark.race
def test_one_locked_team_holds_up_no_other(world):
    shop = world.start()
    offer = shop.new_offer()
    stuck, free = shop.seated(offer), shop.seated(offer)
    with ThreadPoolExecutor() as pool:
        with world.locked("teams", stuck["team_id"]):
            waiting = [pool.submit(shop.pay, stuck), pool.submit(shop.take_seat, offer, stuck)]
            assert shop.pay(shop.seated(offer, free)).status == 201 and not any(each.done() for each in waiting)
        assert [each.result().status for each in waiting] == [201, 201]
    with pytest.raises(psycopg2.errors.CheckViolation):
        world.sql("update teams set locked = size + 1")
