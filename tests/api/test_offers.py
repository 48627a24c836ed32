"""Offers, quotes and audiences."""

from collections import Counter

import pytest
from harness import NO_SUCH_ID, eventually, invalid_field, outcome, pick, together, unique
from stack.client import instant


def create(shop, **terms):
    return shop.post("/v1/admin/group-buys", {
        "team_size": 2, "team_window_seconds": 60, "starts_at": instant(0), "ends_at": instant(60),
        "discount": {"kind": "percent_off", "percent": 10}, **terms})


def edit(shop, offer, **terms):
    return shop.call("PATCH", f"/v1/admin/group-buys/{offer['id']}", terms)


def upload(shop, audience, text, mode="add"):
    return shop.post(f"/v1/admin/audiences/{audience}/members?mode={mode}", text.encode(),
                     headers={"Content-Type": "text/csv"})


def new_audience(shop, *members):
    audience = shop.ok("POST", "/v1/admin/audiences", {"name": "Some"})["id"]
    assert upload(shop, audience, "\n".join(members)).body["member_count"] == len(members)
    return audience


@pytest.mark.parametrize("discount, price", [
    ({"kind": "amount_off", "amount": 5000}, 1), ({"kind": "threshold", "minimum": 999, "amount": 99}, 900),
    ({"kind": "threshold", "minimum": 1000, "amount": 99}, 999), ({"kind": "percent_off", "percent": 50}, 500),
    ({"kind": "fixed_price", "price": 99}, 99), ({"kind": "fixed_price", "price": 5000}, 999)])
def test_quote_team_and_order_have_one_price(shop, discount, price):
    offer = shop.new_offer(sku_ids=[shop.new_sku(5, price=999)], discount=discount)
    assert offer["discount"] == discount
    assert pick(shop.quote(offer).body, "original_price discount pay_price can_join") == (999, 999 - price, price, True)
    order = shop.seated(offer)
    assert order["total"] == shop.get(f"/v1/teams/{order['team_id']}")["pay_price"] == price


def test_wrong_terms_are_named(shop):
    sku = shop.new_sku(5)
    for terms, field in [
        ({"discount": {"kind": "threshold", "amount": 1}}, "discount.minimum"),
        ({"discount": {"kind": "bogof"}}, "discount.kind"),
        ({"discount": {"kind": "fixed_price", "price": 1, "percent": 1}}, "discount.percent"), ({"discount": 5}, "discount"),
        ({"sku_ids": [sku, NO_SUCH_ID]}, "sku_ids[1]"), ({"source": "app"}, "channel"), ({"unit_cap": 1}, "unit_cap"),
        ({"starts_at": instant(90)}, "ends_at"), ({"join_audience_id": NO_SUCH_ID}, "join_audience_id"),
    ]:
        assert invalid_field(create(shop, **{"sku_ids": [sku], **terms})) == field
    assert shop.all_items(f"/v1/admin/group-buys?sku_id={sku}") == []


def test_an_offer_that_is_over_can_be_edited_but_not_given_a_past_end(shop, shared):
    offer = shop.new_offer(starts_at=instant(-600))
    shared.sql("update group_buys set ends_at = now() - interval '1 minute' where id = %s", offer["id"])
    assert edit(shop, offer, per_user_limit=2).status == 200
    assert invalid_field(edit(shop, offer, ends_at=instant(-1))) == "ends_at"


