"""Paying through a provider. What takes `provider` holds for WeChat Pay and for Stripe."""
import threading
import time
from collections import Counter

import pytest
from harness import eventually, invalid_field, outcome, pick, seconds, sleep_until, together, unique
from stack.client import instant


@pytest.fixture
def shop(provider, world):
    return world.start(**provider.settings)


def short_order(shop, window=3):
    sale = shop.new_sale(1, payment_window_seconds=window)
    return sale, shop.bought(sale)


def causes(shop, order):
    return [refund["cause"] for refund in shop.order(order)["refunds"]]


def test_a_notification_pays_the_order_once_however_often_it_comes(shop, provider):
    order = shop.placed()
    attempt = shop.attempt(order, provider.name)
    assert pick(attempt, "order_id amount expires_at") == (order["id"], 1000, order["pay_deadline"])
    notice = provider.pay(attempt)
    assert {reply.status for reply in together(lambda _: provider.notify(shop, notice), range(8))} == {204}
    assert pick(shop.order(order), "status paid_amount refunds") == ("paid", 1000, [])
    assert shop.history(order) == ["order.placed", "payment.started", "payment.recorded", "order.paid"]
    payment, = shop.all_items(f"/v1/admin/payments?order_id={order['id']}")
    assert pick(payment, "provider reference") == (provider.name, notice.get("transaction_id") or notice["id"])
    assert outcome(shop.start_payment(order, provider.name)) == "invalid_transition"


@pytest.mark.race
def test_asking_again_gives_the_same_attempt_on_any_daemon(shop, provider, world):
    peer, order = world.start(**provider.settings), shop.placed()
    replies = together(lambda n: (shop, peer)[n % 2].start_payment(order, provider.name), range(10))
    assert Counter(map(outcome, replies)) == {201: 1, 200: 9}
    assert all(reply.body == replies[0].body for reply in replies) and len(provider.times("prepay")) == 1
    assert shop.post(f"/v1/orders/{order['id']}/payments", {"provider": provider.name}, user=unique()).status == 404
    assert invalid_field(shop.start_payment(order, provider.name, method="cheque")) == "method"
    assert invalid_field(shop.start_payment(order, "sandbox")) == "provider"


def test_a_forged_or_stale_notification_pays_nothing(shop, provider):
    order = shop.placed()
    attempt = shop.attempt(order, provider.name)
    provider.fail("query", *[(500, "SYSTEM_ERROR")] * 9)
    notice = provider.pay(attempt)
    for trick in {"forged": True}, {"age": 301}, {"age": -310}:
        assert outcome(provider.notify(shop, notice, **trick)) == "invalid_signature"
    assert outcome(shop.post(f"/v1/payments/{provider.name}/notifications", notice)) == "invalid_signature"
    assert shop.order(order)["paid_amount"] == 0


def test_a_notification_is_not_acknowledged_before_its_commit(shop, provider, world):
    order = shop.placed()
    notice = provider.pay(shop.attempt(order, provider.name))
    with world.locked("orders", order["id"]):
        assert provider.notify(shop, notice).status == 503
    assert provider.notify(shop, notice).status == 204 and shop.order(order)["status"] == "paid"


def test_a_notification_that_overtakes_the_answer_to_create_counts(shop, provider, world):
    def pay_at_once():
        (attempt_id,), = world.sql("select id::text from payment_attempts")
        assert provider.notify(shop, provider.pay({"id": attempt_id})).status == 204
    provider.hooks["prepay"], order = pay_at_once, shop.placed()
    assert outcome(shop.start_payment(order, provider.name)) == "invalid_transition"
    assert pick(shop.order(order), "status paid_amount") == ("paid", 1000)


def test_a_lost_notification_is_found_when_the_page_asks_and_by_polling(shop, provider):
    asking, silent = shop.placed(), shop.placed()
    provider.pay(shop.attempt(asking, provider.name))
    assert shop.buyer(asking, "payments/check").body["status"] == "paid"
    provider.fail("query", (500, "SYSTEM_ERROR"))
    provider.pay(shop.attempt(silent, provider.name))
    shop.await_status(silent, "paid", within=40)
    assert len(provider.times("query")) == 3


def test_a_page_that_keeps_asking_does_not_flood_the_provider(shop, provider):
    order, began = shop.placed(), time.time()
    shop.attempt(order, provider.name)
    assert {shop.buyer(order, "payments/check").body["status"] for _ in range(30)} == {"pending_payment"}
    assert 1 <= len(provider.times("query")) <= 1 + (time.time() - began)


