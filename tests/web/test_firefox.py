"""A whole game in Firefox, which Playwright drives only in a build of its own."""

import shutil

from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.ui import Select, WebDriverWait
from web.visit import TOOLS

from benchmarks.page import serving


def test_a_maze_is_painted_and_played_to_its_end_through_a_reload():
    options, driver = FirefoxOptions(), shutil.which("geckodriver", path=TOOLS / "gecko/bin")
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    with serving() as (_, url), Firefox(options, FirefoxService(driver)) as browser:

        def find(selector):
            return browser.find_element("css selector", selector)

        def says(text, where="#verdict"):
            def is_shown(_):
                return text in find(where).text and find("body").get_attribute("data-state") == "ready"

            WebDriverWait(browser, 60, 0.05).until(is_shown, f"{where} never said {text!r}")

        def click(place):
            """In a maze of 3 by 3 cells, each 96 pixels wide."""
            down, right = (96 * (at - 1) for at in divmod(place, 3))
            ActionChains(browser, 0).move_to_element_with_offset(
                find("#canvas"), right, down
            ).click().perform()

        browser.get(url)
        says("15 winning starts")
        Select(find("#examples")).select_by_value("Five cells")
        says("2 winning starts")
        click(1)
        says("4 winning starts")
        find("#undo").click()
        says("2 winning starts")
        find("[value=play]").click()
        says("Your move")
        click(5)
        says("The computer played (2,2)", "#detail")
        browser.refresh()
        says("(2,3) → (2,2)", "#line")
        find("#finder").send_keys("3,2", Keys.ENTER)
        says("You win")
