import pytest
from harness import NO_SUCH_ID, PARCEL, bearer, eventually, invalid_field, outcome, pick, together, unique


def new_key(shop, role):
    return shop.ok("POST", "/v1/admin/staff-keys", {"name": unique(role), "role": role})


@pytest.mark.race
def test_a_key_works_on_every_daemon_from_its_creation_to_its_revocation(shop, peer, shared):
    made = new_key(shop, "read_only")
    assert peer.get("/v1/admin/login", headers=bearer(made["key"])) == {"name": made["name"], "role": "read_only"}
    assert made["key"][6:] not in str(shared.sql("select * from staff_keys")) + str(shop.all_items("/v1/admin/staff-keys"))
    assert peer.call("GET", "/v1/orders", headers=bearer(made["key"])).status == 401
    assert shop.ok("DELETE", f"/v1/admin/staff-keys/{made['id']}")["revoked_at"]
    assert peer.call("GET", "/v1/admin/orders", headers=bearer(made["key"])).status == 401
    assert outcome(shop.post("/v1/admin/staff-keys", {"name": made["name"], "role": "admin"})) == "name_taken"
    assert invalid_field(shop.post("/v1/admin/staff-keys", {"name": "system", "role": "admin"})) == "name"
    assert shop.call("DELETE", f"/v1/admin/staff-keys/{NO_SUCH_ID}").status == 404


def test_each_role_does_its_own_work_and_histories_name_the_key(world):
    shop = world.start()
    keys = {key["role"]: key for key in together(lambda role: new_key(shop, role),
                                                 ["metrics", "read_only", "fulfilment", "support", "admin"])}
    order = shop.shippable_order()

    def allowed(method, path, body=None):
        """Tries each role in turn, up to the first that may."""
        for role, key in keys.items():
            if (reply := shop.call(method, f"/v1/admin/{path}", body, headers=bearer(key["key"]))).status < 400:
                return role
            assert outcome(reply) == "forbidden"
    assert [allowed("GET", "orders"), allowed("POST", f"orders/{order['id']}/pack"),
            allowed("POST", f"orders/{order['id']}/ship", PARCEL), allowed("POST", f"orders/{order['id']}/refunds"),
            allowed("POST", f"orders/{order['id']}/payments", {"reference": "r", "amount": 1}),
            allowed("PATCH", "settings", {"shipping_fee": 5}), allowed("GET", "staff-keys"),
            allowed("POST", "login/tokens", {"user_id": "u"})] == [
        "read_only", "fulfilment", "fulfilment", "support", "admin", "admin", "admin", "admin"]
    history = {entry["type"]: entry["by"] for entry in shop.get(f"/v1/admin/orders/{order['id']}/history")["items"]}
    assert pick(history, "order.shipped order.refunded") == (keys["fulfilment"]["name"], keys["support"]["name"])
    assert shop.get("/v1/admin/settings/log")["items"][0]["by"] == keys["admin"]["name"]


def test_a_daemon_that_cannot_learn_of_a_revocation_stops_believing_keys(world_with_own_postgres):
    world = world_with_own_postgres
    shop = world.start()
    admin, metrics = together(lambda role: bearer(new_key(shop, role)["key"]), ["admin", "metrics"])
    world.postgres.stop()
    eventually(lambda: shop.call("GET", "/v1/admin/login", headers=admin).status == 503)
    assert shop.call("GET", "/v1/admin/login", headers=metrics).status == 200
    world.postgres.start()
    eventually(lambda: shop.call("GET", "/v1/admin/login", headers=admin).status == 200)
