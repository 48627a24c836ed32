"""Every other route that buyers call, under the full crowd. Each part yields a name and the way to measure it."""

import random

from bench import buyer
from shops import SMALL, WORDS
from stack.client import instant

MANY, SOME = {"buyers": 150_000}, 6000
ADDRESS = {"recipient": "A Buyer", "phone": "13800001234", "street": "2 Example Road"}


def sample(bench, table, columns="id", count=SOME, where="true"):
    rows = float(bench.postgres.sql(f"select reltuples from pg_class where relname = '{table}'"))
    share = min(100, 100 * (3 * count + 100) / max(1, rows))
    return bench.rows(f"select {columns} from {table} tablesample bernoulli ({share}) where {where} "
                      f"order by random() limit {count}")


def browsing(bench):
    def get(paths, **options):
        return lambda: bench.load("GET", paths, **options)
    products = [id for id, in sample(bench, "products", count=50_000)]
    yield "GET /v1/products/{id}, one", get([f"/v1/products/{products[0]}"])
    yield "GET /v1/products/{id}, any", get([f"/v1/products/{id}" for id in products])
    yield "GET /v1/products, the first page", get(["/v1/products?limit=20"])
    yield "GET /v1/products, any page", get([f"/v1/products?limit=20&cursor={id}" for id in products] + [
        f"/v1/products?limit=20&cursor=ffffffff-0000-7000-8000-{n:012}" for n in range(50_000 - len(products))])
    words = [word for word in WORDS if word.isascii()]
    yield "GET /v1/products, a search that is never repeated", get(
        [f"/v1/products?limit=20&q={random.Random(n).choice(words)}+{n}" for n in range(100, 50_000)], connections=16)
    for path in "/v1/categories", "/v1/flash-sales?limit=20", "/v1/flash-sales/slots", "/v1/group-buys?limit=2", "/v1/shop":
        yield f"GET {path.split('?')[0]}", get([path])
    teams = sample(bench, "teams")
    yield "GET /v1/teams/{id}", get([f"/v1/teams/{id}" for id, in teams])
    quote = f"/v1/skus/{bench.postgres.sql('select sku_id from group_buy_skus order by teams desc limit 1')}/group-buy"
    yield "GET /v1/skus/{id}/group-buy", get([quote])
    yield "GET /v1/skus/{id}/group-buy, with a token", get([quote], **MANY, first_buyer=0)
    yield "GET /v1/login", get(["/v1/login"], **MANY)
    yield "POST /v1/login/guest", lambda: bench.load("POST", ["/v1/login/guest"], 201)
    owners = [buyer(n) for n in range(SMALL.buyers)]
    yield "GET /v1/orders", get([("/v1/orders", None, user) for user in owners])
    orders = sample(bench, "orders", "id, user_id")
    yield "GET /v1/orders/{id}", get([(f"/v1/orders/{id}", None, user) for id, user in orders])
    yield "GET /v1/orders/{id}/history", get([(f"/v1/orders/{id}/history", None, user) for id, user in orders])


def each(bench, method, requests, *statuses):
    return lambda: bench.load(method, requests, *statuses, once=True, seconds=60)


def preparing(bench):
    users = [f"shopper-{n}" for n in range(SOME)]
    yield "POST /v1/addresses", each(bench, "POST", [("/v1/addresses", ADDRESS, user) for user in users], 201)
    book = bench.rows("select '/v1/addresses/' || id, user_id from addresses where user_id like 'shopper-%'")
    yield "GET /v1/addresses", lambda: bench.load("GET", [("/v1/addresses", None, user) for user in users])
    yield "GET /v1/addresses/{id}", lambda: bench.load("GET", [(path, None, user) for path, user in book])
    yield "PUT /v1/addresses/{id}", each(bench, "PUT",
                                         [(path, {**ADDRESS, "city": "Hangzhou"}, user) for path, user in book])
    yield "DELETE /v1/addresses/{id}", each(bench, "DELETE", [(path, None, user) for path, user in book], 200, 204)
    skus = [id for id, in sample(bench, "skus", count=1000)]

    def lines(shift):
        return [(f"/v1/cart/skus/{skus[(n + shift) % len(skus)]}", {"quantity": 1}, user) for n, user in enumerate(users)]
    yield "PUT /v1/cart/skus/{id}", each(bench, "PUT", lines(0) + lines(1))
    yield "GET /v1/cart", lambda: bench.load("GET", [("/v1/cart", None, user) for user in users])
    yield "DELETE /v1/cart/skus/{id}", each(bench, "DELETE", [(path, None, user) for path, _, user in lines(1)])
    yield "POST /v1/cart/checkout", each(bench, "POST", [("/v1/cart/checkout", None, user) for user in users], 201)
    yield "DELETE /v1/cart", each(bench, "DELETE", [("/v1/cart", None, user) for user in users])


