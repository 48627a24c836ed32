import contextlib
import http.client
import json
import socket
import time

import pytest
from harness import ADMIN_KEY, JWT_SECRET, invalid_field, outcome, pick, unique
from jsonschema import Draft202012Validator
from openapi import DOCUMENT, OPERATIONS
from stack.client import Client, sign_token

SOON = int(time.time()) + 3600


def bearer(credential):
    return {"Authorization": f"Bearer {credential}"}


def raw_exchange(shop, request):
    with socket.create_connection(("127.0.0.1", shop.daemon.port), 10) as connection:
        connection.sendall(request)
        return connection.recv(65536)


def test_the_document_has_every_route(shop):
    """The daemon writes its document from the table that it routes by."""
    assert shop.get("/openapi.json") == DOCUMENT, "run `make openapi`"
    assert len({operation["operationId"] for *_, operation in OPERATIONS}) == len(OPERATIONS)
    for schema in DOCUMENT["components"]["schemas"].values():
        Draft202012Validator.check_schema(schema)


@pytest.mark.parametrize("token", [
    sign_token("another-secret", {"sub": "a", "exp": SOON}),
    sign_token(JWT_SECRET, {"sub": "a", "exp": SOON}, {"alg": "none"}),
    sign_token(JWT_SECRET, {"sub": "a", "exp": SOON}, {"alg": "none"}).rsplit(".", 1)[0] + ".",
    sign_token(JWT_SECRET, {"sub": "a"}),
    sign_token(JWT_SECRET, {"sub": "a", "exp": 5}),
    sign_token(JWT_SECRET, {"sub": "a", "exp": str(SOON)}),
    sign_token(JWT_SECRET, {"sub": "a", "exp": SOON + 9, "nbf": SOON + 5}),
    *(sign_token(JWT_SECRET, {"sub": sub, "exp": SOON}) for sub in ("", 7, None, "~wechat:1", "茶" * 43, "a\0b")),
    "..", "a.b", "",
], ids=range(16))
def test_a_bad_token_is_401(shop, token):
    assert outcome(shop.call("GET", "/v1/orders", headers=bearer(token))) == "unauthorized"


def test_other_issuers_spellings_are_accepted(shop):
    token = sign_token(JWT_SECRET, {"exp": SOON + 0.5, "sub": "a", "iat": 1}, {"typ": "JWT", "alg": "HS256", "kid": "1"})
    assert shop.call("GET", "/v1/orders", headers={"Authorization": f"bearer {token}"}).status == 200


@pytest.mark.parametrize("body", [b"{", b'{"title":"a","title":"b"}', b'{"title":"\xff"}', b'{"title":"\\u0000"}',
                                  b"[" * 100000], ids=range(5))
def test_broken_json_is_400(shop, body):
    assert outcome(shop.post("/v1/admin/products", body)) == "invalid_json"


@pytest.mark.parametrize("body, field", [
    ({"skus": []}, "title"),
    ({"title": "t", "skus": []}, "skus"),
    ({"title": "t", "colour": "red"}, "colour"),
    ({"title": "t", "skus": [{"code": "a", "price": 1, "stock": 1}, {"code": "b", "price": 9.99}]}, "skus[1].price"),
    ({"title": "t", "skus": [{"code": "a", "price": 1, "stock": 10**20}]}, "skus[0].stock"),
    ({"title": "t", "skus": [{"code": "a", "price": 1, "stock": 1, "options": {"size": 4}}]}, "skus[0].options"),
    ({"title": "t", "skus": ["a"]}, "skus[0]"),
])
def test_a_wrong_field_is_named_by_its_path(shop, body, field):
    assert invalid_field(shop.post("/v1/admin/products", body)) == field


def test_null_and_an_empty_body_mean_absent(shop):
    sale = shop.new_sale(2)
    assert shop.bought(sale, quantity=None)["lines"][0]["quantity"] == 1
    assert shop.post(f"/v1/flash-sales/{sale}/orders", user=unique()).status == 201


def test_json_may_be_nested_2048_deep(shop):
    def nested(depth):
        return shop.post("/v1/admin/products", b'{"title":' + b"[" * (depth - 1) + b"]" * (depth - 1) + b"}")

    assert invalid_field(nested(2048)) == "title"
    assert outcome(nested(2049)) == "invalid_json" and "depth" in nested(2049).body["detail"]


def test_unknown_paths_and_methods(shop):
    assert outcome(shop.call("GET", "/v1/flash-sales/7")) == outcome(shop.call("GET", "/v2")) == "not_found"
    reply = shop.call("DELETE", "/v1/products")
    assert (reply.status, reply.headers["Allow"]) == (405, "GET")


def test_a_body_may_be_a_mebibyte_and_no_more(shop):
    path = f"/v1/flash-sales/{shop.new_sale(1)}/orders"
    assert shop.post(path, b"{}".ljust(1 << 20), user="a").status == 201
    for size in (1 << 20) + 1, 20 << 20:
        assert outcome(shop.post(path, b"{}".ljust(size), user="a")) == "too_large"
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {shop.token('a')}\r\n".encode()
    assert raw_exchange(shop, head + b"Content-Length: 99999999999\r\n\r\n").startswith(b"HTTP/1.1 413")
    chunks = (b"10000\r\n" + b" " * 0x10000 + b"\r\n") * 20 + b"0\r\n\r\n"
    assert raw_exchange(shop, head + b"Transfer-Encoding: chunked\r\n\r\n" + chunks).startswith(b"HTTP/1.1 413")
    both = b"Transfer-Encoding: chunked\r\nContent-Length: 5\r\n\r\n0\r\n\r\n"
    assert raw_exchange(shop, head + both).startswith(b"HTTP/1.1 400")


