"""`make run`: a demo shop whose data stays in .run/ between runs."""

import fcntl
import os
import signal
import sys
from contextlib import ExitStack
from pathlib import Path

from .client import Client, instant
from .daemon import Daemon
from .process import StackError, is_listening
from .stores import Postgres, Redis, kept_secret

FOLDER = Path(".run").resolve()
PRODUCTS = [
    {"title": "Noise-cancelling headphones", "skus": [
        {"code": "HEADPHONES-BLACK", "price": 129900, "stock": 5000, "options": {"colour": "black"}},
        {"code": "HEADPHONES-SAND", "price": 129900, "stock": 300, "options": {"colour": "sand"}}]},
    {"title": "龙井茶 Longjing tea, 250 g", "skus": [{"code": "TEA-250", "price": 16800, "stock": 800}]},
    {"title": "Cotton T-shirt", "skus": [
        {"code": f"SHIRT-{size}", "price": 7900, "stock": 200, "options": {"size": size}} for size in "SML"]},
]


def running_sale(shop: Client) -> str:
    """Fills an empty shop, and starts a sale unless one has units left."""
    if not shop.ok("GET", "/v1/products")["items"]:
        for product in PRODUCTS:
            shop.ok("POST", "/v1/admin/products", product)
    for sale in shop.ok("GET", "/v1/flash-sales?limit=1000")["items"]:
        if sale["status"] == "active":
            return str(sale["id"])
    products = shop.ok("GET", "/v1/products?limit=1000")["items"]
    sku = max((sku for product in products for sku in product["skus"]), key=lambda sku: int(sku["available"]))
    return shop.new_sale(min(100, sku["available"]), sku_id=sku["id"], price=max(1, sku["price"] // 2),
                         ends_at=instant(7 * 86400))


def write_settings(daemon: Daemon, sale: str) -> None:
    variables = {f"SHOPD_{key.upper()}": value for key, value in daemon.settings.items()}
    variables |= {"SHOP": f"http://127.0.0.1:{daemon.port}", "SALE": sale}
    (FOLDER / "env").write_text("".join(f"export {name}='{value}'\n" for name, value in variables.items()))


def announce(daemon: Daemon) -> None:
    print(f"""
shopd is serving at http://127.0.0.1:{daemon.port}. Its log is {os.path.relpath(daemon.log)}. Ctrl-C stops it.
To buy in the demo sale, paste this into another terminal:

  cd '{Path.cwd()}' && . .run/env
  curl $SHOP/v1/flash-sales/$SALE
  curl -X POST $SHOP/v1/flash-sales/$SALE/orders -H "Authorization: Bearer $(build/shopd token buyer-$RANDOM)"
  curl $SHOP/v1/admin/flash-sales/$SALE -H "Authorization: Bearer $SHOPD_ADMIN_KEY"
""", flush=True)


def serve(binary: Path, port: int) -> None:
    FOLDER.mkdir(0o700, exist_ok=True)
    with ExitStack() as running:
        try:
            fcntl.flock(running.enter_context(open(FOLDER / "lock", "w")), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise StackError("the demo is already running from this folder") from None
        if is_listening(port):
            raise StackError(f"port {port} is taken; choose another, as in: make run PORT={port + 1}")
        postgres = Postgres(FOLDER)
        running.callback(postgres.stop)
        redis = Redis(FOLDER)
        running.callback(redis.stop)
        daemon = Daemon(binary, FOLDER, {
            "postgres_url": postgres.url(), "redis_url": redis.url,
            "jwt_secret": kept_secret(FOLDER / "jwt.secret"), "admin_key": kept_secret(FOLDER / "admin.key")}, port)
        daemon.launch()
        running.callback(daemon.process.stop)
        daemon.wait_until_ready()
        write_settings(daemon, running_sale(Client(daemon)))
        announce(daemon)
        daemon.process.child.wait()
        raise daemon.process.failure()


def interrupt_once(*_: object) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, interrupt_once)
    try:
        serve(Path(sys.argv[1]), int(os.environ.get("PORT") or 8080))
    except KeyboardInterrupt:
        print("\nStopped. The shop's data stays in .run/.")
    except StackError as error:
        sys.exit(f"make run: {error}")


if __name__ == "__main__":
    main()