@pytest.mark.parametrize("fault", [(500, "SYSTEM_ERROR"), (429, "FREQUENCY_LIMITED"), "lost"], ids=str)
def test_a_create_that_fails_can_be_asked_for_again(shop, provider, fault):
    order = shop.placed()
    provider.fail("prepay", fault)
    assert outcome(shop.start_payment(order, provider.name)) == "provider_unavailable"
    assert shop.paid_through(provider, order)["status"] == "paid"
    assert shop.history(order).count("payment.started") == 1


def test_a_refusal_names_its_cause_and_no_key(shop, provider):
    provider.fail("prepay", (400, "PARAM_ERROR"))
    reply = shop.start_payment(shop.placed(), provider.name)
    assert outcome(reply) == "provider_refused" and "PARAM_ERROR" in reply.body["detail"]
    assert "sk_test" not in reply.body["detail"] + shop.daemon.log.read_text()


def test_an_unpaid_attempt_is_closed_before_its_units_sell_again(shop, provider):
    sale, order = short_order(shop)
    attempt, seen = shop.attempt(order, provider.name), []
    provider.fail("close", (500, "SYSTEM_ERROR"))
    provider.hooks["close"] = lambda: seen.append(shop.order(order)["status"])
    assert shop.await_status(order, "cancelled")["cancel_reason"] == "payment_timeout"
    assert provider.is_closed(attempt) and seen == ["pending_payment"]
    assert shop.history(order)[-2:] == ["payment.closed", "order.cancelled"] and shop.sale_counts(sale) == (1, 0, 0, 0)


@pytest.mark.parametrize("is_notified", [False, True])
def test_a_buyer_who_paid_in_time_keeps_the_order_though_we_learn_it_late(shop, provider, is_notified):
    sale, order = short_order(shop)
    attempt = shop.attempt(order, provider.name)
    provider.fail("query", *[(500, "SYSTEM_ERROR")] * 2)
    notice = provider.pay(attempt)
    sleep_until(order["pay_deadline"], 0.5)
    if is_notified:
        assert provider.notify(shop, notice).status == 204
    assert shop.await_status(order, "paid")["refunds"] == [] and shop.sale_counts(sale) == (0, 0, 1, 0)


def test_a_payment_made_after_the_deadline_is_refunded(shop, provider):
    sale, order = short_order(shop)
    provider.pay(shop.attempt(order, provider.name), at=seconds(order["pay_deadline"]) + 1)
    shop.await_status(order, "cancelled")
    assert causes(shop, order) == ["paid_too_late"] and shop.sale_counts(sale) == (1, 0, 0, 0)
    eventually(lambda: provider.refunded() == [500])


def test_cancelling_closes_the_attempt_and_money_that_lands_anyway_goes_back(shop, provider):
    order = shop.placed()
    attempt = shop.attempt(order, provider.name)
    shop.cancel(order)
    eventually(lambda: shop.history(order)[-1] == "payment.closed")
    assert provider.is_closed(attempt) and provider.notify(shop, provider.pay(attempt)).status == 204
    assert (shop.order(order)["status"], causes(shop, order)) == ("cancelled", ["order_cancelled"])
    eventually(lambda: provider.refunded() == [1000])


def test_a_team_waits_for_a_member_who_paid_in_time(shop, provider):
    offer = shop.new_offer(team_size=2, team_window_seconds=4)
    leader, idle = shop.seated(offer), shop.seated(offer)
    member = shop.seated(offer, leader)
    shop.pay(leader)
    provider.fail("query", *[(500, "SYSTEM_ERROR")] * 2)
    provider.pay(shop.attempt(member, provider.name))
    unpaid = shop.attempt(idle, provider.name)
    eventually(lambda: "forming" not in (shop.team(leader)[0], shop.team(idle)[0]))
    assert (shop.team(leader), shop.team(idle)[0]) == (("complete", 2, 2), "failed") and provider.is_closed(unpaid)


def test_an_order_given_more_time_can_start_a_new_attempt(shop, provider):
    _, order = short_order(shop)
    first = shop.attempt(order, provider.name)
    shop.staff(order, "extend", until=instant(600))
    eventually(lambda: provider.is_closed(first))
    assert shop.paid_through(provider, order)["status"] == "paid"


def test_a_daemon_killed_while_closing_is_covered_by_another(shop, provider, world):
    _, order = short_order(shop)
    provider.pay(shop.attempt(order, provider.name))
    provider.hooks["close"] = shop.kill
    eventually(lambda: shop.daemon.process.child.returncode)
    world.start(**provider.settings).await_status(order, "paid", within=40)