@pytest.mark.parametrize("name, fits", [("X-Filler", 9000), ("Cookie", 4500)])
def test_large_headers_are_served_or_refused_but_never_carried_out_in_silence(shop, name, fits):
    sale, statuses = shop.new_sale(500), []
    for size in range(fits, 12500, 40):
        request = (f"POST /v1/flash-sales/{sale}/orders HTTP/1.1\r\nHost: x\r\n{name}: a={'b' * size}\r\n"
                   f"Authorization: Bearer {shop.token(unique())}\r\n\r\n")
        with contextlib.suppress(ConnectionResetError):
            statuses.append(raw_exchange(shop, request.encode())[9:12])
    assert statuses[0] == b"201" and b"431" in statuses and shop.sale_counts(sale)[1] == statuses.count(b"201")


def test_a_head_far_past_the_limit_is_refused(shop):
    assert raw_exchange(shop, b"GET /" + b"a" * 20000 + b" HTTP/1.1\r\n\r\n").startswith(b"HTTP/1.1 414")
    assert raw_exchange(shop, b"GET / HTTP/1.1\r\nX: " + b"a" * 20000 + b"\r\n\r\n").startswith(b"HTTP/1.1 431")


def test_refusals_keep_the_connection_open(shop):
    connection = http.client.HTTPConnection("127.0.0.1", shop.daemon.port)
    for path in "/v1/admin/products", "/nowhere", "/healthz":
        connection.request("POST", path, b"{}")
        reply = connection.getresponse()
        assert reply.read() and reply.status >= 400 and not reply.will_close


def test_logs_are_json_with_a_request_id_and_no_secret(world):
    shop = world.start(log_level="debug")
    reply = shop.buy(shop.new_sale(1), "user\nwith a line break")
    shop.call("GET", "/private-path?token=private-value", user="a")
    log = shop.daemon.log.read_text()
    [line] = [line for line in map(json.loads, log.splitlines()) if line.get("request_id") == reply.headers["X-Request-Id"]]
    assert (line["route"], line["status"]) == ("/v1/flash-sales/{id}/orders", "201")
    for secret in JWT_SECRET, ADMIN_KEY, world.postgres.password, world.redis_server.password, "private-", "eyJ":
        assert secret not in log


def test_the_access_log_has_a_line_for_every_request_whatever_the_level(world):
    quiet, shop = world.start(), world.start(access_log="true", log_level="error", trusted_proxies="127.0.0.1")
    sale, user = quiet.new_sale(1), 'a "b"\n'
    replies = [shop.post(f"/v1/flash-sales/{sale}/orders?token=private-value", user=buyer,
                         headers={"X-Forwarded-For": "203.0.113.7"}) for buyer in (user, "late")]
    replies.append(shop.call("GET", "/v1/private-path"))
    log = shop.daemon.log.read_text()
    lines = {line["request_id"]: line for line in map(json.loads, log.splitlines())}
    won, lost, unknown = (lines[reply.headers["X-Request-Id"]] for reply in replies)
    assert pick(won, "message method route id status user_id client") == (
        "access", "POST", "/v1/flash-sales/{id}/orders", sale, "201", user, "203.0.113.7")
    assert won["duration_us"] > 0 and lost["code"] == "sold_out" and unknown["status"] == "404"
    assert "private-" not in log and "eyJ" not in log and '"access"' not in quiet.daemon.log.read_text()


def cors_headers(shop, method, path, origin):
    headers = {"Origin": origin, **({"Access-Control-Request-Method": "POST"} if method == "OPTIONS" else {})}
    reply = Client.call(shop, method, path, headers=headers)
    return reply.status, {name.removeprefix("Access-Control-"): value for name, value in reply.headers.items()
                          if name.startswith("Access-Control-") or name == "Vary"}


def test_no_origin_is_allowed_by_default(shop):
    assert cors_headers(shop, "OPTIONS", "/v1/orders", "https://a.example") == (405, {})
    assert cors_headers(shop, "GET", "/v1/products", "https://a.example") == (200, {})


def test_configured_origins_are_allowed_and_no_others(world):
    shop, origin = world.start(cors_origins="https://a.example, http://b.example:3000"), "http://b.example:3000"
    status, allowed = cors_headers(shop, "OPTIONS", "/v1/orders", origin)
    assert (status, allowed["Allow-Origin"]) == (204, origin) and "Allow-Credentials" not in allowed
    assert set(allowed["Allow-Methods"].split(", ")) == {"GET", "POST"}
    assert {"Authorization", "Content-Type", "Idempotency-Key"} <= set(allowed["Allow-Headers"].split(", "))
    for path, expected in ("/v1/products", 200), ("/v1/orders", 401):
        status, allowed = cors_headers(shop, "GET", path, origin)
        assert (status, allowed["Allow-Origin"], allowed["Vary"]) == (expected, origin, "Origin")
        assert "Retry-After" in allowed["Expose-Headers"]
    for other in "http://a.example", "https://a.example.evil.example", "http://b.example", "null", "*":
        assert cors_headers(shop, "OPTIONS", "/v1/orders", other) == (405, {"Vary": "Origin"})
        assert cors_headers(shop, "GET", "/v1/products", other) == (200, {"Vary": "Origin"})
