"""How late unpaid orders are cancelled, at a thousand a second."""

import signal
import time

from bench import Bench, all_answered
from stack.process import wait_for

SECONDS, BURSTS_PER_SECOND, BURST = 4, 20, 50
LATENESS = """
select string_agg(round(extract(epoch from late) * 1000)::text, ' ')
from unnest((select percentile_disc(array[0, 0.5, 0.99, 1]) within group (order by cancelled_at - pay_deadline)
             from orders where flash_sale_id = '%s')) late"""


def place_steadily(bench, sale):
    start = time.monotonic()
    for burst in range(SECONDS * BURSTS_PER_SECOND):
        time.sleep(max(0, start + burst / BURSTS_PER_SECOND - time.monotonic()))
        all_answered(bench.crowd("POST", f"/v1/flash-sales/{sale}/orders", connections=2, buyers=BURST), 201)


def measure_deadlines(build):
    print(f"\n{'cancelled after the deadline, ms':40}{'least':>7}{'p50':>7}{'p99':>7}{'most':>7}")
    with Bench(build) as bench:
        for name in "running", "after kill -9", "after kill -9, Redis emptied":
            sale = bench.shop.new_sale(100_000, payment_window_seconds=SECONDS + 2)
            place_steadily(bench, sale)
            if "kill" in name:
                bench.daemon.process.stop(signal.SIGKILL)
                if "emptied" in name:
                    bench.redis.command("FLUSHALL")
                bench.daemon.start()
            wait_for(lambda: bench.shop.ok("GET", f"/v1/admin/flash-sales/{sale}")["reserved"] == 0, 30, "expiry")
            print(f"{name:40}" + "".join(f"{value:>7}" for value in bench.postgres.sql(LATENESS % sale).split()))
