"""Walks every route. The OpenAPI document is written from the table that the daemon routes by."""

import re

import pytest
from harness import ADDRESS, ADMIN_KEY, NO_SUCH_ID, outcome, unique
from openapi import OPERATIONS

ROLES = "admin", "read_only", "fulfilment", "support", "metrics"
STAFF = [(method, route, operation["x-roles"]) for method, route, operation in OPERATIONS if "x-roles" in operation]
BUYER = [(method, route, operation) for method, route, operation in OPERATIONS
         if {"buyerToken": []} in operation["security"]]
OPEN_TO_ALL = (r"GET /(healthz|readyz|openapi.json)"
               r"|GET /v1/(shop|products|categories|flash-sales|group-buys|teams)(/\{id\}|/slots)?"
               r"|(GET|POST) /v1/login/.+|POST /v1/payments/\w+/notifications")
SHARED_SUBJECTS = "flash-sales", "group-buys", "skus", "cart"  # their ids belong to no buyer


def call_with(shop, credential, method, route):
    headers = {"Authorization": credential and f"Bearer {credential}"}
    return shop.call(method, route.replace("{id}", NO_SUCH_ID), b"{" if method != "GET" else None, headers=headers)


def new_key(shop, role):
    return shop.ok("POST", "/v1/admin/staff-keys", {"name": unique(), "role": role})


def test_only_the_expected_routes_are_open():
    assert [route for method, route, operation in OPERATIONS
            if not operation["security"] and not re.fullmatch(OPEN_TO_ALL, f"{method} {route}")] == []
    assert {route for _, route, _ in STAFF} == {
        route for _, route, _ in OPERATIONS if route.startswith("/v1/admin/") or route == "/metrics"}


def test_no_role_reaches_beyond_its_job():
    for method, route, roles in STAFF:
        assert "metrics" not in roles or route in ("/metrics", "/v1/admin/login")
        assert "read_only" not in roles or method == "GET"
        if re.search("staff-keys|tokens", route) or method != "GET" and re.search("webhooks|settings|payments", route):
            assert roles == ["admin"], route
        assert "fulfilment" not in roles or method == "GET" or not re.search(r"/refunds$|approve|complete|retry", route)


def test_every_guarded_route_refuses_a_missing_credential_and_the_other_kind(world):
    shop = world.start()
    deleted, valid = new_key(shop, "admin"), new_key(shop, "admin")["key"]
    shop.ok("DELETE", f"/v1/admin/staff-keys/{deleted['id']}")
    for method, route, _ in STAFF:
        for credential in "", "wrong", ADMIN_KEY[:-1], deleted["key"], shop.token("admin"):
            assert outcome(call_with(shop, credential, method, route)) == "unauthorized", route
    for method, route, operation in BUYER:
        for credential in "", "wrong", ADMIN_KEY, valid:
            assert outcome(call_with(shop, credential, method, route)) == "unauthorized", route
        if {} not in operation["security"]:
            assert outcome(shop.call(method, route.replace("{id}", NO_SUCH_ID))) == "unauthorized", route


@pytest.mark.parametrize("role", ROLES)
def test_every_staff_route_admits_its_roles_and_no_other(world, role):
    """The body is broken, so an admitted write does nothing."""
    shop = world.start()
    key = new_key(shop, role)["key"]
    for method, route, roles in STAFF:
        reply = call_with(shop, key, method, route)
        assert reply.status in ((200, 400, 404, 422) if role in roles else (403,)), (route, reply.body)


class Victim:
    def __init__(self, shop):
        self.shop, self.user = shop, unique()
        self.address = shop.new_address(self.user)["id"]
        self.order = shop.placed(user=self.user)
        self.ids = {"addresses": self.address, "orders": self.order["id"]}

    def belongings(self):
        return {**self.shop.order(self.order), "server_time": None}, self.shop.get("/v1/addresses", user=self.user)


def test_every_route_treats_another_buyers_id_as_one_that_does_not_exist(world):
    shop = world.start(sandbox_payments="true")
    owned = [(method, route) for method, route, _ in BUYER if "{id}" in route and route.split("/")[2] not in SHARED_SUBJECTS]
    assert len(owned) >= 10
    for method, route in owned:
        victim, intruder = Victim(shop), unique()
        victim.ids["payments"] = shop.buyer(victim.order, "payments", provider="sandbox").body["id"]
        before, subject = victim.belongings(), route.split("/")[2]

        def call(user, target):
            body = {"PUT /v1/addresses/{id}": ADDRESS, "POST /v1/orders/{id}/payments": {"provider": "sandbox"},
                    "PUT /v1/orders/{id}/address": {"address_id": shop.new_address(user)["id"]},
                    "POST /v1/orders/{id}/refund-request": {"reason": "Too small"}}.get(f"{method} {route}")
            return shop.call(method, route.replace("{id}", target), body, user=user)

        reply = call(intruder, victim.ids[subject])
        assert (reply.status, reply.body) == (404, call(intruder, NO_SUCH_ID).body), route
        assert victim.belongings() == before
        assert call(victim.user, victim.ids[subject]).status in (200, 201, 204, 409), route


def test_no_route_takes_another_buyers_address(shop):
    victim, sku, offer = Victim(shop), shop.new_sku(100), shop.new_offer()
    taking = [(method, route) for method, route, operation in BUYER if "'address_id'" in str(operation.get("requestBody"))]
    assert len(taking) >= 5
    for method, route in taking:
        intruder = unique()
        shop.ok("PUT", f"/v1/cart/skus/{sku}", {"quantity": 1}, user=intruder)
        target, body = {
            "/v1/orders": ("", {"lines": [{"sku_id": sku, "quantity": 1}]}), "/v1/cart/checkout": ("", {}),
            "/v1/flash-sales/{id}/orders": (shop.new_sale(1), {}),
            "/v1/group-buys/{id}/orders": (offer["id"], {"sku_id": offer["sku_ids"][0]}),
            "/v1/orders/{id}/address": (shop.placed(sku, user=intruder)["id"], {}),
        }[route]
        foreign, unknown, own = (
            shop.call(method, route.replace("{id}", target), {**body, "address_id": address}, user=intruder)
            for address in (victim.address, NO_SUCH_ID, shop.new_address(intruder)["id"]))
        assert foreign.body == unknown.body and foreign.body["field"] == "address_id" and own.status in (200, 201), route


def test_no_list_shows_another_buyers_things(shop):
    victim, sku = Victim(shop), shop.new_sku(1)
    shop.ok("PUT", f"/v1/cart/skus/{sku}", {"quantity": 1}, user=victim.user)
    for method, route, _ in BUYER:
        if method == "GET" and "{id}" not in route:
            seen = str(shop.get(f"{route}?user_id={victim.user}", user=unique()))
            assert not any(mark in seen for mark in (victim.user, sku, *victim.ids.values())), route
