"""A small client for the API."""

import base64
import hmac
import http.client
import json
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from email.message import Message
from typing import Any

from .daemon import Daemon
from .process import StackError, wait_for

Json = dict[str, Any]


def instant(seconds_from_now: float) -> str:
    return (datetime.now(timezone.utc) + timedelta(seconds=seconds_from_now)).isoformat(timespec="milliseconds")


def sign_token(secret: str, claims: Json, header: Json | None = None) -> str:
    def encode(data: bytes) -> bytes:
        return base64.urlsafe_b64encode(data).rstrip(b"=")

    parts = (header or {"alg": "HS256", "typ": "JWT"}, claims)
    signed = b".".join(encode(json.dumps(part, separators=(",", ":")).encode()) for part in parts)
    return (signed + b"." + encode(hmac.digest(secret.encode(), signed, "sha256"))).decode()


@dataclass
class Reply:
    status: int
    headers: Message
    body: Any  # parsed, if it is JSON


class Client:
    """Calls as the named user; with no user, admin paths get the admin key."""

    def __init__(self, daemon: Daemon) -> None:
        self.daemon = daemon

    def token(self, user: str) -> str:
        return sign_token(str(self.daemon.settings["jwt_secret"]), {"sub": user, "exp": int(time.time()) + 3600})

    def call(self, method: str, path: str, body: object = None, *, user: str | None = None, key: str | None = None,
             headers: Mapping[str, str] | None = None) -> Reply:
        sent = {"Idempotency-Key": key} if key is not None else {}
        if user is not None:
            sent["Authorization"] = f"Bearer {self.token(user)}"
        elif path.startswith("/v1/admin/"):
            sent["Authorization"] = f"Bearer {self.daemon.settings['admin_key']}"
        if body is not None:
            sent["Content-Type"] = "application/json"
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection = http.client.HTTPConnection("127.0.0.1", self.daemon.port, timeout=120)
        try:
            connection.request(method, path, data, {**sent, **(headers or {})})
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        is_json = content and "json" in response.getheader("Content-Type", "")
        return Reply(response.status, response.headers, json.loads(content) if is_json else content)

    def ok(self, method: str, path: str, body: object = None, **options: Any) -> Any:
        reply = self.call(method, path, body, **options)
        if reply.status // 100 != 2:
            raise StackError(f"{method} {path} answered {reply.status}: {reply.body}")
        return reply.body

    def new_sku(self, stock: int, price: int = 1000, **product: object) -> str:
        sku = {"code": secrets.token_hex(6), "price": price, "stock": stock}
        body: Json = {"title": "Phone 128G black", "skus": [sku], **product}
        return str(self.ok("POST", "/v1/admin/products", body)["skus"][0]["id"])

    def new_offer(self, stock: int = 100, **terms: object) -> Json:
        """A running group buy for teams of three, at 200 off."""
        offer: Json = self.ok("POST", "/v1/admin/group-buys", {
            "sku_ids": terms.get("sku_ids") or [self.new_sku(stock)], "team_size": 3, "team_window_seconds": 3600,
            "starts_at": instant(-1), "ends_at": instant(3600), "discount": {"kind": "amount_off", "amount": 200}, **terms})
        return offer

    def new_sale(self, stock: int, **terms: object) -> str:
        """A running, preloaded sale."""
        sale = self.ok("POST", "/v1/admin/flash-sales", {
            "sku_id": terms.get("sku_id") or self.new_sku(stock), "price": 500, "stock": stock,
            "starts_at": instant(-1), "ends_at": instant(3600), **terms})
        preload = f"/v1/admin/flash-sales/{sale['id']}/preload"  # refused for a second after Redis was slow
        wait_for(lambda: self.call("POST", preload).status == 200, 10, "the sale is preloaded")
        return str(sale["id"])