@pytest.mark.race
def test_a_sku_is_in_one_offer_at_a_time_per_channel(shop, peer):
    sku = shop.new_sku(50)
    replies = together(lambda n: create((shop, peer)[n % 2], sku_ids=[sku]), range(6))
    assert Counter(map(outcome, replies)) == {201: 1, "offer_overlaps": 5}
    general = next(reply.body for reply in replies if reply.status == 201)
    later = create(shop, sku_ids=[sku], starts_at=general["ends_at"], ends_at=instant(900)).body
    assert outcome(edit(shop, later, starts_at=instant(0))) == "offer_overlaps"
    assert outcome(shop.take_seat(later)) == "offer_not_started"
    special = create(shop, sku_ids=[sku], source="app", channel="live").body
    assert [shop.quote(general, query=query).body["group_buy_id"]
            for query in ("", "?source=app&channel=x", "?source=app&channel=live")] == [
        general["id"], general["id"], special["id"]]
    assert outcome(shop.take_seat(special)) == "not_eligible" and shop.seated(special, source="app", channel="live")


@pytest.mark.parametrize("action, code", [("pause", "offer_paused"), ("end", "offer_ended")])
def test_pausing_or_ending_stops_new_teams_only(shop, peer, action, code):
    offer = shop.new_offer()
    opener = shop.seated(offer)
    shop.ok("POST", f"/v1/admin/group-buys/{offer['id']}/{action}")
    assert outcome(peer.take_seat(offer)) == code and peer.seated(offer, opener)
    assert pick(shop.quote(offer).body, "can_join can_open reason") == (True, False, code)
    shop.seated(offer, opener)
    eventually(lambda: shop.quote(offer).status == 404 if action == "end" else not shop.quote(offer).body["can_join"])
    assert outcome(shop.post(f"/v1/admin/group-buys/{offer['id']}/resume")) == (200 if action == "pause" else code)


def test_running_teams_keep_their_terms(shop):
    offer = shop.new_offer(unit_cap=50, complete_short_teams=True)
    opener, other = shop.seated(offer), shop.new_sku(9)
    edited = edit(shop, offer, team_size=2, discount={"kind": "fixed_price", "price": 5}, clear=["unit_cap"]).body
    assert pick(edited, "unit_cap complete_short_teams") == (None, True)
    shop.ok("PATCH", f"/v1/admin/skus/{offer['sku_ids'][0]}", {"price": 7777})
    assert (shop.seated(offer, opener)["total"], shop.seated(offer)["total"]) == (800, 5)
    assert edit(shop, offer, sku_ids=[other]).body["sku_ids"] == [other]
    assert outcome(shop.take_seat(offer)) == "offer_ended" and shop.seated(offer, opener)
    assert shop.seated(offer, sku_id=other)


@pytest.mark.race
@pytest.mark.parametrize("terms, code", [({"stock": 7}, "out_of_stock"), ({"unit_cap": 7}, "sold_out")])
def test_no_team_opens_without_units_for_all_its_seats(shop, peer, terms, code):
    offer = shop.new_offer(**terms)
    replies = together(lambda n: (shop, peer)[n % 2].take_seat(offer), range(10))
    assert Counter(map(outcome, replies)) == {201: 2, code: 8}
    first, second = (reply.body for reply in replies if reply.status == 201)
    assert shop.seated(offer, first) and shop.seated(offer, first)
    shop.cancel(second)
    assert shop.seated(offer) and outcome(shop.take_seat(offer, second)) == code


def test_the_quote_shows_own_teams_first_and_nobodys_identity(shop):
    offer, user = shop.new_offer(per_user_limit=2), unique()
    others = [shop.seated(offer) for _ in range(8)]
    shop.seated(offer, others[0])
    shop.seated(offer, others[0], user=user)
    quote = eventually(lambda: (now := shop.quote(offer, user).body)["statistics"]["participants"] == 10 and now)
    assert quote["statistics"] == {"teams": 8, "completed_teams": 0, "participants": 10} and quote["can_join"]
    assert [pick(team, "is_mine seats_left") for team in quote["teams"]] == [(True, 0)] + [(False, 2)] * 3
    assert quote["teams"][0]["id"] == others[0]["team_id"] and 3500 < quote["teams"][1]["seconds_left"] <= 3600
    assert not any(order["id"] in str(quote) or order["user_id"] in str(quote) for order in others)
    shown = {team["id"] for _ in range(40) for team in shop.quote(offer).body["teams"]}
    assert shown == {order["team_id"] for order in others[1:]}
    shop.seated(offer, user=user)
    assert pick(shop.quote(offer, user).body, "can_join reason") == (False, "limit_reached")
    assert shop.call("GET", f"/v1/skus/{offer['sku_ids'][0]}/group-buy", headers={"Authorization": "Bearer x"}).status == 401


