from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import NO_SUCH_ID, eventually, outcome, unique
from operating import metric, scrape_text
from stack.process import free_port

PURCHASE = {"method": "POST", "route": "/v1/flash-sales/{id}/orders"}


def test_a_scrape_needs_a_key_whose_role_allows_it(shop):
    def scrape_as(role):
        key = shop.ok("POST", "/v1/admin/staff-keys", {"name": unique(), "role": role})["key"]
        return shop.call("GET", "/metrics", headers={"Authorization": f"Bearer {key}"})

    assert outcome(shop.call("GET", "/metrics")) == "unauthorized" and outcome(scrape_as("support")) == "forbidden"
    assert scrape_as("metrics").headers["Content-Type"].startswith("text/plain; version=0.0.4")


@pytest.mark.race
def test_every_request_of_a_rush_is_counted_once(world):
    shop = world.start(http_threads=3)
    assert shop.rush(shop.new_sale(300), 1000, connections=64) == {201: 300, 409: 700}
    assert metric(shop, "shopd_http_requests_total", **PURCHASE, status="201", code="") == 300
    assert metric(shop, "shopd_http_requests_total", **PURCHASE, status="409", code="sold_out") == 700
    assert metric(shop, "shopd_http_request_duration_seconds_bucket", **PURCHASE, le="+Inf") == 1000
    assert 0 < metric(shop, "shopd_http_request_duration_seconds_sum", **PURCHASE, status="201") < 300 * 60
    assert 300 <= metric(shop, "shopd_batch_size_sum", lane="flash") > metric(shop, "shopd_batch_size_count", lane="flash")
    eventually(lambda: metric(shop, "shopd_timers") >= 300)  # they are set after the replies


def test_input_makes_no_series(shop):
    shop.call("GET", "/v1/made-up")
    shop.call("MADEUP", "/v1/orders")
    shop.call("GET", f"/v1/products/{NO_SUCH_ID}?q=made-up")
    text = scrape_text(shop)
    assert 'route="unmatched"' in text and not any(word in text for word in ("made-up", "MADEUP", NO_SUCH_ID))


def test_waiting_jobs_and_late_timers_show(world):
    shop = world.start(worker_threads=1)
    order = shop.bought(shop.new_sale(1, payment_window_seconds=1))
    eventually(lambda: shop.order(order)["status"] == "cancelled")
    assert metric(shop, "shopd_timer_lateness_seconds_count") >= 1
    with ThreadPoolExecutor(4) as pool, world.transaction() as cursor:
        cursor.execute("lock table addresses")
        for _ in range(4):
            pool.submit(shop.call, "GET", "/v1/addresses", user="a")
        eventually(lambda: metric(shop, "shopd_queue_depth", lane="worker") >= 3)


def test_backlogs_show_with_their_age(world):
    shop = world.start(webhooks_allow_private="true")
    eventually(lambda: metric(shop, "shopd_refunds_pending") == metric(shop, "shopd_outbox_backlog") == 0)
    shop.ok("POST", "/v1/admin/webhooks", {"url": f"http://127.0.0.1:{free_port()}/", "events": ["order.paid"]})
    order = shop.placed()
    shop.pay(order)
    assert shop.staff(order, "refunds").status == 201
    world.sql("update refunds set created_at = now() - interval '1 hour'")
    world.sql("""insert into payment_attempts (id, order_id, amount, created_at, expires_at, next_check_at, provider, method,
                                               status)
                 values (%s, %s, 1, now(), now() - interval '2 hours', now(), 'stripe', 'card', 'creating')""",
              NO_SUCH_ID, order["id"])
    eventually(lambda: metric(shop, "shopd_deliveries_pending") == 1)
    with world.transaction() as cursor:
        cursor.execute("select from webhooks for no key update")
        shop.placed()
        eventually(lambda: metric(shop, "shopd_outbox_backlog") and metric(shop, "shopd_outbox_oldest_age_seconds") > 0)
    assert metric(shop, "shopd_refunds_pending") == 1 and 3600 < metric(shop, "shopd_refunds_oldest_age_seconds") < 3700
    assert 0 < metric(shop, "shopd_deliveries_oldest_age_seconds") < 100
    assert metric(shop, "shopd_attempts_unsettled") == 1 and metric(shop, "shopd_attempts_oldest_age_seconds") > 7200


def test_a_scrape_is_answered_while_postgres_is_away(world_with_own_postgres):
    world = world_with_own_postgres
    shop = world.start()
    assert metric(shop, "shopd_postgres_up") == 1
    world.postgres.stop()
    eventually(lambda: metric(shop, "shopd_postgres_up") == 0)
    world.postgres.start()
    eventually(lambda: metric(shop, "shopd_postgres_up") == 1)
