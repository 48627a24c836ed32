"""Every route that staff call, by one client at a time. Each part yields a name and the way to measure it."""

import random
from urllib.parse import quote

from bench import buyer
from buyer_routes import ADDRESS, new_orders, sample
from shops import product_sheet
from stack.client import instant

COUNT, CSV, PARCEL = 40, {"Content-Type": "text/csv"}, {"carrier": "Post", "tracking_number": "T"}


def reading(bench, *paths):
    return lambda: bench.load("GET", [f"/v1/admin/{path}" for path in paths], connections=1, seconds=0.3)


def writing(bench, method, requests):
    return lambda: bench.load(method, [(f"/v1/admin/{path}", body) for path, body in requests], 200, 201, 204,
                              once=True, connections=1, seconds=20)


def largest(bench):
    return {name: bench.postgres.sql(f"select {column} from orders where {column} is not null order by id limit 1")
            for name, column in (("sale", "flash_sale_id"), ("offer", "group_buy_id"), ("team", "team_id"))}


def lists(bench):
    """The oldest sale and offer are the largest."""
    old = largest(bench)
    order, = sample(bench, "orders", count=1, where="tracking_number is not null")[0]
    searches = {
        "orders": ["", "status=pending_payment", "status=paid", "status=refunded", "kind=group", "kind=flash&status=shipped",
                   f"user_id={buyer(7)}", "flash_sale_id={sale}", "flash_sale_id={sale}&status=paid", "group_buy_id={offer}",
                   "team_id={team}", "phone=0997", "phone=13000006979", "tracking_number=T100",
                   "payment_reference=past-{order}",
                   "out_trade_no=none", "shippable=true", "refund_requested=true", "to={month_ago}"],
        "products": ["", f"q={quote('龙井')}", "q=nothing", "category=lamp", "status=draft"],
        "payments": ["", "order_id={order}"], "refunds": ["", "status=failed", "status=succeeded", "order_id={order}"],
        "teams": ["", "group_buy_id={offer}", "status=forming", "status=failed"], "flash-sales": [""], "group-buys": [""],
        "audiences": [""], "webhooks": [""], "staff-keys": [""], "settings/log": [""], "events": [""],
    }
    for subject, queries in searches.items():
        for query in queries:
            path = f"{subject}?{query}".rstrip("?")
            yield f"GET {path}", reading(bench, path.format(order=order, month_ago=quote(instant(-30 * 86400)), **old))
    sku = bench.postgres.sql(f"select sku_id from flash_sales where id = '{old['sale']}'")
    yield "GET skus/{id}/history", reading(bench, f"skus/{sku}/history")


def records(bench):
    for subject, table in {"orders": "orders", "products": "products", "skus": "skus", "refunds": "refunds",
                           "teams": "teams",
                           "flash-sales": "flash_sales", "group-buys": "group_buys"}.items():
        ids = [id for id, in sample(bench, table, count=500)]
        yield f"GET {subject}/{{id}}", reading(bench, *(f"{subject}/{id}" for id in ids))
        if subject == "orders":
            yield "GET orders/{id}/history", reading(bench, *(f"orders/{id}/history" for id in ids))
    old = largest(bench)
    yield "GET flash-sales/{id}/report, of the largest", reading(bench, f"flash-sales/{old['sale']}/report")
    yield "GET group-buys/{id}/report, of the largest", reading(bench, f"group-buys/{old['offer']}/report")
    yield "GET settings", reading(bench, "settings")
    yield "GET login", reading(bench, "login")
    yield "GET /metrics", lambda: bench.load("GET", ["/metrics"], connections=1, seconds=0.3)


def steps(bench, subject, ids, *actions):
    for method, action, body in actions:
        yield f"{method} {subject}/{{id}}{action}", writing(
            bench, method, [(f"{subject}/{id}{action}", body(n) if callable(body) else body) for n, id in enumerate(ids)])


def newest(bench, table, count=COUNT):
    return bench.column(f"select id from {table} order by id desc limit {count}")


def selling(bench):
    def create(subject, bodies):
        return f"POST {subject}", writing(bench, "POST", [(subject, body) for body in bodies])
    sku, window = {"price": 1000, "stock": 1000}, {"starts_at": instant(-1), "ends_at": instant(7200)}
    yield create("products", [{"title": "Lamp", "skus": [{"code": f"A{n}", **sku}]} for n in range(COUNT)])
    yield from steps(bench, "products", newest(bench, "products"), ("PATCH", "", {"brand": "Own"}),
                     ("POST", "/skus", lambda n: {"code": f"B{n}", **sku}))
    skus = newest(bench, "skus")
    yield from steps(bench, "skus", skus, ("PATCH", "", {"price": 900}), ("POST", "/stock", {"delta": 5, "reason": "found"}))
    yield create("flash-sales",
                 [{"sku_id": id, "price": 500, "stock": 10, **window, "starts_at": instant(600)} for id in skus])
    yield from steps(bench, "flash-sales", newest(bench, "flash_sales"), ("PATCH", "", {"ends_at": instant(9000)}),
                     ("POST", "/stock", {"delta": 1}),
                     *(("POST", f"/{action}", None) for action in ("preload", "pause", "resume", "close")))
    yield create("group-buys", [{"sku_ids": [id], "team_size": 2, "team_window_seconds": 7200, **window,
                                 "discount": {"kind": "amount_off", "amount": 100}} for id in skus])
    offers = newest(bench, "group_buys")
    for offer, sku_id in bench.rows(f"select group_buy_id, sku_id from group_buy_skus order by 1 desc limit {COUNT}"):
        order = bench.shop.ok("POST", f"/v1/group-buys/{offer}/orders", {"sku_id": sku_id}, user=offer)
        bench.shop.ok("POST", f"/v1/admin/orders/{order['id']}/payments", {"reference": offer, "amount": order["total"]})
    yield from steps(bench, "teams", newest(bench, "teams"), ("POST", "/extend", {"until": instant(9000)}),
                     ("POST", "/complete", None))
    yield from steps(bench, "group-buys", offers, ("PATCH", "", {"per_user_limit": 2}),
                     *(("POST", f"/{action}", None) for action in ("pause", "resume", "end")))