def test_an_outage_of_the_shop_costs_no_buyer_an_order_or_a_team_that_was_paid_in_time(shop, provider, world):
    offer = shop.new_offer(team_size=2)
    leader = shop.seated(offer)
    orders = [shop.placed(), shop.seated(offer, leader)]
    shop.pay(leader)
    attempts = [shop.attempt(order, provider.name) for order in orders]
    shop.kill()
    for attempt in attempts:
        provider.pay(attempt, at=time.time() - 120)
    world.sql("""update orders set (due_at, pay_deadline) = (select t, t from (select now() - interval '1 min') x (t))
                 where status = 'pending_payment';
                 update teams set ends_at = now() - interval '1 min';
                 update payment_attempts set expires_at = now() - interval '1 min', next_check_at = now() + '2 s'""")
    world.redis.flushall()
    shop = world.start(**provider.settings)
    assert [shop.await_status(order, "paid")["refunds"] for order in orders] == [[], []]
    assert shop.team(leader) == ("complete", 2, 2)


def test_an_outage_during_the_wait_for_the_provider_starts_it_over(shop, provider, world):
    _, order = short_order(shop)
    attempt = shop.attempt(order, provider.name)
    provider.fail("query", *[(500, "SYSTEM_ERROR")] * 99)
    provider.pay(attempt, at=time.time() - 3700)
    eventually(lambda: world.sql("select 1 from orders where held_at is not null"))
    shop.kill()
    world.sql("""update orders set due_at = due_at - interval '1 hour', pay_deadline = pay_deadline - interval '1 hour',
                                   held_at = held_at - interval '1 hour';
                 update payment_attempts set expires_at = expires_at - interval '1 hour', next_check_at = now()""")
    provider.fail("query", (500, "SYSTEM_ERROR"))
    assert world.start(**provider.settings).await_status(order, "paid")["refunds"] == []


def test_a_second_payment_through_another_provider_goes_back_there(wechat_pay, stripe, world):
    shop = world.start(**wechat_pay.settings, **stripe.settings)
    order = shop.placed()
    notices = wechat_pay.pay(shop.attempt(order, "wechat")), stripe.pay(shop.attempt(order, "stripe"))
    assert (wechat_pay.notify(shop, notices[0]).status, stripe.notify(shop, notices[1]).status) == (204, 204)
    assert pick(shop.order(order), "status paid_amount") == ("paid", 2000) and causes(shop, order) == ["already_paid"]
    eventually(lambda: stripe.refunded() == [1000])
    assert wechat_pay.refunded() == []


def test_a_provider_that_hangs_holds_up_nothing_else_and_expiry_for_30_s_at_most(wechat_pay, stripe, world):
    shop = world.start(**wechat_pay.settings, **stripe.settings)
    sale, order = short_order(shop)
    shop.attempt(order, "wechat")
    for name in "prepay", "close", "query":
        wechat_pay.fail(name, *["hang"] * 999)
    stuck, outcomes = [shop.placed() for _ in range(40)], []
    crowd = threading.Thread(target=lambda: outcomes.extend(
        together(lambda each: shop.start_payment(each, "wechat"), stuck, 40)))
    crowd.start()
    eventually(lambda: len(wechat_pay.times("prepay")) == 41)
    assert shop.paid_through(stripe)["status"] == "paid" and crowd.is_alive()
    crowd.join()
    assert set(map(outcome, outcomes)) == {"provider_unavailable"}
    cancelled = shop.await_status(order, "cancelled", within=60)
    assert seconds(cancelled["cancelled_at"]) - seconds(order["pay_deadline"]) > 25 and shop.sale_counts(sale)[0] == 1


def test_the_sandbox_pays_at_a_click_and_is_off_by_default(world):
    shop, plain = world.start(sandbox_payments="true"), world.start()
    order = shop.placed()
    assert invalid_field(plain.start_payment(order, "sandbox")) == "provider"
    path = f"/v1/payments/{shop.attempt(order, 'sandbox')['id']}/pay"
    assert plain.post(path, user=order["user_id"]).status == shop.post(path, user=unique()).status == 404
    for _ in range(2):
        assert pick(shop.ok("POST", path, user=order["user_id"]), "status paid_amount") == ("paid", 1000)
    shop.staff(order, "refunds")
    eventually(lambda: shop.order(order)["refunds"][0]["status"] == "succeeded")
    assert plain.post("/v1/payments/stripe/notifications", {}).status == 404
