"""What must hold after a load, whatever struck it. Counts are worked out from the orders, not read from the daemon."""

import itertools
import json
import time
from collections import Counter
from urllib.parse import quote

from harness import eventually, outcome, pick, seconds, unique
from load import HOT_LIMIT
from operating import metric
from stores import client_of

RESUME_SECONDS = 5
ORDER_TERMS = "user_id kind lines total created_at flash_sale_id team_id"


def settles(check, within):
    """Repeats a check until it passes, and fails with its last complaint."""
    give_up = time.monotonic() + within
    while True:
        try:
            return check()
        except AssertionError:
            if time.monotonic() > give_up:
                raise
        time.sleep(0.2)


def selling_resumes(cluster, load):
    """Returns the seconds until every daemon had taken an order of each kind."""
    began, goods = time.monotonic(), load.goods
    for shop in cluster.shops:
        for place in (lambda **buyer: shop.buy(goods.deep_sale, **buyer),
                      lambda **buyer: shop.check_out(goods.plentiful_sku, **buyer),
                      lambda **buyer: shop.take_seat(goods.offer, **buyer)):
            buyer = {"user": load.new_buyer(), "key": unique("key")}
            reply = eventually(lambda: (reply := place(**buyer)).status != 503 and reply, RESUME_SECONDS)
            assert reply.status == 201, reply.body
            load.journal.orders.append(reply.body)
    took = time.monotonic() - began
    assert took <= RESUME_SECONDS
    return took


def redis_is_in_use(cluster, load):
    """Every daemon listens there, and none thinks that it is gone."""
    master = client_of(cluster.cache.master())
    master.delete(f"shopd:stock:{load.goods.deep_sale}")

    def in_use():
        assert master.exists(f"shopd:stock:{load.goods.deep_sale}")
        assert master.pubsub_numsub("shopd:sale-stock")[0][1] == len(cluster.shops)
        assert all(metric(shop, "shopd_redis_up") for shop in cluster.shops)

    settles(in_use, 30)


