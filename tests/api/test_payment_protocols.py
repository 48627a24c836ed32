"""What is particular to WeChat Pay, and to Stripe."""
import time

import pytest
from harness import NO_SUCH_ID, bearer, eventually, outcome, pick, seconds, sleep_until
from providers.signing import key_pair, signer
from providers.wechat_login import MINI_APPID
from providers.wechat_pay import APPID, WechatPay


def test_native_and_h5_are_attempts_of_their_own(wechat_pay, world):
    shop = world.start(**wechat_pay.settings, trusted_proxies="127.0.0.1")
    order = shop.placed(shop.new_sku(1, title='😀"茶' * 60))
    native = shop.attempt(order, "wechat")
    h5 = shop.ok("POST", f"/v1/orders/{order['id']}/payments", {"provider": "wechat", "method": "h5"},
                 user=order["user_id"], headers={"X-Forwarded-For": "203.0.113.7"})
    assert native["client"]["code_url"].startswith("weixin://") and h5["client"]["h5_url"].endswith("&package=1")
    asked = wechat_pay.trade(h5)["asked"]
    assert (asked["description"], asked["scene_info"]["payer_client_ip"]) == ('"茶' * 31 + '"', "203.0.113.7")
    assert seconds(asked["time_expire"]) == int(seconds(order["pay_deadline"]))
    wechat_pay.notify(shop, wechat_pay.pay(h5))
    eventually(lambda: wechat_pay.is_closed(native))


@pytest.mark.parametrize("method, login, appid", [("jsapi", "web", APPID), ("mini_program", "mini-program", MINI_APPID)])
def test_jsapi_pays_with_the_openid_of_the_login(wechat_pay, wechat, world, method, login, appid):
    shop = world.start(**{**wechat_pay.settings, **wechat.settings})
    assert outcome(shop.start_payment(shop.placed(), "wechat", method=method)) == "wechat_login_required"
    headers = bearer(shop.ok("POST", f"/v1/login/wechat/{login}", {"code": wechat.code("a")})["token"])
    order = shop.ok("POST", f"/v1/flash-sales/{shop.new_sale(1)}/orders", headers=headers)
    attempt = shop.ok("POST", f"/v1/orders/{order['id']}/payments", {"provider": "wechat", "method": method},
                      headers=headers)
    assert pick(wechat_pay.trade(attempt)["asked"], "appid payer") == (appid, {"openid": f"a@{appid}"})
    client = attempt["client"]
    assert pick(client, "appId signType") == (appid, "RSA")
    assert signer.wechat_holds(pick(client, "appId timeStamp nonceStr package"), client["paySign"],
                               key_pair("merchant").public)
    assert wechat_pay.notify(shop, wechat_pay.pay(attempt)).status == 204 and shop.order(order)["status"] == "paid"


def test_merchant_app_currency_and_amount_are_checked(wechat_pay, world):
    shop = world.start(**wechat_pay.settings)
    order = shop.placed()
    wechat_pay.fail("query", *[(500, "SYSTEM_ERROR")] * 9)
    notice = wechat_pay.pay(shop.attempt(order, "wechat"))
    for change in {"mchid": "1"}, {"appid": "wxother"}, {"amount": {"total": 1000, "currency": "USD"}}, {"amount": {}}:
        assert outcome(wechat_pay.notify(shop, {**notice, **change})) == "invalid_request"
    probe = {"Wechatpay-Signature": "WECHATPAY/SIGNTEST/not base64"}
    assert outcome(wechat_pay.notify(shop, notice, headers=probe)) == "invalid_signature"
    for number in "from-another-system", NO_SUCH_ID.replace("-", ""):
        assert wechat_pay.notify(shop, {**notice, "out_trade_no": number}).status == 204
    assert shop.order(order)["paid_amount"] == 0
    notice["amount"]["total"] = 999
    assert wechat_pay.notify(shop, notice).status == 204
    found = shop.order(order)
    assert (found["status"], pick(found["refunds"][0], "cause amount")) == ("pending_payment", ("wrong_amount", 999))


def test_an_answer_with_a_bad_signature_is_not_believed(wechat_pay, world):
    shop = world.start(**wechat_pay.settings)
    order = shop.placed()
    wechat_pay.fail("prepay", "forged", (500, "OPENID_MISMATCH"))
    assert [outcome(shop.start_payment(order, "wechat")) for _ in range(2)] == ["provider_unavailable", "provider_refused"]
    wechat_pay.fail("query", *["forged"] * 9)
    wechat_pay.pay(shop.attempt(order, "wechat"))
    assert shop.buyer(order, "payments/check").body["status"] == "pending_payment" and wechat_pay.times("query")


