"""docs/guarantees.md names only tests that exist, and leaves out none of the fault tests."""

import re
from pathlib import Path

from faults import FAULTS
from harness import ROOT

PAGE = ROOT / "docs/guarantees.md"
NAMED = re.findall(r"\[(\w+)\]\(\.\./(tests/[^)]+)\)", PAGE.read_text())


def test_each_promise_names_tests_that_exist():
    assert not [(name, path) for name, path in NAMED if f"def {name}(" not in (ROOT / path).read_text()]
    promises = PAGE.read_text().split("\n## ", 1)[1]
    rows = re.findall(r"^\|(?!-).*\n(?!\|-)", promises, re.MULTILINE)
    assert rows and not [row for row in rows if not any(f"[{name}](" in row for name, _ in NAMED)]


def test_each_fault_and_each_fault_test_is_on_the_page():
    tests = {name for path in Path(__file__).parent.glob("*.py") if path != Path(__file__)
             for name in re.findall(r"^def (test_\w+)", path.read_text(), re.MULTILINE)}
    assert not (tests | {fault.__name__ for fault in FAULTS}) - {name for name, _ in NAMED}
