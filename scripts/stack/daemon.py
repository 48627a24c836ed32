"""One shopd process."""

import os
import subprocess
import urllib.request
from collections.abc import Mapping, Sequence
from pathlib import Path

from .process import Process, free_port


def environment(settings: Mapping[str, object]) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("SHOPD_")}
    return inherited | {f"SHOPD_{key.upper()}": str(value) for key, value in settings.items()}


class Daemon:
    def __init__(self, binary: Path, folder: Path, settings: Mapping[str, object], port: int = 0) -> None:
        self.binary, self.port = binary.resolve(), port or free_port()
        self.settings: dict[str, object] = {**settings, "listen": f"127.0.0.1:{self.port}"}
        self.log = folder / f"shopd-{self.port}.log"

    def launch(self, wrapper: Sequence[str | Path] = (), shared_fds: Sequence[int] = ()) -> None:
        """`wrapper` is a command that ends by running its arguments, such as `env NAME=value`."""
        self.process = Process([*wrapper, self.binary, "serve"], self.log, env=environment(self.settings),
                               shared_fds=shared_fds)

    def wait_until_ready(self) -> None:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self.process.wait_until(lambda: direct.open(f"http://127.0.0.1:{self.port}/readyz", timeout=5).read(), 60)

    def start(self) -> "Daemon":
        self.launch()
        self.wait_until_ready()
        return self

    def stop(self) -> None:
        if self.process.stop():
            raise self.process.failure()

    def command(self, *arguments: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run([self.binary, *arguments], env=environment(self.settings), text=True,
                              capture_output=True)
