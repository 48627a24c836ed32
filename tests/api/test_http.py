import contextlib
import http.client
import json
import socket
import time

import pytest
from harness import ADMIN_KEY, JWT_SECRET, NO_SUCH_ID, invalid_field, outcome, unique
from jsonschema import Draft202012Validator
from openapi import DOCUMENT, OPERATIONS
from stack.client import sign_token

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


def test_every_guarded_route_refuses_no_credential_and_the_other_kind(shop):
    for method, route, operation in OPERATIONS:
        is_staff = route.startswith("/v1/admin/")
        assert (operation["security"] == [{"adminKey": []}]) == is_staff
        for headers in ({"Authorization": ""}, bearer(shop.token("ann") if is_staff else ADMIN_KEY)):
            if operation["security"] and {} not in operation["security"]:
                assert shop.call(method, route.replace("{id}", NO_SUCH_ID), headers=headers).status == 401, route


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
