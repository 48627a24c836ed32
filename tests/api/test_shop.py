"""GET /v1/shop."""

import time

from harness import pick, seconds


def test_by_default_no_way_to_pay_or_sign_in_is_offered(world):
    shop = world.start()
    before, told, after = time.time(), shop.get("/v1/shop"), time.time()
    assert pick(told, "currency currency_decimals payment_providers logins captcha") == ("CNY", 2, [], [], None)
    assert before - 0.001 <= seconds(told["server_time"]) <= after


def test_it_follows_the_configuration_and_tells_no_secret(world):
    shop = world.start(shop_name='茶 "Tea"', currency="JPY", time_zone="Asia/Tokyo", storefront="false",
                       sandbox_payments="true", guest_login="true", merchant_login_url="http://127.0.0.1/login",
                       captcha_site_key="public", captcha_script_url="http://127.0.0.1/widget.js",
                       captcha_secret="private", captcha_verify_url="http://127.0.0.1/verify")
    assert {**shop.get("/v1/shop"), "server_time": None} == {
        "name": '茶 "Tea"', "currency": "JPY", "currency_decimals": 0, "time_zone": "Asia/Tokyo", "storefront": False,
        "payment_providers": ["sandbox"], "logins": ["guest"], "merchant_login_url": "http://127.0.0.1/login",
        "captcha": {"site_key": "public", "script_url": "http://127.0.0.1/widget.js"}, "server_time": None}
