import random
from urllib.parse import quote

import pytest
from harness import NO_SUCH_ID, eventually, invalid_field, outcome, pick, together, unique


def product_of(shop, sku):
    return shop.get(f"/v1/admin/skus/{sku}")["product_id"]


def found(shop, query):
    return {product["title"] for product in shop.all_items(f"/v1/products?{query}", limit=2)}


def test_a_product_keeps_all_that_it_is_given(shop):
    fields = {"code": unique(), "title": '<b>"茶"</b>', "description": "two\nlines", "brand": "B", "category": "Tea",
              "images": ["https://example.com/a.png"], "attributes": {"origin": "杭州"}, "status": "active"}
    skus = [{"code": unique(), "price": n + 1, "stock": n, "options": {"size": str(n)}} for n in range(30)]
    created = shop.ok("POST", "/v1/admin/products", {**fields, "skus": skus})
    assert {name: created[name] for name in fields} == fields
    assert [pick(sku, "code price available options") for sku in created["skus"]] == [tuple(sku.values()) for sku in skus]
    assert shop.get(f"/v1/products/{created['id']}") == created
    edited = shop.ok("PATCH", f"/v1/admin/products/{created['id']}", {"brand": "", "images": [], "title": None})
    assert edited == {**created, "brand": "", "images": []}


def test_codes_are_unique(shop):
    sku = {"code": unique(), "price": 1, "stock": 0}
    assert shop.post("/v1/admin/products", {"title": "t", "skus": [sku, sku]}).body["field"] == "skus[1].code"
    product = shop.ok("POST", "/v1/admin/products", {"title": "t", "skus": [sku]})
    other = shop.new_sku(1)
    for method, path, body in [("POST", "/v1/admin/products", {"title": "t", "skus": [sku]}),
                               ("POST", f"/v1/admin/products/{product['id']}/skus", sku),
                               ("PATCH", f"/v1/admin/skus/{other}", {"code": sku["code"]}),
                               ("PATCH", f"/v1/admin/products/{product_of(shop, other)}", {"code": product["code"]})]:
        assert outcome(shop.call(method, path, body)) == "code_taken"
    assert shop.call("PATCH", f"/v1/admin/skus/{product['skus'][0]['id']}", {"code": sku["code"]}).status == 200


def test_an_image_must_be_a_web_url(shop):
    path = f"/v1/admin/products/{product_of(shop, shop.new_sku(1))}"
    assert invalid_field(shop.call("PATCH", path, {"images": ["javascript:alert(1)"]})) == "images[0]"


def test_saving_a_description_does_not_restore_sold_stock(shop):
    sku = shop.new_sku(5)
    shop.pay(shop.placed((sku, 3)))
    shop.ok("PATCH", f"/v1/admin/products/{product_of(shop, sku)}", {"description": "new"})
    assert invalid_field(shop.call("PATCH", f"/v1/admin/skus/{sku}", {"stock": 5})) == "stock"
    assert shop.sku_counts(sku) == (2, 0, 3, 0)


def test_editing_options_does_not_change_old_orders(shop):
    sku = shop.new_sku(5)
    order = shop.placed(sku)
    shop.ok("PATCH", f"/v1/admin/skus/{sku}", {"options": {"colour": "red"}, "price": 7, "code": unique()})
    shop.ok("PATCH", f"/v1/admin/products/{product_of(shop, sku)}", {"title": "Renamed"})
    assert pick(shop.order(order), "lines total") == pick(order, "lines total")
    assert pick(shop.placed(sku)["lines"][0], "title options unit_price") == ("Renamed", {"colour": "red"}, 7)


@pytest.mark.parametrize("subject, status", [("products", "draft"), ("products", "archived"), ("skus", "retired")])
def test_what_is_taken_off_sale_is_hidden_and_cannot_be_bought(shop, peer, subject, status):
    sku = shop.new_sku(5)
    product, sale = product_of(shop, sku), shop.new_sale(2, sku_id=sku)
    order = shop.placed(sku)
    shop.ok("PATCH", f"/v1/admin/{subject}/{sku if subject == 'skus' else product}", {"status": status})
    assert outcome(peer.check_out(sku)) == outcome(peer.buy(sale)) == "not_for_sale"
    public = shop.call("GET", f"/v1/products/{product}")
    assert public.body["skus"] == [] if subject == "skus" else public.status == 404
    assert len(shop.get(f"/v1/admin/products/{product}")["skus"]) == 1
    assert outcome(shop.pay(order)) == 201


