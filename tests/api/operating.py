"""What an operator has around a daemon: a scraper, a service manager, and buyers who keep coming."""

import collections
import http.client
import re
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

from harness import ADMIN_KEY, Shop, eventually, unique


def scrape_text(shop):
    return shop.get("/metrics", headers={"Authorization": f"Bearer {ADMIN_KEY}"}).decode()


def metric(shop, name, **labels):
    """The sum of the series that have those labels. None if there is no such series."""
    values = [float(value) for given, value in re.findall(rf"^{name}(\{{.*\}})? (\S+)$", scrape_text(shop), re.M)
              if labels.items() <= dict(re.findall(r'(\w+)="([^"]*)"', given)).items()]
    return sum(values) if values else None


def launch_under(world, daemon, *wrapper, shared_fds=()):
    daemon.launch(wrapper, shared_fds)
    world.cleanup.callback(daemon.process.stop, signal.SIGKILL)
    world.shops.append(Shop(daemon))
    return world.shops[-1]


class Buyers:
    """They never retry. Half keep their connection, and half make a new one for each order."""

    def __init__(self, shop, sale, connect):
        self.shop, self.sale, self.connect = shop, sale, connect
        self.outcomes, self.stopping = [], threading.Event()

    def buy_on(self, keeps_connection):
        with closing(self.connect()) as connection:
            while not self.stopping.is_set():
                try:
                    connection.request("POST", f"/v1/flash-sales/{self.sale}/orders", b"{}",
                                       {"Authorization": f"Bearer {self.shop.token(unique())}"})
                    reply = connection.getresponse()
                    reply.read()
                    self.outcomes.append(reply.status)
                except (OSError, http.client.HTTPException) as error:
                    self.outcomes.append(repr(error))
                    connection.close()
                if not keeps_connection:
                    connection.close()

    def await_more(self):
        target = len(self.outcomes) + 100
        eventually(lambda: len(self.outcomes) >= target, 60)


@contextmanager
def no_order_fails(shop, connect):
    sale = shop.new_sale(1000000)
    buyers = Buyers(shop, sale, connect)
    with ThreadPoolExecutor(16) as pool:
        threads = [pool.submit(buyers.buy_on, number % 2) for number in range(16)]
        try:
            buyers.await_more()
            yield buyers
        finally:
            buyers.stopping.set()
    for thread in threads:
        thread.result()
    assert collections.Counter(buyers.outcomes) == {201: shop.sale_counts(sale)[1]}
