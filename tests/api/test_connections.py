"""What clients can hold: connections, time and memory."""

import contextlib
import http.client
import json
import re
import resource
import select
import socket
import struct
import time
from pathlib import Path

import pytest
from harness import BUILD, eventually, outcome, together, unique
from operating import launch_under, metric

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
MEBIBYTE = 1 << 20


@pytest.fixture
def connect(world):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with contextlib.ExitStack() as connections:
        def connect(shop, first_bytes=b"", window=None):
            connection = connections.enter_context(socket.socket())
            if window:
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, window)
            connection.settimeout(30)
            connection.connect(("127.0.0.1", shop.daemon.port))
            connection.sendall(first_bytes)
            return connection
        yield connect


def read_reply(connection):
    reply = http.client.HTTPResponse(connection)
    reply.begin()
    return reply.status, json.loads(reply.read())


def order_head(shop, sale, length):
    return (f"POST /v1/flash-sales/{sale}/orders HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {shop.token(unique())}\r\n"
            + ("Transfer-Encoding: chunked" if length is None else f"Content-Length: {length}") + "\r\n\r\n").encode()


def resident_megabytes(shop, kind="VmHWM"):
    status = Path(f"/proc/{shop.daemon.process.child.pid}/status").read_text()
    return int(re.search(rf"{kind}:\s+(\d+)", status)[1]) * 1024 / 1e6


@pytest.mark.skipif(BUILD.name.endswith("san"), reason="a sanitizer's memory would be counted")
def test_ten_thousand_connections_are_held_in_under_200_megabytes(world, connect):
    shop = world.start()
    sale = shop.new_sale(1)
    connections = [connect(shop, order_head(shop, sale, 2) + b"{}") for _ in range(10000)]
    assert [read_reply(connection)[0] for connection in connections].count(201) == 1
    for connection in connections:
        connection.sendall(HEALTH)
    assert {read_reply(connection)[0] for connection in connections} == {200}
    assert metric(shop, "shopd_http_connections") > 10000
    print(f"{resident_megabytes(shop):.0f} MB at the peak")
    assert resident_megabytes(shop) < 200


@pytest.mark.skipif(BUILD.name.endswith("san"), reason="a sanitizer's memory would be counted")
def test_the_memory_of_a_large_import_is_given_back(world):
    shop = world.start()
    rows = "".join(f"P{n},Lamp,S{n},1,1,{'bright ' * 100}\n" for n in range(20000))
    assert shop.import_csv(f"product_code,title,sku,price,stock,description\n{rows}", "?dry_run=true").status == 200
    eventually(lambda: shop.get("/v1/admin/orders") and resident_megabytes(shop, "VmRSS") < resident_megabytes(shop) * 0.6)


def test_a_connection_past_the_limit_is_told_so(world, connect):
    shop = world.start(max_connections=16)
    held = []
    while len(held) < 16:  # the probe's own may not be closed yet
        held += [connection for connection in [connect(shop, HEALTH)] if read_reply(connection)[0] == 200]
    reply = shop.post("/v1/orders", {}, user="a")
    assert outcome(reply) == "busy" and "too many connections" in reply.body["detail"]
    held.pop().close()
    eventually(lambda: shop.call("GET", "/healthz").status == 200)


def test_clients_cannot_take_the_descriptors_that_the_stores_need(world, connect):
    shop = launch_under(world, world.daemon(http_threads=1), "prlimit", "--nofile=400")
    shop.daemon.wait_until_ready()
    sale, first = shop.new_sale(1), connect(shop)
    statuses = [read_reply(connect(shop, HEALTH))[0] for _ in range(450)]
    assert 290 < statuses.count(200) < 300 and set(statuses) == {200, 503}
    first.sendall(order_head(shop, sale, 0))
    assert read_reply(first)[0] == 201


