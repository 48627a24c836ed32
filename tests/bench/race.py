"""The rows that have a target, beside the reference designs, in alternating rounds."""

import functools
import itertools
import random
import re
import statistics
import subprocess
import time
from collections import defaultdict
from pathlib import Path

from bench import JWT_SECRET, all_answered
from shops import ADDRESS_OWNERS
from stack.client import instant
from stack.stores import postgres_program
from table import median_run

BUY, BUYERS = '{"quantity":1}', 300_000
TAKE_UNIT = """
if tonumber(redis.call('GET', KEYS[1])) < tonumber(ARGV[2]) or redis.call('SADD', KEYS[2], ARGV[1]) == 0 then
    return 0
end
redis.call('DECRBY', KEYS[1], ARGV[2]) redis.call('LPUSH', KEYS[3], ARGV[1]) return 1"""
TABLES = """
set client_min_messages = warning; drop schema if exists peer cascade; create schema peer;
create table peer.stock as select 1 id, 100000000 units;
create table peer.orders (id bigserial primary key, user_id text collate "C" unique, total bigint,
                          deadline timestamptz);
create index on peer.orders (deadline);"""
INSERT = """insert into peer.orders (user_id, total, deadline)
values ('u' || (random() * 1e15)::bigint, 500, now() + '15 min') on conflict do nothing"""
TRANSACTIONS = {  # each with the number of clients at which it is fastest
    "row lock": (2, f"with taken as (update peer.stock set units = units - 1 where id = 1 and units > 0) {INSERT};"),
    "bare insert": (64, f"{INSERT};"),
}
FLASH = "flash order"
TARGETS = [
    (FLASH, "gate buy", 1.0), ("flash order, with a key and an address", FLASH, 0.8),
    ("flash order, over 100 sales", FLASH, 0.8),
    ("sold out", "gate sold out", 1.0), ("sold out, with a key", "gate sold out", 0.6), ("read a sale", "nginx static", 0.8),
    ("three-line checkout, among 100 SKUs", FLASH, 0.5), ("three-line checkout, among all SKUs", FLASH, 0.5),
    ("record a payment", FLASH, 0.5), ("open a team", FLASH, 0.5), ("join a team", FLASH, 0.5),
]


@functools.cache
def gate_of(bench):
    text = Path(__file__).with_name("gate.conf").read_text()
    for name, value in {"SECRET": JWT_SECRET, "REDIS_PORT": bench.redis.port,
                        "SHA": bench.redis.command("SCRIPT", "LOAD", TAKE_UNIT)}.items():
        text = text.replace(f"@{name}@", str(value))
    return bench.start_nginx("gate", text)


def gate_orders(bench, gate):
    bench.redis.command("DEL", "gate:buyers", "gate:queue")
    bench.redis.command("SET", "gate:stock", str(BUYERS))
    return all_answered(bench.crowd("POST", "/buy", BUY, port=gate, buyers=BUYERS), 202)


def transactions(bench, clients, transaction):
    bench.postgres.sql(TABLES)
    report = subprocess.run([postgres_program("pgbench"), "-n", "-M", "prepared", "-c", str(clients), "-T", "1", "-f", "-",
                             bench.postgres.url()], input=transaction, text=True, capture_output=True, check=True).stdout
    return {"per_second": float(re.search(r"tps = ([\d.]+)", report)[1])}


def new_sale(bench, stock=BUYERS):
    """Its orders do not fall due while the benchmark runs, though their timers are set as usual."""
    return bench.shop.new_sale(stock, payment_window_seconds=3500, ends_at=instant(7200))


def flash_orders(bench, sale, **options):
    run = all_answered(bench.crowd("POST", f"/v1/flash-sales/{sale}/orders", BUY, **{"buyers": BUYERS, **options}), 201)
    stored = bench.shop.ok("GET", f"/v1/admin/flash-sales/{sale}")["reserved"]
    if stored != run["replies"]:
        raise SystemExit(f"{run['replies']} orders were acknowledged, {stored} are stored")
    return run


