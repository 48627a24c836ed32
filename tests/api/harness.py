"""Daemons on real stores, and a client that holds every reply against the OpenAPI document."""

import csv
import io
import os
import secrets
import signal
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path

import psycopg2
import redis
from openapi import check_reply
from stack.client import Client, instant
from stack.crowd import crowd
from stack.daemon import Daemon
from stack.process import wait_for
from stack.stores import Redis

ROOT = Path(__file__).parents[2]
BUILD = ROOT / os.environ.get("TEST_BUILD", "build")
JWT_SECRET, ADMIN_KEY = "test-jwt-secret-0123456789abcdef0123", "test-admin-key-0123456789abcdef01234"
NO_SUCH_ID = "01900000-0000-7000-8000-000000000000"
ADDRESS = {"recipient": "收件人", "phone": "+86 138-0000-1234", "city": "杭州", "street": "1 Example Road"}
PARCEL = {"carrier": "Post", "tracking_number": "TRACK-1"}


@contextmanager
def scratch_folder():
    with tempfile.TemporaryDirectory(prefix="shopd-test-") as name:
        yield Path(name)


def unique(prefix="u"):
    return f"{prefix}-{secrets.token_hex(6)}"


def seconds(time_text):
    return datetime.fromisoformat(time_text).timestamp()


def sleep_until(time_text, margin=0.02):
    time.sleep(max(0, seconds(time_text) - time.time() + margin))


def eventually(check, within=20):
    """The limit is generous: how fast things happen is for the benchmark to say."""
    return wait_for(check, within, "the condition holds")


def together(function, items, threads=32):
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(function, items))


def outcome(reply):
    """201, or a refusal's code."""
    return reply.body["code"] if reply.status >= 400 else reply.status


def bearer(credential):
    return {"Authorization": f"Bearer {credential}"}


def invalid_field(reply):
    assert outcome(reply) == "invalid_field", reply.body
    return reply.body["field"]


def pick(record, names):
    return tuple(record[name] for name in names.split())


class Shop(Client):
    def call(self, method, path, body=None, **options):
        reply = super().call(method, path, body, **options)
        check_reply(method, path, reply)
        return reply

    def get(self, path, **options):
        return self.ok("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.call("POST", path, body, **options)

    def all_items(self, path, limit=1000, **options):
        items, cursor = [], ""
        while cursor is not None:
            page = self.get(f"{path}{'&' if '?' in path else '?'}limit={limit}&cursor={cursor}", **options)
            items, cursor = items + page["items"], page["next_cursor"]
        return items

    def buy(self, sale, user=None, key=None, **body):
        return self.post(f"/v1/flash-sales/{sale}/orders", body, user=user or unique(), key=key)

    def bought(self, sale, user=None, **body):
        reply = self.buy(sale, user, **body)
        assert reply.status == 201, reply.body
        return reply.body

    def check_out(self, *lines, user=None, key=None, **body):
        """Each line is a SKU's id, or that and a quantity."""
        pairs = [(line, 1) if isinstance(line, str) else line for line in lines]
        return self.post("/v1/orders", {"lines": [{"sku_id": sku, "quantity": n} for sku, n in pairs], **body},
                         user=user or unique(), key=key)

    def placed(self, *lines, **options):
        reply = self.check_out(*(lines or [self.new_sku(10)]), **options)
        assert reply.status == 201, reply.body
        return reply.body

    def new_address(self, user, **parts):
        return self.ok("POST", "/v1/addresses", {**ADDRESS, **parts}, user=user)

    def shippable_order(self, *lines):
        user = unique()
        self.new_address(user)
        order = self.placed(*lines, user=user)
        self.pay(order)
        return self.order(order)

    def staff(self, order, action, key=None, **body):
        return self.post(f"/v1/admin/orders/{order['id']}/{action}", body, key=key)

    def buyer(self, order, action, **body):
        return self.post(f"/v1/orders/{order['id']}/{action}", body, user=order["user_id"])

    def history(self, order):
        return [entry["type"] for entry in self.get(f"/v1/admin/orders/{order['id']}/history")["items"]]

    def set(self, **settings):
        return self.ok("PATCH", "/v1/admin/settings", settings)

    def export(self, subject, query=""):
        text = self.get(f"/v1/admin/{subject}/export{query}").decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text, newline="")))

    def import_csv(self, content, query="", content_type="text/csv", key=None):
        return self.post(f"/v1/admin/products/import{query}", content.encode() if isinstance(content, str) else content,
                         headers={"Content-Type": content_type}, key=key)

    def take_seat(self, offer, beside=None, user=None, key=None, **body):
        """Opens a team, or joins that of the order `beside`."""
        body = {"sku_id": offer["sku_ids"][0], "team_id": beside and beside["team_id"], **body}
        return self.post(f"/v1/group-buys/{offer['id']}/orders", body, user=user or unique(), key=key)

    def seated(self, offer, beside=None, **options):
        reply = self.take_seat(offer, beside, **options)
        assert reply.status == 201, reply.body
        return reply.body

    def team(self, order):
        return pick(self.get(f"/v1/teams/{order['team_id']}"), "status locked paid")

    def quote(self, offer, user=None, query=""):
        return self.call("GET", f"/v1/skus/{offer['sku_ids'][0]}/group-buy{query}", user=user)

    def cancel(self, order):
        return self.post(f"/v1/orders/{order['id']}/cancel", user=order["user_id"])

    def pay(self, order, **body):
        return self.post(f"/v1/admin/orders/{order['id']}/payments",
                         {"reference": unique("pay"), "amount": order["total"], **body})

    def start_payment(self, order, provider, **body):
        return self.buyer(order, "payments", provider=provider, **body)

    def attempt(self, order, provider, **body):
        reply = self.start_payment(order, provider, **body)
        assert reply.status == 201, reply.body
        return reply.body

    def paid_through(self, provider, order=None):
        order = order or self.placed()
        assert provider.notify(self, provider.pay(self.attempt(order, provider.name))).status == 204
        return self.order(order)

    def await_status(self, order, status, within=20):
        return eventually(lambda: (found := self.order(order))["status"] == status and found, within)

    def order(self, order):
        return self.get(f"/v1/admin/orders/{order['id']}")

    def sale_counts(self, sale):
        return pick(self.get(f"/v1/admin/flash-sales/{sale}"), "remaining reserved sold returned")

    def sku_counts(self, sku):
        return pick(self.get(f"/v1/admin/skus/{sku}"), "available reserved sold in_sales")

    def rush(self, sale, buyers, **options):
        """A crowd of different buyers. Returns the count of each status."""
        run = crowd(BUILD / "crowd", JWT_SECRET, self.daemon.port, "POST", f"/v1/flash-sales/{sale}/orders", "{}",
                    buyers=buyers, **{"seconds": 60, **options})
        assert run["lost"] == 0
        return {int(status): count for status, count in run["statuses"].items()}

    def kill(self):
        self.daemon.process.stop(signal.SIGKILL)


