"""Buying in a sale."""

import json
from urllib.parse import parse_qs

from harness import unique
from stack.client import instant
from standin import stand_in

SLOW_CLOCK = "const now = Date.now; Date.now = () => now() - 3600_000;"

# The order reaches the shop, but its reply is lost until the test says otherwise.
LOSSY_NETWORK = """
const send = fetch;
window.fetch = async (url, options) => {
    const reply = await send(url, options);
    if (options.method === 'POST' && !sessionStorage.mended) throw new TypeError('Failed to fetch');
    return reply;
};"""

LAGGING_READS = """
const send = fetch;
window.fetch = async (url, options) => {
    const reply = await send(url, options);
    while (options.method === 'GET' && window.lagging) await new Promise((resume) => setTimeout(resume, 50));
    return reply;
};"""

WIDGET = b"""window.turnstile = {render(place, {sitekey, callback}) {
    place.append(Object.assign(document.createElement('button'), {textContent: 'Solve', onclick: () => callback(sitekey)}));
}};
window[new URL(document.currentScript.src).searchParams.get('onload')]();"""


def orders_in(shop, sale):
    return shop.all_items(f"/v1/admin/orders?flash_sale_id={sale}")


def test_a_guest_buys_in_a_sale_and_pays(shop, visit):
    title = unique("Kettle")
    sale = shop.new_sale(5, sku_id=shop.new_sku(5, title=title), guard="code")
    page = visit(shop, "/flash")
    page.sees(title, "5 of 5 left")
    page.driver.find_element("partial link text", title).click()
    page.click("Buy now")
    page.click("Continue as a guest")
    page.sees("Time left to pay", "Add an address so that we can ship")
    page.submit("Add address", {"Recipient": "收件人", "Phone": "13800001234", "Street address": "1 Example Road"})
    page.click("Pay with test money")
    page.sees("We are getting your order ready")
    [order] = orders_in(shop, sale)
    assert (order["status"], order["total"], order["address"]["recipient"]) == ("paid", 500, "收件人")


def test_a_sale_opens_on_the_shops_clock(shop, visit):
    page = visit(shop, "/", unique(), script=SLOW_CLOCK)
    sale = shop.new_sale(5, starts_at=instant(1800))
    page.open(f"/flash/{sale}").sees("Starts in 29:")
    assert not page.find("button", "Buy now")
    shop.ok("PATCH", f"/v1/admin/flash-sales/{sale}", {"starts_at": instant(2)})
    page.click("Buy now")
    page.sees("Time left to pay 14:")


def test_a_loser_queues_and_gets_the_unit_that_comes_back(shop, visit):
    sale, user = shop.new_sale(1), unique()
    page = visit(shop, f"/flash/{sale}", user, script=LAGGING_READS)
    button = page.until(lambda: page.find("button", "Buy now"))
    page.run("window.lagging = true")
    winner, ahead = shop.bought(sale), unique()
    assert shop.buy(sale, ahead, wait=True).status == 202
    button.click()
    page.sees("Others were a moment quicker")
    page.run("window.lagging = false")
    page.click("Join the queue")
    page.sees("You are number 2 in the queue")
    shop.ok("DELETE", f"/v1/flash-sales/{sale}/me", user=ahead)
    page.sees("You are number 1 in the queue")
    shop.cancel(winner)
    page.click("Pay now")
    page.click("Pay with test money")
    page.sees("Payment received")
    assert [order["user_id"] for order in orders_in(shop, sale) if order["status"] == "paid"] == [user]


def test_a_visitor_signs_in_on_the_way_into_the_queue_and_leaves_it(shop, visit):
    sale = shop.new_sale(1)
    shop.bought(sale)
    page = visit(shop, f"/flash/{sale}")
    page.click("Join the queue")
    page.click("Continue as a guest")
    page.sees("You are number 1 in the queue")
    page.click("Leave the queue")
    page.sees("Join the queue")
    assert shop.get(f"/v1/admin/flash-sales/{sale}/report")["queue_length"] == 0


def test_a_double_click_makes_one_order(shop, visit):
    sale = shop.new_sale(9, per_user_limit=9)
    page = visit(shop, f"/flash/{sale}", unique())
    page.double_click("Buy now")
    page.sees("Time left to pay")
    assert [order["status"] for order in orders_in(shop, sale)] == ["pending_payment"]


def test_retries_after_lost_replies_make_one_order_even_across_a_reload(shop, visit):
    sale, user = shop.new_sale(9, per_user_limit=9), unique()
    page = visit(shop, f"/flash/{sale}", user, script=LOSSY_NETWORK)
    page.block("*/me")  # which would tell the page of the order
    page.click("Buy now")
    page.sees("The shop did not answer")
    page.run("sessionStorage.mended = true")
    page.driver.refresh()
    page.click("Buy now")
    page.sees("Time left to pay")
    assert len(orders_in(shop, sale)) == 1


def test_a_captcha_is_solved_before_the_order(world, visit):
    def answer(request):
        if request.method == "GET":
            return 200, {"Content-Type": "text/javascript"}, WIDGET
        return 200, {}, json.dumps({"success": parse_qs(request.body.decode())["response"] == ["site-key"]}).encode()

    with stand_in(answer) as service:
        shop = world.start(captcha_verify_url=service.url, captcha_secret="secret", captcha_site_key="site-key",
                           captcha_script_url=f"{service.url}/api.js")
        page = visit(shop, f"/flash/{shop.new_sale(1, guard='captcha')}", unique())
        page.click("Buy now")
        page.click("Solve")
        page.sees("Time left to pay")
        assert [request.method for request in service.requests] == ["GET", "POST"]
