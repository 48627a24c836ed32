"""Headless Chromium, driven as a person would: by the words on the page."""

import os
import shutil
import time

from selenium import webdriver
from selenium.common.exceptions import (ElementClickInterceptedException, ElementNotInteractableException,
                                        StaleElementReferenceException)
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.select import Select
from stack.process import free_port

PHONE, DESKTOP = (390, 844), (1280, 860)
PATIENCE_SECONDS = 30
REDRAWN = (StaleElementReferenceException, ElementClickInterceptedException, ElementNotInteractableException)

# The last of the shown, usable elements whose own name is this. An open dialog hides the rest of the page.
FIND = """
const [selector, name] = arguments;
const nameOf = (element) => element.ariaLabel ??
    (element.labels?.[0]?.querySelector('span') ?? element).textContent.replace(/ \\([A-Z]{3}\\)$/, '').trim();
const found = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll(selector)].findLast((element) =>
    nameOf(element) === name && element.checkVisibility() && !element.disabled && element.ariaBusy !== 'true');
found?.scrollIntoView({block: 'center'});
return found;
"""


def launch(language, user_agent):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for argument in ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                     "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage", "--hide-scrollbars",
                     "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                     f"--accept-lang={language}", *[f"--user-agent={user_agent}"] * bool(user_agent),
                     *["--no-sandbox"] * (os.geteuid() == 0)]:
        options.add_argument(argument)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver"), port=free_port()), options=options)


class Browser:
    def __init__(self, port, size=PHONE, language="en-US", user_agent=None, scale=1):
        self.origin, self.driver = f"http://127.0.0.1:{port}", launch(language, user_agent)
        self.devtools("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=scale,
                      mobile=False)

    def devtools(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def run_before_each_page(self, script):
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)

    def block(self, *patterns):
        """From now on, requests to these addresses fail, and no others."""
        self.devtools("Network.enable")
        self.devtools("Network.setBlockedURLs", urls=patterns)

    def open(self, path):
        self.driver.get(self.origin + path)
        return self

    @property
    def path(self):
        return self.driver.current_url.removeprefix(self.origin)

    @property
    def text(self):
        return self.run("return document.body.innerText")

    def until(self, check, what="the condition holds"):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                if result := check():
                    return result
            except REDRAWN:
                pass
            time.sleep(0.05)
        raise AssertionError(f"not in time: {what}. {self.path} shows:\n{self.text}")

    def sees(self, *texts):
        self.until(lambda: all(text in self.text for text in texts), f"it shows {texts}")

    def find(self, selector, name):
        return self.run(FIND, selector, name)

    def act(self, selector, name, action):
        self.until(lambda: (element := self.find(selector, name)) and (action(element) or True), f"'{name}' can be used")

    def click(self, name):
        self.act("a, button, label", name, lambda element: element.click())

    def double_click(self, name):
        self.act("button", name, lambda element: ActionChains(self.driver).double_click(element).perform())

    def fill(self, values):
        """By label. A select takes an option's text, and a file input a path."""
        def enter(element, value):
            if element.tag_name == "select":
                Select(element).select_by_visible_text(value)
            elif element.get_attribute("type") == "datetime-local":  # the keys for it depend on the locale
                self.run("arguments[0].value = arguments[1]", element, value)
            else:
                element.clear()
                element.send_keys(value)

        for label, value in values.items():
            self.act("input, select, textarea", label, lambda element: enter(element, str(value)))

    def submit(self, button, values=None):
        """Fills in the dialog that the button opens, and waits for it to be accepted."""
        self.click(button)
        dialog = self.until(lambda: self.run("return document.querySelector('dialog[open]')"), "a dialog opens")
        self.fill(values or {})
        self.run("window.submitted = arguments[0]", dialog)
        dialog.find_element("css selector", "[type=submit]").click()
        self.until(lambda: not self.run("return window.submitted?.isConnected"), "the dialog closes")

    def faults(self):
        """Script errors and breaches of the content security policy. A refused request is not one."""
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["source"] != "network"]
