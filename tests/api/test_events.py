import base64
import hmac
import json
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import ROOT, eventually, invalid_field, outcome, pick, seconds
from openapi import DOCUMENT
from standin import stand_in


@pytest.fixture
def shop(world):
    return world.start(webhooks_allow_private="true")


def register(shop, url, **fields):
    return shop.ok("POST", "/v1/admin/webhooks", {"url": url, **fields})


def deliveries(shop, webhook, query=""):
    return shop.all_items(f"/v1/admin/webhooks/{webhook['id']}/deliveries{query}")


def attempted(shop, webhook, times):
    return eventually(lambda: (log := deliveries(shop, webhook)) and len(log[0]["attempts"]) == times and log[0])


def test_every_change_is_an_event_in_the_feed(shop):
    order = shop.shippable_order()
    refund = shop.staff(order, "refunds").body
    events = shop.all_items("/v1/admin/events", limit=2)
    assert [event["type"] for event in events] == shop.history(order) == [
        "order.placed", "payment.recorded", "order.paid", "order.shippable", "refund.created", "order.refunded"]
    assert [event["data"]["sequence"] for event in events] == list(range(6))
    assert pick(events[4]["data"], "order_id user_id refund_id amount status") == (
        order["id"], order["user_id"], refund["id"], 1000, "paid")
    assert shop.get(f"/v1/admin/events?cursor={events[-1]['cursor']}") == {"items": [], "next_cursor": None}
    assert invalid_field(shop.call("GET", "/v1/admin/events?cursor=99")) == "cursor"


def test_every_documented_type_can_be_subscribed_to(shop):
    types = DOCUMENT["components"]["schemas"]["EventType"]["enum"]
    assert register(shop, "http://127.0.0.1:1", events=types, status="disabled")["events"] == types
    assert set(re.findall(r"`([a-z_]+\.[a-z_]+)`", (ROOT / "docs/events.md").read_text())) >= set(types)
    assert invalid_field(shop.post("/v1/admin/webhooks",
                                   {"url": "http://127.0.0.1:1", "events": ["order.payed"]})) == "events[0]"


def test_the_feed_does_not_pass_a_transaction_that_commits_late(shop, world):
    first = shop.placed()
    with world.transaction() as slow:
        slow.execute("insert into outbox (order_ids, entries) values (array[%s::uuid], '{0}')", [first["id"]])
        shop.placed()
        cursor = shop.all_items("/v1/admin/events")[-1]["cursor"]
    assert [event["data"]["order_id"] for event in shop.get(f"/v1/admin/events?cursor={cursor}")["items"]] == [first["id"]]


@pytest.mark.race
def test_a_poller_sees_each_event_once_under_concurrent_commits(shop, world):
    shops, seen, cursor = (shop, world.start()), [], 0
    with ThreadPoolExecutor() as pool:
        rushes = [pool.submit(each.rush, each.new_sale(600), 600, connections=8) for each in shops]
        while len(seen) < 1200:
            finished = all(rush.done() for rush in rushes)
            events = shops[len(seen) % 2].get(f"/v1/admin/events?cursor={cursor}&limit=150")["items"]
            assert events or not finished
            seen += [event["id"] for event in events]
            cursor = events[-1]["cursor"] if events else cursor
    assert len(set(seen)) == 1200


def test_webhooks_are_filtered_and_signed(shop):
    shop.shippable_order()
    with stand_in() as receiver:
        webhook = register(shop, receiver.url, events=["order.paid", "refund.*"])
        order = shop.shippable_order()
        shop.staff(order, "refunds")
        eventually(lambda: len(deliveries(shop, webhook, "?status=succeeded")) == 2)
    feed = {event["id"]: event for event in shop.all_items("/v1/admin/events")}
    for request in receiver.requests:
        event_id, timestamp = request.headers["webhook-id"], request.headers["webhook-timestamp"]
        mac = hmac.digest(base64.b64decode(webhook["secret"].removeprefix("whsec_")),
                          f"{event_id}.{timestamp}.".encode() + request.body, "sha256")
        assert request.headers["webhook-signature"] == "v1," + base64.b64encode(mac).decode()
        assert json.loads(request.body) == feed[event_id] and abs(int(timestamp) - time.time()) < 300
    assert sorted(json.loads(request.body)["type"] for request in receiver.requests) == ["order.paid", "refund.created"]
    assert webhook["secret"] not in str(shop.get("/v1/admin/webhooks")) + shop.daemon.log.read_text()


