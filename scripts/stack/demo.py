"""`make run`: a demo shop whose data stays in .run/ between runs."""

import fcntl
import os
import signal
import sys
import time
from contextlib import ExitStack, suppress
from http.client import HTTPException
from pathlib import Path

from .client import Client
from .daemon import Daemon
from .demo_shop import fill, tend
from .process import StackError, is_listening
from .stores import Postgres, Redis, kept_secret

FOLDER = Path(".run").resolve()
TEND_EVERY_SECONDS = 2


def local_time_zone() -> str:
    return str(Path("/etc/localtime").resolve()).partition("/zoneinfo/")[2] or "UTC"


def write_settings(daemon: Daemon, sale: str) -> None:
    variables = {f"SHOPD_{key.upper()}": value for key, value in daemon.settings.items()}
    variables |= {"SHOP": f"http://127.0.0.1:{daemon.port}", "SALE": sale}
    draft = FOLDER / "env.new"
    draft.write_text("".join(f"export {name}='{value}'\n" for name, value in variables.items()))
    draft.rename(FOLDER / "env")


def announce(daemon: Daemon) -> None:
    address = f"http://127.0.0.1:{daemon.port}"
    print(f"""
Storefront      {address}/
Console         {address}/admin/   Staff key: {daemon.settings['admin_key']}
API reference   {address}/docs/

The log is {os.path.relpath(daemon.log)}. Ctrl-C stops the shop.
In another terminal, `make rush` sends a crowd at the running sale, and this buys in it through the API:

  cd '{Path.cwd()}' && . .run/env
  curl $SHOP/v1/flash-sales/$SALE
  curl -X POST $SHOP/v1/flash-sales/$SALE/orders -H "Authorization: Bearer $(build/shopd token buyer-$RANDOM)"
  curl $SHOP/v1/admin/flash-sales/$SALE -H "Authorization: Bearer $SHOPD_ADMIN_KEY"
""", flush=True)


def keep_lively(shop: Client, sale: str) -> None:
    """Returns once the daemon has exited."""
    while shop.daemon.process.child.poll() is None:
        time.sleep(TEND_EVERY_SECONDS)
        # Visitors can change anything in the console, and what they rule out must not stop the shop.
        with suppress(StackError, OSError, HTTPException):
            if (running := tend(shop)) != sale:
                write_settings(shop.daemon, sale := running)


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
            "postgres_url": postgres.url(), "redis_url": redis.url, "shop_name": "Demo Shop",
            "time_zone": local_time_zone(), "sandbox_payments": "true", "guest_login": "true",
            "jwt_secret": kept_secret(FOLDER / "jwt.secret"), "admin_key": kept_secret(FOLDER / "admin.key")}, port)
        daemon.launch()
        running.callback(daemon.process.stop)
        daemon.wait_until_ready()
        shop = Client(daemon)
        fill(shop)
        write_settings(daemon, sale := tend(shop))
        announce(daemon)
        keep_lively(shop, sale)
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
