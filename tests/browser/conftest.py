"""`shop` is a daemon that the tests share; `world` starts others. Browsers are new for each test."""

from contextlib import ExitStack

import pytest
from browser import DESKTOP, Browser
from harness import ADMIN_KEY, World, scratch_folder
from providers.fixtures import stripe, wechat, wechat_pay  # noqa: F401
from stack.stores import Postgres


@pytest.fixture(scope="session")
def postgres():
    with scratch_folder() as folder:
        server = Postgres(folder)
        yield server
        server.crash()


@pytest.fixture(scope="session")
def shop(postgres):
    with World(postgres) as world:
        yield world.start(sandbox_payments="true", guest_login="true", time_zone="Asia/Shanghai")


@pytest.fixture
def world(postgres):
    with World(postgres) as world:
        yield world


@pytest.fixture
def visit():
    """Opens a path, as a buyer whom the merchant's site hands over if `user` is given. No page may have a fault."""
    browsers = []
    with ExitStack() as cleanup:
        def visit(shop, path, user=None, script=None, **device):
            browser = Browser(shop.daemon.port, **device)
            cleanup.callback(browser.driver.quit)
            browsers.append(browser)
            if script:
                browser.run_before_each_page(script)
            return browser.open(path + (f"#token={shop.token(user)}" if user else ""))

        yield visit
        assert [fault for browser in browsers for fault in browser.faults()] == []


@pytest.fixture
def console(visit):
    def console(shop, path="", key=ADMIN_KEY):
        browser = visit(shop, f"/admin/{path}", size=DESKTOP)
        browser.fill({"Staff key": key})
        browser.click("Sign in")
        browser.sees("Sign out")
        return browser

    return console