def test_a_sku_can_be_added(shop):
    product = product_of(shop, shop.new_sku(1))
    added = shop.ok("POST", f"/v1/admin/products/{product}/skus", {"code": unique(), "price": 5, "stock": 4})
    assert shop.get(f"/v1/products/{product}")["skus"][1]["id"] == added["id"] and added["available"] == 4
    assert shop.post(f"/v1/admin/products/{NO_SUCH_ID}/skus", {"code": unique(), "price": 5, "stock": 4}).status == 404


@pytest.mark.race
def test_stock_changes_by_deltas_and_never_below_zero(shop, peer):
    sku, key = shop.new_sku(10), unique()
    path = f"/v1/admin/skus/{sku}/stock"
    replies = together(lambda n: (shop, peer)[n % 2].post(path, {"delta": -3, "reason": "broken"}), range(8))
    assert sorted(map(str, map(outcome, replies))) == ["200"] * 3 + ["out_of_stock"] * 5
    together(lambda n: (shop, peer)[n % 2].ok("POST", path, {"delta": 5, "reason": "delivery"}, key=key), range(8))
    assert shop.sku_counts(sku) == (6, 0, 0, 0)
    assert invalid_field(shop.post(path, {"delta": 1})) == "reason"


def test_the_stock_history_explains_every_unit(shop):
    sku = shop.new_sku(20)
    shop.ok("POST", f"/v1/admin/skus/{sku}/stock", {"delta": -1, "reason": "dropped"})
    sale = shop.new_sale(5, sku_id=sku)
    flash, regular = shop.bought(sale), shop.placed((sku, 3))
    shop.cancel(flash)
    shop.pay(regular)
    shop.staff(regular, "refunds", amount=1, restock=[{"sku_id": sku, "quantity": 2}])
    moves = shop.all_items(f"/v1/admin/skus/{sku}/history", limit=3)[::-1]
    assert [move["kind"] for move in moves] == [
        "received", "corrected", "allotted", "ordered", "ordered", "released", "sold", "restocked"]
    assert pick(moves[1], "reason by") == ("dropped", "admin")
    assert pick(moves[3], "flash_sale_id orders") == (sale, [{"order_id": flash["id"], "quantity": 1}])
    totals = tuple(sum(move[count] for move in moves) for count in ("available", "reserved", "sold", "in_sales"))
    assert totals == shop.sku_counts(sku) == (13, 0, 1, 5)


