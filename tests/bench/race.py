"""Races shopd, with default settings, against reference designs in alternating rounds. See docs/performance.md."""

import argparse
import re
import resource
import statistics
import subprocess
from collections import defaultdict
from pathlib import Path

from bench import JWT_SECRET, Bench, all_answered
from deadlines import measure_deadlines
from routes import measure_routes
from stack.process import Process, free_port, is_listening
from stack.stores import postgres_program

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
RATIOS = [("shopd buy", "gate buy"), ("shopd buy", "row lock"), ("shopd buy", "bare insert"),
          ("shopd sold out", "gate sold out"), ("shopd read", "nginx static")]


def start_gate(bench):
    port = free_port()
    text = Path(__file__).with_name("gate.conf").read_text()
    for name, value in {"SECRET": JWT_SECRET, "PORT": port, "REDIS_PORT": bench.redis.port,
                        "SHA": bench.redis.command("SCRIPT", "LOAD", TAKE_UNIT)}.items():
        text = text.replace(f"@{name}@", str(value))
    (bench.folder / "gate.conf").write_text(text)
    nginx = Process(["/usr/sbin/nginx", "-p", bench.folder, "-e", "stderr", "-c", "gate.conf"], bench.folder / "gate.log")
    bench.cleanup.callback(nginx.stop)
    nginx.wait_until(lambda: is_listening(port), 5)
    return port


def reference_round(bench, gate):
    bench.redis.command("DEL", "gate:buyers", "gate:queue")
    bench.redis.command("SET", "gate:stock", str(BUYERS))
    yield "gate buy", all_answered(bench.crowd("POST", "/buy", BUY, port=gate, buyers=BUYERS), 202)
    yield "gate sold out", all_answered(bench.crowd("POST", "/sold-out", BUY, port=gate, seconds=1, buyers=BUYERS), 409)
    yield "nginx static", all_answered(bench.crowd("GET", "/static", port=gate, seconds=1), 200)
    for name, (clients, transaction) in TRANSACTIONS.items():
        bench.postgres.sql(TABLES)
        report = subprocess.run([postgres_program("pgbench"), "-n", "-M", "prepared", "-c", str(clients), "-T", "1",
                                 "-f", "-", bench.postgres.url()], input=transaction, text=True, capture_output=True,
                                check=True).stdout
        yield name, {"per_second": float(re.search(r"tps = ([\d.]+)", report)[1])}


def shopd_round(bench):
    shop = bench.shop
    sale = shop.new_sale(BUYERS)
    run = all_answered(bench.crowd("POST", f"/v1/flash-sales/{sale}/orders", BUY, buyers=BUYERS), 201)
    stored = shop.ok("GET", f"/v1/admin/flash-sales/{sale}")["reserved"]
    if stored != run["replies"]:
        raise SystemExit(f"{run['replies']} orders were acknowledged, {stored} are stored")
    yield "shopd buy", run
    empty = f"/v1/flash-sales/{shop.new_sale(1)}/orders"
    shop.ok("POST", empty, user="first")
    yield "shopd sold out", all_answered(bench.crowd("POST", empty, BUY, seconds=1, buyers=BUYERS), 409)
    yield "shopd read", all_answered(bench.crowd("GET", f"/v1/flash-sales/{sale}", seconds=1), 200)
    yield "shopd lone buyer", all_answered(
        bench.crowd("POST", f"/v1/flash-sales/{sale}/orders", BUY, connections=1, seconds=1, buyers=5000), 201)


def report(runs):
    print(f"{'':28}{'per second':>12}{'range':>22}{'p50 ms':>9}{'p99 ms':>9}")
    for name, rounds in runs.items():
        rates = [run["per_second"] for run in rounds]
        latency = "".join(f"{statistics.median(run[key] for run in rounds):9.1f}"
                          for key in ("p50_ms", "p99_ms") if key in rounds[0])
        print(f"{name:28}{statistics.median(rates):12,.0f}{f'{min(rates):,.0f} to {max(rates):,.0f}':>22}{latency}")
    for ours, theirs in RATIOS:
        ratio = statistics.median(a["per_second"] / b["per_second"] for a, b in zip(runs[ours], runs[theirs]))
        print(f"{f'{ours} / {theirs}':48}{ratio:6.2f}x")


def race(build, rounds):
    runs = defaultdict(list)
    with Bench(build) as bench:
        print(f"idle daemon: {bench.resident_megabytes():.1f} MB resident")
        gate = start_gate(bench)
        for _ in range(rounds):
            for name, run in [*reference_round(bench, gate), *shopd_round(bench)]:
                runs[name].append(run)
    report(runs)


def main():
    parts = {"race": lambda: race(options.build, options.rounds), "deadlines": lambda: measure_deadlines(options.build),
             "routes": lambda: measure_routes(options.build)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for name in [options.only] if options.only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
