"""Running the shop without curl."""

from harness import PARCEL, eventually, pick, unique
from standin import stand_in


def test_an_order_is_shipped_received_and_refunded(shop, visit, console):
    sku = shop.new_sku(5)
    order = shop.shippable_order((sku, 2))
    staff = console(shop, "orders")
    staff.fill({"Search by": "Buyer ID", "Search for": order["user_id"] + "\n"})
    staff.until(lambda: staff.run("return document.querySelectorAll('tbody tr').length") == 1)
    staff.click(order["id"][-8:].upper())
    staff.click("Pack")
    staff.submit("Ship", {"Carrier": PARCEL["carrier"], "Tracking number": PARCEL["tracking_number"]})

    buyer = visit(shop, f"/orders/{order['id']}", order["user_id"])
    buyer.sees(PARCEL["tracking_number"])
    buyer.submit("Confirm receipt")
    buyer.submit("Request a refund", {"Reason": "One is broken", "Amount": "10"})
    staff.sees("asks for a refund of ¥10", "One is broken")
    staff.submit("Approve", {f"Units of {order['lines'][0]['code']} to put back on sale": 1})
    staff.submit("Mark as returned")
    buyer.sees("Money returned ¥10")
    staff.submit("Refund")
    staff.sees("Refunded")
    refunds = shop.order(order)["refunds"]
    assert sorted(pick(refund, "amount status") for refund in refunds) == [(1000, "pending"), (1000, "succeeded")]
    assert shop.sku_counts(sku) == (4, 0, 1, 0)


def test_a_cash_order_is_confirmed_packed_with_others_and_exported(world, visit, console, tmp_path):
    shop, user = world.start(), unique()
    shop.set(cash_on_delivery=True, shipping_fee=600)
    shop.new_address(user)
    shop.ok("PUT", f"/v1/cart/skus/{shop.new_sku(5)}", {"quantity": 1}, user=user)
    buyer = visit(shop, "/account", user)
    buyer.submit("Edit", {"Street address": "2 Other Road"})
    buyer.open("/cart").click("Pay cash on delivery")
    buyer.click("Place order")
    buyer.sees("Awaiting confirmation", "2 Other Road", "¥16")

    staff = console(shop, buyer.path.removeprefix("/"))
    staff.click("Confirm")
    staff.sees("Confirmed")
    shop.shippable_order()
    staff.click("Orders")
    staff.click("To pack")
    staff.submit("Pack these 2")
    assert len(shop.all_items("/v1/admin/orders?status=ready_to_ship")) == 2
    staff.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    staff.click("Export CSV")
    eventually(lambda: "2 Other Road" in (tmp_path / "orders.csv").read_text())


def test_a_product_is_created_and_its_stock_adjusted(shop, console):
    code = unique()
    staff = console(shop, "products")
    staff.submit("New product", {"Title": code, "SKU code": code, "Price": "19.99", "Stock": 5,
                                 "Options": "size: 1:18\n颜色：红"})
    staff.click("Adjust stock")
    staff.fill({"Units to add": -6, "Reason": "Count\n"})
    staff.sees("There is not enough stock")
    staff.fill({"Units to add": "-2\n"})
    staff.sees("Count · admin")
    [sku] = shop.get(f"/v1/admin/products?q={code}")["items"][0]["skus"]
    assert pick(sku, "price available options") == (1999, 3, {"size": "1:18", "颜色": "红"})


def test_an_import_is_previewed_in_the_chosen_encoding(shop, console, tmp_path):
    code, sheet = unique(), tmp_path / "products.csv"
    sheet.write_bytes(f"product_code,title,sku,price,stock\n{code},西湖龙井,{code},168.50,7\n".encode("gb18030"))
    staff = console(shop, "products/import")
    staff.fill({"File": sheet})
    staff.until(lambda: staff.run("return document.querySelector('[role=alert]')"), "UTF-8 is refused")
    staff.fill({"Encoding": "GB18030"})
    staff.sees("西湖龙井", "New SKUs\n1")
    assert not shop.get(f"/v1/admin/products?q={code}")["items"]
    staff.click("Import")
    staff.sees("Imported: 1 new")
    [product] = shop.get(f"/v1/admin/products?q={code}")["items"]
    assert (product["title"], product["skus"][0]["price"]) == ("西湖龙井", 16850)


def schedule(staff, button, title, values):
    staff.click(button)
    staff.fill({"Find a product": title})
    staff.until(lambda: staff.driver.find_elements("xpath", f"//dialog//button[contains(., '{title}')]"))[0].click()
    staff.fill(values)
    staff.click("Schedule")