def test_search_and_categories(world):
    shop = world.start()
    for title, category in [("西湖龙井茶 250g", "茶"), ("红茶", "茶"), ("Green Tea Cup", "Kitchen"), ("100% cotton", "")]:
        shop.new_sku(1, title=title, category=category)
    draft = shop.new_sku(1, title="龙井 draft", category="Hidden", status="draft")
    code = shop.get("/v1/products?q=cotton")["items"][0]["skus"][0]["code"]
    for words, titles in [("龙井", {"西湖龙井茶 250g"}), ("茶", {"西湖龙井茶 250g", "红茶"}), ("cup GREEN", {"Green Tea Cup"}),
                          ("龙井\u3000２５０Ｇ", {"西湖龙井茶 250g"}), ("%", {"100% cotton"}), ("_", set()), ("\\", set()),
                          (code, {"100% cotton"}), ("tea 红", set())]:
        assert found(shop, f"q={quote(words)}") == titles, words
    assert found(shop, f"category={quote('茶')}&q=250g") == {"西湖龙井茶 250g"}
    assert found(shop, f"sku_id={shop.new_sku(1, title='By id')}") == {"By id"}
    assert found(shop, f"sku_id={draft}") == set()
    assert shop.get("/v1/categories")["categories"] == ["Kitchen", "茶"]
    assert [each["title"] for each in shop.all_items("/v1/admin/products?status=draft")] == ["龙井 draft"]


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_a_search_finds_the_same_whether_its_words_are_common_or_rare(world, locale):
    world.postgres.sql(f"drop database {world.database};"
                       f"create database {world.database} owner {world.owner} locale '{locale}' template template0")
    shop, chance = world.start(), random.Random(1)
    shares = {"cotton": 0.5, "龙井茶": 0.1, "4k": 0.03, "井水": 0.01, "z": 0.005, "чай": 0.005, "ton&cot:*": 0.005}
    products = [(" ".join([f"n{n}", *(word for word, share in shares.items() if chance.random() < share)]), "ab"[n % 2])
                for n in range(1500)]
    sheet = "".join(f"{n},{title},{category},s-{n},1,1\n" for n, (title, category) in enumerate(products))
    shop.ok("POST", "/v1/admin/products/import", f"product_code,title,category,sku,price,stock\n{sheet}".encode(),
            headers={"Content-Type": "text/csv"})
    for words in [*shares, "otto n14", "井", "龙井", "井茶 4k", "k", "z cot", "ч", "n7 n77", "茶龙", "cottoncotton"]:
        for category in "", "a":
            query = f"q={quote(words)}" + (f"&category={category}" if category else "")
            titles = [product["title"] for product in shop.all_items(f"/v1/admin/products?{query}", limit=4)]
            assert titles == [title for title, its in reversed(products)
                              if category in its and all(word in title for word in words.split())], query
    oldest = shop.get("/v1/products?q=s-0")["items"][0]
    shop.ok("PATCH", f"/v1/admin/products/{oldest['id']}", {"description": "普洱", "status": "draft"})
    assert [each["id"] for each in shop.all_items(f"/v1/admin/products?q={quote('普洱')}")] == [oldest["id"]]
    assert found(shop, f"q={quote('普洱')}") == found(shop, "q=s-0") == set()
    assert len(shop.all_items("/v1/admin/products?q=%20", limit=1000)) == len(products)


def test_public_reads_have_an_etag_and_follow_changes_on_every_daemon(shop, peer):
    sku = shop.new_sku(5)
    path = f"/v1/products/{product_of(shop, sku)}"
    etag = shop.call("GET", path).headers["ETag"]
    assert peer.call("GET", path, headers={"If-None-Match": etag}).status == 304
    shop.ok("PATCH", f"/v1/admin/skus/{sku}", {"price": 1})
    assert shop.call("GET", path, headers={"If-None-Match": etag}).body["skus"][0]["price"] == 1
    shop.placed(sku)
    eventually(lambda: pick(peer.get(path)["skus"][0], "price available") == (1, 4))


def test_cached_reads_go_on_without_postgres(world_with_own_postgres):
    world = world_with_own_postgres
    shop = world.start()
    shop.new_sku(1)
    products = shop.get("/v1/products")
    world.postgres.crash()
    eventually(lambda: shop.call("GET", "/readyz").status == 503)
    assert shop.get("/v1/products") == products
    assert outcome(shop.call("GET", "/v1/products?q=unseen")) == "unavailable"
    world.postgres.start()


def test_stock_history_and_phone_searches_reach_back_over_many_weeks(world):
    shop, user = world.start(), unique()
    sku = shop.new_sku(5)
    shop.new_address(user, phone="13800009876")
    orders = [shop.placed((sku, 1), user=user)["id"] for _ in range(3)]
    moves = [move["id"] for move in shop.all_items(f"/v1/admin/skus/{sku}/history")]
    aged = {}
    for table, ids in ("orders", orders[::-1]), ("stock_moves", moves):
        aged[table] = [f"{int(id[:8], 16) - age * 100_000:08x}{id[8:]}" for age, id in enumerate(ids)]  # 76 days apart
        for id, older in zip(ids, aged[table]):
            world.sql(f"update {table} set id = %s where id = %s", older, id)
    assert [move["id"] for move in shop.all_items(f"/v1/admin/skus/{sku}/history", limit=1)] == aged["stock_moves"]
    assert [order["id"] for order in shop.all_items("/v1/admin/orders?phone=9876", limit=1)] == aged["orders"]
