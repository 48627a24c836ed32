"""A fresh shop to measure."""

import itertools
import re
import tempfile
from contextlib import ExitStack
from pathlib import Path

from stack.client import Client
from stack.crowd import crowd
from stack.daemon import Daemon
from stack.stores import Postgres, Redis

JWT_SECRET, ADMIN_KEY = "bench-jwt-secret-0123456789abcdef012", "bench-admin-key-0123456789abcdef0123"


def all_answered(run, status):
    if run["lost"] or list(run["statuses"]) != [str(status)]:
        raise SystemExit(f"expected only {status}: {run}")
    return run


class Bench:
    def __init__(self, build, **settings):
        self.build, self.settings, self.first_buyers = build.resolve(), settings, itertools.count(step=1_000_000)

    def __enter__(self):
        with ExitStack() as cleanup:
            self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="shopd-bench-")))
            self.folder.chmod(0o755)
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
        """Every run has buyers of its own."""
        return crowd(self.build / "crowd", JWT_SECRET, port or self.daemon.port, method, path, body,
                     **{"first_buyer": next(self.first_buyers), **options})

    def resident_megabytes(self):
        status = Path(f"/proc/{self.daemon.process.child.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024