def queueing(bench):
    sale = f"/v1/flash-sales/{bench.shop.new_sale(1, payment_window_seconds=7200, ends_at=instant(7200))}"
    bench.shop.ok("POST", f"{sale}/orders", user="first")
    waiters = {"first_buyer": 5_000_000, "seconds": 3}
    yield "POST /v1/flash-sales/{id}/codes", lambda: bench.load("POST", [f"{sale}/codes"], 201, **MANY)
    yield "POST /v1/flash-sales/{id}/orders, joining a queue of up to 10,000", lambda: bench.load(
        "POST", [(f"{sale}/orders", {"wait": True})], 202, buyers=10_000, **waiters)
    yield "GET /v1/flash-sales/{id}/me", lambda: bench.load("GET", [f"{sale}/me"], buyers=50_000, **waiters)
    yield "DELETE /v1/flash-sales/{id}/me", lambda: bench.load("DELETE", [f"{sale}/me"], 204, buyers=SOME, **waiters)


def new_orders(bench, count):
    """Of buyers who have an address. Gives each one's id, user and address id."""
    sale = bench.shop.new_sale(count, payment_window_seconds=7200)
    bench.load("POST", [f"/v1/flash-sales/{sale}/orders"], 201, buyers=count, first_buyer=0, seconds=60)
    return bench.rows(f"""select o.id, user_id, a.id from orders o join addresses a using (user_id)
                          where kind = 'flash' and flash_sale_id = '{sale}' order by o.id""")


def following(bench):
    orders, unwanted = new_orders(bench, SOME), new_orders(bench, SOME)

    def step(method, action, body=None, status=200, among=orders):
        return each(bench, method, [(f"/v1/orders/{id}/{action}", body, user) for id, user, _ in among], status)
    yield "POST /v1/orders/{id}/cancel", step("POST", "cancel", among=unwanted)
    yield "PUT /v1/orders/{id}/address", each(
        bench, "PUT", [(f"/v1/orders/{id}/address", {"address_id": address}, user) for id, user, address in orders])
    yield "POST /v1/orders/{id}/payments, sandbox", step("POST", "payments", {"provider": "sandbox"}, 201)
    yield "POST /v1/orders/{id}/payments/check", step("POST", "payments/check")
    attempts = bench.rows("""select a.id, user_id from payment_attempts a join orders o on o.id = order_id
                             where a.status = 'open'""")
    yield "POST /v1/payments/{id}/pay", each(bench, "POST",
                                             [(f"/v1/payments/{id}/pay", None, user) for id, user in attempts])
    yield "POST /v1/orders/{id}/refund-request", step("POST", "refund-request", {"reason": "slow"}, 201)
    yield "DELETE /v1/orders/{id}/refund-request", step("DELETE", "refund-request")
    for action, more in ("pack", {}), ("ship", {"carrier": "Post", "tracking_number": "T"}):
        for first in range(0, SOME, 1000):
            bench.shop.ok("POST", f"/v1/admin/orders/{action}",
                          {"orders": [{"id": id, **more} for id, *_ in orders[first:][:1000]]})
    yield "POST /v1/orders/{id}/receive", step("POST", "receive")


PARTS = [browsing, preparing, queueing, following]