def fulfilling(bench):
    orders = new_orders(bench, 3 * COUNT + 2000)
    ids = [id for id, *_ in orders]
    kept, approved, cancelled, bulk, bulk_cancelled = ids[:40], ids[40:80], ids[80:120], ids[120:1120], ids[1120:]
    bench.load("POST",
               [(f"/v1/admin/orders/{id}/payments", {"reference": id, "amount": 500}) for id in kept + approved + bulk],
               201, once=True, seconds=60)
    bench.load("POST", [(f"/v1/orders/{id}/refund-request", {"reason": "slow"}, user) for id, user, _ in orders[:80]], 201,
               once=True, seconds=60)
    yield from steps(bench, "orders", approved, ("POST", "/refund-request/approve", None))
    yield from steps(bench, "orders", kept, ("POST", "/refund-request/reject", None),
                     ("POST", "/notes", {"note": "fragile"}),
                     ("PUT", "/address", ADDRESS), ("POST", "/pack", None), ("POST", "/ship", PARCEL),
                     ("POST", "/receive", None),
                     ("POST", "/refunds", None))
    order = bench.shop.ok("GET", f"/v1/admin/orders/{kept[0]}")
    line = {"sku_id": order["lines"][0]["sku_id"], "quantity": 1}
    yield from steps(bench, "refunds", newest(bench, "refunds"), ("POST", "/retry", None), ("POST", "/complete", None),
                     ("POST", "/restock", {"restock": [line]}))
    yield from steps(bench, "orders", cancelled, ("POST", "/extend", {"until": instant(9000)}), ("POST", "/cancel", None))
    bench.load("POST", [("/v1/orders",
                         {"lines": [{**line, "sku_id": bench.shop.new_sku(COUNT)}], "payment_method": "cash_on_delivery"})],
               201, buyers=COUNT, seconds=60)
    yield from steps(bench, "orders", newest(bench, "orders"), ("POST", "/confirm", None))
    yield "POST orders/extend, 1,000 orders", lambda: bench.timed(
        "POST", "/v1/admin/orders/extend", {"flash_sale_id": order["flash_sale_id"], "until": instant(9000)})
    for action, among, more in ("pack", bulk, {}), ("ship", bulk, PARCEL), ("refunds", bulk, {}), ("cancel", bulk_cancelled,
                                                                                                   {}):
        yield f"POST orders/{action}, 1,000 orders", lambda: bench.timed(
            "POST", f"/v1/admin/orders/{action}", {"orders": [{"id": id, **more} for id in among]})


def administering(bench):
    yield "PATCH settings", writing(bench, "PATCH", [("settings", {"max_queue_length": 10_000 + n}) for n in range(COUNT)])
    yield "POST login/tokens", writing(bench, "POST", [("login/tokens", {"user_id": "a"})] * COUNT)
    yield "POST staff-keys, which waits for every daemon", lambda: bench.timed(
        "POST", "/v1/admin/staff-keys", {"name": "desk", "role": "support"})
    yield "DELETE staff-keys/{id}, likewise", lambda: bench.timed("DELETE",
                                                                  f"/v1/admin/staff-keys/{newest(bench, 'staff_keys')[0]}")
    yield "POST webhooks", writing(bench, "POST", [("webhooks", {"url": "http://127.0.0.1:1", "status": "disabled"})] * 20)
    yield from steps(bench, "webhooks", newest(bench, "webhooks"), ("GET", "", None), ("PATCH", "", {"events": []}),
                     ("POST", "/redeliver", None), ("DELETE", "", None))
    yield "POST audiences", writing(bench, "POST", [("audiences", {"name": "some"})] * COUNT)
    audiences = newest(bench, "audiences")
    yield from steps(bench, "audiences", audiences, ("GET", "", None), ("PATCH", "", {"name": "others"}))


def bulk_work(bench):
    chance, audience = random.Random(2), "/v1/admin/audiences/" + bench.shop.ok("POST", "/v1/admin/audiences",
                                                                                {"name": "all"})["id"]
    skus = int(bench.postgres.sql("select count(*) from skus where code like 'S%'"))
    members = "".join(f"u{chance.getrandbits(48)}\n" for _ in range(10 * skus)).encode()
    yield "POST audiences/{id}/members, ten for each SKU", lambda: bench.timed("POST", f"{audience}/members", members,
                                                                               headers=CSV)
    bench.shop.ok("PATCH", audience, {"rule": {"days": 30, "min_orders": 2}})
    yield "POST audiences/{id}/refresh", lambda: bench.timed("POST", f"{audience}/refresh")
    yield "POST products/import, as many new SKUs again", lambda: bench.timed(
        "POST", "/v1/admin/products/import", product_sheet(skus, chance, "N"), headers=CSV)


PARTS = [records, selling, fulfilling, administering]
