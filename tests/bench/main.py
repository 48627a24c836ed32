"""Measures shopd on a small shop and a large one, beside reference designs. See docs/performance.md."""

import argparse
import json
import re
import resource
import tempfile
from contextlib import ExitStack
from pathlib import Path

import buyer_routes
import staff_routes
from bench import ROUTES_CALLED, Bench
from deadlines import measure_deadlines
from race import race
from shops import LARGE, SMALL, filled
from table import Table, median_run
from waves import WAVES

PARTS = ["lists", "buyers", "staff", "race", "waves", "deadlines"]
SETTINGS = {"webhooks_allow_private": "true", "sandbox_payments": "true", "guest_login": "true"}
UNTIMED = re.compile(r"/wechat/|/stripe/| /(healthz|readyz|openapi.json)$")  # they time a provider, or do no work


def side_by_side(table, title, parts, benches, reading_rounds=1):
    table.section(title)
    results = {}
    for part in parts:
        for (name, on_small), (_, on_large) in zip(*map(part, benches)):
            rounds = [(on_small(), on_large()) for _ in range(reading_rounds if name.startswith("GET ") else 1)]
            results[name] = [median_run(runs) for runs in zip(*rounds)]
            table.row(name, *results[name])
    return results


def judge_worst(table, name, figures, limit, form):
    over = sorted((row for row in figures if figures[row] > limit), key=figures.get, reverse=True)
    listed = "; ".join(f"{form.format(figures[row])} for {row}" for row in over or [max(figures, key=figures.get)])
    table.judge(name, listed, f"at most {form.format(limit)}", not over)


def measure(table, options, small, large):
    both = [small, large]
    if "lists" in options.only:
        runs = side_by_side(table, "Staff lists and searches, under /v1/admin/", [staff_routes.lists], both)
        judge_worst(table, "the slowest staff list", {name: pair[1]["p50_ms"] for name, pair in runs.items()}, 100,
                    "{:.0f} ms")
    if "buyers" in options.only:
        runs = side_by_side(table, "Buyers' other routes", buyer_routes.PARTS, both, options.rounds)
        judge_worst(table, "a buyer's route, small / large",
                    {name: a["per_second"] / b["per_second"] for name, (a, b) in runs.items()}, 1.5, "{:.2f}x")
    if "staff" in options.only:
        side_by_side(table, "Other staff routes", staff_routes.PARTS, both)
    if "race" in options.only:
        race(table, both, options.rounds, re.compile(options.rows).search)
    if "waves" in options.only:
        table.section("Waves")
        for wave in WAVES:
            if re.search(options.rows, wave.__name__):
                wave(table, large)
    if "staff" in options.only:  # last, as PostgreSQL vacuums and writes for minutes afterwards
        side_by_side(table, "Bulk work", [staff_routes.bulk_work], both)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument("--rounds", type=int, default=3, help="of the race, and of buyers' reads")
    parser.add_argument("--rows", default="", help="a pattern for the rows of the race, or the waves")
    parser.add_argument("--shops", type=Path, help="keep the filled shops in this folder, for later runs on the same schema")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with ExitStack() as cleanup:
        folder = options.shops or Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="shopd-shops-")))
        shops = [filled(options.build, size, folder) for size in (SMALL, LARGE)]
        benches = [cleanup.enter_context(Bench(options.build, shop, **SETTINGS)) for shop in shops]
        print(f"Idle daemons: {benches[0].megabytes():.0f} MB and {benches[1].megabytes():.0f} MB resident.\n")
        table = Table()
        measure(table, options, *benches)
    table.finish()
    if "deadlines" in options.only:
        measure_deadlines(options.build)
    paths = json.loads((Path(__file__).parents[2] / "docs/openapi.json").read_text())["paths"]
    missed = {f"{method.upper()} {path}" for path in paths for method in paths[path]} - ROUTES_CALLED
    if options.only == PARTS and (missed := sorted(route for route in missed if not UNTIMED.search(route))):
        raise SystemExit(f"These routes have no row: {', '.join(missed)}")


if __name__ == "__main__":
    main()
