"""`make rush`: a crowd that swells, sells the demo's sale out and ebbs. Most of its winners pay."""

import json
import math
import os
import re
import secrets
import sys
import time
from collections import Counter
from pathlib import Path

from .client import Client
from .crowd import crowd
from .daemon import Daemon
from .demo import FOLDER
from .demo_shop import ensure_units
from .process import StackError, is_listening

PEAK_BUYERS_PER_SECOND = 400
SECONDS_MAX = 120
CROWD_BUYER = re.compile(r"u\d+")  # as tests/bench/crowd.c names them; a visitor pays for their own orders
PAYING_SHARE = 0.35  # of the unpaid orders, each second


def running_demo() -> tuple[Client, str]:
    """A client of the demo, and its sale."""
    path = FOLDER / "env"
    variables = dict(re.findall(r"export (\w+)='(.*)'", path.read_text())) if path.exists() else {}
    port = int(variables.get("SHOP", ":0").rpartition(":")[2])
    if not port or not is_listening(port):
        raise StackError("the demo is not running; start it with `make run` in another terminal")
    keys = {key: variables[f"SHOPD_{key.upper()}"] for key in ("jwt_secret", "admin_key")}
    return Client(Daemon(Path("shopd"), FOLDER, keys, port)), variables["SALE"]


def duration() -> int:
    text = os.environ.get("RUSH_SECONDS", "45")
    if not text.isdecimal() or not 1 <= int(text) <= SECONDS_MAX:
        raise StackError(f"RUSH_SECONDS must be a whole number from 1 to {SECONDS_MAX}")
    return int(text)


def pay_some(program: Path, shop: Client, sale: str) -> None:
    unpaid = shop.ok("GET", f"/v1/admin/orders?flash_sale_id={sale}&status=pending_payment&limit=1000")["items"]
    payments = [(f"/v1/admin/orders/{order['id']}/payments",
                 json.dumps({"reference": order["id"], "amount": order["total"]}),
                 str(shop.daemon.settings["admin_key"]))
                for order in unpaid[:int(len(unpaid) * PAYING_SHARE)] if CROWD_BUYER.fullmatch(order["user_id"])]
    if payments:
        crowd(program, shop.daemon.settings["jwt_secret"], shop.daemon.port, "POST", "-", connections=16,
              buyers=len(payments), requests=payments)


def rush(program: Path) -> None:
    seconds = duration()
    shop, sale = running_demo()
    waves = [math.ceil(PEAK_BUYERS_PER_SECOND * math.sin(math.pi * (second + 0.5) / seconds) ** 2)
             for second in range(seconds)]
    units = sum(waves) // 2
    ensure_units(shop, shop.ok("GET", f"/v1/admin/flash-sales/{sale}")["sku_id"], units)
    shop.ok("POST", f"/v1/admin/flash-sales/{sale}/stock", {"delta": units})
    print(f"{sum(waves):,} buyers come over {seconds} s, and the sale has {units:,} more units. Watch at\n"
          f"http://127.0.0.1:{shop.daemon.port}/admin/sales/{sale}", flush=True)

    statuses: Counter[str] = Counter()
    first_buyer = secrets.randbelow(10 ** 9)
    for buyers in waves:
        began = time.monotonic()
        statuses.update(crowd(program, shop.daemon.settings["jwt_secret"], shop.daemon.port, "POST",
                              f"/v1/flash-sales/{sale}/orders", "{}", connections=32, buyers=buyers,
                              first_buyer=first_buyer)["statuses"])
        first_buyer += buyers
        pay_some(program, shop, sale)
        time.sleep(max(0, began + 1 - time.monotonic()))
    print(f"{statuses['201']:,} got an order, and {statuses.total() - statuses['201']:,} were refused.")


def main() -> None:
    try:
        rush(Path(sys.argv[1]))
    except KeyboardInterrupt:
        pass
    except (StackError, OSError) as error:
        sys.exit(f"make rush: {error}")


if __name__ == "__main__":
    main()
