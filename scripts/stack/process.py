"""Child processes that do not outlive their parent."""

import http.client
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


class StackError(Exception):
    """Something that the user can be told in a line."""


placeholders: list[socket.socket] = []


def free_port() -> int:
    """The port stays bound, so that nobody else is given it, in a way that still lets a server listen on it."""
    placeholder = socket.socket()
    placeholder.bind(("127.0.0.1", 0))
    placeholder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    placeholders.append(placeholder)
    if len(placeholders) > 100:
        placeholders.pop(0).close()
    return int(placeholder.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_for(check: Callable[[], T], seconds: float, what: str) -> T:
    deadline = time.monotonic() + seconds
    while True:
        try:
            if result := check():
                return result
        except (OSError, http.client.HTTPException):
            pass
        if time.monotonic() > deadline:
            raise StackError(f"not within {seconds} s: {what}")
        time.sleep(0.02)


class Process:
    def __init__(self, command: Sequence[str | Path], log: Path, *, env: Mapping[str, str] | None = None,
                 user: str | None = None, shared_fds: Sequence[int] = (),
                 stop_signal: signal.Signals = signal.SIGTERM) -> None:
        self.name, self.log, self.stop_signal = Path(command[0]).name, log, stop_signal
        become = ["--reuid", user, "--regid", user, "--init-groups"] if user else []
        with open(log, "ab") as output:
            self.child = subprocess.Popen(
                ["setpriv", *become, "--pdeathsig", stop_signal.name, *command], stdin=subprocess.DEVNULL,
                stdout=output, stderr=output, env=env, pass_fds=shared_fds, cwd="/", start_new_session=True)

    def failure(self) -> StackError:
        return StackError(f"{self.name} exited with {self.child.returncode}; {self.log} ends:\n"
                          + "\n".join(self.log.read_text(errors="replace").splitlines()[-40:]))

    def wait_until(self, check: Callable[[], object], seconds: float) -> None:
        wait_for(lambda: self.child.poll() is not None or check(), seconds, f"{self.name} is ready; see {self.log}")
        if self.child.poll() is not None:
            raise self.failure()

    def send(self, number: signal.Signals) -> None:
        os.kill(self.child.pid, number)

    def stop(self, number: signal.Signals | None = None) -> int:
        if self.child.poll() is None:
            self.send(number or self.stop_signal)
            self.send(signal.SIGCONT)
        try:
            return self.child.wait(60)
        except subprocess.TimeoutExpired:
            self.child.kill()
            return self.child.wait()