class Inspection:
    """Its patience covers the leases, of up to a minute, on work that a dead daemon had claimed."""

    def __init__(self, cluster, load, webhook_requests=(), patience=120):
        self.cluster, self.load, self.goods, self.journal = cluster, load, load.goods, load.journal
        self.shop, self.webhook_requests, self.patience = cluster.shops[0], webhook_requests, patience
        self.last_buyer = f"{load.name}-last"

    def orders(self):
        actor, orders, cursor = self.load.new_actor(), {}, ""
        while cursor is not None:
            page = actor.insist("GET", f"/v1/admin/orders?from={quote(self.load.began)}&limit=1000&cursor={cursor}")
            orders |= {order["id"]: order for order in page["items"] if order["user_id"].startswith(self.load.name)}
            cursor = page["next_cursor"]
        return orders

    def units_left(self):
        """By sale, and by SKU with its sales included."""
        left = Counter(self.goods.stock)
        for pool, units in self.journal.restocks:
            left[pool] += units
        for order in self.orders().values():
            taken = order["lines"] if order["status"] != "cancelled" else []
            given_back = [line for refund in order["refunds"] for line in refund["restock"]]
            for sign, line in [(-1, line) for line in taken] + [(1, line) for line in given_back]:
                for pool in filter(None, (line["sku_id"], order["flash_sale_id"])):
                    left[pool] += sign * line["quantity"]
        return left

    def every_timer_fired(self):
        def nothing_waits():
            assert not self.cluster.sql("""
                select id::text from orders where status = 'pending_payment' and user_id like %s
                union all select id::text from teams where status = 'forming' and group_buy_id = %s
                union all select id::text from flash_sales where closed_at is null and id = %s
                union all select id::text from payment_attempts where status in ('creating', 'open')
                union all select user_id from sale_queue where expires_at > now() and sale_id = %s
                """, f"{self.load.name}%", self.goods.offer["id"], self.goods.brief_sale, self.goods.hot_sale)

        settles(nothing_waits, self.patience)
        expired = [order for order in self.orders().values() if order["cancel_reason"] == "payment_timeout"]
        assert expired
        assert not [order for order in expired if seconds(order["cancelled_at"]) < seconds(order["pay_deadline"])]

    def every_acknowledged_order_is_there_once(self):
        orders, told = self.orders(), {order["id"]: order for order in self.journal.orders}
        assert len(told) == len(self.journal.orders)
        assert not told.keys() - orders.keys(), "acknowledged, and lost"
        assert not [id for id in told if pick(told[id], ORDER_TERMS) != pick(orders[id], ORDER_TERMS)]
        untold = Counter(order["user_id"] for id, order in orders.items()
                         if id not in told and not order["user_id"].startswith(self.last_buyer))
        assert not untold - Counter(self.journal.maybe_buyers), "written twice, or in spite of a refusal"

    def every_acknowledged_change_is_there_once(self):
        orders = {id: order for id, order in self.orders().items() if not order["user_id"].startswith(self.last_buyer)}
        assert not [id for id in self.journal.cancels if orders[id]["status"] != "cancelled"]
        payments = self.cluster.sql("select id::text, order_id::text, amount, accepted from payments"
                                    " where order_id = any (%s::uuid[]) and provider <> 'sandbox'", list(orders))
        assert sorted(payments) == sorted(pick(payment, "id order_id amount accepted") for payment in self.journal.payments)
        attempts = self.cluster.sql("select reference, order_id::text, amount from payments"
                                    " where order_id = any (%s::uuid[]) and provider = 'sandbox'", list(orders))
        assert sorted(attempts) == sorted(pick(attempt, "id order_id amount") for attempt in self.journal.sandbox_payments)
        refunds = [refund for order in orders.values() for refund in order["refunds"] if refund["cause"] == "staff"]
        assert sorted(pick(refund, "id amount") for refund in refunds) == sorted(
            pick(refund, "id amount") for refund in self.journal.refunds)

    def every_refund_was_paid_out(self):
        def none_waits():
            assert {refund["status"] for order in self.orders().values() for refund in order["refunds"]
                    if refund["provider"] == "sandbox"} <= {"succeeded"}

        settles(none_waits, self.patience)

    def nothing_is_oversold(self):
        assert not -self.units_left()
        by_buyer = Counter()
        for order in self.orders().values():
            if order["flash_sale_id"] == self.goods.hot_sale and order["status"] != "cancelled":
                by_buyer[order["user_id"]] += order["lines"][0]["quantity"]
        assert max(by_buyer.values(), default=0) <= HOT_LIMIT
        teams = self.cluster.sql("""
            select t.status, count(o.id) filter (where seat is not null or o.status = 'paid')
            from teams t join orders o on o.team_id = t.id
            where t.group_buy_id = %s group by t.id""", self.goods.offer["id"])
        assert set(teams) <= {("failed", 0), ("complete", self.goods.offer["team_size"])}

    def sell(self, units, at_once, place, refusal):
        """So many, on the daemons in turn, and not one more."""
        shops = itertools.cycle(self.cluster.shops)

        def sell_some(quantity):
            shop = next(shops)
            reply = place(shop, f"{self.last_buyer}-{unique()}", quantity)
            assert reply.status == 201, f"{units} units are stranded: {reply.body}"
            assert shop.pay(reply.body).body["accepted"]

        while units:
            quantity = min(units, at_once)
            settles(lambda: sell_some(quantity), min(self.patience, 10))
            units -= quantity
        for shop in self.cluster.shops:
            assert outcome(place(shop, self.last_buyer, 1)) == refusal

    def every_unit_can_still_be_sold(self):
        left = self.units_left()
        for sale, limit in ((self.goods.hot_sale, HOT_LIMIT), (self.goods.deep_sale, 10000)):
            self.sell(left[sale], limit, lambda shop, user, quantity: shop.buy(sale, user, quantity=quantity), "sold_out")
        left = self.units_left()
        for sku in self.goods.skus:
            self.sell(left[sku], 10000, lambda shop, user, quantity: shop.check_out((sku, quantity), user=user),
                      "out_of_stock")

    def every_event_was_delivered(self):
        """An order has an event for its placing and one for each later version, and a team has one for its end."""
        due = {id for id, in self.cluster.sql("""
            select id || '_' || generate_series(0, version) from orders where user_id like %s
            union all select id || '_0' from teams where group_buy_id = %s""", f"{self.load.name}%", self.goods.offer["id"])}
        poller = self.load.new_actor()

        def all_have_come():
            poller.read_feed()
            polled = Counter(event["id"] for event in self.journal.events)
            assert not [id for id in due if polled[id] != 1], "skipped or repeated by the feed"
            assert not due - {json.loads(request.body)["id"] for request in list(self.webhook_requests)}, "never posted"

        settles(all_have_come, self.patience)

    def the_audit_passes(self):
        audit = self.cluster.audit()
        assert audit.returncode == 0, audit.stdout + audit.stderr

    def everything_holds(self):
        self.every_timer_fired()
        self.every_acknowledged_order_is_there_once()
        self.every_acknowledged_change_is_there_once()
        self.nothing_is_oversold()
        self.the_audit_passes()
        self.every_unit_can_still_be_sold()
        self.every_refund_was_paid_out()
        self.every_event_was_delivered()
        self.the_audit_passes()