def test_the_public_list_has_only_running_offers_that_anyone_may_see(world):
    shop = world.start()
    audience = new_audience(shop, "member")
    shown = [shop.new_offer(), shop.new_offer(discount_audience_id=audience)]
    shop.new_offer(see_audience_id=audience)
    shop.new_offer(source="app", channel="banner")
    shop.new_offer(starts_at=instant(600))
    shop.new_offer(sku_ids=[shop.new_sku(9, status="draft")])
    for action in "pause", "end":
        shop.post(f"/v1/admin/group-buys/{shop.new_offer()['id']}/{action}")
    listed = {each["group_buy_id"]: each["pay_price"] for each in shop.all_items("/v1/group-buys", limit=1)}
    assert listed == {offer["id"]: shop.quote(offer).body["pay_price"] for offer in shown}
    assert sorted(listed.values()) == [800, 1000]
    shop.set(group_buys_enabled=False)
    eventually(lambda: not shop.get("/v1/group-buys")["items"])


def test_the_kill_switch_the_rollout_and_blocked_channels(world):
    shop = world.start()
    offer, users = shop.new_offer(), [f"user{n}" for n in range(200)]
    opener, suspect = shop.seated(offer), shop.seated(offer, source="app", channel="bad")

    def admitted(percent):
        shop.set(group_buy_rollout_percent=percent)
        quotes = together(lambda user: shop.quote(offer, user), users)
        return {user for user, quote in zip(users, quotes) if quote.body["can_join"]}

    none, some, more, everyone = map(admitted, (0, 30, 60, 100))
    assert none == set() and some < more < everyone == set(users) and 40 < len(some) < 80 and admitted(30) == some
    assert outcome(shop.take_seat(offer, user=min(everyone - some))) == "not_eligible" and shop.seated(offer, user=min(some))
    shop.set(group_buy_rollout_percent=0, group_buy_allowed_buyers=["tester"])
    assert shop.seated(offer, user="tester")

    shop.set(group_buy_rollout_percent=100, blocked_channels=[{"source": "app", "channel": "bad"}])
    assert outcome(shop.take_seat(offer, source="app", channel="bad")) == "channel_blocked"
    assert not shop.pay(suspect).body["accepted"] and not shop.pay(opener, source="app", channel="bad").body["accepted"]
    assert shop.order(opener)["refunds"][0]["cause"] == "channel_blocked" and shop.team(opener) == ("forming", 1, 0)

    shop.set(group_buys_enabled=False)
    assert outcome(shop.take_seat(offer)) == outcome(shop.take_seat(offer, opener, key="k")) == "group_buys_off"
    assert pick(shop.quote(offer).body, "can_join reason") == (False, "group_buys_off")
    assert shop.pay(opener).body["accepted"]


def test_seeing_joining_and_the_discount_each_have_their_audience(world):
    shop = world.start()
    offer = shop.new_offer(see_audience_id=new_audience(shop, "sees", "joins", "saves"),
                           join_audience_id=new_audience(shop, "joins", "saves"),
                           discount_audience_id=new_audience(shop, "saves"))
    for cache in "cold", "warm", "lost", "gone":
        assert shop.quote(offer).status == shop.quote(offer, "stranger").status == 404
        assert [pick(shop.quote(offer, user).body, "can_join pay_price") for user in ("sees", "joins", "saves")] == [
            (False, 1000), (True, 1000), (True, 800)]
        if cache == "warm":
            eventually(lambda: [shop.quote(offer, user) for user in ("stranger", "sees", "joins", "saves")]
                       and len(world.redis.keys("shopd:audience:*")) == 12)
            world.redis.flushall()
        if cache == "lost":
            world.redis_server.stop()
    assert outcome(shop.take_seat(offer, user="stranger")) == outcome(shop.take_seat(offer, user="sees")) == "not_eligible"
    opener = shop.seated(offer, user="saves")
    assert (opener["total"], shop.seated(offer, opener, user="joins")["total"]) == (800, 1000)


