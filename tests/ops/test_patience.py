"""The limits that take too long to reach for every run of the API tests."""

import socket
import time

from harness import eventually
from operating import metric


def test_idle_clients_and_those_that_do_not_read_are_dropped(world):
    shop = world.start()
    shop.new_sku(1, description="x" * 5000)
    request = b"GET /v1/products HTTP/1.1\r\nHost: x\r\n\r\n"
    address = "127.0.0.1", shop.daemon.port
    began = time.monotonic()
    with socket.create_connection(address, 120) as idle, socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(address)
        deaf.sendall(request * 1500)  # whose replies are more than the kernel's buffers take
        assert idle.recv(1) == b"" and time.monotonic() - began > 74
        eventually(lambda: metric(shop, "shopd_http_connections") == 1)
    assert metric(shop, "shopd_http_connections_dropped_total", reason="slow_reader") == 1
