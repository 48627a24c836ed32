"""For `make interop`: what only another party's library can check, our own signatures and the stand-ins themselves."""
import os
from urllib.parse import unquote

import pytest
from harness import JWT_SECRET, eventually
from providers import stripe as stripe_terms
from providers import wechat_pay as wechat_terms
from providers.signing import Libraries, key_pair, signer
from standin import stand_in


def test_standardwebhooks_verifies_a_delivery(world):
    shop = world.start(webhooks_allow_private="true")
    with stand_in() as endpoint:
        secret = shop.ok("POST", "/v1/admin/webhooks", {"url": endpoint.url})["secret"]
        shop.placed(user="张三")
        request = eventually(lambda: endpoint.requests)[0]
    body, headers = request.body.decode(), dict(request.headers)
    assert signer.webhook_event(secret, body, headers)["data"]["user_id"] == "张三"
    with pytest.raises(AssertionError, match="No matching signature"):
        signer.webhook_event(secret, body + " ", headers)


def test_jose_verifies_a_minted_token(world):
    token = world.start().ok("POST", "/v1/admin/login/tokens", {"user_id": "张三"})["token"]
    assert signer.jwt_claims(token, JWT_SECRET)["sub"] == "张三"


def test_the_stripe_stand_in_takes_from_the_sdk_what_it_takes_from_shopd(stripe, world):
    shop = world.start(**stripe.settings, currency="USD")
    order = shop.placed()
    ours = stripe.trade(shop.attempt(order, "stripe"))
    theirs = signer.stripe_create_and_read(stripe.url, stripe_terms.SECRET_KEY, {
        "amount": 1000, "currency": "usd", "description": order["lines"][0]["title"],
        "automatic_payment_methods": {"enabled": True}, "metadata": ours["metadata"]})
    first, second = (sorted(unquote(body).split("&")) for body, _ in stripe.replays.values())
    assert first == second and theirs["status"] == "requires_payment_method"


def test_the_wechat_pay_stand_in_and_the_plugin_verify_each_other(wechat_pay, world):
    shop = world.start(**wechat_pay.settings)
    ours = wechat_pay.trade(shop.attempt(shop.placed(), "wechat"))["asked"]
    client = Libraries(os.environ["INTEROP"])  # the first one is needed to sign the answer
    answer = client.wechat_prepay({
        "baseURL": wechat_pay.url, "proxy": False, "mchid": wechat_terms.MCHID, "serial": wechat_terms.SERIAL,
        "privateKey": key_pair("merchant").private,
        "certs": {wechat_terms.PUBLIC_KEY_ID: key_pair(wechat_terms.PUBLIC_KEY_ID).public},
    }, {**ours, "out_trade_no": "from-the-plugin"})
    assert answer["code_url"].endswith("from-the-plugin")
