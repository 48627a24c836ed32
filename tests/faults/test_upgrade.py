"""A filled database of each schema version, kept in schemas/, opens whole in this shopd."""

import json

import pytest
from cluster import cluster_of
from harness import bearer, eventually, outcome
from make_fixture import CURRENT_VERSION, FIXTURES, dump, wechat_buyer
from providers.wechat_login import WechatLogin

HOW = "`make upgrade-fixture` writes the newest version's. Once a version is released, change the schema by a new migration."


def as_far_as(old, new):
    """The new reply without the members that were added since, and with the old one's clock."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: old[key] if key == "server_time" else as_far_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


@pytest.mark.parametrize("version", [f"{number:03}" for number in range(1, CURRENT_VERSION + 1)])
def test_a_filled_database_of_each_schema_version_opens_whole(version):
    assert (FIXTURES / f"{version}.sql").exists(), f"This version has no fixture. {HOW}"
    expected = json.loads((FIXTURES / f"{version}.json").read_text())
    with cluster_of(1) as fresh, cluster_of(0) as old, WechatLogin() as wechat:
        old.postgres.sql(f"set role {old.owner};" + (FIXTURES / f"{version}.sql").read_text(), old.database)
        shop = old.start(**wechat.settings)
        assert dump(old.url, "--schema-only") == dump(fresh.url, "--schema-only"), f"It differs from a new database. {HOW}"
        assert old.audit().returncode == 0

        for reading in expected["readings"]:
            assert as_far_as(reading["reply"], shop.get(reading["path"], user=reading["user"])) == reading["reply"]
        for order, status in expected["deadlines"].items():
            eventually(lambda: shop.order({"id": order})["status"] == status, 60)

        assert shop.get("/v1/admin/login", headers=bearer(expected["staff_key"]))["name"] == "warehouse"
        assert wechat_buyer(shop, wechat) == expected["wechat_buyer"]
        assert outcome(shop.buy(expected["sale"], expected["buyer_at_the_limit"])) == "limit_reached"
        assert outcome(shop.staff(expected["paid_order"], "refunds")) == 201
        order = shop.bought(expected["sale"])
        eventually(lambda: order["id"] in [event["data"].get("order_id") for event in shop.get(
            f"/v1/admin/events?limit=1000&cursor={expected['last_cursor']}")["items"]])