def test_trickling_clients_are_refused_and_slow_honest_ones_are_not(world, connect):
    shop = world.start()
    sale = shop.new_sale(5)
    used, idle, silent = connect(shop, HEALTH), connect(shop, HEALTH), connect(shop)
    assert read_reply(used)[0] == read_reply(idle)[0] == 200
    used.sendall(b"GET /")
    tricklers = [connect(shop, b"GET /"), connect(shop, b"GET / HTTP/1.1\r\nX: "), used,
                 connect(shop, order_head(shop, sale, 1000)), connect(shop, order_head(shop, sale, None) + b"fff\r\n")]
    stalled = [connect(shop, b"GET / HTTP/1.1\r\n"), connect(shop, order_head(shop, sale, 2) + b"{")]
    honest, unsent = connect(shop, order_head(shop, sale, MEBIBYTE) + b"{}"), MEBIBYTE - 2
    began, waiting = time.monotonic(), select.poll()
    pending = {connection.fileno(): connection for connection in tricklers + stalled}
    for number in pending:
        waiting.register(number, select.POLLIN)
    while pending:
        assert time.monotonic() - began < 40
        for number, _ in waiting.poll(500):
            waiting.unregister(number)
            assert read_reply(pending.pop(number))[1]["code"] == "request_timeout" and time.monotonic() - began > 8
        for connection in set(tricklers) & set(pending.values()):
            connection.sendall(b"a")
        honest.sendall(b" " * 10000)
        unsent -= 10000
    honest.sendall(b" " * unsent)
    assert read_reply(honest)[0] == 201
    for connection in idle, silent:
        connection.sendall(HEALTH)
        assert read_reply(connection)[0] == 200
    eventually(lambda: metric(shop, "shopd_http_connections") == 4)
    assert shop.sale_counts(sale)[1] == 1 and metric(shop, "shopd_http_connections_dropped_total") == 7


def test_a_client_that_leaves_with_its_last_bytes_is_let_go(world, connect):
    shop = world.start()
    sale = shop.new_sale(1)
    for last_bytes in b"GET /", HEALTH, order_head(shop, sale, MEBIBYTE) + b"{", order_head(shop, sale, 0):
        leaver = connect(shop)
        leaver.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, 1)  # so that one segment brings the bytes and the end
        leaver.sendall(last_bytes)
        leaver.shutdown(socket.SHUT_WR)
        reply = leaver.makefile("rb").read()
        assert reply.startswith(b"HTTP/1.1 20") if last_bytes.endswith(b"\r\n\r\n") else reply == b""
    assert metric(shop, "shopd_http_held_bytes") == 0 and not metric(shop, "shopd_http_connections_dropped_total")


@pytest.mark.race
def test_large_bodies_share_a_budget_that_spares_small_ones_and_staff(world, connect):
    shop = world.start()
    sale, large = shop.new_sale(5), b"{}".ljust(MEBIBYTE)
    path = f"/v1/flash-sales/{sale}/orders"
    hoarders = together(lambda _: connect(shop, order_head(shop, sale, MEBIBYTE) + large[:-1]), range(64))
    eventually(lambda: metric(shop, "shopd_http_held_bytes", budget="bodies") == 64 * MEBIBYTE)
    status, problem = read_reply(connect(shop, order_head(shop, sale, 5000)))
    assert (status, problem["detail"]) == (503, "too many large bodies are in transit")
    chunked = order_head(shop, sale, None) + b"2000\r\n" + large[:0x2000] + b"\r\n0\r\n\r\n"
    assert read_reply(connect(shop, chunked))[0] == 503
    assert shop.buy(sale).status == 201 and shop.call("PATCH", "/v1/admin/settings", large).status == 200
    for connection in hoarders:
        connection.close()
    eventually(lambda: metric(shop, "shopd_http_held_bytes") == 0)
    assert shop.post(path, large, user="a").status == 201


def test_replies_that_nobody_reads_share_a_budget_too(world, connect):
    shop = world.start()
    many = b"GET /openapi.json HTTP/1.1\r\nHost: x\r\n\r\n" * 100  # more than the kernel's buffers take
    readers = []
    while shop.call("GET", "/openapi.json").status == 200:
        assert len(readers) < 2000
        readers += [connect(shop, many, window=1024) for _ in range(50)]
    assert metric(shop, "shopd_http_held_bytes", budget="replies") <= 64 * MEBIBYTE
    assert shop.buy(shop.new_sale(1)).status == 201
    for connection in readers:
        connection.close()
    eventually(lambda: metric(shop, "shopd_http_held_bytes") == 0)


@pytest.mark.race
def test_clients_that_leave_while_their_orders_wait_harm_nothing(world):
    """More of them than may doze, so both kinds of sleep are cut short."""
    shop = world.start(http_threads=1)
    sale = shop.new_sale(400)
    with world.locked("stock_pools", sale):
        clients = [socket.create_connection(("127.0.0.1", shop.daemon.port)) for _ in range(300)]
        for number, client in enumerate(clients):
            client.sendall(f"POST /v1/flash-sales/{sale}/orders HTTP/1.1\r\nHost: shop\r\nContent-Length: 0\r\n"
                           f"Authorization: Bearer {shop.token(f'leaver-{number}')}\r\n\r\n".encode())
        shop.get("/healthz")
        shop.get("/healthz")
        for client in clients:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            client.close()
        shop.get("/healthz")
    eventually(lambda: shop.sale_counts(sale) == (100, 300, 0, 0))
    assert shop.rush(sale, 150) == {201: 100, 409: 50}