def test_a_failing_delivery_backs_off_dies_and_can_be_sent_again(shop, world):
    with stand_in(lambda request: (500, {}, b"")) as receiver:
        webhook = register(shop, receiver.url)
        shop.placed()
        for times, gap in enumerate([5, 300, 1800, 7200, 18000, 36000, 50400, 72000, 86400], 1):
            delivery = attempted(shop, webhook, times)
            waits = seconds(delivery["next_attempt_at"]) - seconds(delivery["attempts"][-1]["at"])
            assert gap - 0.01 <= waits < gap * 1.1 + 5
            world.sql("update deliveries set next_attempt_at = now()")
        assert pick(attempted(shop, webhook, 10), "status next_attempt_at") == ("dead", None)
        receiver.answer = lambda request: (204, {}, b"")
        assert shop.ok("POST", f"/v1/admin/webhooks/{webhook['id']}/redeliver") == {"deliveries": 1}
        assert attempted(shop, webhook, 11)["status"] == "succeeded"
        shop.ok("POST", f"/v1/admin/webhooks/deliveries/{delivery['id']}/redeliver")
        attempted(shop, webhook, 12)
    assert len({request.headers["webhook-id"] for request in receiver.requests}) == 1
    shop.ok("DELETE", f"/v1/admin/webhooks/{webhook['id']}")
    assert shop.get("/v1/admin/webhooks")["items"] == []


def test_redirects_are_not_followed_and_gone_and_retry_after_are_obeyed(shop):
    answers = {"/moved": (307, {"Location": "/target"}), "/gone": (410, {}), "/busy": (429, {"Retry-After": "3600"})}
    with stand_in(lambda request: (*answers[request.path], b"")) as receiver:
        moved, gone, busy = (register(shop, receiver.url + path) for path in answers)
        shop.placed()
        assert attempted(shop, moved, 1)["attempts"][0]["http_status"] == 307
        assert attempted(shop, gone, 1)["status"] == "dead"
        assert seconds(attempted(shop, busy, 1)["next_attempt_at"]) > time.time() + 3500
    assert {request.path for request in receiver.requests} == set(answers)
    assert shop.get(f"/v1/admin/webhooks/{gone['id']}")["status"] == "disabled"


@pytest.mark.race
def test_a_hanging_endpoint_delays_no_other_and_a_killed_daemon_loses_nothing(shop, world):
    release = threading.Event()
    with stand_in(lambda request: (release.wait(60), (200, {}, b""))[1]) as slow, stand_in() as quick:
        slow_webhook = register(shop, slow.url)
        register(shop, quick.url)
        shop.rush(shop.new_sale(200), 200)
        eventually(lambda: len(quick.requests) == 200)
        assert world.sql("select count(*) from deliveries where webhook_id = %s and attempts <> '[]'",
                         slow_webhook["id"]) == [(0,)]
        shop.kill()
        release.set()
        world.sql("update deliveries set next_attempt_at = now() where status = 'pending'")  # as when the lease runs out
        world.start(webhooks_allow_private="true")
        eventually(lambda: world.sql("select count(*) from deliveries where status = 'succeeded'") == [(400,)])
    assert len({request.headers["webhook-id"] for request in slow.requests}) == 200


def test_deliveries_yield_to_a_burst_whoever_gave_its_events_their_positions(shop, world):
    order = shop.placed()
    register(shop, "http://127.0.0.1:1", events=[])
    world.sql("""create table steps (position bigint);
                 create rule log_steps as on update to webhooks do also insert into steps values (new.position)""")
    world.sql("""insert into outbox (order_ids, entries, last_position)
                 values (array_fill(%s::uuid, '{1500}'), array_fill(0, '{1500}'), 1501)""", order["id"])
    eventually(lambda: world.sql("select position from webhooks") == [(1501,)])
    assert world.sql("select position from steps order by 1") == [(51,), (1501,)]


def test_loopback_destinations_need_a_setting(world):
    shop = world.start()
    with stand_in() as receiver:
        for url in receiver.url, receiver.url.replace("127.0.0.1", "localhost"), "file:///dev/null":
            assert invalid_field(shop.post("/v1/admin/webhooks", {"url": url})) == "url"
        world.sql("insert into webhooks values (gen_random_uuid(), %s, '[\"*\"]', 'active', 'whsec_AAAA', 0)", receiver.url)
        shop.placed()
        [webhook] = shop.get("/v1/admin/webhooks")["items"]
        assert "private" in attempted(shop, webhook, 1)["attempts"][0]["error"]
    assert receiver.requests == []


def test_old_events_and_keys_are_pruned(world):
    shop = world.start()
    sku = shop.new_sku(9)
    old, _, new = (shop.placed(sku, key="k") for _ in range(3))
    shop.ok("POST", f"/v1/admin/skus/{sku}/stock", {"delta": 1, "reason": "found"}, key="k")
    shop.get("/v1/admin/events")
    shop.daemon.stop()
    world.sql("update outbox set created_at = now() - interval '31 days' where last_position < 3")
    world.sql("update replays set created_at = now() - interval '3 days'")
    world.sql("update orders set id = '01900000-0000-7000-8000-000000000001' where id = %s", old["id"])
    shop = world.start()
    eventually(lambda: world.sql("select (select count(*) from replays), count(request_key) from orders") == [(0, 2)])
    assert [event["data"]["order_id"] for event in shop.get("/v1/admin/events")["items"]] == [new["id"]]
    assert outcome(shop.call("GET", "/v1/admin/events?cursor=1")) == "cursor_expired"
    assert shop.call("GET", "/v1/admin/events?cursor=2").status == 200