def test_platform_certificates_are_downloaded_and_followed_through_a_rotation(world):
    with WechatPay("certificate") as provider:
        shop = world.start(**provider.settings)
        assert shop.paid_through(provider)["status"] == "paid" and len(provider.times("certificates")) == 1
        order = shop.placed()
        notice, began = provider.pay(shop.attempt(order, "wechat")), time.time()
        assert {outcome(provider.notify(shop, notice, serial="forger")) for _ in range(20)} == {"invalid_signature"}
        assert len(provider.times("certificates")) <= 2 + (time.time() - began) / 3
        provider.serials.append("CERT2")
        eventually(lambda: provider.notify(shop, notice).status == 204)
        assert provider.notify(shop, notice, serial="CERT1").status == 204 and shop.order(order)["status"] == "paid"


def test_both_kinds_of_key_are_taken_while_a_merchant_moves_to_the_public_key(wechat_pay, world):
    shop = world.start(**wechat_pay.settings)
    wechat_pay.serials = ["CERT1"]
    assert shop.paid_through(wechat_pay)["status"] == "paid" and not wechat_pay.times("certificates")
    assert wechat_pay.notify(shop, wechat_pay.pay(shop.attempt(shop.placed(), "wechat")), serial="CERT1").status == 204


def test_stripe_events_that_are_not_this_payment_change_nothing(stripe, world):
    shop = world.start(**stripe.settings, currency="USD")
    order = shop.placed()
    stripe.fail("query", *[(500, "api_error")] * 9)
    attempt = shop.attempt(order, "stripe")
    declined = dict(stripe.trade(attempt))
    assert attempt["client"] == {"client_secret": declined["client_secret"], "publishable_key": "pk_test_standin"}
    notice = stripe.pay(attempt)
    assert [stripe.notify(shop, subject, **event).status for subject, event in [
        (declined, {}), ({**notice, "metadata": {}}, {}), (notice, {"livemode": True}), (notice, {"account": "acct_1"}),
        ({"object": "customer", "status": "new"}, {}), ({**notice, "currency": "eur"}, {}),
        ({**notice, "id": "pi_other"}, {}),
    ]] == [204] * 5 + [400] * 2
    assert shop.order(order)["paid_amount"] == 0
    for subject in notice, declined, {**declined, "status": "canceled"}:
        assert stripe.notify(shop, subject).status == 204
    assert pick(shop.order(order), "status paid_amount") == ("paid", 1000)


def test_a_stripe_event_from_before_the_deadline_needs_no_query(stripe, world):
    shop = world.start(**stripe.settings)
    order = shop.bought(shop.new_sale(1, payment_window_seconds=3))
    stripe.fail("query", *[(500, "api_error")] * 99)
    notice, paid_at = stripe.pay(shop.attempt(order, "stripe")), int(time.time())
    sleep_until(order["pay_deadline"])
    assert stripe.notify(shop, notice, created=paid_at).status == 204 and shop.order(order)["status"] == "paid"


def test_a_half_configured_provider_stops_the_start_and_names_the_key(wechat_pay, stripe, wechat, world):
    def refusal(settings):
        result = world.daemon(**settings).command("serve")
        assert result.returncode == 2
        return result.stderr
    for settings in wechat_pay.settings, stripe.settings, wechat.settings:
        assert world.daemon(**settings).command("check-config").returncode == 0
        for key in settings.keys() - {"wechat_pay_url", "stripe_url", "wechat_url"}:
            assert f"{key} is not set" in refusal({name: value for name, value in settings.items() if name != key})
    for base, key, value in [
            (wechat_pay, "wechat_pay_private_key", key_pair("merchant").public), (wechat_pay, "wechat_pay_public_key", "x"),
            (wechat_pay, "currency", "USD"), (wechat_pay, "public_url", "http://shop.example"),
            (wechat_pay, "wechat_pay_api_v3_key", "short"), (wechat_pay, "sandbox_payments", "true"),
            (stripe, "currency", "HUF"), (stripe, "stripe_publishable_key", "sk_test_standin"),
            (stripe, "stripe_secret_key_file", "/no/such/file"), (wechat, "wechat_aes_key", "!" * 43)]:
        others = {name: text for name, text in base.settings.items() if f"{name}_file" != key}
        assert key in refusal({**others, key: value})
