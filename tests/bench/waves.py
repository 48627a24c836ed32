"""Things that happen all at once, each on the large shop."""

import signal
import subprocess
import time

from bench import ADMIN_KEY, ROUTES_CALLED, all_answered
from race import BUY, flash_orders, new_sale
from stack.process import wait_for

SINK = "daemon off; pid sink.pid; events {} http { access_log off; server { listen 127.0.0.1:@PORT@; return 204; } }"


def whole_sale(table, bench):
    sale = new_sale(bench, 1000)
    run = all_answered(bench.crowd("POST", f"/v1/flash-sales/{sale}/orders", BUY, connections=5000, buyers=200_000,
                                   seconds=60),
                       201, 409)
    table.row("A whole sale: 1,000 units, 200,000 buyers, 5,000 connections", None, run)
    first, last = map(float, bench.rows(f"""select extract(epoch from min(created_at)), extract(epoch from max(created_at))
                                            from orders where kind = 'flash' and flash_sale_id = '{sale}'""")[0])
    table.judge("a whole sale", f"{run['statuses']['201']:,} sold within {(last - first) * 1000:.0f} ms, all answered in "
                f"{run['seconds']:.1f} s, {bench.megabytes():.0f} MB", "1,000 sold", run["statuses"]["201"] == 1000)


def with_a_webhook(table, bench):
    url, ratios, drains = f"http://127.0.0.1:{bench.start_nginx('sink', SINK)}", [], []
    for _ in range(3):
        without = flash_orders(bench, new_sale(bench), seconds=2)
        webhook = bench.shop.ok("POST", "/v1/admin/webhooks", {"url": url})["id"]
        run, start = flash_orders(bench, new_sale(bench), seconds=2), time.monotonic()
        done = f"select count(*) from deliveries where status = 'succeeded' and webhook_id = '{webhook}'"
        wait_for(lambda: time.sleep(0.5) or int(bench.postgres.sql(done)) >= run["replies"], 300, "delivery")
        drains.append((time.monotonic() - start, run["replies"]))
        ratios.append(run["per_second"] / without["per_second"])
        log = bench.load("GET", [f"/v1/admin/webhooks/{webhook}/deliveries"], connections=1, seconds=0.3)
        delivery = bench.postgres.sql(f"select id from deliveries where webhook_id = '{webhook}' limit 1")
        again = bench.timed("POST", f"/v1/admin/webhooks/deliveries/{delivery}/redeliver")
        bench.shop.ok("DELETE", f"/v1/admin/webhooks/{webhook}")
    table.row("flash order, with a webhook subscribed", None, run)
    table.row("GET webhooks/{id}/deliveries", None, log)
    table.row("POST webhooks/deliveries/{id}/redeliver", None, again)
    ratio, (seconds, events) = sorted(ratios)[1], sorted(drains)[1]
    table.judge("flash order, with a webhook / without", f"{ratio:.2f}x; {events:,} events drained in {seconds:.1f} s",
                "0.8x", ratio >= 0.8)


def pending_orders(bench, count):
    sale = new_sale(bench, count)
    for _ in range(count // 100_000):
        all_answered(bench.crowd("POST", f"/v1/flash-sales/{sale}/orders", BUY, buyers=100_000, seconds=120), 201)
    return sale


def expiry_wave(table, bench):
    """The orders are placed in bursts, two seconds apart, in sales whose payment windows are each two seconds shorter."""
    sales = {window: bench.shop.new_sale(100_000, payment_window_seconds=window) for window in range(40, 2, -2)}
    due, left = time.time() + 41, 100_000
    for window, sale in sales.items():
        if left:
            time.sleep(max(0, due - window - time.time()))
            left -= flash_orders(bench, sale, buyers=min(left, 20_000), seconds=0.8)["replies"]
    ids, other = ",".join(sales.values()), new_sale(bench)
    time.sleep(max(0, due - time.time()))
    selling = flash_orders(bench, other, connections=32, seconds=5)
    reserved = f"select sum(reserved) from stock_pools where id = any ('{{{ids}}}')"
    wait_for(lambda: time.sleep(0.5) or bench.postgres.sql(reserved) == "0", 120, "expiry")
    count, spread, late = map(float, bench.rows(f"""
        select count(*), extract(epoch from max(pay_deadline) - min(pay_deadline)),
               extract(epoch from max(cancelled_at - pay_deadline))
        from orders where kind = 'flash' and flash_sale_id = any ('{{{ids}}}')""")[0])
    table.row("flash order, on 32 connections, while 100,000 orders expire", None, selling)
    table.judge("a wave of expiries", f"{count:,.0f} due within {spread:.1f} s; the latest was released after {late:.1f} s",
                "5 s",
                late <= 5 and not left)


def restart(table, bench):
    pending_orders(bench, 1_000_000)
    bench.daemon.process.stop(signal.SIGKILL)
    start = time.monotonic()
    bench.daemon.start()
    seconds = time.monotonic() - start
    time.sleep(3)
    table.judge("a restart with a million timers pending", f"ready in {seconds:.1f} s, {bench.megabytes('VmHWM'):.0f} MB",
                "5 s, 200 MB", seconds <= 5 and bench.megabytes("VmHWM") < 200)


def reading_everything(table, bench):
    bench.daemon.stop()
    bench.daemon.start()
    before = bench.megabytes("VmHWM")
    for path in "products/export", "refunds/export", "payments/export", "orders/export", "audit":
        ROUTES_CALLED.add(f"GET /v1/admin/{path}")
        start = time.monotonic()
        reply = subprocess.run(["curl", "-sS", "--noproxy", "*", "-H", f"Authorization: Bearer {ADMIN_KEY}",
                                "--no-fail" if path == "audit" else "--fail",
                                f"http://127.0.0.1:{bench.daemon.port}/v1/admin/{path}"], check=True,
                               stdout=subprocess.PIPE if path == "audit" else subprocess.DEVNULL).stdout
        table.row(f"GET {path}", None, {"p50_ms": (time.monotonic() - start) * 1000})
    if b'"balanced":false' in reply:
        raise SystemExit(f"the audit fails: {reply[:2000]}")
    growth = bench.megabytes("VmHWM") - before
    has_verdict = b'"balanced":true' in reply
    table.judge("exports and the audit",
                f"{growth:.0f} MB more at the peak" if has_verdict else f"no verdict: {reply[:200]}",
                "bounded", has_verdict and growth < 100)


WAVES = [whole_sale, with_a_webhook, expiry_wave, reading_everything, restart]
