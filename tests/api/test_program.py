import base64
import json
import signal
import subprocess

import pytest
from harness import ADMIN_KEY, BUILD, JWT_SECRET, ROOT, eventually, outcome
from stack.client import sign_token
from stack.daemon import environment

VALID = {"postgres_url": "host=db", "redis_url": "redis://cache", "jwt_secret": JWT_SECRET, "admin_key": ADMIN_KEY}


def run(*arguments, **settings):
    return subprocess.run([BUILD / "shopd", *arguments], env=environment(settings), text=True, capture_output=True,
                          timeout=60)


def test_help_version_and_misuse():
    assert "check-config" in run("--help").stdout
    assert run("--version").stdout.startswith("shopd ")
    assert [run(*arguments).returncode for arguments in ([], ["dance"], ["token"], ["--what"])] == [2] * 4


@pytest.mark.parametrize("key, value", [
    ("jwt_secret", "too-short"), ("admin_key", None), ("listen", "8080"), ("redis_url", "http://:hunter2@cache"),
    ("postgres_url", "postgresql://u:hunter2@[bad"), ("currency", "yuan"), ("worker_threads", "many")])
def test_a_bad_setting_is_named_but_not_quoted(key, value):
    result = run("check-config", **{name: text for name, text in {**VALID, key: value}.items() if text})
    assert result.returncode == 2 and f"SHOPD_{key.upper()}" in result.stderr
    assert "hunter2" not in result.stderr and "too-short" not in result.stderr


def test_the_environment_overrides_the_file(tmp_path):
    path = tmp_path / "shopd.conf"
    path.write_bytes(b"\xef\xbb\xbf[shopd]\r\n# note\r\n  currency = yuan\r\n  admin_key = a ;" + b"k" * 500 + b"\r\n")
    others = {key: value for key, value in VALID.items() if key != "admin_key"}
    assert "currency" in run("check-config", "--config", path, **others).stderr
    assert run("--config", path, "check-config", **others, currency="EUR").returncode == 0
    path.write_text("lisen = 127.0.0.1:1\n")
    assert "lisen is not a setting" in run("check-config", "--config", path, **VALID).stderr
    assert run("check-config", "--config", ROOT / "config/shopd.conf", **VALID).returncode == 0


def test_a_systemd_credential_stands_between_the_environment_and_the_file(tmp_path, monkeypatch):
    def token(**settings):
        return run("--config", tmp_path / "shopd.conf", "token", "a", **settings).stdout.strip()

    def is_signed(token, secret):
        return token == sign_token(secret, json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "==")))

    (tmp_path / "shopd.conf").write_text(f"jwt_secret = {'f' * 32}\n")
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", str(tmp_path))
    assert is_signed(token(), "f" * 32)
    (tmp_path / "jwt_secret").write_text("c" * 32 + "\n")
    assert is_signed(token(), "c" * 32) and is_signed(token(jwt_secret=JWT_SECRET), JWT_SECRET)


def test_the_build_refuses_two_pieces_of_sql_with_one_name():
    result = subprocess.run(["awk", "-f", ROOT / "scripts/embed-sql.awk"], input="-- part: twin\n1\n-- part: twin\n2\n",
                            text=True, capture_output=True)
    assert result.returncode == 1 and "twin a second time" in result.stderr


def test_a_printed_token_is_a_buyer(shop):
    token = run("token", "张三", jwt_secret=JWT_SECRET).stdout.strip()
    reply = shop.post(f"/v1/flash-sales/{shop.new_sale(1)}/orders", headers={"Authorization": f"Bearer {token}"})
    assert reply.body["user_id"] == "张三"
    assert run("token", "~reserved", jwt_secret=JWT_SECRET).returncode == 2


@pytest.mark.race
def test_daemons_that_start_together_migrate_once(world):
    shops = [world.launch() for _ in range(4)]
    for shop in shops:
        shop.daemon.wait_until_ready()
    applied = sum(shop.daemon.log.read_text().count("migration applied") for shop in shops)
    assert applied == len(list((ROOT / "sql/migrations").iterdir()))


def test_a_start_that_would_do_harm_is_refused(world):
    settings = world.start(currency="EUR").daemon.settings
    assert "Address already in use" in run("serve", **settings).stderr
    assert "keeps its money in EUR" in world.daemon().command("serve").stderr
    world.sql("insert into schema_migrations values (999)")
    assert "newer" in world.daemon(currency="EUR").command("serve").stderr
    world.postgres.sql(f"create database {world.database}_latin encoding 'LATIN1' locale 'C' template template0")
    assert "create it with UTF8" in world.daemon(postgres_url=world.url + "_latin").command("serve").stderr


def test_the_daemon_waits_for_postgres(world_with_own_postgres):
    world = world_with_own_postgres
    world.postgres.stop()
    patient, impatient = world.launch(), world.launch()
    eventually(lambda: all("PostgreSQL is not available" in shop.daemon.log.read_text() for shop in world.shops))
    assert patient.call("GET", "/healthz").status == 200 and outcome(patient.call("GET", "/readyz")) == "unavailable"
    assert outcome(patient.post("/v1/orders", {}, user="a")) == "unavailable"
    assert impatient.daemon.process.stop(signal.SIGTERM) == 0
    world.postgres.start()
    patient.daemon.wait_until_ready()
    assert patient.bought(patient.new_sale(1))
