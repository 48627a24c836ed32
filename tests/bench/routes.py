"""Times the other routes on a shop of 100,000 SKUs, beside flash orders in the same run."""

import json
import random
import time

from bench import ADMIN_KEY, Bench, all_answered
from stack.process import Process, free_port, is_listening, wait_for

SKUS, SECONDS, BUYERS = 100_000, 2, 150_000
WORDS = "red green steel cotton 龙井 红茶 耳机 陶瓷 phone cable lamp shirt kettle travel mini pro".split()
SINK = "daemon off; pid sink.pid; events {} http { access_log off; server { listen 127.0.0.1:%d; return 204; } }"


def row(name, run, status):
    all_answered(run, status)
    print(f"{name:52}{run['per_second']:10,.0f}{run['p50_ms']:9.1f}{run['p99_ms']:9.1f}", flush=True)
    return run


def once(name, call):
    start = time.monotonic()
    result = call()
    print(f"{name:62}{(time.monotonic() - start) * 1000:9.1f}", flush=True)
    return result


def fill_catalogue(bench, chance):
    titles = [" ".join(chance.sample(WORDS, 3)) + f" {n}" for n in range(SKUS // 2)]
    sheet = "product_code,title,sku,price,stock,category,options,description\n" + "".join(
        f"P{n // 2},{titles[n // 2]},S{n},{chance.randrange(100, 99999) / 100:.2f},100000,{WORDS[n // 2 % 16]},"
        f"size={n % 2},{titles[n // 2] * 5}\n" for n in range(SKUS))

    def upload(content):
        return bench.shop.ok("POST", "/v1/admin/products/import", content, headers={"Content-Type": "text/csv"})

    once("import 100,000 new SKUs", lambda: upload(sheet.encode()))
    bench.postgres.sql("analyze")
    export = once("export 100,000 SKUs", lambda: bench.shop.ok("GET", "/v1/admin/products/export"))
    once("import them unchanged", lambda: upload(export))
    once("import 100,000 changes of price and stock", lambda: upload(
        ("sku,price,stock,stock_at_export\n" + "".join(f"S{n},{n + 1},2,1\n" for n in range(SKUS))).encode()))
    bench.postgres.sql("vacuum analyze")
    return bench.postgres.sql("select id from skus").split()


def buying(bench, chance, skus):
    def flash(name, sales=1, **options):
        paths = [(f"/v1/flash-sales/{bench.shop.new_sale(BUYERS)}/orders", "{}") for _ in range(sales)]
        return row(name, bench.crowd("POST", "-", requests=paths, seconds=SECONDS, buyers=BUYERS, **options), 201)

    def checkouts(name, choice):
        baskets = [("/v1/orders", json.dumps({"lines": [{"sku_id": sku, "quantity": 1}
                                                        for sku in chance.sample(choice, 3)]}))
                   for _ in range(50_000)]
        row(name, bench.crowd("POST", "-", requests=baskets, seconds=SECONDS, buyers=BUYERS), 201)

    flash("flash order")
    flash("flash order, over 100 sales", sales=100)
    flash("flash order, with a key", keyed=True)
    bench.postgres.sql(f"""insert into addresses select gen_random_uuid(), 'u' || n * 2654435761 % 4294967296,
        '{{"recipient":"A Buyer","phone":"13800001234","street":"1 Example Road","city":"Hangzhou"}}', (n * 7919)::text
        from generate_series(900000000::bigint, 900000000 + {BUYERS}) n; analyze addresses""")
    flash("flash order, with a key and an address", keyed=True, first_buyer=900_000_000)
    empty = f"/v1/flash-sales/{bench.shop.new_sale(1)}/orders"
    bench.shop.ok("POST", empty, user="first")
    row("sold out, with a key", bench.crowd("POST", empty, "{}", seconds=1, buyers=BUYERS, keyed=True), 409)
    busy = f"/v1/flash-sales/{bench.shop.new_sale(1)}"
    bench.shop.ok("POST", f"{busy}/orders", user="first")
    crowd = {"seconds": SECONDS, "first_buyer": 800_000_000}
    row("join a queue of up to 10,000", bench.crowd("POST", f"{busy}/orders", '{"wait":true}', buyers=10_000, **crowd), 202)
    row("poll /me, 10,000 of them queued", bench.crowd("GET", f"{busy}/me", buyers=50_000, **crowd), 200)
    row("get a purchase code", bench.crowd("POST", f"{busy}/codes", seconds=1, buyers=BUYERS), 201)
    checkouts("three-line checkout, among 100 SKUs", skus[:100])
    checkouts("three-line checkout, among 100,000 SKUs", skus)
    orders = bench.postgres.sql("select id from orders where kind = 'flash' order by id limit 40000").split()
    payments = [(f"/v1/admin/orders/{order}/payments",
                 json.dumps({"reference": f"r{chance.random()}", "amount": 500}), ADMIN_KEY)
                for order in orders]
    row("record a payment", bench.crowd("POST", "-", requests=payments, seconds=SECONDS, buyers=len(payments)), 201)
    lines = [(f"/v1/cart/skus/{sku}", '{"quantity":1}') for sku in skus[:20_000]]
    row("put a SKU in a cart", bench.crowd("PUT", "-", requests=lines, seconds=1, buyers=BUYERS), 200)


def grouping(bench, chance):
    offer = bench.shop.new_offer(10_000_000, team_size=5)
    sku, path = offer["sku_ids"][0], f"/v1/group-buys/{offer['id']}/orders"
    crowd = {"seconds": SECONDS, "buyers": BUYERS}
    row("open a team", bench.crowd("POST", path, json.dumps({"sku_id": sku}), **crowd), 201)
    teams = bench.postgres.sql("select id from teams").split()
    joins = [(path, json.dumps({"sku_id": sku, "team_id": team})) for team in chance.sample(teams, len(teams))]
    row(f"join any of {len(teams):,} teams",
        bench.crowd("POST", "-", requests=joins, seconds=SECONDS, buyers=3 * len(joins)), 201)
    full = bench.shop.ok("POST", path, {"sku_id": sku}, user="opener")["team_id"]
    body = json.dumps({"sku_id": sku, "team_id": full})
    bench.crowd("POST", path, body, buyers=4)
    row("rush on a full team", bench.crowd("POST", path, body, seconds=1, buyers=BUYERS), 409)
    quote = f"/v1/skus/{sku}/group-buy"
    row("quote, without a token", bench.crowd("GET", quote, seconds=1), 200)
    row("quote, with a token", bench.crowd("GET", quote, seconds=1, buyers=BUYERS), 200)
    audience = bench.shop.ok("POST", "/v1/admin/audiences", {"name": "many"})["id"]
    members = "".join(f"u{chance.getrandbits(48)}\n" for _ in range(1_000_000)).encode()
    once("load an audience of a million", lambda: bench.shop.ok(
        "POST", f"/v1/admin/audiences/{audience}/members", members, headers={"Content-Type": "text/csv"}))
    bench.shop.ok("PATCH", f"/v1/admin/group-buys/{offer['id']}", {"discount_audience_id": audience})
    row("quote, with a token and that audience", bench.crowd("GET", quote, seconds=1, buyers=BUYERS), 200)


def reading(bench, chance):
    def read(name, paths, **options):
        row(name, bench.crowd("GET", "-", requests=paths, **{"seconds": 1, **options}), 200)

    bench.shop.ok("PATCH", "/v1/admin/settings", {"address_reads_per_second": 1_000_000})  # one address plays many
    products = bench.postgres.sql("select id from products").split()
    read("one product", [(f"/v1/products/{products[0]}", "")])
    read("any of 50,000 products", [(f"/v1/products/{id}", "") for id in chance.sample(products, len(products))])
    read("a page of 20 products", [("/v1/products?limit=20", "")])
    read("the menu of slots, over 100 sales", [("/v1/flash-sales/slots", "")])
    read("one sale", [(f"/v1/flash-sales/{bench.shop.new_sale(1)}", "")])
    read("a page of 20 sales", [("/v1/flash-sales?limit=20", "")])
    read("a buyer's orders", [("/v1/orders", "")], buyers=BUYERS, first_buyer=900_000_000)
    bench.postgres.sql("analyze")
    sale = bench.postgres.sql("select flash_sale_id from orders order by id limit 1")
    for name, path in {
        "search products, common word": "/v1/admin/products?q=%E9%BE%99%E4%BA%95",
        "search products, no match": "/v1/admin/products?q=nothing",
        "search orders by status": "/v1/admin/orders?status=paid",
        "search orders by sale": f"/v1/admin/orders?flash_sale_id={sale}",
        "search orders by phone": "/v1/admin/orders?phone=4321",
        "poll 100 events": "/v1/admin/events?cursor=1000",
    }.items():
        read(f"{name}, one client", [(path, "", ADMIN_KEY)], connections=1, seconds=0.5)
    count = bench.postgres.sql("select count(*) from orders")
    once(f"export {int(count):,} orders", lambda: bench.shop.ok("GET", "/v1/admin/orders/export"))


def delivering(bench):
    port = free_port()
    (bench.folder / "sink.conf").write_text(SINK % port)
    sink = Process(["/usr/sbin/nginx", "-p", bench.folder, "-e", "stderr", "-c", "sink.conf"], bench.folder / "sink.log")
    bench.cleanup.callback(sink.stop)
    sink.wait_until(lambda: is_listening(port), 5)

    def flash(name):
        path = f"/v1/flash-sales/{bench.shop.new_sale(BUYERS)}/orders"
        return row(name, bench.crowd("POST", path, "{}", seconds=SECONDS, buyers=BUYERS), 201)["replies"]

    flash("flash order")
    bench.shop.ok("POST", "/v1/admin/webhooks", {"url": f"http://127.0.0.1:{port}"})
    orders = flash("flash order, with a webhook subscribed")
    delivered = "select count(*) from deliveries where status = 'succeeded'"
    once(f"deliver those {orders:,} events",
         lambda: wait_for(lambda: time.sleep(0.5) or int(bench.postgres.sql(delivered)) == orders, 300, "delivery"))


def measure_routes(build):
    print(f"\n{'':52}{'per second':>10}{'p50 ms':>9}{'p99 ms':>9}")
    chance = random.Random(1)
    with Bench(build, webhooks_allow_private="true") as bench:
        buying(bench, chance, fill_catalogue(bench, chance))
        grouping(bench, chance)
        reading(bench, chance)
        delivering(bench)
