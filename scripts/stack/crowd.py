"""Runs the load generator, tests/bench/crowd.c."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path

from .client import Json
from .daemon import environment
from .process import StackError


def crowd(program: Path, jwt_secret: object, port: int, method: str, path: str, body: str = "", *,
          connections: int = 256, seconds: float = 3, buyers: int = 0, first_buyer: int = 0,
          keyed: str | bool = False, requests: Sequence[Sequence[str]] = ()) -> Json:
    """With the path "-", `requests` holds (path, body) or (path, body, credential). `keyed` leads the keys."""
    arguments = [program, port, method, path, body, connections, seconds, buyers, first_buyer, *[keyed] * bool(keyed)]
    run = subprocess.run(list(map(str, arguments)), env=environment({"jwt_secret": jwt_secret}), text=True,
                         input="".join("\t".join(request) + "\n" for request in requests), capture_output=True)
    if run.returncode:
        raise StackError(run.stderr.strip())
    return dict(json.loads(run.stdout))
