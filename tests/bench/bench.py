"""A shop to measure, with stores of its own."""

import functools
import itertools
import json
import re
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from stack.client import Client, sign_token
from stack.crowd import crowd
from stack.daemon import Daemon
from stack.process import Process, free_port, is_listening
from stack.stores import Postgres, Redis

JWT_SECRET, ADMIN_KEY = "bench-jwt-secret-0123456789abcdef012", "bench-admin-key-0123456789abcdef0123"
ROUTES_CALLED = set()


def all_answered(run, *statuses):
    if run["lost"] or not set(map(int, run["statuses"])) <= set(statuses):
        raise SystemExit(f"expected only {statuses}: {run}")
    return run


def buyer(number):
    """The user id that the crowd gives to this buyer."""
    return f"u{number * 2654435761 % 2 ** 32}"


@functools.cache
def token(user):
    return sign_token(JWT_SECRET, {"sub": user, "exp": int(time.time()) + 86400})


def route_of(method, path):
    return f"{method} {re.sub(r'[0-9a-f]{8}-[0-9a-f-]{27}', '{id}', path.split('?')[0])}"


class Bench:
    def __init__(self, build, copy_of=None, **settings):
        self.build, self.copy_of, self.settings = build.resolve(), copy_of, settings
        self.first_buyers = itertools.count(10_000_000, step=1_000_000)

    def __enter__(self):
        with ExitStack() as cleanup:
            self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="shopd-bench-")))
            self.folder.chmod(0o755)
            if self.copy_of:
                subprocess.run(["cp", "-a", self.copy_of, self.folder / "postgres"], check=True)
                subprocess.run(["sync"], check=True)
            self.postgres = Postgres(self.folder, ["shared_buffers=512MB", "max_wal_size=4GB"])
            cleanup.callback(self.postgres.crash)
            self.redis = Redis(self.folder, with_password=False)
            cleanup.callback(self.redis.stop)
            self.daemon = Daemon(self.build / "shopd", self.folder, {
                "postgres_url": self.postgres.url(), "redis_url": self.redis.url, "jwt_secret": JWT_SECRET,
                "admin_key": ADMIN_KEY, **self.settings}).start()
            cleanup.callback(self.daemon.stop)
            self.shop = Client(self.daemon)
            self.cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self.cleanup.close()

    def crowd(self, method, path, body="", port=None, **options):
        """Unless told otherwise, every run has new buyers."""
        ROUTES_CALLED.add(route_of(method, options["requests"][0][0] if path == "-" else path))
        return crowd(self.build / "crowd", JWT_SECRET, port or self.daemon.port, method, path, body,
                     **{"first_buyer": next(self.first_buyers), **options})

    def load(self, method, requests, *statuses, once=False, **options):
        """A request is a path, or (path, body) or (path, body, user). Staff paths get the admin key."""
        def line(path, body=None, user=None):
            credential = [ADMIN_KEY] if path.startswith(("/v1/admin/", "/metrics")) else [token(user)] if user else []
            return path, "" if body is None else json.dumps(body), *credential
        lines = [line(request) if isinstance(request, str) else line(*request) for request in requests]
        options = {"seconds": 1, **({"buyers": len(lines)} if once else {}), **options}
        return all_answered(self.crowd(method, "-", requests=lines, **options), *statuses or [200])

    def timed(self, method, path, body=None, **options):
        ROUTES_CALLED.add(route_of(method, path))
        start = time.monotonic()
        self.shop.ok(method, path, body, **options)
        return {"p50_ms": (time.monotonic() - start) * 1000}

    def rows(self, query):
        return [line.split("|") for line in self.postgres.sql(query).splitlines()]

    def column(self, query):
        return self.postgres.sql(query).split()

    def start_nginx(self, name, config):
        """In `config`, @PORT@ stands for the port that is returned."""
        port = free_port()
        (self.folder / f"{name}.conf").write_text(config.replace("@PORT@", str(port)))
        nginx = Process(["/usr/sbin/nginx", "-p", self.folder, "-e", "stderr", "-c", f"{name}.conf"],
                        self.folder / f"{name}.log")
        self.cleanup.callback(nginx.stop)
        nginx.wait_until(lambda: is_listening(port), 5)
        return port

    def megabytes(self, kind="VmRSS"):
        status = Path(f"/proc/{self.daemon.process.child.pid}/status").read_text()
        return int(re.search(rf"{kind}:\s+(\d+)", status)[1]) / 1024
