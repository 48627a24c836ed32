"""The small shop and the large one, filled from a fixed seed."""

import random
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from bench import Bench
from stack.client import instant

WORDS = "red green steel cotton 龙井 红茶 耳机 陶瓷 phone cable lamp shirt kettle travel mini pro".split()
ADDRESS_OWNERS = 150_000  # the first buyers, in either shop


@dataclass
class Size:
    name: str
    skus: int
    orders: int  # with a team for every 50
    buyers: int
    past_sales: int
    open_sales: int
    offers: int


SMALL, LARGE = Size("small", 1000, 10_000, 2000, 9, 20, 2), Size("large", 100_000, 5_000_000, 1_000_000, 900, 100, 100)


def product_sheet(skus, chance, prefix=""):
    titles = [" ".join(chance.sample(WORDS, 3)) + f" {n}" for n in range(skus // 2)]
    return ("product_code,title,sku,price,stock,category,options,description\n" + "".join(
        f"{prefix}P{n // 2},{titles[n // 2]},{prefix}S{n},{chance.randrange(1000, 99999) / 100:.2f},10000000,"
        f"{WORDS[n // 2 % 16]},size={n % 2},{titles[n // 2] * 5}\n" for n in range(skus))).encode()


def fill(bench, size):
    shop, chance = bench.shop, random.Random(1)
    shop.ok("POST", "/v1/admin/products/import", product_sheet(size.skus, chance), headers={"Content-Type": "text/csv"})
    skus = chance.sample(bench.column("select id from skus order by id"), size.past_sales + size.open_sales + size.offers)
    month = {"ends_at": instant(30 * 86400)}
    past = [shop.new_sale(1_000_000, sku_id=skus.pop(), per_user_limit=100) for _ in range(size.past_sales)]
    for _ in range(size.open_sales):
        shop.new_sale(1000, sku_id=skus.pop(), **month)
    for sku in skus:
        shop.new_offer(sku_ids=[sku], **month)
    values = {"now": instant(0), "addresses": ADDRESS_OWNERS, **vars(size)}
    bench.daemon.stop()
    bench.postgres.sql("".join(f"\\set {name} {value}\n" for name, value in values.items())
                       + Path(__file__).with_name("history.sql").read_text())
    bench.daemon.start()
    for sale in past:
        shop.ok("POST", f"/v1/admin/flash-sales/{sale}/close")
    shop.ok("PATCH", "/v1/admin/settings", {"address_reads_per_second": 1_000_000, "address_burst": 1_000_000,
                                            "cash_on_delivery": True})
    bench.postgres.sql("vacuum (freeze, analyze); checkpoint")


def filled(build, size, folder):
    """The folder of a stopped PostgreSQL that holds this shop. It is made unless an earlier run left it."""
    kept = folder / size.name
    if not kept.exists():
        print(f"Filling the {size.name} shop...", file=sys.stderr)
        folder.mkdir(parents=True, exist_ok=True)
        with Bench(build) as bench:
            fill(bench, size)
            gaps = bench.postgres.sql("select pg_relation_filepath('orders')") + "_fsm"
            bench.daemon.stop()
            bench.postgres.stop()
            # A bulk load leaves room for one small row in every page. A shop that grew order by order has used it.
            (bench.postgres.folder / "data" / gaps).unlink()
            subprocess.run(["mv", bench.postgres.folder, kept], check=True)  # which keeps the owner
    return kept
