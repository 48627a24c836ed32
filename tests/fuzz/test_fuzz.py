"""Runs each target from its seeds: a fixed number of inputs, or for FUZZ_SECONDS if that is set."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from harness import BUILD
from seeds import SEEDS

TARGETS = sorted(path.stem.removeprefix("fuzz_") for path in Path(__file__).parent.glob("fuzz_*.c"))
SEED, SECONDS = os.environ.get("SEED", "1"), os.environ.get("FUZZ_SECONDS")
RUNS = dict.fromkeys(TARGETS, 50000) | {"key_set": 5000, "payment": 10000}  # an input costs these two far more


@pytest.mark.parametrize("target", TARGETS)
def test_no_input_breaks_a_parser(target, tmp_path):
    for number, seed in enumerate(SEEDS[target]):
        (tmp_path / str(number)).write_bytes(seed.encode() if isinstance(seed, str) else seed)
    program = BUILD / f"tests/fuzz/fuzz_{target}"
    length = f"-max_total_time={SECONDS}" if SECONDS else f"-runs={RUNS[target]}"
    run = subprocess.run([program, tmp_path, f"-seed={SEED}", length, "-max_len=4096", "-timeout=60",
                          f"-artifact_prefix={program}-"],
                         text=True, errors="replace", stderr=subprocess.PIPE)
    print(f"SEED={SEED}", re.sub(r"^(#\d|\t|\").*\n", "", run.stderr, flags=re.MULTILINE), sep="\n")  # less its progress
    assert run.returncode == 0, f"to repeat it, run {program} with the file that is named below"
