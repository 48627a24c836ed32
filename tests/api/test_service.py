"""The daemon's side of systemd's protocols: readiness, the watchdog and socket activation."""

import contextlib
import http.client
import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import eventually
from operating import launch_under, no_order_fails


class Manager:
    def __init__(self, world):
        self.socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        world.cleanup.enter_context(self.socket).bind(str(world.folder / "notify"))
        self.wrapper = "env", f"NOTIFY_SOCKET={world.folder / 'notify'}", "WATCHDOG_USEC=400000"

    def hears(self, assignment, within=30):
        deadline = time.monotonic() + within
        with contextlib.suppress(TimeoutError):
            while (left := deadline - time.monotonic()) > 0:
                self.socket.settimeout(left)
                if assignment in self.socket.recv(4096).decode().split("\n"):
                    return True
        return False


def with_socket(number, count=1):
    return "bash", "-c", f'LISTEN_PID=$$ LISTEN_FDS={count} exec "$0" "$@" 3<&{number}'


def test_it_is_ready_once_it_can_sell_and_stays_alive_without_its_stores(world_with_own_postgres):
    world = world_with_own_postgres
    manager = Manager(world)
    world.postgres.stop()
    shop = launch_under(world, world.daemon(), *manager.wrapper)
    assert manager.hears("STATUS=Waiting for PostgreSQL") and not manager.hears("READY=1", 1.5)
    world.postgres.start()
    assert manager.hears("READY=1") and shop.call("GET", "/readyz").status == 200
    sale = shop.new_sale(5)

    world.postgres.stop()
    world.redis_server.stop()
    assert shop.buy(sale).status == 503
    until = time.monotonic() + 7  # longer than an HTTP thread may be silent
    while time.monotonic() < until:
        assert manager.hears("WATCHDOG=1")
    assert "stuck" not in shop.daemon.log.read_text()
    world.postgres.start()
    with ThreadPoolExecutor() as pool:
        stopping = pool.submit(manager.hears, "STOPPING=1")
        shop.daemon.stop()
    assert stopping.result()


def test_the_watchdog_goes_unfed_while_a_thread_is_stuck(world):
    """An access log that nobody reads fills its pipe, and blocks the HTTP thread."""
    manager, (reader, writer) = Manager(world), os.pipe()
    shop = launch_under(world, world.daemon(access_log="true", http_threads=1), *manager.wrapper,
                        "bash", "-c", f'exec "$0" "$@" 2>&{writer}', shared_fds=[writer])
    os.close(writer)
    assert manager.hears("READY=1") and manager.hears("WATCHDOG=1")
    with ThreadPoolExecutor() as pool, open(reader, "rb") as log:
        requests = pool.submit(lambda: [shop.get("/healthz") for _ in range(500)])
        try:
            eventually(lambda: not manager.hears("WATCHDOG=1", 2), 60)
            assert not requests.done()
        finally:
            lines = pool.submit(log.read)
            revived = manager.hears("WATCHDOG=1")
            requests.result()
            manager.socket.close()
            shop.daemon.stop()
        assert revived and b'"message":"a thread is stuck","thread":"http"' in lines.result()


@pytest.mark.race
def test_a_restart_on_systemds_socket_fails_no_order(world):
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        daemon, number = world.daemon(), listener.fileno()
        daemon.port = listener.getsockname()[1]
        shop = launch_under(world, daemon, *with_socket(number), shared_fds=[number])
        with no_order_fails(shop, lambda: http.client.HTTPConnection("127.0.0.1", daemon.port, timeout=60)) as buyers:
            for _ in range(3):
                daemon.stop()
                launch_under(world, daemon, *with_socket(number), shared_fds=[number])
                buyers.await_more()


def test_a_socket_that_cannot_be_served_is_refused(world):
    with socket.socket(type=socket.SOCK_DGRAM) as unfit:
        daemon = world.daemon()
        daemon.launch(with_socket(unfit.fileno()), [unfit.fileno()])
        assert daemon.process.child.wait(30) == 2 and "listens on TCP" in daemon.log.read_text()