def memory_round(bench, number):
    def refusals(path, **options):
        return lambda: all_answered(bench.crowd("POST", path, BUY, seconds=1, buyers=BUYERS, **options), 409)
    gate, sale = gate_of(bench), f"/v1/flash-sales/{new_sale(bench, 1)}"
    bench.shop.ok("POST", f"{sale}/orders", user="first")
    yield "nginx static", lambda: all_answered(bench.crowd("GET", "/static", port=gate, seconds=1), 200)
    yield "read a sale", lambda: all_answered(bench.crowd("GET", sale, seconds=1), 200)
    yield "sold out", refusals(f"{sale}/orders")
    yield "gate sold out", refusals("/sold-out", port=gate)
    yield "sold out, with a key", refusals(f"{sale}/orders", keyed=f"round-{number}")


def flash_round(bench, number):
    short = {"seconds": 1.5, "buyers": ADDRESS_OWNERS}
    for name, (clients, transaction) in TRANSACTIONS.items():
        yield name, lambda: transactions(bench, clients, transaction)
    yield "gate buy", lambda: gate_orders(bench, gate_of(bench))
    yield FLASH, lambda: flash_orders(bench, new_sale(bench))
    yield "flash order, with a key and an address", lambda: flash_orders(
        bench, new_sale(bench), keyed=f"round-{number}", first_buyer=0, **short)

    def spread():
        sales = [new_sale(bench) for _ in range(100)]
        run = bench.load("POST", [(f"/v1/flash-sales/{each}/orders", {"quantity": 1}) for each in sales], 201, **short)
        for each in sales:
            bench.shop.ok("POST", f"/v1/admin/flash-sales/{each}/close")
        return run
    yield "flash order, over 100 sales", spread
    yield "flash order, on one connection", lambda: flash_orders(bench, new_sale(bench), connections=1, seconds=0.5,
                                                                 buyers=5000)


def other_round(bench, number):
    chance, short = random.Random(number), {"seconds": 1.5, "buyers": 100_000}
    skus = bench.column("select id from skus where code like 'S%'")

    def checkouts(choice):
        baskets = [("/v1/orders", {"lines": [{"sku_id": sku, "quantity": 1} for sku in chance.sample(choice, 3)]})
                   for _ in range(40_000)]
        return bench.load("POST", baskets, 201, **short)
    yield "three-line checkout, among 100 SKUs", lambda: checkouts(chance.sample(skus, 100))
    yield "three-line checkout, among all SKUs", lambda: checkouts(skus)

    def payments():
        sale = new_sale(bench)
        flash_orders(bench, sale, buyers=30_000)
        orders = bench.column(f"select id from orders where kind = 'flash' and flash_sale_id = '{sale}'")
        return bench.load("POST", [(f"/v1/admin/orders/{order}/payments", {"reference": f"{chance.random()}", "amount": 500})
                                   for order in chance.sample(orders, len(orders))], 201, once=True, seconds=1.5)
    yield "record a payment", payments
    offer = bench.shop.new_offer(10_000_000, team_size=5, team_window_seconds=7200, payment_window_seconds=3500)
    path, seat = f"/v1/group-buys/{offer['id']}/orders", {"sku_id": offer["sku_ids"][0]}
    yield "open a team", lambda: bench.load("POST", [(path, seat)], 201, **short)
    teams = bench.column(f"select id from teams where group_buy_id = '{offer['id']}'")
    yield "join a team", lambda: teams and bench.load(
        "POST", [(path, {**seat, "team_id": team}) for team in chance.sample(teams, len(teams))], 201,
        seconds=1.5, buyers=3 * len(teams))


ROUND = [memory_round, flash_round, other_round]


def race(table, benches, rounds, wanted):
    """A reference design runs next to the row that is held against it, as the machine's speed drifts."""
    runs = [defaultdict(list) for _ in benches]
    for number, (bench, found), part in itertools.product(range(rounds), zip(benches, runs), ROUND):
        for name, measure in part(bench, number):
            if wanted(name):
                time.sleep(0.3)  # for what the last row left to do
                found[name].append(measure())
    table.section("Reference designs, and rows with a target")
    for name in runs[0]:
        table.row(name, *(median_run(found[name]) for found in runs))
    for ours, theirs, least in TARGETS:
        if ours in runs[0] and theirs in runs[0]:
            ratios = [statistics.median(a["per_second"] / b["per_second"] for a, b in zip(found[ours], found[theirs]))
                      for found in runs]
            table.judge(f"{ours} / {theirs}", "{:.2f}x small, {:.2f}x large".format(*ratios), f"{least}x",
                        min(ratios) >= least)
