import csv
import io
from urllib.parse import quote

import pytest
from harness import PARCEL, invalid_field, outcome, pick, unique

HEADER = "product_code,title,sku,price,stock\n"
CLEAN = HEADER + '@P1,"龙井, tea",@A,1299.00,1200\n@P1,"龙井, tea",@B,0.29,0\n@P2,Cup,@C,5,3\n'
EXPECTED = [("龙井, tea", 129900, 1200), ("龙井, tea", 29, 0), ("Cup", 500, 3)]
SAVED_AS = {
    "clean": CLEAN,
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac line ends, none at the end": CLEAN.replace("\n", "\r")[:-1],
    "semicolons and decimal commas":
        "sep=;\nproduct_code;title;sku;price;stock\n@P1;龙井, tea;@A;1.299,00;1.200\n@P1;龙井, tea;@B;0,29;0\n@P2;Cup;@C;5;3\n",
    "tabs":
        "product_code\ttitle\tsku\tprice\tstock\n@P1\t龙井, tea\t@A\t1 299\t1200\n@P1\t\t@B\t.29\t\n@P2\tCup\t@C\t5\t3.0\n",
    "thousands marks and signs": CLEAN.replace("1299.00,1200", '"¥1,299.00","1,200"'),
    "header case and spacing": CLEAN.replace(HEADER, " Product Code ,TITLE, Sku,Price\u00a0,stock,,\n"),
    "title and empty rows": "Price list, spring,,,\n\n" + CLEAN.replace("\n", "\n,,,,\n\n"),
    "a column of notes": CLEAN.replace("\n", ",notes\n"),
    "padded cells": CLEAN.replace(",@C,5,", ", @C\u3000, 5 ,"),
}


def with_own_codes(text):
    prefix = unique("")[1:]
    return text.replace("@", prefix), prefix


def stored(shop, prefix):
    products = shop.all_items(f"/v1/admin/products?q={prefix}")[::-1]
    return [(product["title"], sku["price"], sku["available"]) for product in products for sku in product["skus"]]


