"""Keeps the demo worth a visit: there is always a running sale, one about to start and an open team."""

import secrets
from contextlib import suppress

from .client import Client, Json, instant
from .demo_catalog import GROUP_BUY_SKUS, MAIN_SALE_SKU, PRODUCTS, SHORT_SALE_SKUS
from .process import StackError

ADDRESS = {"recipient": "Demo buyer", "phone": "138 0000 0000", "city": "Hangzhou", "street": "1 Example Road"}
HOUR = 3600


def fill(shop: Client) -> None:
    """Adds the products that are missing. The daemon serves their pictures, so those follow its port."""
    known = {product["code"]: product for product in shop.ok("GET", "/v1/admin/products?limit=1000")["items"]}
    for product in reversed(PRODUCTS):
        images = [f"http://127.0.0.1:{shop.daemon.port}/assets/demo-{name}.svg" for name in product["images"]]
        if product["code"] in known:
            shop.ok("PATCH", f"/v1/admin/products/{known[product['code']]['id']}", {"images": images})
        else:
            shop.call("POST", "/v1/admin/products", {**product, "images": images})  # refused if a SKU's code is taken


def ensure_units(shop: Client, sku_id: str, units: int) -> None:
    if shop.ok("GET", f"/v1/admin/skus/{sku_id}")["available"] < units:
        shop.ok("POST", f"/v1/admin/skus/{sku_id}/stock", {"delta": units, "reason": "Demo delivery"})


def find_sku(shop: Client, code: str) -> Json:
    for product in shop.ok("GET", f"/v1/admin/products?q={code}&limit=1000")["items"]:
        for sku in product["skus"]:
            if sku["code"] == code:
                return dict(sku)
    raise StackError(f"the demo's SKU {code} is gone; delete .run/ to start afresh")


def schedule_sale(shop: Client, code: str, units: int, **terms: object) -> str:
    sku = find_sku(shop, code)
    ensure_units(shop, sku["id"], 2 * units)
    half_price = max(1, sku["price"] // 200 * 100)  # in whole yuan
    return shop.new_sale(units, sku_id=sku["id"], price=half_price, payment_window_seconds=300, **terms)


def tend_sales(shop: Client) -> str:
    sales = shop.ok("GET", "/v1/admin/flash-sales?open=true&limit=1000")["items"]
    if not any(sale["starts_at"] > sale["server_time"] for sale in sales):
        schedule_sale(shop, secrets.choice(SHORT_SALE_SKUS), 3, starts_at=instant(300), ends_at=instant(900), guard="code")
    main_sku = find_sku(shop, MAIN_SALE_SKU)["id"]
    for sale in sales:
        if sale["sku_id"] == main_sku and sale["status"] in ("active", "paused"):
            return str(sale["id"])
    return schedule_sale(shop, MAIN_SALE_SKU, 100, ends_at=instant(12 * HOUR))


def tend_team(shop: Client, code: str) -> None:
    """The open team lacks one buyer, so a visitor alone can complete it."""
    sku = find_sku(shop, code)["id"]
    quote = shop.call("GET", f"/v1/skus/{sku}/group-buy")
    if quote.status == 200 and quote.body["teams"]:
        return
    ensure_units(shop, sku, 100)
    if not quote.body.get("can_open", True):
        return
    offer = quote.body.get("group_buy_id") or shop.new_offer(
        sku_ids=[sku], ends_at=instant(30 * 24 * HOUR), team_window_seconds=24 * HOUR, per_user_limit=5,
        discount={"kind": "percent_off", "percent": 25})["id"]
    team = None
    for _ in range(quote.body.get("team_size", 3) - 1):
        buyer = f"demo-{secrets.token_hex(4)}"
        shop.ok("POST", "/v1/addresses", ADDRESS, user=buyer)
        order = shop.ok("POST", f"/v1/group-buys/{offer}/orders", {"sku_id": sku, "team_id": team}, user=buyer)
        shop.ok("POST", f"/v1/admin/orders/{order['id']}/payments", {"reference": buyer, "amount": order["total"]})
        team = order["team_id"]


def tend(shop: Client) -> str:
    """Returns the id of the main sale."""
    for code in GROUP_BUY_SKUS:
        with suppress(StackError):  # a visitor may have changed the offer
            tend_team(shop, code)
    return tend_sales(shop)
