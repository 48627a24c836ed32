"""The channel, the schedule, staff's controls and the report."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, time, timedelta
from urllib.parse import quote
from zoneinfo import ZoneInfo

import pytest
from harness import eventually, invalid_field, outcome, pick, seconds, unique
from stack.client import instant


def control(shop, sale, action, **body):
    return shop.post(f"/v1/admin/flash-sales/{sale}/{action}", body)


def test_a_sale_that_ends_at_midnight_west_of_utc_is_in_that_days_last_slot_only(world):
    shop, zone = world.start(time_zone="America/Los_Angeles"), ZoneInfo("America/Los_Angeles")
    midnight = datetime.combine(datetime.now(zone).date() + timedelta(days=2), time(), zone)
    sale = shop.new_sale(1, starts_at=(midnight - timedelta(hours=2)).isoformat(), ends_at=midnight.isoformat())
    for minutes, expected in (-121, []), (-120, [sale]), (-1, [sale]), (0, []):
        slot = quote((midnight + timedelta(minutes=minutes)).isoformat())
        assert [each["id"] for each in shop.get(f"/v1/flash-sales?slot={slot}")["items"]] == expected


def test_the_menu_has_the_current_slot_and_the_next(world):
    shop = world.start(time_zone="Asia/Kolkata", flash_slot_hours=3)
    slots = shop.get("/v1/flash-sales/slots")["slots"]
    shop.new_sale(1, starts_at=slots[2]["starts_at"], ends_at=slots[3]["ends_at"])
    menu = shop.get("/v1/flash-sales/slots?slots=6")
    assert menu["slots"][0]["starts_at"] <= menu["server_time"] < menu["slots"][0]["ends_at"]
    assert [slot["starts_at"] for slot in menu["slots"][1:]] == [slot["ends_at"] for slot in menu["slots"][:-1]]
    assert [slot["starts_at"] for slot in menu["slots"] if slot["sales"]] == [slot["starts_at"] for slot in slots[2:4]]
    for slot in menu["slots"]:
        local = datetime.fromtimestamp(seconds(slot["starts_at"]), ZoneInfo("Asia/Kolkata"))
        assert (slot["local_start"], local.hour % 3, local.minute) == (f"{local:%F %R}", 0, 0)


def test_the_channel_is_served_from_memory(world_with_own_postgres):
    world = world_with_own_postgres
    shop = world.start()
    sale = shop.new_sale(1, sku_id=shop.new_sku(1, description="Fine", images=["https://example.com/a.png"]))
    world.postgres.crash()
    detail = shop.get(f"/v1/flash-sales/{sale}")
    assert (detail["image"], detail["product"]["description"]) == ("https://example.com/a.png", "Fine")
    assert len(shop.get("/v1/flash-sales")["items"]) == shop.get("/v1/flash-sales/slots")["slots"][0]["sales"] == 1
    world.postgres.start()


def test_a_sale_preloads_itself_and_its_keys_go_when_it_is_closed(world):
    shop = world.start()
    sku = shop.new_sku(10)
    soon, later = (shop.new_sale(4, sku_id=sku, starts_at=instant(wait), ends_at=instant(7200)) for wait in (60, 3600))
    world.redis.flushall()
    eventually(lambda: world.redis.get(f"shopd:stock:{soon}") == "4")
    assert not world.redis.exists(f"shopd:stock:{later}")
    for _ in range(2):
        assert pick(control(shop, soon, "close").body, "status remaining returned") == ("ended", 0, 4)
    eventually(lambda: not world.redis.exists(f"shopd:stock:{soon}"))
    assert shop.sku_counts(sku) == (6, 0, 0, 4)
    assert outcome(control(shop, soon, "resume")) == outcome(control(shop, soon, "stock", delta=1)) == "sale_ended"
    assert [each["id"] for each in shop.all_items("/v1/admin/flash-sales", limit=1)] == [later, soon]
    assert [each["id"] for each in shop.all_items(f"/v1/admin/flash-sales?open=true&sku_id={sku}")] == [later]


def test_a_sale_is_edited_before_its_start_and_a_price_edit_in_mid_sale_changes_nothing(shop, peer):
    sku = shop.new_sku(5)
    sale = shop.new_sale(5, sku_id=sku, starts_at=instant(600))
    path = f"/v1/admin/flash-sales/{sale}"
    assert invalid_field(shop.call("PATCH", path, {"ends_at": instant(300)})) == "ends_at"
    shop.ok("PATCH", path, {"price": 250, "starts_at": instant(-1), "per_user_limit": 2})
    eventually(lambda: pick(peer.get(f"/v1/flash-sales/{sale}"), "status price") == ("active", 250))
    assert outcome(shop.call("PATCH", path, {"price": 1})) == "sale_started"
    shop.ok("PATCH", f"/v1/admin/skus/{sku}", {"price": 9000})
    assert peer.bought(sale, quantity=2)["total"] == 500
    eventually(lambda: pick(peer.get(f"/v1/flash-sales/{sale}"), "price original_price") == (250, 9000))


def test_a_top_up_reopens_a_sold_out_sale(shop, peer):
    sku = shop.new_sku(3)
    sale = shop.new_sale(1, sku_id=sku)
    shop.bought(sale)
    assert outcome(control(shop, sale, "stock", delta=3)) == "out_of_stock"
    assert pick(control(shop, sale, "stock", delta=2).body, "stock remaining") == (3, 2)
    eventually(lambda: peer.buy(sale).status == 201)


@pytest.mark.race
@pytest.mark.parametrize("redis_is_up", [True, False])
def test_after_a_pause_under_load_on_two_daemons_nothing_more_is_sold(world, redis_is_up):
    shops = world.start(), world.start()
    sale = shops[0].new_sale(400000)
    if not redis_is_up:
        world.redis_server.stop()
    with ThreadPoolExecutor() as pool:
        rushes = [pool.submit(shop.rush, sale, 200000, first_buyer=n * 200000, seconds=2, connections=32)
                  for n, shop in enumerate(shops)]
        eventually(lambda: shops[0].sale_counts(sale)[1] > 64)
        paused = control(shops[0], sale, "pause").body
    assert sum(rush.result().get(201, 0) for rush in rushes) == paused["reserved"] == shops[1].sale_counts(sale)[1]
    assert paused["status"] == "paused" and outcome(shops[1].buy(sale)) == "sale_paused"
    control(shops[0], sale, "resume")
    eventually(lambda: shops[1].buy(sale).status == 201)


def test_the_report(world):
    shop, peer = world.start(), world.start()
    sale, user = shop.new_sale(3), unique()
    paid, cancelled = shop.bought(sale, user), peer.bought(sale)
    shop.pay(paid)
    shop.pay(paid)
    shop.staff(paid, "refunds", amount=120)
    shop.buy(sale, user)
    before, last, after = instant(0), shop.bought(sale), instant(0)
    assert peer.rush(sale, 500) == {409: 500}
    shop.buy(sale, quantity=0)
    shop.cancel(cancelled)
    peer.daemon.stop()
    world.hasten_order(last)
    path = f"/v1/admin/flash-sales/{sale}/report"
    report = eventually(lambda: (now := shop.get(path))["expired"] and now["attempts"] >= 505 and now)
    assert pick(report, "attempts refusals") == (505, {"sold_out": 500, "limit_reached": 1, "invalid_field": 1})
    assert pick(report, "orders paid unpaid expired cancelled revenue refunded") == (3, 1, 0, 1, 1, 500, 120)
    assert seconds(before) <= seconds(report["sold_out_at"]) <= seconds(after)
    assert report["time_to_sell_out_ms"] > 0
