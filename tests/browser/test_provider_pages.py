"""Paying and signing in through the providers. Their servers are stand-ins, and so are their scripts here."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from browser import DESKTOP
from harness import unique

ON_A_PHONE = "Mozilla/5.0 (Linux; Android 14) Mobile"
IN_WECHAT = f"{ON_A_PHONE} MicroMessenger/8.0"

# A trip to another site is noted in place of being made.
STAY = """navigation.addEventListener('navigate', (event) => {
    if (new URL(event.destination.url).origin === location.origin) return;
    window.trip = event.destination.url;
    event.preventDefault();
});"""

BRIDGE = "window.WeixinJSBridge = {invoke: (name, parameters, done) => window.sheet = {name, parameters, done}};"

STRIPE = """window.Stripe = (key) => ({
    elements: ({clientSecret}) => ({create: () => ({mount: (place) => place.textContent = `${key} ${clientSecret}`})}),
    confirmPayment: async () => window.isDeclined ? {error: {message: 'Your card was declined.'}} : {},
});"""


def open_order(shop, visit, **device):
    order = shop.placed()
    return visit(shop, f"/orders/{order['id']}", order["user_id"], **device)


def pay_without_a_notification(wechat_pay):
    [number] = wechat_pay.trades
    wechat_pay.pay({"id": number})


def test_a_desktop_signs_in_by_scanning(world, wechat, visit):
    shop = world.start(**wechat.settings)
    page = visit(shop, "/account", size=DESKTOP)
    page.sees("Scan with WeChat to sign in")
    [content] = wechat.scenes
    wechat.push(shop, wechat.event({"qr_content": content}, "scanner"))
    page.sees("Signed in as ~wechat:")


def test_a_desktop_pays_by_scanning(world, wechat_pay, visit):
    page = open_order(world.start(**wechat_pay.settings), visit, size=DESKTOP)
    page.click("WeChat Pay")
    page.sees("Scan with WeChat to pay")
    pay_without_a_notification(wechat_pay)
    page.sees("Payment received")


def test_a_phones_browser_goes_to_wechat_and_comes_back(world, wechat_pay, visit):
    page = open_order(world.start(**wechat_pay.settings), visit, user_agent=ON_A_PHONE, script=STAY)
    page.click("WeChat Pay")
    trip = dict(parse_qsl(urlsplit(page.until(lambda: page.run("return window.trip"))).query))
    assert trip["prepay_id"] in wechat_pay.trades
    page.open("/")
    pay_without_a_notification(wechat_pay)
    page.open(trip["redirect_url"].removeprefix(page.origin)).sees("Payment received")


def test_inside_wechat_a_buyer_signs_in_and_pays_on_its_sheet(world, wechat, wechat_pay, visit):
    shop = world.start(**{**wechat.settings, **wechat_pay.settings})
    sale = f"/flash/{shop.new_sale(1)}"
    page = visit(shop, sale, user_agent=IN_WECHAT, script=STAY + BRIDGE)

    def come_back(**changes):
        page.open(sale).click("Buy now")
        page.click("Sign in with WeChat")
        asked = dict(parse_qsl(urlsplit(page.until(lambda: page.run("return window.trip"))).query))
        answer = {"code": wechat.code("buyer"), "state": asked["state"], **changes}
        page.open(f"{urlsplit(asked['redirect_uri']).path}?{urlencode(answer)}")

    come_back(state="another")
    page.sees("This sign-in was not started here")
    come_back()
    page.until(lambda: page.path == sale)
    page.click("Buy now")
    page.click("WeChat Pay")
    assert page.until(lambda: page.run("return window.sheet?.parameters"))["package"].startswith("prepay_id=")
    pay_without_a_notification(wechat_pay)
    page.run("sheet.done({err_msg: 'get_brand_wcpay_request:ok'})")
    page.sees("Payment received")


def test_inside_wechat_a_buyer_without_an_openid_gets_a_code(world, wechat, wechat_pay, visit):
    page = open_order(world.start(**{**wechat.settings, **wechat_pay.settings}), visit, user_agent=IN_WECHAT)
    page.click("WeChat Pay")
    page.sees("Scan with WeChat to pay")


def test_a_card_is_handed_to_stripe_and_only_stripe_can_say_that_it_paid(world, stripe, visit):
    shop = world.start(**stripe.settings)
    order = shop.placed()
    page = visit(shop, f"/orders/{order['id']}", order["user_id"], script=STRIPE + "window.isDeclined = true;")
    page.click("Pay by card")
    page.sees("Pay now")
    attempt = shop.start_payment(order, "stripe").body
    page.sees("{publishable_key} {client_secret}".format(**attempt["client"]))
    page.click("Pay now")
    page.sees("Your card was declined.")
    page.run("window.isDeclined = false")
    calls = len(stripe.calls)
    page.click("Pay now")
    page.until(lambda: len(stripe.calls) > calls, "the shop asks Stripe")
    assert shop.order(order)["status"] == "pending_payment"
    stripe.pay(attempt)
    page.sees("Payment received")


def test_the_merchants_own_sign_in_page_is_told_where_to_come_back(world, visit):
    shop = world.start(merchant_login_url="http://127.0.0.1/login?from=shop")
    page = visit(shop, "/orders")
    link = page.until(lambda: page.find("a", "Sign in with your Shop account")).get_attribute("href")
    assert dict(parse_qsl(urlsplit(link).query)) == {"from": "shop", "return_to": f"{page.origin}/orders"}
    assert not page.find("button", "Continue as a guest")
    page.open(f"/orders#token={shop.token(unique())}").sees("There are no orders here yet")


def test_a_failed_refund_is_retried_from_the_console(world, wechat_pay, console):
    shop = world.start(**wechat_pay.settings)
    wechat_pay.fail("refund", (403, "NOT_ENOUGH"))
    shop.staff(shop.paid_through(wechat_pay), "refunds")
    staff = console(shop, "refunds?status=failed")
    staff.sees("NOT_ENOUGH")
    staff.click("Retry")
    staff.until(lambda: wechat_pay.refunded() == [1000])
    staff.sees("No refunds found")