def test_a_change_of_members_binds_orders_at_once_and_outdates_the_cache(shop, peer):
    audience = new_audience(shop, "old")
    offer = shop.new_offer(join_audience_id=audience)
    assert [peer.quote(offer, user).body["can_join"] for user in ("old", "new")] == [True, False]
    assert upload(shop, audience, '\ufeffVIPs\r\nName;User ID\r\nA;new\r\n\r\nB;"张,三"\r\nC;new\r\n',
                  "replace").body["member_count"] == 2
    assert outcome(peer.take_seat(offer, user="old")) == "not_eligible" and peer.seated(offer, user="张,三")
    eventually(lambda: [peer.quote(offer, user).body["can_join"] for user in ("old", "new")] == [False, True])
    assert upload(shop, audience, "new\nmore").body["member_count"] == 3
    assert upload(shop, audience, "new\nnobody", "remove").body["member_count"] == 2
    assert upload(shop, audience, "fine\n" + "x" * 161).body["row"] == 2


def test_a_long_list_of_ids_that_start_like_the_heading_is_read_whole(shop):
    """The search for a header ends after 16 KiB, which for some of these is just behind a "user_id"."""
    for padding in range(1, 15):
        new_audience(shop, "x" * padding, *(f"user_id_{n:05}" for n in range(1300)))


def test_rules_fill_an_audience_from_order_history(world):
    shop = world.start()
    sku, offer = shop.new_sku(99), shop.new_offer(per_user_limit=5)
    for user, quantity, count in ("regular", 1, 3), ("big", 9, 1), ("gone", 1, 1):
        for _ in range(count):
            shop.pay(shop.placed((sku, quantity), user=user))
    shop.placed(sku, user="never-paid")
    for user, paid in ("reliable", 2), ("flaky", 1):
        for order in [shop.seated(offer, user=user) for _ in range(2)][:paid]:
            shop.pay(order)
    world.sql("update orders set created_at = now() - interval '100 days' where user_id in ('gone', 'never-paid')")

    def members(audience):
        found = {user for user, in world.sql("select user_id from audience_members where audience_id = %s", audience["id"])}
        assert shop.get(f"/v1/admin/audiences/{audience['id']}")["member_count"] == len(found)
        return found

    for rule, expected in [
        ({"min_orders": 3}, {"regular"}), ({"min_spend": 3000}, {"regular", "big"}),
        ({"min_spend": 3000, "min_orders": 2}, {"regular"}),
        ({"min_orders": 1, "days": 30}, {"regular", "big", "reliable", "flaky"}),
        ({"min_paid_team_percent": 80}, {"reliable"}),
        ({"max_paid_team_percent": 50}, {"flaky"}), ({"dormant_days": 90}, {"gone"}),
    ]:
        audience = shop.ok("POST", "/v1/admin/audiences", {"name": "By rule", "rule": rule})
        assert members(audience) == expected, rule
    assert invalid_field(shop.post("/v1/admin/audiences", {"name": "All", "rule": {"days": 5}})) == "rule"
    assert outcome(upload(shop, audience["id"], "x")) == "invalid_transition"
    shop.placed(sku, user="gone")
    world.sql("update audiences set filled_at = now() - interval '25 hours'")
    eventually(lambda: shop.get(f"/v1/admin/audiences/{audience['id']}")["member_count"] == 0)
