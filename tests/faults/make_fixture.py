"""`make upgrade-fixture`: fills a shop through the API, and keeps its database and its answers for test_upgrade.py."""

import json
import re
import subprocess
import sys
from pathlib import Path

from cluster import cluster_of
from harness import PARCEL, ROOT, eventually
from providers.wechat_login import WechatLogin
from stack.stores import postgres_program
from standin import stand_in

FIXTURES = Path(__file__).parent / "schemas"
CURRENT_VERSION = len(list(ROOT.glob("sql/migrations/*.sql")))
BUYER, FAR_AHEAD, SOON_SECONDS = "买家 o'ne", "2999-01-01T00:00:00Z", 15


def dump(url, *options):
    text = subprocess.check_output([postgres_program("pg_dump"), "--no-owner", *options, url], text=True)
    return re.sub(r"^(--.*|\\(un)?restrict .*|)\n", "", text, flags=re.MULTILINE)


def fill_catalogue(shop):
    product = shop.ok("POST", "/v1/admin/products", {
        "title": '茶壶 "Teapot" 🫖', "description": "Two\nlines\twith a \\", "brand": "Kiln", "category": "Kitchen",
        "images": ["https://shop.example/pot.png"], "attributes": {"material": "clay"},
        "skus": [{"code": f"POT-{size}", "price": 8000, "stock": 100, "options": {"size": size}} for size in "SML"]})
    skus = [sku["id"] for sku in product["skus"]]
    shop.ok("POST", f"/v1/admin/skus/{skus[0]}/stock", {"delta": 7, "reason": "delivery"}, key="delivery")
    shop.new_sku(1, status="draft")
    return product["id"], skus


def paid(shop, order):
    shop.pay(order)
    return order


def paid_in_sandbox(shop, order):
    attempt = shop.buyer(order, "payments", provider="sandbox").body
    return shop.ok("POST", f"/v1/payments/{attempt['id']}/pay", user=order["user_id"])


def shipped(shop, order):
    for action, body in (("pack", {}), ("ship", PARCEL)):
        assert shop.staff(order, action, **body).status == 200
    return order


def fill_orders(shop, sku, sale, offer):
    """Orders that have come to rest, so that they read the same in any later year."""
    shop.set(shipping_fee=300, auto_complete_seconds=1)
    shop.new_address(BUYER)
    shop.ok("PUT", f"/v1/cart/skus/{sku}", {"quantity": 2}, user=BUYER)
    completed, refunded, disputed = (paid(shop, shop.placed((sku, 2), user=BUYER)) for _ in range(3))
    shop.buyer(shipped(shop, completed), "receive")
    refund = shop.staff(refunded, "refunds", restock=[{"sku_id": sku, "quantity": 1}]).body
    shop.ok("POST", f"/v1/admin/refunds/{refund['id']}/complete")
    shop.buyer(disputed, "refund-request", reason="Cracked")
    cancelled = shop.bought(sale, BUYER, key="first")
    shop.cancel(cancelled)
    shop.pay(cancelled)
    opener = paid(shop, shop.seated(offer, user=BUYER))
    members = [paid(shop, shop.seated(offer, opener)) for _ in range(2)]
    discounted = paid_in_sandbox(shop, shop.placed(sku))
    shop.staff(discounted, "refunds", amount=100)
    eventually(lambda: shop.order(discounted)["refunds"][0]["status"] == "succeeded")
    eventually(lambda: shop.order(completed)["status"] == "completed")
    return [completed, refunded, disputed, cancelled, paid(shop, shop.bought(sale, BUYER)), discounted, opener, *members]


def fill_deadlines(shop):
    """What is still running when the database is dumped, with the status that each order must then reach."""
    shop.set(auto_receive_seconds=SOON_SECONDS)
    sale = shop.new_sale(1, payment_window_seconds=SOON_SECONDS, queue_seconds=SOON_SECONDS - 1)
    unpaid = shop.bought(sale)
    assert shop.buyer(unpaid, "payments", provider="sandbox").status == 201
    assert shop.buy(sale, wait=True).status == 202
    on_its_way = shipped(shop, paid(shop, shop.placed(user=BUYER)))
    lonely = paid_in_sandbox(shop, shop.seated(shop.new_offer(team_window_seconds=SOON_SECONDS)))
    return {unpaid["id"]: "cancelled", on_its_way["id"]: "completed", lonely["id"]: "refunded"}


def wechat_buyer(shop, wechat):
    shop.ok("POST", "/v1/login/wechat/tickets")
    return shop.ok("POST", "/v1/login/wechat/mini-program", {"code": wechat.code("person")})["user_id"]


def fill(shop, receiver):
    webhook = shop.ok("POST", "/v1/admin/webhooks", {"url": receiver.url, "events": ["team.*"]})["id"]
    staff = shop.ok("POST", "/v1/admin/staff-keys", {"name": "warehouse", "role": "fulfilment"})
    product, skus = fill_catalogue(shop)
    audience = shop.ok("POST", "/v1/admin/audiences", {"name": "Regulars"})["id"]
    shop.ok("POST", f"/v1/admin/audiences/{audience}/members", BUYER.encode(), headers={"Content-Type": "text/csv"})
    sale = shop.new_sale(10, sku_id=skus[1], ends_at=FAR_AHEAD)
    offer = shop.new_offer(sku_ids=[skus[2]], ends_at=FAR_AHEAD)
    orders = fill_orders(shop, skus[0], sale, offer)
    eventually(lambda: shop.get(f"/v1/admin/webhooks/{webhook}/deliveries?status=succeeded")["items"])
    shop.ok("PATCH", f"/v1/admin/webhooks/{webhook}", {"status": "disabled"})  # its receiver ends with this program
    deadlines = fill_deadlines(shop)

    paths = [f"/v1/admin/{path}" for path in (
        f"products/{product}", f"flash-sales/{sale}", f"group-buys/{offer['id']}", f"webhooks/{webhook}", "audiences",
        "settings", "settings/log", *(f"skus/{sku}{part}" for sku in skus for part in ("", "/history")),
        *(path.format(order["id"]) for order in orders
          for path in ("orders/{}", "orders/{}/history", "payments?order_id={}")))]
    readings = [(path, None) for path in (*paths, f"/v1/teams/{orders[-1]['team_id']}", "/v1/products?q=teapot")]
    readings += [("/v1/cart", BUYER), ("/v1/addresses", BUYER)]
    return {"readings": [{"path": path, "user": user, "reply": shop.get(path, user=user)} for path, user in readings],
            "deadlines": deadlines, "sale": sale, "buyer_at_the_limit": BUYER, "paid_order": orders[4],
            "staff_key": staff["key"], "last_cursor": shop.all_items("/v1/admin/events")[-1]["cursor"]}


def main():
    with cluster_of(0) as cluster, stand_in() as receiver, WechatLogin() as wechat:
        shop = cluster.start(**wechat.settings)
        expected = fill(shop, receiver) | {"wechat_buyer": wechat_buyer(shop, wechat)}
        shop.daemon.stop()
        tables = cluster.sql("select tablename from pg_tables where schemaname = 'public'")
        if empty := [table for table, in tables if not cluster.sql(f"select 1 from {table} limit 1")]:
            sys.exit(f"Nothing is put into {', '.join(empty)}: extend {__file__}")
        stem = FIXTURES / f"{CURRENT_VERSION:03}"
        stem.with_suffix(".sql").write_text(dump(cluster.url))
        stem.with_suffix(".json").write_text(json.dumps(expected, ensure_ascii=False, indent=1) + "\n")
        print(f"Wrote {stem}.sql and .json")


if __name__ == "__main__":
    main()
