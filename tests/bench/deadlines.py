"""How late deadlines are acted on: unpaid orders at a thousand a second, and short teams in a wave."""

import json
import signal
import time

from bench import ADMIN_KEY, Bench, all_answered
from stack.process import wait_for

SECONDS, BURSTS_PER_SECOND, BURST, TEAMS = 4, 20, 50, 2000


def report(bench, name, lateness_query):
    values = bench.postgres.sql(f"""select round(extract(epoch from late) * 1000) from unnest((
        select percentile_disc(array[0, 0.5, 0.99, 1]) within group (order by late) from ({lateness_query}) x)) late""")
    print(f"{name:48}" + "".join(f"{value:>7}" for value in values.split()))


def place_steadily(bench, sale):
    start = time.monotonic()
    for burst in range(SECONDS * BURSTS_PER_SECOND):
        time.sleep(max(0, start + burst / BURSTS_PER_SECOND - time.monotonic()))
        all_answered(bench.crowd("POST", f"/v1/flash-sales/{sale}/orders", connections=2, buyers=BURST), 201)


def expire_orders(bench, name):
    sale = bench.shop.new_sale(100_000, payment_window_seconds=SECONDS + 2)
    place_steadily(bench, sale)
    if "kill" in name:
        bench.daemon.process.stop(signal.SIGKILL)
        if "emptied" in name:
            bench.redis.command("FLUSHALL")
        bench.daemon.start()
    wait_for(lambda: bench.shop.ok("GET", f"/v1/admin/flash-sales/{sale}")["reserved"] == 0, 30, "expiry")
    report(bench, name, f"select cancelled_at - pay_deadline as late from orders where flash_sale_id = '{sale}'")


def fail_teams(bench):
    offer = bench.shop.new_offer(100_000, team_window_seconds=3)
    opening = json.dumps({"sku_id": offer["sku_ids"][0]})
    all_answered(bench.crowd("POST", f"/v1/group-buys/{offer['id']}/orders", opening, buyers=TEAMS), 201)
    payments = [(f"/v1/admin/orders/{order}/payments", json.dumps({"reference": order, "amount": 800}), ADMIN_KEY)
                for order in bench.postgres.sql("select id from orders where kind = 'group'").split()]
    all_answered(bench.crowd("POST", "-", requests=payments, buyers=TEAMS), 201)
    report_path = f"/v1/admin/group-buys/{offer['id']}/report"
    wait_for(lambda: time.sleep(0.5) or bench.shop.ok("GET", report_path)["teams_failed"] == TEAMS, 30, "failure")
    report(bench, f"{TEAMS:,} teams, each with a member to refund",
           "select created_at - ends_at as late from outbox join teams on teams.id = subject_id")


def measure_deadlines(build):
    print(f"\n{'ms after the deadline':48}{'least':>7}{'p50':>7}{'p99':>7}{'most':>7}")
    with Bench(build) as bench:
        for name in "orders", "orders, after kill -9", "orders, after kill -9, Redis emptied":
            expire_orders(bench, name)
        fail_teams(bench)
