"""config/nginx.conf, with only its ports and its certificate replaced."""

import http.client
import json
import ssl
import subprocess

import pytest
from harness import ADMIN_KEY, ROOT
from operating import launch_under, metric, no_order_fails
from stack.process import Process, free_port, is_listening
from tools import TOOLS, run


class Proxy:
    def __init__(self, world):
        self.shops = [world.start(trusted_proxies="127.0.0.1", access_log="true") for _ in range(2)]
        self.port, self.plain_port, folder = free_port(), free_port(), world.folder
        self.certificate, key = folder / "certificate.pem", folder / "key.pem"
        run("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", key,
            "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-out", self.certificate)
        self.trust = ssl.create_default_context(cafile=self.certificate)
        sample = (ROOT / "config/nginx.conf").read_text()
        for old, new in {
            ":8080": f":{self.shops[0].daemon.port}", ":8081": f":{self.shops[1].daemon.port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}", "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/ssl/certs/shop.example.pem": self.certificate, "/etc/ssl/private/shop.example.key": key,
        }.items():
            assert old in sample
            sample = sample.replace(old, str(new))
        folder.chmod(0o711)  # for nginx's workers, when root starts it
        paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (folder / "nginx.conf").write_text(
            f"daemon off; pid nginx.pid; events {{}} http {{ access_log off; {paths}\n{sample} }}")
        nginx = Process([TOOLS / "nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder / "nginx.log")
        world.cleanup.callback(nginx.stop)
        nginx.wait_until(lambda: is_listening(self.port), 30)

    def connect(self, **options):
        return http.client.HTTPSConnection("127.0.0.1", self.port, context=self.trust, timeout=60, **options)

    def call(self, method, path, body=None, headers={}, **options):
        connection = self.connect(**options)
        connection.request(method, path, body, headers)
        reply = connection.getresponse()
        reply.body = reply.read()
        return reply


@pytest.fixture
def proxy(world):
    return Proxy(world)


def test_a_rolling_restart_under_load_fails_no_order(world, proxy):
    with no_order_fails(proxy.shops[0], proxy.connect) as buyers:
        assert all(metric(shop, "shopd_http_requests_total", route="/v1/flash-sales/{id}/orders") for shop in proxy.shops)
        for shop in proxy.shops * 3:
            shop.daemon.stop()
            buyers.await_more()
            launch_under(world, shop.daemon).daemon.wait_until_ready()


def test_it_speaks_current_tls_and_sends_plain_http_there(proxy):
    reply = proxy.call("GET", "/readyz")
    assert reply.status == 200 and "max-age" in reply.headers["Strict-Transport-Security"]
    assert run("curl", "-sS", "--noproxy", "*", "--cacert", proxy.certificate, "-o", "/dev/null", "-w", "%{http_version}",
               f"https://127.0.0.1:{proxy.port}/healthz") == "2"
    old = subprocess.run(["openssl", "s_client", "-tls1_1", "-cipher", "ALL@SECLEVEL=0", f"127.0.0.1:{proxy.port}"],
                         input=b"", capture_output=True)
    assert b"alert protocol version" in old.stderr
    plain = http.client.HTTPConnection("127.0.0.1", proxy.plain_port)
    plain.request("GET", "/v1/products?limit=1")
    assert plain.getresponse().headers["Location"] == "https://shop.example/v1/products?limit=1"


def test_large_imports_pass_and_metrics_do_not(proxy):
    admin = {"Authorization": f"Bearer {ADMIN_KEY}", "Content-Type": "text/csv"}
    rows = "".join(f"P{n},Tea,S{n},1.00,1,{'x' * 5000}\n" for n in range(600))
    reply = proxy.call("POST", "/v1/admin/products/import", "product_code,title,sku,price,stock,description\n" + rows, admin)
    assert json.loads(reply.body)["created"] == 600
    assert proxy.call("GET", "/metrics", headers=admin).status == 404


def test_a_client_cannot_claim_another_address(proxy):
    reply = proxy.call("GET", "/healthz", headers={"X-Forwarded-For": "203.0.113.7"}, source_address=("127.0.0.9", 0))
    lines = [json.loads(line) for shop in proxy.shops for line in shop.daemon.log.read_text().splitlines()]
    assert [line["client"] for line in lines if line.get("request_id") == reply.headers["X-Request-Id"]] == ["127.0.0.9"]
