"""Drives the API at random against a plain model of a shop. The world's audit runs at the end."""

from dataclasses import dataclass, field

from harness import PARCEL, outcome, pick, unique
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, invariant, multiple, rule, run_state_machine_as_test

SEED, PRICES, STOCK, SALE_STOCK, SALE_PRICE, SALE_LIMIT = 2027, (300, 70), 12, 4, 500, 2
NEXT_STATUS = {"pack": ("paid", "ready_to_ship"), "ship": ("ready_to_ship", "shipped"), "receive": ("shipped", "received")}
buyers = st.integers(0, 1)


@dataclass
class Pool:
    available: int
    reserved: int = 0
    sold: int = 0

    def move(self, units, source, target):
        setattr(self, source, getattr(self, source) - units)
        setattr(self, target, getattr(self, target) + units)


@dataclass
class Order:
    reply: dict
    lines: dict  # SKU to quantity
    pools: dict  # SKU to Pool
    status: str = "pending_payment"
    paid: int = 0
    refunded: int = 0
    refundable: int = 0
    restocked: dict = field(default_factory=dict)

    def move(self, source, target):
        for sku, units in self.lines.items():
            self.pools[sku].move(units, source, target)


class Shop(RuleBasedStateMachine):
    orders = Bundle("orders")

    def __init__(self, daemons):
        super().__init__()
        self.daemons, self.calls, self.all_orders = daemons, 0, []
        self.skus = [self.api.new_sku(STOCK, price) for price in PRICES]
        self.sale = self.api.new_sale(SALE_STOCK, sku_id=self.skus[0], per_user_limit=SALE_LIMIT)
        self.pools = {self.skus[0]: Pool(STOCK - SALE_STOCK), self.skus[1]: Pool(STOCK)}
        self.sale_pool = Pool(SALE_STOCK)
        self.users = [unique(), unique()]
        self.api.new_address(self.users[0])

    @property
    def api(self):
        self.calls += 1
        return self.daemons[self.calls % 2]

    def placed(self, reply, expected, lines, pools, total):
        assert outcome(reply) == expected
        if expected != 201:
            return multiple()
        assert reply.body["total"] == total
        self.all_orders.append(Order(reply.body, lines, pools))
        self.all_orders[-1].move("available", "reserved")
        return self.all_orders[-1]

    @rule(target=orders, buyer=buyers, basket=st.lists(st.tuples(st.integers(0, 1), st.integers(1, 4)), min_size=1,
                                                       max_size=3))
    def check_out(self, buyer, basket):
        lines = {self.skus[index]: sum(n for other, n in basket if other == index) for index, _ in basket}
        fits = all(self.pools[sku].available >= n for sku, n in lines.items())
        reply = self.api.check_out(*[(self.skus[index], n) for index, n in basket], user=self.users[buyer])
        return self.placed(reply, 201 if fits else "out_of_stock", lines, self.pools, sum(PRICES[i] * n for i, n in basket))

    @rule(target=orders, buyer=buyers, quantity=st.integers(1, 3))
    def buy(self, buyer, quantity):
        held = sum(order.lines[self.skus[0]] for order in self.all_orders if order.status != "cancelled"
                   and pick(order.reply, "kind user_id") == ("flash", self.users[buyer]))
        expected = ("sold_out" if quantity > self.sale_pool.available else
                    "limit_reached" if held + quantity > SALE_LIMIT else 201)
        reply = self.api.buy(self.sale, self.users[buyer], key=unique(), quantity=quantity)  # a key makes a refusal exact
        return self.placed(reply, expected, {self.skus[0]: quantity}, {self.skus[0]: self.sale_pool}, SALE_PRICE * quantity)

    @rule(index=st.integers(0, 1), delta=st.sampled_from([-5, -1, 2]))
    def adjust(self, index, delta):
        pool = self.pools[self.skus[index]]
        reply = self.api.post(f"/v1/admin/skus/{self.skus[index]}/stock", {"delta": delta, "reason": "count"})
        assert outcome(reply) == (200 if pool.available + delta >= 0 else "out_of_stock")
        pool.available += delta if reply.status == 200 else 0

    @rule(order=orders, short_by=st.sampled_from([0, 0, 0, 1]))
    def pay(self, order, short_by):
        amount, accepted = order.reply["total"] - short_by, order.status == "pending_payment" and not short_by
        assert self.api.pay(order.reply, amount=amount).body["accepted"] == accepted
        order.paid += amount
        if accepted:
            order.status, order.refundable = "paid", amount
            order.move("reserved", "sold")
        else:
            order.refunded += amount

    @rule(order=orders)
    def cancel(self, order):
        allowed = order.status in ("pending_payment", "cancelled")
        assert outcome(self.api.cancel(order.reply)) == (200 if allowed else "invalid_transition")
        if order.status == "pending_payment":
            order.status = "cancelled"
            order.move("reserved", "available")

    @rule(order=orders)
    def fulfil(self, order):
        for action, (before, after) in NEXT_STATUS.items():
            expected = ("invalid_transition" if order.status not in (before, after) else
                        200 if order.reply["address"] else "not_shippable")
            assert outcome(self.api.staff(order.reply, action, **(PARCEL if action == "ship" else {}))) == expected
            if expected == 200 and order.status == before:
                order.status = after
                return

    @rule(order=orders, amount=st.sampled_from([None, 1, 69, 400]), units=st.integers(0, 2))
    def refund(self, order, amount, units):
        sku, asked = next(iter(order.lines)), amount or order.refundable
        expected = ("refund_exceeds_payment" if not 0 < asked <= order.refundable else
                    "restock_exceeds_order" if order.restocked.get(sku, 0) + units > order.lines[sku] else 201)
        restock = [{"sku_id": sku, "quantity": units}] if units else None
        assert outcome(self.api.staff(order.reply, "refunds", amount=amount, restock=restock)) == expected
        if expected == 201:
            order.refundable, order.refunded = order.refundable - asked, order.refunded + asked
            order.restocked[sku] = order.restocked.get(sku, 0) + units
            order.pools[sku].move(units, "sold", "available")
            order.status = order.status if order.refundable else "refunded"

    @invariant()
    def stock_agrees(self):
        first, second, sale = *self.pools.values(), self.sale_pool
        assert self.api.sku_counts(self.skus[0]) == (
            first.available, first.reserved + sale.reserved, first.sold + sale.sold, sale.available)
        assert self.api.sku_counts(self.skus[1]) == (second.available, second.reserved, second.sold, 0)

    def teardown(self):
        for order in self.all_orders:
            stored = self.api.order(order.reply)
            assert (*pick(stored, "status paid_amount"), sum(refund["amount"] for refund in stored["refunds"])) == (
                order.status, order.paid, order.refunded)


def test_the_shop_agrees_with_its_model(world):
    daemons = world.start(), world.start()
    daemons[0].set(buyer_requests_per_second=1000000)
    print(f"seed {SEED}")
    run_state_machine_as_test(seed(SEED)(lambda: Shop(daemons)), settings=settings(
        max_examples=30, stateful_step_count=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)))
    assert world.sql("select count(distinct status) from orders")[0][0] >= 5
    assert world.audit().returncode == 0
