"""`make run` and the README's commands, as a newcomer would use them."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from harness import BUILD, ROOT, scratch_folder
from stack.process import free_port, is_listening


def start_demo(folder, port):
    return subprocess.Popen([sys.executable, "-B", "-m", "stack.demo", "build/shopd"], cwd=folder, text=True,
                            env={**os.environ, "PYTHONPATH": ROOT / "scripts", "PORT": str(port)},
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


@contextmanager
def demo(folder):
    """Yields the commands that it prints."""
    port = free_port()
    with start_demo(folder, port) as process:
        try:
            lines = []
            while "SHOPD_ADMIN_KEY" not in "".join(lines):
                lines.append(process.stdout.readline())
                assert lines[-1], "".join(lines)
            yield "".join(line for line in lines if line.startswith("  "))
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()
    assert process.returncode == 0 and not is_listening(port)


def paste(folder, commands):
    output = subprocess.run(["bash", "-e", "-c", commands], cwd=folder, text=True, capture_output=True, check=True).stdout
    replies = []
    while output := output.lstrip():
        reply, end = json.JSONDecoder().raw_decode(output)
        replies.append(reply)
        output = output[end:]
    return replies


def test_the_demo_sells_and_keeps_its_data():
    with scratch_folder() as folder:
        (folder / "build").symlink_to(BUILD)
        for reserved in 1, 2:
            with demo(folder) as commands:
                sale, order, counts = paste(folder, commands)
                assert (sale["status"], order["status"], counts["reserved"]) == ("active", "pending_payment", reserved)


def test_the_readme_takes_a_newcomer_through_a_sale():
    walk = re.search(r"## A sale.*?```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.S)[1]
    with scratch_folder() as folder:
        (folder / "build").symlink_to(BUILD)
        with demo(folder):
            *_, refusal, payment, counts = paste(folder, walk.replace("build/shopd audit", "build/shopd audit >&2"))
    assert (refusal["code"], payment["accepted"], counts["sold"]) == ("sold_out", True, 1)


def test_a_taken_port_is_explained(shop):
    with scratch_folder() as folder:
        assert f"port {shop.daemon.port} is taken" in start_demo(folder, shop.daemon.port).communicate()[0]
