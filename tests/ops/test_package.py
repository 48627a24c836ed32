"""What `make install` and `make deb` give, from a copy of the sources that is gone before anything runs."""

import gzip
import re
import shutil
import stat

import pytest
from harness import ROOT, eventually, scratch_folder
from operating import launch_under
from stack.client import Client
from stack.daemon import Daemon
from tools import run


@pytest.fixture(scope="module")
def built():
    with scratch_folder() as folder:
        checkout = folder / "checkout"
        shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".git", ".run", "build", "node_modules", "dist"))
        run("make", "deb", cwd=checkout)
        run("make", "install", f"PREFIX={folder}/prefix", cwd=checkout)
        shutil.copy(folder / "prefix/etc/shopd/jwt_secret", folder / "first_secret")
        with open(folder / "prefix/etc/shopd/shopd.conf", "a") as settings:
            settings.write("log_level = warning\n")
        run("make", "install", f"PREFIX={folder}/prefix", cwd=checkout)
        for target in "install", "uninstall":
            run("make", target, f"DESTDIR={folder}/removed", cwd=checkout)
        [package] = (checkout / "build").glob("shopd_*.deb")
        package.rename(folder / "shopd.deb")
        shutil.rmtree(checkout)
        run("dpkg-deb", "--raw-extract", folder / "shopd.deb", folder / "deb")
        yield folder


def unit_values(built, key):
    return re.findall(rf"^{key}=(.*)$", (built / "prefix/lib/systemd/system/shopd.service").read_text(), re.M)


def run_a_sale(shop):
    shop.daemon.wait_until_ready()
    sale = shop.new_sale(50)
    order = shop.bought(sale)
    assert shop.rush(sale, 200, connections=16) == {201: 49, 409: 151}
    assert shop.pay(order).status == 201 and shop.get("/v1/admin/audit")["balanced"]


def test_the_packaged_program_runs_a_sale(built, world):
    shop = launch_under(world, Daemon(built / "deb/usr/bin/shopd", world.folder, world.daemon().settings))
    run_a_sale(shop)
    assert b"<script" in Client.call(shop, "GET", "/").body


def test_the_package_names_its_needs_and_holds_no_secret(built):
    control = (built / "deb/DEBIAN/control").read_text()
    assert all(library in control for library in ("libpq5", "libmicrohttpd12", "libsystemd0"))
    assert [path.name for path in (built / "deb/etc/shopd").iterdir()] == ["shopd.conf"]
    assert (built / "deb/DEBIAN/conffiles").read_text() == "/etc/shopd/shopd.conf\n"
    assert "ExecStart=/usr/bin/shopd " in (built / "deb/lib/systemd/system/shopd.service").read_text()
    assert {line.split()[1] for line in run("dpkg-deb", "--contents", built / "shopd.deb").splitlines()} == {"root/root"}


def test_the_program_is_hardened(built):
    elf = run("readelf", "--wide", "--program-headers", "--dynamic", "--dyn-syms", built / "deb/usr/bin/shopd")
    assert re.search(r"Flags:.* NOW.* PIE", elf) and "GNU_RELRO" in elf and re.search(r"GNU_STACK.* RW ", elf)
    assert "__stack_chk_fail" in elf and "printf_chk" in elf and "RUNPATH" not in elf


def test_secrets_are_private_and_installing_again_or_uninstalling_keeps_the_settings(built):
    folder = built / "prefix/etc/shopd"
    texts = {path.name: path.read_text() for path in folder.iterdir()}
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}
    assert (built / "first_secret").read_text() == texts["jwt_secret"] != texts["admin_key"]
    assert "log_level = warning" in texts["shopd.conf"]
    assert "valid" in run(built / "prefix/bin/shopd", "--config", folder / "shopd.conf", "check-config")
    assert [path.name for path in (built / "removed").rglob("*") if path.is_file()] == ["shopd.conf"]


def test_the_units_are_clean_and_confined(built):
    units = sorted((built / "prefix/lib/systemd/system").iterdir())
    assert run("env", f"MANPATH={built}/prefix/share/man", "systemd-analyze", "verify", *units) == ""
    verdict = run("systemd-analyze", "security", "--offline=true", units[0]).splitlines()[-1]
    print(verdict)
    assert float(re.search(r"shopd.service: ([\d.]+)", verdict)[1]) <= 2.0


def system_calls(group):
    members = re.findall(r"^ +([@\w-]+)$", run("systemd-analyze", "syscall-filter", group), re.M)
    return {call for member in members for call in (system_calls(member) if member[0] == "@" else [member])}


def test_the_units_command_and_credentials_run_a_sale_within_its_filter(built, world):
    """Without a service manager to enforce the filter, a trace shows that it would refuse nothing."""
    credentials, trace, daemon = world.folder / "credentials", world.folder / "trace", world.daemon()
    credentials.mkdir()
    for name, path in (value.split(":") for value in unit_values(built, "LoadCredential")):
        shutil.copy(path, credentials / name)
    for name, value in daemon.settings.items():
        (credentials / name).write_text(value)
    [command] = unit_values(built, "ExecStart")
    run_a_sale(launch_under(world, daemon, "strace", "-Dfqq", "-o", trace, "env", "-i",
                            f"CREDENTIALS_DIRECTORY={credentials}", "/bin/sh", "-c",
                            "exec " + command.replace("%d", str(credentials))))
    daemon.stop()
    eventually(lambda: "exit_group" in trace.read_text())
    own = trace.read_text().rpartition("execve(")[2]
    allowed, forbidden = unit_values(built, "SystemCallFilter")
    used = set(re.findall(r"^\d+ +(\w+)\(", own, re.M))
    assert "accept4" in used and used - (system_calls(allowed) - system_calls(forbidden.lstrip("~"))) == set()
    assert "PROT_WRITE|PROT_EXEC" not in own and not re.search(r'openat\(\w+, "(?!/proc/self/).*O_(WRONLY|RDWR)', own)


def test_the_man_page_is_sound_and_names_every_command_and_option(built):
    page = built / "deb/usr/share/man/man1/shopd.1.gz"
    assert run("groff", "-man", "-ww", "-z", "-Tutf8", input=gzip.decompress(page.read_bytes()).decode()) == ""
    text, usage = run("man", "--local-file", page), run(built / "deb/usr/bin/shopd", "--help")
    words = re.findall(r"^  (?:-\w, )?([a-z-]+)", usage, re.M)
    assert len(words) >= 8 and [word for word in words if word not in text] == [] and "@" not in text
