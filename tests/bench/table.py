"""The one table that the benchmark prints, in Markdown, and the targets that it is held against."""

import statistics


def median_run(runs):
    return {key: statistics.median(run[key] for run in runs) for key in ("per_second", "p50_ms", "p99_ms") if key in runs[0]}


class Table:
    def __init__(self):
        self.verdicts = []
        self.line("", *(f"{shop} {figure}" for shop in ("Small:", "Large:") for figure in ("per s", "p50 ms", "p99 ms")))
        print("|---" + "|--:" * 6 + "|")

    def line(self, name, *cells):
        print(f"| {name:72} |" + "".join(f" {cell:>9} |" for cell in [*cells, *[""] * 6][:6]), flush=True)

    def section(self, name):
        self.line(f"**{name}**")

    def row(self, name, small, large):
        self.line(name, *(format(run[key], form) if run and key in run else "" for run in (small, large)
                          for key, form in (("per_second", ",.0f"), ("p50_ms", ",.1f"), ("p99_ms", ",.1f"))))

    def judge(self, name, figures, target, is_met):
        self.verdicts.append(f"| {name} | {figures} | {target} | {'met' if is_met else '**missed**'} |")

    def finish(self):
        print("\n| Target | Measured | Wanted | |\n|---|---|---|---|", *self.verdicts, sep="\n")