class World:
    """A new database and a Redis. At the end the audit must pass, and each daemon must exit cleanly."""

    def __init__(self, postgres):
        self.postgres, self.database, self.shops = postgres, unique("shop").replace("-", "_"), []
        self.damaged = False  # on purpose

    def __enter__(self):
        self.cleanup = ExitStack()
        self.folder = self.cleanup.enter_context(scratch_folder())
        self.redis_server = Redis(self.folder)
        self.cleanup.callback(self.redis_server.stop)
        self.redis = redis.Redis.from_url(self.redis_server.url, decode_responses=True)
        self.owner = f"{self.database}_owner"  # no superuser, as in docs/operations.md
        self.postgres.sql(f"create role {self.owner} login password '{self.postgres.password}';"
                          f"create database {self.database} owner {self.owner}")
        self.url = self.postgres.url(self.database, self.owner)
        return self

    def __exit__(self, *_):
        with self.cleanup:
            for shop in self.shops:
                if shop.daemon.process.child.returncode != -signal.SIGKILL:
                    shop.daemon.stop()
                assert self.damaged or '"level":"error"' not in shop.daemon.log.read_text(), shop.daemon.log.read_text()
            if self.shops and not self.damaged:
                audit = self.audit()
                assert audit.returncode == 0, audit.stdout + audit.stderr

    def daemon(self, **settings):
        return Daemon(BUILD / "shopd", self.folder, {
            "postgres_url": self.url, "redis_url": self.redis_server.url, "jwt_secret": JWT_SECRET,
            "admin_key": ADMIN_KEY, **settings})

    def launch(self, **settings):
        shop = Shop(self.daemon(**settings))
        shop.daemon.launch()
        self.cleanup.callback(shop.daemon.process.stop, signal.SIGKILL)
        self.shops.append(shop)
        return shop

    def start(self, **settings):
        shop = self.launch(**settings)
        shop.daemon.wait_until_ready()
        return shop

    def url_through(self, relay):
        return self.url.replace(f":{self.postgres.port}/", f":{relay.server_address[1]}/")

    def audit(self):
        return self.daemon().command("audit")

    @contextmanager
    def transaction(self):
        with closing(psycopg2.connect(self.url)) as connection, connection, connection.cursor() as cursor:
            yield cursor

    def sql(self, text, *values):
        with self.transaction() as cursor:
            cursor.execute(text, values or None)
            return cursor.fetchall() if cursor.description else None

    def hasten_order(self, order):
        """Makes it due now, so that a test need not race a short window. The sweep finds it."""
        self.sql("update orders set pay_deadline = now(), due_at = now() where id = %s", order["id"])

    def hasten_teams(self, offer, seconds=0):
        """Likewise for an offer's teams and their unpaid orders. Returns their new end."""
        end = instant(seconds)
        self.sql("""update teams set ends_at = %s where group_buy_id = %s;
                    update orders set pay_deadline = %s, due_at = %s
                    where group_buy_id = %s and status = 'pending_payment'""", end, offer["id"], end, end, offer["id"])
        return end

    @contextmanager
    def locked(self, table, row_id):
        with self.transaction() as cursor:
            cursor.execute(f"select from {table} where id = %s for update", [row_id])
            yield