def as_csv(rows):
    out = io.StringIO()
    writer = csv.DictWriter(out, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def counts(reply):
    assert reply.status == 200, reply.body
    return pick(reply.body, "created updated")


@pytest.mark.parametrize("name", SAVED_AS)
def test_a_file_as_people_save_it_gives_the_clean_result(shop, name):
    text, prefix = with_own_codes(SAVED_AS[name])
    assert counts(shop.import_csv(text)) == (3, 0)
    assert stored(shop, prefix) == EXPECTED


@pytest.mark.parametrize("charset", ["GB18030", "UTF-16"])
def test_other_encodings_are_named_and_never_guessed(shop, charset):
    text, prefix = with_own_codes(CLEAN)
    assert "charset" in shop.import_csv(text.encode(charset)).body["detail"]
    assert invalid_field(shop.import_csv(text, content_type="text/csv; charset=klingon")) == "Content-Type"
    assert counts(shop.import_csv(text.encode(charset), content_type=f'text/csv; charset="{charset}"')) == (3, 0)
    assert stored(shop, prefix) == EXPECTED


@pytest.mark.parametrize("rows, row, column, cause", [
    ("@P,T,@B,abc,1", 4, "price", "not a plain number"),
    ('@P,T,@B,"1,299",1', 4, "price", "decimal mark or a thousands mark"),
    ("@P,T,@B,1.2345,1", 4, "price", "more decimals"),
    ("@P,T,@B,$5,1", 4, "price", "not a plain number"),
    ("@P,T,@B,0,1", 4, "price", "more than 0"),
    ("@P,T,@B,,1", 4, "price", "needs one"),
    ("@P,T,@B,1,-1", 4, "stock", "negative"),
    ("@P,T,@B,1,1.5", 4, "stock", "whole"),
    ("@P,T,@A,1,1", 4, "sku", "row 2 too"),
    ("@P,T,,1,1", 4, "sku", "empty"),
    ("@P,T,6.90123E+12,1,1", 4, "sku", "rounded number"),
    ("@P,Other,@B,1,1", 4, "title", "row 2 says otherwise"),
    ("@Q,,@B,1,1", 4, "title", "needs one"),
    (",T,@B,1,1", 4, "product_code", "a new one needs"),
    ("@P,T,@B,12,50,1", 4, "file", "under no heading"),
    ("@P,T,@B,12,50,", 4, "file", "under no heading"),
    ('@Q,"T,@B,1,1\n@R,T,@C,1,1', 4, "file", "never closed"),
])
def test_an_error_names_row_and_column_and_nothing_is_imported(shop, rows, row, column, cause):
    text, prefix = with_own_codes(f"{HEADER}@P,T,@A,1,1\n\n{rows}\n")
    reply = shop.import_csv(text)
    assert (invalid_field(reply), reply.body["row"]) == (column, row) and cause in reply.body["detail"]
    assert stored(shop, prefix) == []


@pytest.mark.parametrize("text, column", [("", "sku"), ("a,b\n1,2\n", "sku"), ("sku,prise\na,1\n", "prise"),
                                          ("sku,price,Price\na,1,2\n", "Price"), ("sku,Unit price\na,1\n", "Unit price"),
                                          ("product_code,title,sku,price,qty\np,t,new,1,5\n", "stock")])
def test_a_wrong_header_is_refused(shop, text, column):
    assert invalid_field(shop.import_csv(text)) == column


def test_bytes_past_the_end_of_unicode_are_not_text(shop):
    reply = shop.import_csv(b"sku,title\nS,fine\nT,a\xf4\x90\x80\x80\n")
    assert (invalid_field(reply), reply.body["row"]) == ("file", 3)


def test_a_dry_run_counts_and_changes_nothing(shop):
    text, prefix = with_own_codes(CLEAN)
    assert counts(shop.import_csv(text, "?dry_run=true")) == (3, 0)
    assert stored(shop, prefix) == []


def test_an_import_without_a_price_column_leaves_prices_alone(shop):
    text, prefix = with_own_codes(CLEAN)
    shop.import_csv(text)
    assert counts(shop.import_csv(f"sku,title\n{prefix}C,Mug\n")) == (0, 1)
    assert counts(shop.import_csv(f"sku,price\n{prefix}A,\n{prefix}B,0.30\n{prefix}C,5.00\n")) == (0, 1)
    assert stored(shop, prefix) == [EXPECTED[0], ("龙井, tea", 30, 0), ("Mug", 500, 3)]


def test_a_differing_stock_needs_a_meaning(shop):
    text, prefix = with_own_codes(CLEAN)
    shop.import_csv(text)
    recount = f"sku,stock\n{prefix}C,9\n"
    assert counts(shop.import_csv(text)) == (0, 0)
    assert "?stock=set" in shop.import_csv(recount).body["detail"]
    assert counts(shop.import_csv(recount, "?stock=keep")) == (0, 0)
    assert counts(shop.import_csv(recount, "?stock=set")) == (0, 1)
    assert invalid_field(shop.import_csv(f"sku,stock,stock_at_export\n{prefix}C,0,10\n")) == "stock"
    assert stored(shop, prefix)[2] == ("Cup", 500, 9)


def test_a_code_that_lost_its_zeros_is_not_a_new_sku(shop):
    shop.import_csv(f"{HEADER}zeros,T,00420077,1,1\n")
    assert "00420077" in shop.import_csv(f"{HEADER}zeros,T,420077,1,1\n").body["detail"]


AWKWARD = {"code": "=P", "title": " =HYPERLINK(\"x\") ", "description": "-1\r\n\r\nend;\n", "brand": "'@b", "category": "+c",
           "images": ["https://example.com/a,b.png", "https://example.com/c"],
           "attributes": {"a=b": "; "}, "status": "draft",
           "skus": [{"code": "-1", "price": 129900, "stock": 7, "options": {"colour": "红", "size": "M"}},
                    {"code": "'=2", "price": 5, "stock": 0, "status": "retired"}]}


@pytest.mark.parametrize("currency, price", [("CNY", "1299.00"), ("JPY", "129900"), ("KWD", "129.900")])
def test_an_unedited_export_changes_nothing_even_after_sales(world, currency, price):
    shop = world.start(currency=currency)
    shop.ok("POST", "/v1/admin/products", AWKWARD)
    sku = shop.new_sku(10)
    shop.ok("POST", f"/v1/admin/skus/{shop.new_sku(10**9)}/stock", {"delta": 1, "reason": "endless"})
    export = shop.get("/v1/admin/products/export")
    rows = shop.export("products")
    assert pick(rows[0], "price options") == (price, "colour=红; size=M")
    assert not [cell for row in rows for cell in row.values() if cell.strip()[:1] in tuple("=+-@")]
    shop.pay(shop.placed((sku, 4)))
    before = shop.get("/v1/admin/products")
    assert counts(shop.import_csv(export)) == (0, 0)
    assert shop.get("/v1/admin/products") == before

    rows[2]["stock"] = "15"
    for _ in range(2):
        assert counts(shop.import_csv(as_csv(rows), key="once")) == (0, 1)
    assert shop.sku_counts(sku) == (11, 0, 4, 0)


def test_an_export_fills_another_shop(shop, world):
    source = world.start()
    created = source.ok("POST", "/v1/admin/products", AWKWARD)
    assert counts(shop.import_csv(source.get("/v1/admin/products/export"))) == (2, 0)
    [copy] = shop.all_items(f"/v1/admin/products?q={quote('hyperlink')}")
    fields = "code brand category images attributes status"
    assert pick(copy, fields) == pick(created, fields)
    assert [pick(sku, "code price options status available") for sku in copy["skus"]] == [
        pick(sku, "code price options status available") for sku in created["skus"]]


def test_large_files_go_in_and_stream_out_whole(world):
    shop = world.start()
    lines = [f"P{n // 4},Title {n // 4},S{n},{n + 1}.50,{n}\n" for n in range(6000)]
    assert counts(shop.import_csv(HEADER + "".join(lines))) == (6000, 0)
    assert [",".join(pick(row, "product_code title sku price stock")) + "\n" for row in shop.export("products")] == lines
    assert outcome(shop.import_csv("sku\n" + "x\n" * 200001)) == "too_large"
    shop.rush(shop.new_sale(4500), 4500)
    assert len({row["id"] for row in shop.export("orders")}) == 4500


def test_orders_payments_and_refunds_are_exported_as_text(world):
    shop = world.start()
    assert shop.export("orders") == []
    early = shop.placed()
    shop.new_address("=cmd", recipient="@name")
    order = shop.placed((shop.new_sku(5, price=1005), 2), user="=cmd")
    shop.pay(order, reference="+ref")
    shop.staff(order, "pack")
    shop.staff(order, "ship", **PARCEL)
    shop.staff(order, "refunds", amount=5, note="-note")
    [row] = shop.export("orders", f"?from={order['created_at']}")
    assert pick(row, "id user_id status total paid refunded recipient tracking_number") == (
        order["id"], "'=cmd", "shipped", "20.10", "20.10", "0.05", "'@name", "TRACK-1")
    assert row["lines"].startswith("2 x ") and row["created_at"] == order["created_at"]
    assert [row["id"] for row in shop.export("orders", f"?to={order['created_at']}")] == [early["id"]]
    assert [pick(row, "reference amount accepted") for row in shop.export("payments")] == [("'+ref", "20.10", "true")]
    assert [pick(row, "payment_reference amount note") for row in shop.export("refunds")] == [("'+ref", "0.05", "'-note")]
