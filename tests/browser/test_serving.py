"""The files and their headers."""

import gzip

import pytest
from stack.client import Client


def fetch(shop, path, **headers):
    return Client(shop.daemon).call("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})


def policy(shop, path):
    directives = map(str.split, fetch(shop, path).headers["Content-Security-Policy"].split(";"))
    return {name: set(sources) for name, *sources in directives}


def test_files_are_compressed_for_those_who_accept_it_and_revalidated(shop):
    plain, packed = fetch(shop, "/assets/store.js"), fetch(shop, "/assets/store.js", Accept_Encoding="br, gzip")
    assert gzip.decompress(packed.body) == plain.body and packed.headers["Vary"] == "Accept-Encoding"
    assert fetch(shop, "/assets/store.js", Accept_Encoding="gzip;q=0, br;q=1").body == plain.body
    assert fetch(shop, "/assets/store.js", If_None_Match=plain.headers["ETag"]).status == 304
    assert fetch(shop, "/assets/store.js", If_None_Match=packed.headers["ETag"]).status == 200


@pytest.mark.parametrize("path", ["/assets/", "/assets/*", "/assets/store.js.gz", "/assets/console.html", "/v1/nothing",
                                  "/assets/../../sql/migrations/001_schema.sql"])
def test_nothing_but_the_pages_is_served(shop, path):
    assert fetch(shop, path).status == 404


@pytest.mark.parametrize("path", ["/", "/admin/", "/docs/"])
def test_a_page_runs_only_its_own_code(shop, path):
    allowed = policy(shop, path)
    assert allowed["script-src"] == allowed["style-src"] == allowed["connect-src"] == {"'self'"}
    assert allowed["default-src"] == allowed["frame-ancestors"] == {"'none'"}


def test_configured_providers_are_admitted_to_the_storefront_alone(world):
    shop = world.start(captcha_site_key="key", captcha_script_url="http://127.0.0.1:81/api.js?a=b",
                       stripe_url="http://127.0.0.1:82", stripe_secret_key="sk_test",
                       stripe_publishable_key="pk_test", stripe_webhook_secret="whsec_test")
    assert policy(shop, "/")["script-src"] == {
        "'self'", "http://127.0.0.1:81", "https://js.stripe.com", "https://*.js.stripe.com"}
    assert policy(shop, "/admin/")["script-src"] == {"'self'"}


def test_the_storefront_can_be_switched_off(world):
    shop = world.start(storefront="false")
    assert [fetch(shop, path).status for path in ("/", "/flash", "/cart", "/admin/", "/docs/")] == [404, 404, 404, 200, 200]


def test_the_reference_shows_the_routes(shop, visit):
    page = visit(shop, "/docs/")
    page.sees("Buy in a flash sale")
    page.driver.find_element("css selector", ".opblock-summary-control").click()
    page.sees("Idempotency-Key", "sold_out")
