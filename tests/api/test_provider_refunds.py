"""Refunds that shopd sends to a provider."""
import time

import pytest
from harness import eventually, outcome, pick, together


@pytest.fixture
def shop(provider, world):
    return world.start(**provider.settings)


def hurry(world):
    """As if two minutes had passed for every refund that is waiting."""
    world.sql("update refunds set next_check_at = next_check_at - interval '2 minutes', "
              "sent_at = sent_at - interval '2 minutes'")


def read(shop, refund):
    return shop.get(f"/v1/admin/refunds/{refund['id']}")


def accepted(shop, provider, world, **terms):
    """A refund of a new order, and its number, once the provider has it."""
    refund = shop.staff(shop.paid_through(provider), "refunds", **terms).body
    eventually(lambda: world.sql("select 1 from refunds where id = %s and reference is not null", refund["id"]))
    return refund, refund["id"].replace("-", "")


def test_a_refund_is_pending_until_the_provider_says_that_it_is_done(shop, provider, world):
    refund, number = accepted(shop, provider, world, amount=300)
    assert pick(read(shop, refund), "status provider") == ("pending", provider.name) and provider.refunded() == [300]
    assert outcome(shop.post(f"/v1/admin/refunds/{refund['id']}/complete")) == "invalid_transition"
    notice = provider.end_refund(number, "succeeded")
    assert [provider.notify(shop, notice).status for _ in range(2)] == [204, 204]
    assert read(shop, refund)["status"] == "succeeded"
    assert shop.history({"id": refund["order_id"]}).count("refund.succeeded") == 1
    assert outcome(shop.post(f"/v1/admin/refunds/{refund['id']}/retry")) == "invalid_transition"


def test_a_refund_whose_notification_is_lost_is_followed_to_its_end(shop, provider, world):
    refund, number = accepted(shop, provider, world)
    provider.fail("query_refund", (404, "RESOURCE_NOT_EXISTS"))
    hurry(world)
    assert eventually(lambda: read(shop, refund)["failure"]) and read(shop, refund)["status"] == "pending"
    provider.end_refund(number, "succeeded")
    hurry(world)
    eventually(lambda: pick(read(shop, refund), "status failure") == ("succeeded", None))


def test_a_refund_is_made_once_though_its_answers_are_lost_and_the_daemon_dies(shop, provider, world):
    provider.fail("refund", (429, "FREQUENCY_LIMITED"), "lost")
    refund = shop.staff(shop.paid_through(provider), "refunds", amount=100).body
    eventually(provider.refunded)
    shop.kill()
    getattr(provider, "replays", {}).clear()  # Stripe forgets a key after a day
    provider.end_refund(refund["id"].replace("-", ""), "succeeded")
    shop = world.start(**provider.settings)
    eventually(lambda: hurry(world) or read(shop, refund)["status"] == "succeeded")
    assert provider.refunded() == [100]


def test_a_refusal_after_a_lost_answer_does_not_call_the_refund_failed(shop, provider, world):
    provider.fail("refund", "lost")
    look_up = "query_refund" if provider.name == "wechat" else "list_refunds"
    provider.fail(look_up, (400, "NO_AUTH"))
    refund = shop.staff(shop.paid_through(provider), "refunds").body
    eventually(lambda: hurry(world) or world.sql("select 1 from refunds where reference is not null"))
    assert "refund.failed" not in shop.history({"id": refund["order_id"]}) and provider.refunded() == [1000]


def test_a_refund_that_staff_settled_stays_settled(wechat_pay, world):
    shop = world.start(**wechat_pay.settings)
    refund, number = accepted(shop, wechat_pay, world)
    wechat_pay.notify(shop, wechat_pay.end_refund(number, "stuck"))
    shop.ok("POST", f"/v1/admin/refunds/{refund['id']}/complete")
    for result in "void", "succeeded":
        wechat_pay.notify(shop, wechat_pay.end_refund(number, result))
        assert read(shop, refund)["status"] == "succeeded"
    assert "not paid twice" in shop.daemon.log.read_text()


def test_a_refund_whose_provider_is_off_can_be_settled_by_hand(stripe, world):
    shop = world.start(**stripe.settings)
    order = shop.paid_through(stripe)
    shop.kill()
    shop = world.start()
    refund = shop.staff(order, "refunds").body
    assert shop.ok("POST", f"/v1/admin/refunds/{refund['id']}/complete")["status"] == "succeeded"
    accepted(world.start(**stripe.settings), stripe, world, amount=1)
    assert stripe.refunded() == [1]


