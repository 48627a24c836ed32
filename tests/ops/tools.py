import os
import subprocess

from harness import ROOT

TOOLS = ROOT / "build/tools"
OUTSIDE_MAKE = {name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "MFLAGS"))}


def run(*command, env=OUTSIDE_MAKE, **options):
    """What it printed, on either stream. It must succeed."""
    result = subprocess.run(command, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
    assert result.returncode == 0, result.stdout
    return result.stdout