def test_promotions_are_scheduled_on_the_shops_wall_clock(world, console):
    shop = world.start(time_zone="America/New_York")
    sku = shop.new_sku(50, title="Lamp")
    staff = console(shop, "sales")
    schedule(staff, "Schedule a sale", "Lamp",
             {"Sale price": "4.50", "Units": 20, "Starts": "2037-03-08T02:30", "Ends": "2037-03-08T20:00"})
    staff.sees("The clocks skip 2037-03-08 02:30")
    staff.fill({"Starts": "2037-03-07T20:00"})
    staff.click("Schedule")
    staff.sees("Upcoming", "Mar 7, 2037, 20:00")
    [sale] = shop.all_items("/v1/admin/flash-sales")
    assert pick(sale, "sku_id price starts_at ends_at") == (sku, 450, "2037-03-08T01:00:00.000Z", "2037-03-09T00:00:00.000Z")

    staff.click("Group buys")
    schedule(staff, "Schedule a group buy", "Lamp", {"Discount": "Amount off", "Amount": "1.25", "Most units in all": 30})
    staff.sees("¥1.25 off")
    staff.submit("Edit", {"Most units in all": "", "Team size": 4})
    [offer] = shop.all_items("/v1/admin/group-buys")
    assert pick(offer, "sku_ids unit_cap team_size team_window_seconds") == ([sku], None, 4, 86400)

    shop.pay(order := shop.seated(offer))
    staff.click("Teams")
    staff.submit("Complete now")
    assert shop.team(order)[0] == "complete"


def test_the_live_view_follows_a_sale_and_steers_it(shop, console):
    sale = shop.new_sale(3, sku_id=shop.new_sku(10))
    staff = console(shop, f"sales/{sale}")
    staff.sees("Stock left\n3")
    shop.pay(shop.bought(sale))
    for _ in range(7):
        shop.buy(sale)
    staff.sees("Stock left\n0", "Paid\n1\n2 unpaid", "sold_out\n5")

    def shows_a_rate():
        shop.buy(sale)
        return int(staff.text.split("Refusals per second\n")[1].split("\n")[0]) > 0

    staff.until(shows_a_rate)
    staff.click("Preload")
    staff.click("Pause")
    staff.submit("Top up", {"Units to add": 4})
    staff.sees("Stock left\n4", "Paused")
    assert shop.buy(sale).body["code"] == "sale_paused"
    staff.click("Resume")
    staff.sees("On now")
    staff.submit("End now")
    assert shop.sale_counts(sale) == (0, 2, 1, 4)


def test_a_key_sees_what_its_role_allows_until_it_is_revoked(world, console):
    shop = world.start()
    order = shop.shippable_order()
    admin = console(shop, "staff")
    admin.submit("New key", {"Name": "warehouse", "Role": "Fulfilment"})
    key = admin.until(lambda: admin.find("input", "Staff key")).get_attribute("value")
    packer = console(shop, f"orders/{order['id']}", key)
    packer.click("Pack")
    packer.sees("· warehouse")
    assert not packer.find("button", "Refund") and not packer.find("a", "Staff keys")
    admin.click("Close")
    admin.submit("Revoke")
    packer.sees("Sign in to the console")
    packer.fill({"Staff key": "wrong\n"})
    packer.sees("That key is not valid")


def test_settings_audiences_and_the_audit(world, console, tmp_path):
    shop = world.start()
    shop.set(confirm_window_seconds=7)
    staff = console(shop, "settings")
    staff.fill({"From shipped to received": "1.5"})
    shop.set(max_order_lines=9)  # by a colleague, meanwhile
    staff.fill({"Shipping fee": "6.50\n"})
    staff.sees("shipping_fee: 0 → 650")
    settings = shop.get("/v1/admin/settings")
    assert pick(settings, "auto_receive_seconds confirm_window_seconds max_order_lines") == (129600, 7, 9)

    (members := tmp_path / "members.txt").write_text("one\ntwo\nthree\n")
    staff.click("Audiences")
    staff.submit("New audience", {"Name": "Regulars"})
    staff.submit("Upload members", {"File": members})
    assert pick(shop.get("/v1/admin/audiences")["items"][0], "name member_count") == ("Regulars", 3)

    sku = shop.new_sku(5)
    staff.click("Audit")
    staff.sees("Stock, seats and money balance")
    world.damaged = True
    world.sql("update stock_pools set available = available - 1, sold = sold + 1 where id = %s", sku)
    staff.click("Run again")
    staff.sees("Differences found", sku)


def test_an_audiences_rule_cannot_be_emptied_in_silence(world, console):
    shop = world.start()
    shop.ok("POST", "/v1/admin/audiences", {"name": "Regulars", "rule": {"min_orders": 3}})
    staff = console(shop, "audiences")
    staff.click("Edit")
    staff.fill({"Paid orders, at least": ""})
    staff.click("Save")
    staff.sees("rule needs a condition")


def test_a_failed_delivery_is_found_and_sent_again(world, console):
    shop = world.start(webhooks_allow_private="true")
    with stand_in(lambda request: (500, {}, b"")) as endpoint:
        staff = console(shop, "webhooks")
        staff.submit("New webhook", {"URL": endpoint.url, "Events": "order.placed"})
        assert staff.until(lambda: staff.find("input", "Signing secret")).get_attribute("value").startswith("whsec_")
        staff.click("Close")
        shop.placed()
        eventually(lambda: world.sql("update deliveries set status = 'dead', next_attempt_at = null"
                                     " where attempts::text <> '[]' returning id"))
        staff.click("Failed deliveries")
        staff.sees("order.placed", "HTTP 500")
        endpoint.answer = lambda request: (200, {}, b"")
        staff.click("Resend all failed")
        staff.click("Delivered")
        staff.sees("HTTP 200")
