"""`make run` and `make rush`, as a newcomer would use them."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from harness import BUILD, ROOT, Shop, eventually, scratch_folder
from stack.daemon import Daemon
from stack.process import free_port, is_listening


def start_demo(folder, port):
    return subprocess.Popen([sys.executable, "-B", "-m", "stack.demo", "build/shopd"], cwd=folder, text=True,
                            env={**os.environ, "PYTHONPATH": ROOT / "scripts", "PORT": str(port)},
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


@contextmanager
def demo(folder):
    """Yields what it prints."""
    port = free_port()
    with start_demo(folder, port) as process:
        try:
            lines = []
            while "SHOPD_ADMIN_KEY" not in "".join(lines):
                lines.append(process.stdout.readline())
                assert lines[-1], "".join(lines)
            yield "".join(lines)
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
            with demo(folder) as printed:
                sale, order, counts = paste(folder, "\n".join(re.findall(r"^  .*", printed, re.M)))
                assert (sale["status"], order["status"], counts["reserved"]) == ("active", "pending_payment", reserved)


def rush(folder, seconds):
    return subprocess.run([sys.executable, "-B", "-m", "stack.rush", "build/crowd"], cwd=folder, text=True,
                          env={**os.environ, "PYTHONPATH": ROOT / "scripts", "RUSH_SECONDS": str(seconds)},
                          capture_output=True)


def test_the_demo_always_has_a_sale_running_one_to_come_and_an_open_team():
    with scratch_folder() as folder:
        (folder / "build").symlink_to(BUILD)
        assert "start it with `make run`" in rush(folder, 1).stderr
        with demo(folder) as printed:
            port, key = re.search(r":(\d+)/\n.*/admin/ +Staff key: (\w+)\n.*/docs/\n", printed).groups()
            shop = Shop(Daemon(BUILD / "shopd", folder, {"admin_key": key}, int(port)))

            def attractions():
                sales = {sale["status"]: f"flash-sales/{sale['id']}/close"
                         for sale in shop.all_items("/v1/admin/flash-sales")}
                teams = [f"teams/{team['id']}/complete" for team in shop.all_items("/v1/admin/teams?status=forming")]
                return {"active", "upcoming"} <= sales.keys() and teams and [sales["active"], sales["upcoming"], *teams]

            assert "from 1 to 120" in rush(folder, 121).stderr
            won, lost = re.search(r"(\d+) got an order, and (\d+) were refused", rush(folder, 2).stdout).groups()
            assert int(won) == len(shop.all_items("/v1/admin/orders?kind=flash")) and int(lost) > 0
            for ending in eventually(attractions):
                shop.ok("POST", f"/v1/admin/{ending}")
            eventually(attractions)


def test_a_taken_port_is_explained(shop):
    with scratch_folder() as folder:
        assert f"port {shop.daemon.port} is taken" in start_demo(folder, shop.daemon.port).communicate()[0]
