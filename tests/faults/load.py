"""Buyers and staff who do everything at once, on any daemon, and write down what they were told."""

import http.client
import itertools
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field

from harness import eventually, unique
from openapi import check_reply
from stack.client import Client, instant

ACTORS, PAUSE_SECONDS, PATIENCE_SECONDS = 8, 0.04, 180
WINDOW_SECONDS, HOT_LIMIT, SCARCE, PLENTY = 2, 2, 20, 9000
ORDER_KINDS = ("flash", "regular", "group")


class Goods:
    """Scarce goods sell out and come back all the time. A refusal of the plentiful ones is always false."""

    def __init__(self, shop):
        self.stock = {}  # all units that each SKU and sale was given
        shop.set(payment_window_seconds=WINDOW_SECONDS, buyer_requests_per_second=1000)
        self.hot_sale = self.new_sale(shop, SCARCE, per_user_limit=HOT_LIMIT, queue_seconds=WINDOW_SECONDS)
        self.deep_sale = self.new_sale(shop, PLENTY // 2, per_user_limit=PLENTY)
        self.brief_sale = self.new_sale(shop, 100, ends_at=instant(4))
        self.scarce_sku, self.plentiful_sku = self.new_sku(shop, SCARCE), self.new_sku(shop, PLENTY)
        self.offer = shop.new_offer(sku_ids=[self.new_sku(shop, PLENTY)], team_window_seconds=WINDOW_SECONDS + 1,
                                    payment_window_seconds=WINDOW_SECONDS)
        self.skus = [pool for pool in self.stock if pool not in (self.hot_sale, self.deep_sale, self.brief_sale)]

    def new_sku(self, shop, stock):
        sku = shop.new_sku(stock)
        self.stock[sku] = stock
        return sku

    def new_sale(self, shop, stock, **terms):
        sale = shop.new_sale(stock, sku_id=self.new_sku(shop, PLENTY), payment_window_seconds=WINDOW_SECONDS, **terms)
        self.stock[sale] = stock
        return sale


@dataclass
class Journal:
    """What was acknowledged. Only ever appended to, so that the actors need no lock."""

    orders: list = field(default_factory=list)
    payments: list = field(default_factory=list)
    sandbox_payments: list = field(default_factory=list)  # attempts
    cancels: list = field(default_factory=list)
    refunds: list = field(default_factory=list)
    restocks: list = field(default_factory=list)  # (SKU or sale, units)
    maybe_buyers: list = field(default_factory=list)  # who were queued, or never learnt their order's fate
    events: list = field(default_factory=list)  # as a poller of the feed saw them
    mishaps: list = field(default_factory=list)  # each 503's code, or "no answer"

    def counts(self):
        kinds = Counter(order["kind"] for order in list(self.orders))
        return {kind: kinds[kind] for kind in ORDER_KINDS} | {
            name: len(getattr(self, name)) for name in ("payments", "sandbox_payments", "cancels", "refunds", "restocks")}


class Actor:
    def __init__(self, load, seed):
        self.load, self.goods, self.journal, self.dice = load, load.goods, load.journal, random.Random(seed)

    def attempt(self, method, path, body=None, **options):
        """One try on any daemon. None if there is no telling what became of it."""
        try:
            reply = Client.call(self.dice.choice(self.load.shops), method, path, body, **options)
        except (OSError, http.client.HTTPException):
            self.journal.mishaps.append("no answer")
            return None
        if reply.status >= 400:
            check_reply(method, path, reply)
        if reply.status == 503:
            self.journal.mishaps.append(reply.body["code"])
        return None if reply.status == 503 and reply.body["code"] == "outcome_unknown" else reply

    def insist(self, method, path, body=None, refusals=(), **options):
        """Repeats a request that is safe to repeat until it has an answer. Returns its body, or None if it is refused."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not (reply := self.attempt(method, path, body, **options)) or reply.status == 503:
            assert time.monotonic() < give_up and not self.load.abandoned, f"{path} is never answered"
            time.sleep(0.1)
        return self.body_of(reply, path, refusals)

    @staticmethod
    def body_of(reply, path, refusals):
        assert reply.status < 300 or reply.body["code"] in refusals, f"{path}: {reply.body}"
        return reply.body if reply.status < 300 else None

    def order(self, path, body, refusals, regular_buyer=None):
        """Half of the new buyers send no key and try once, so that a 503 is held to its word that nothing was written."""
        user = regular_buyer or self.load.new_buyer()
        if regular_buyer or self.dice.random() < 0.5:
            order = self.insist("POST", path, body, refusals, user=user, key=unique("key"))
        elif reply := self.attempt("POST", path, body, user=user):
            order = self.body_of(reply, path, ("busy", "unavailable", *refusals))
        else:
            order = {"state": "unknown"}
        if order and "state" in order:
            self.journal.maybe_buyers.append(user)
            return None
        if order:
            self.journal.orders.append(order)
        return order

    def buy_in_hot_sale(self):
        path, body = f"/v1/flash-sales/{self.goods.hot_sale}/orders", {"quantity": self.dice.randint(1, HOT_LIMIT)}
        if self.dice.random() < 0.4:
            regular_buyer = f"{self.load.name}-regular-{self.dice.randrange(4)}"
            return self.order(path, body, ["sold_out", "limit_reached"], regular_buyer)
        return self.order(path, body | {"wait": self.dice.random() < 0.3}, ["sold_out"])

    def buy_in_deep_sale(self):
        return self.order(f"/v1/flash-sales/{self.goods.deep_sale}/orders", {"quantity": self.dice.randint(1, 2)}, [])

    def buy_in_brief_sale(self):
        return self.order(f"/v1/flash-sales/{self.goods.brief_sale}/orders", {}, ["sold_out", "sale_ended"])

    def check_out(self):
        skus = [self.goods.plentiful_sku, self.goods.scarce_sku][:self.dice.randint(1, 2)]
        lines = [{"sku_id": sku, "quantity": self.dice.randint(1, 2)} for sku in self.dice.sample(skus, len(skus))]
        return self.order("/v1/orders", {"lines": lines}, ["out_of_stock"] * (len(skus) - 1))

    def take_seat(self):
        team = self.load.latest_team if self.dice.random() < 0.8 else None
        order = self.order(f"/v1/group-buys/{self.goods.offer['id']}/orders",
                           {"sku_id": self.goods.offer["sku_ids"][0], "team_id": team},
                           ["team_full", "team_closed"] if team else [])
        self.load.latest_team = order and order["team_id"]
        return order

    def restock(self):
        subject, pool = self.dice.choice([("flash-sales", self.goods.hot_sale), ("skus", self.goods.scarce_sku)])
        body = {"delta": self.dice.randint(1, 3)} | ({"reason": "delivery"} if subject == "skus" else {})
        self.insist("POST", f"/v1/admin/{subject}/{pool}/stock", body, key=unique("key"))
        self.journal.restocks.append((pool, body["delta"]))

    def pay(self, order):
        self.journal.payments.append(self.insist("POST", f"/v1/admin/orders/{order['id']}/payments",
                                                 {"reference": unique("pay"), "amount": order["total"]}))

    def pay_in_sandbox(self, order):
        attempt = self.insist("POST", f"/v1/orders/{order['id']}/payments", {"provider": "sandbox"},
                              ["invalid_transition", "payment_overdue"], user=order["user_id"])
        if attempt and self.dice.random() < 0.8 and self.insist(  # or the buyer leaves it open
                "POST", f"/v1/payments/{attempt['id']}/pay", None, ["invalid_transition"], user=order["user_id"]):
            self.journal.sandbox_payments.append(attempt)

    def cancel(self, order):
        if self.insist("POST", f"/v1/orders/{order['id']}/cancel", None, ["invalid_transition"], user=order["user_id"]):
            self.journal.cancels.append(order["id"])

    def refund(self, order):
        body = self.dice.choice([{"amount": 100}, {"restock": [
            {"sku_id": line["sku_id"], "quantity": line["quantity"]} for line in order["lines"]]}])
        if refund := self.insist("POST", f"/v1/admin/orders/{order['id']}/refunds", body,
                                 ["invalid_transition", "refund_exceeds_payment"], key=unique("key")):
            self.journal.refunds.append(refund)

    def act(self):
        beginnings = {self.buy_in_hot_sale: 6, self.buy_in_deep_sale: 3, self.buy_in_brief_sale: 1, self.check_out: 4,
                      self.take_seat: 5, self.restock: 2}
        endings = {(): 3, (self.pay,): 2, (self.pay_in_sandbox,): 3, (self.cancel,): 2, (self.pay, self.refund): 1,
                   (self.pay_in_sandbox, self.refund): 2, (self.cancel, self.pay): 1,
                   (self.pay_in_sandbox, self.pay, self.cancel): 1}
        while not self.load.stopping:
            if order := self.choose(beginnings)():
                for step in self.choose(endings):
                    step(order)
            time.sleep(self.dice.uniform(0, 2 * PAUSE_SECONDS))

    def choose(self, weights):
        return self.dice.choices(list(weights), weights.values())[0]

    def read_feed(self):
        """Returns whether it has caught up."""
        page = self.insist("GET", f"/v1/admin/events?limit=1000&cursor={self.load.cursor}")
        self.journal.events += page["items"]
        self.load.cursor = page["items"][-1]["cursor"] if page["items"] else self.load.cursor
        return not page["next_cursor"]

    def follow_feed(self):
        while not self.load.stopping:
            self.read_feed()
            time.sleep(0.1)


class Load:
    def __init__(self, cluster, dice):
        self.shops, self.dice, self.name, self.began = list(cluster.shops), dice, unique("load"), instant(-1)
        self.goods, self.journal, self.numbers = Goods(self.shops[0]), Journal(), itertools.count()
        self.cursor = cluster.sql("select coalesce(max(last_position), 0) from outbox")[0][0]
        self.stopping = self.abandoned = False
        self.latest_team = None

    def new_buyer(self):
        return f"{self.name}-{next(self.numbers)}"

    def new_actor(self):
        return Actor(self, self.dice.random())

    @contextmanager
    def running(self):
        with ThreadPoolExecutor(ACTORS + 1) as pool:
            self.actors = [pool.submit(self.new_actor().act) for _ in range(ACTORS)]
            self.actors.append(pool.submit(self.new_actor().follow_feed))
            try:
                yield self
            except BaseException:
                self.abandoned = True
                raise
            finally:
                self.stopping = True
        for actor in self.actors:
            actor.result()

    def go_on(self, acknowledgements=3):
        """Returns once there are so many more of each kind."""
        before = self.journal.counts()

        def has_gone_on():
            for actor in self.actors:
                if actor.done():
                    actor.result()
            return all(count >= before[kind] + acknowledgements for kind, count in self.journal.counts().items())

        eventually(has_gone_on, 120)
