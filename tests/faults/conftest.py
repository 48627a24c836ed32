"""Every random choice follows from one seed, which is printed. SEED=n repeats the choices, though not the timing."""

import os
import random
import secrets

import pytest

pytest.register_assert_rewrite("checks", "faults", "load")

SEED = os.environ.setdefault("SEED", str(secrets.randbelow(10**6)))  # xdist's workers inherit it


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"SEED={SEED}")


@pytest.fixture(scope="session")
def seed():
    return SEED


@pytest.fixture
def dice(request, seed):
    print(f"SEED={seed}")
    return random.Random(f"{seed} {request.node.name}")
