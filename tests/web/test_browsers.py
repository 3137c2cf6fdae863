"""The main paths in Firefox and WebKit, which Playwright drives only in builds of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.ui import WebDriverWait
from web.visit import TOOLS

pytestmark = pytest.mark.long

# WebKit's driver cannot click an option, so this does what the click would.
SELECT = """const [menu, value] = arguments;
menu.value = value;
for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, { bubbles: true }));"""
INK = """const canvas = document.getElementById("canvas");
return [...canvas.getContext("2d").getImageData(canvas.width / 2 + 61, canvas.height / 2, 1, 1).data];"""
KEEP_FILES = """HTMLAnchorElement.prototype.click = () => {};
URL.createObjectURL = (blob) => blob.text().then((text) => { window.exported = text; });"""


@contextmanager
def firefox():
    options, driver = webdriver.FirefoxOptions(), shutil.which("geckodriver", path=TOOLS / "gecko/bin")
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def display():
    """WebKit has no headless mode, so it gets a screen that nobody sees."""
    line = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    if not (driver := shutil.which("WebKitWebDriver")):
        pytest.skip("there is no WebKitWebDriver, which scripts/page-tools installs on Debian")
    with display() as screen:
        service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": screen})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


class Tab:
    def __init__(self, browser):
        self.browser = browser

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def wait(self, is_so, complaint):
        return WebDriverWait(self.browser, 60, 0.05).until(lambda _: is_so(), complaint)

    def says(self, text, where="#verdict"):
        def is_shown():
            is_ready = self.find("body").get_attribute("data-state") == "ready"
            return is_ready and text in self.find(where).get_attribute("textContent")

        self.wait(is_shown, f"{where} never said {text!r}")

    def select(self, menu, value):
        self.browser.execute_script(SELECT, self.find(menu), value)

    def click(self, place):
        """In a maze of 3 by 3 cells, each 96 pixels wide."""
        down, right = (96 * (at - 1) for at in divmod(place, 3))
        ActionChains(self.browser, 0).move_to_element_with_offset(
            self.find("#canvas"), right, down
        ).click().perform()


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["Firefox", "WebKit"])
def tab(request, home):
    with request.param() as browser:
        browser.set_window_size(1280, 900)
        browser.get(home)
        tab = Tab(browser)
        tab.says("15 winning starts")
        yield tab


def test_a_maze_is_painted_explained_and_played_to_its_end_through_a_reload(tab):
    tab.select("#examples", "Five cells")
    tab.says("2 winning starts")
    tab.wait(lambda: tab.browser.execute_script(INK) == [0xF5, 0xB5, 0x2E, 0xFF], "no winning cell was drawn")
    tab.click(1)
    tab.says("4 winning starts")
    tab.find("#undo").click()
    tab.says("2 winning starts")
    tab.find("[value=why]").click()
    tab.click(4)
    tab.says("(2,2) is a losing start")
    tab.find("[value=play]").click()
    tab.says("Your move")
    tab.click(5)
    tab.says("The computer played (2,2)", "#detail")
    tab.browser.refresh()
    tab.says("(2,3) → (2,2)", "#line")
    tab.find("#finder").send_keys("3,2", Keys.ENTER)
    tab.says("You win")


def test_a_list_is_opened_given_a_house_rule_advised_on_and_exported(tab):
    tab.find("#open").click()
    tab.find("#text").send_keys("tiger, rat, toad, dog, tax, goat")
    tab.find("#open-submit").click()
    tab.says("Word chain of 6 words", "#facts")
    tab.select("#killers", "ban")
    tab.says("Killer words are banned", "#link-rule")
    tab.find("[value=advise]").click()
    tab.find("#played").send_keys("dog, elephant")
    tab.says("Play toad")
    tab.says("'elephant' is not on the list", "#slips")
    tab.browser.execute_script(KEEP_FILES)
    tab.find("#export").click()
    tab.find("[data-export=game]").click()
    assert '"after": "elephant"' in tab.wait(
        lambda: tab.browser.execute_script("return window.exported"), "no file"
    )
    tab.find("[data-closes=exporter]").click()