def test_a_refused_refund_is_shown_to_staff_and_can_be_retried(shop, provider):
    provider.fail("refund", (403, "NOT_ENOUGH") if provider.name == "wechat" else (400, "NOT_ENOUGH"))
    order = shop.paid_through(provider)
    shop.staff(order, "refunds")
    failed, = eventually(lambda: shop.all_items("/v1/admin/refunds?status=failed"))
    assert "NOT_ENOUGH" in failed["failure"] and provider.refunded() == []
    assert pick(shop.ok("POST", f"/v1/admin/refunds/{failed['id']}/retry"), "status failure") == ("pending", None)
    eventually(lambda: provider.refunded() == [1000])
    assert shop.history(order)[-2:] == ["refund.failed", "refund.retried"]


def test_only_a_refund_that_is_void_gets_a_new_number(shop, provider, world):
    refund, number = accepted(shop, provider, world)
    stale = [provider.end_refund(number, "succeeded"), provider.end_refund(number, "void")]
    provider.notify(shop, stale[1])
    assert read(shop, refund)["status"] == "failed"
    shop.ok("POST", f"/v1/admin/refunds/{refund['id']}/retry")
    eventually(lambda: list(provider.refunds) == [number, f"{number}-1"])
    assert [provider.notify(shop, notice).status for notice in stale] == [204, 204]
    assert read(shop, refund)["status"] == "pending" and provider.refunded() == [1000]


def test_an_abnormal_refund_keeps_its_number_and_may_still_succeed(wechat_pay, world):
    shop = world.start(**wechat_pay.settings)
    refund, number = accepted(shop, wechat_pay, world)
    abnormal = wechat_pay.end_refund(number, "stuck")
    wechat_pay.notify(shop, abnormal)
    shop.ok("POST", f"/v1/admin/refunds/{refund['id']}/retry")
    eventually(lambda: read(shop, refund)["status"] == "failed")
    for notice in wechat_pay.end_refund(number, "succeeded"), abnormal:
        wechat_pay.notify(shop, notice)
    assert read(shop, refund)["status"] == "succeeded" and list(wechat_pay.refunds) == [number]


def test_a_stripe_refund_that_the_bank_returns_fails_after_all(stripe, world):
    shop = world.start(**stripe.settings)
    refund, number = accepted(shop, stripe, world)
    for result in "succeeded", "void":
        stripe.notify(shop, stripe.end_refund(number, result))
    assert pick(read(shop, refund), "status failure") == ("failed", "expired_or_canceled_card")
    assert shop.ok("POST", f"/v1/admin/refunds/{refund['id']}/complete")["status"] == "succeeded"


def test_wechat_gets_the_refunds_of_one_order_a_minute_apart(wechat_pay, world):
    shop = world.start(**wechat_pay.settings)
    order = shop.paid_through(wechat_pay)
    for amount in 100, 200:
        shop.staff(order, "refunds", amount=amount)
    accepted(shop, wechat_pay, world)
    time.sleep(1)
    assert wechat_pay.refunded() == [100, 1000]
    wechat_pay.min_refund_gap = 0
    hurry(world)
    eventually(lambda: wechat_pay.refunded() == [100, 1000, 200])


def busiest_second(times):
    return max(sum(0 <= later - at < 1 for later in times) for at in times)


@pytest.mark.race
@pytest.mark.parametrize("fails, count, limit", [(False, 120, 25), (True, 16, 6)])
def test_daemons_share_the_pace_that_a_provider_allows(wechat_pay, stripe, world, fails, count, limit):
    provider = wechat_pay if fails else stripe
    shop, _ = world.start(**provider.settings), world.start(**provider.settings)
    orders = together(lambda _: shop.paid_through(provider), range(count), 4)
    provider.fail("refund", *[(403, "NOT_ENOUGH")] * count * fails)
    shop.ok("POST", "/v1/admin/orders/refunds", {"orders": [{"id": order["id"]} for order in orders]})
    eventually(lambda: len(provider.times("refund")) == count, within=90)
    sent = [float(at) for at, in world.sql("select extract(epoch from sent_at) from refunds")]
    assert busiest_second(sent) <= limit
