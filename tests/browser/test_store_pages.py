"""The catalogue, the cart and teams."""

from harness import ADDRESS, eventually, unique
from selenium.webdriver import ActionChains, Keys

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b> &amp; {days}'


def new_shirt(shop):
    title = unique("Shirt")
    skus = [{"code": unique(), "price": price, "stock": 5, "options": {"colour": colour, "size": size}}
            for colour, size, price in [("Red", "S", 1000), ("Red", "M", 1100), ("Blue", "M", 1250)]]
    return shop.ok("POST", "/v1/admin/products", {"title": title, "skus": skus})


def test_search_options_cart_and_checkout(shop, visit):
    shirt, user = new_shirt(shop), unique()
    shop.new_address(user)
    page = visit(shop, "/", user)
    page.fill({"Search products": "nothing like it\n"})
    page.sees("Nothing matches")
    assert "token" not in page.driver.current_url
    page.fill({"Search products": shirt["title"] + "\n"})
    page.sees(shirt["title"], "¥10 – ¥12.50")
    page.driver.find_element("partial link text", shirt["title"]).click()
    page.click("Blue")  # which comes only in M
    page.sees("¥12.50")
    page.click("One more")
    page.click("Buy now")
    page.sees("Blue · M", "¥25", ADDRESS["recipient"])
    for typed, total in ("99", "¥62.50"), ("2", "¥25"):  # there are only five
        page.act("input", "Quantity", lambda field: field.send_keys(Keys.CONTROL, "a", Keys.NULL, typed, Keys.ENTER))
        page.sees(total)

    shop.ok("PATCH", f"/v1/admin/skus/{shirt['skus'][2]['id']}", {"price": 1500})
    page.click("Place order")
    page.sees("The price has changed", "¥30")
    page.double_click("Place order")
    page.sees("Time left to pay")
    page.submit("Cancel order")
    page.sees("Cancelled by the buyer")
    assert [(order["total"], order["status"]) for order in shop.all_items("/v1/orders", user=user)] == [(3000, "cancelled")]


def test_two_buyers_complete_a_team_through_its_link(shop, visit):
    offer = shop.new_offer(team_size=2, sku_ids=[shop.new_sku(9, title=(title := unique("Tea")))])
    eventually(lambda: title in str(shop.get("/v1/group-buys")))  # the list is cached, and the page reads it once
    opener = visit(shop, "/teams", unique())
    opener.sees(title)
    opener.driver.find_element("partial link text", title).click()
    opener.click("Start a team for ¥8")
    opener.click("Pay with test money")
    opener.sees("1 more needed")
    link = opener.find("input", "Link to this team").get_attribute("value")

    friend = visit(shop, link.removeprefix(opener.origin))
    friend.sees(title)
    friend.click("Join for ¥8")
    friend.click("Continue as a guest")
    friend.click("Pay with test money")
    friend.sees("Team complete")
    opener.sees("Team complete")
    [team] = shop.all_items(f"/v1/admin/teams?group_buy_id={offer['id']}")
    assert (team["status"], team["paid"]) == ("complete", 2)


def test_markup_in_a_title_or_an_address_stays_text(shop, visit, console):
    user, sku = unique(), shop.new_sku(9, title=MARKUP, description=MARKUP)
    product = shop.get(f"/v1/admin/skus/{sku}")["product_id"]
    sale = shop.new_sale(1, sku_id=sku)
    shop.new_address(user, recipient=MARKUP, street=MARKUP)
    order = shop.placed(sku, user=user)["id"]
    store, staff = visit(shop, "/", user), console(shop)
    for page, path, times in [(store, f"/products/{product}", 2), (store, f"/flash/{sale}", 2), (store, "/account", 2),
                              (store, f"/orders/{order}", 3), (staff, f"/admin/orders/{order}", 3),
                              (staff, f"/admin/orders?user_id={user}", 2), (staff, f"/admin/products/{product}", 2)]:
        page.open(path).until(lambda: page.text.count(MARKUP) == times, f"the markup is there {times} times")
        assert page.run("return document.querySelector('b, img')") is None


def test_a_chinese_browser_gets_chinese(shop, visit):
    page = visit(shop, f"/flash/{shop.new_sale(3)}", unique(), language="zh-CN")
    page.sees("剩余 3 / 3 件")
    page.click("立即购买")
    page.sees("待付款")
    assert page.run("return document.documentElement.lang") == "zh-CN"
    page.open("/admin/").sees("员工密钥")


def test_a_purchase_needs_only_the_keyboard(shop, visit):
    page = visit(shop, f"/flash/{shop.new_sale(3)}")

    def press(name):
        page.until(lambda: ActionChains(page.driver).send_keys(Keys.TAB).perform()
                   or page.driver.switch_to.active_element.text == name, f"Tab reaches '{name}'")
        ActionChains(page.driver).send_keys(Keys.ENTER).perform()

    for name in "Buy now", "Continue as a guest", "Pay with test money":
        press(name)
    page.sees("Payment received")


def test_a_bad_token_leads_to_the_sign_in_and_a_dead_link_says_so(shop, visit):
    page = visit(shop, "/orders#token=not.a.token")
    page.sees("Sign in to continue")
    page.open("/products/nothing").sees("There is nothing here")


def test_a_failed_read_can_be_tried_again(shop, visit):
    shirt = new_shirt(shop)
    page = visit(shop, "/account")
    page.block("*/v1/products/*")
    page.open(f"/products/{shirt['id']}").sees("The shop did not answer")
    page.block()
    page.click("Try again")
    page.sees(shirt["title"])
