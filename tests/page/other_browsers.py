"""Firefox and WebKit, behind the few methods of Playwright's `Page` that the tests use.

Playwright drives only its own builds of them, so the system's are driven by WebDriver.
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

KEYS = {
    "ArrowLeft": Keys.ARROW_LEFT,
    "ArrowRight": Keys.ARROW_RIGHT,
    "End": Keys.END,
    "Enter": Keys.RETURN,
    "Escape": Keys.ESCAPE,
    "Home": Keys.HOME,
    "Tab": Keys.TAB,
}


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def start_webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class WebDriverTab:
    """Shows each page in an iframe, as a window cannot be made as small as a phone."""

    def __init__(self, name):
        self.driver = {"firefox": start_firefox, "webkit": start_webkit}[name]()
        self.driver.set_window_size(1400, 1000)
        self.driver.set_script_timeout(600)
        self.keyboard = SimpleNamespace(press=self._press)
        self.mouse = SimpleNamespace(click=self._click_at, dblclick=self._double_click_at)
        self._folder, self._size = TemporaryDirectory(), None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.driver.quit()
        self._folder.cleanup()

    def on(self, *_, **__):
        """WebDriver tells of no events, and emulates no media."""

    remove_listener = emulate_media = on

    def set_viewport_size(self, size):
        self._size = size
        self.driver.switch_to.default_content()
        for frame in self.driver.find_elements(By.TAG_NAME, "iframe"):
            self.driver.execute_script("Object.assign(...arguments)", frame, size)
            self.driver.switch_to.frame(frame)

    def goto(self, address):
        holder = Path(self._folder.name) / "holder.html"
        size = f"width={self._size['width']} height={self._size['height']}"
        holder.write_text(f'<body style="margin:0"><iframe {size} src="{address}" frameborder=0>')
        self.driver.get("about:blank")
        self.driver.get(holder.as_uri())
        self.driver.switch_to.frame(0)
        self.evaluate("() => window.focus()")

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def _find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        element = self._find(selector)
        self.evaluate("(element) => element.scrollIntoView({block: 'nearest'})", element)
        element.click()

    def drag_and_drop(self, source, target):
        chain = ActionChains(self.driver, duration=30).click_and_hold(self._find(source))
        chain.move_by_offset(0, 10).move_to_element(self._find(target)).release().perform()

    def get_attribute(self, selector, name):
        script = "([selector, name]) => document.querySelector(selector).getAttribute(name)"
        return self.evaluate(script, [selector, name])

    def is_visible(self, selector):
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return any(element.is_displayed() for element in found)

    def screenshot(self, path):
        self.driver.save_screenshot(path)

    def _press(self, key):
        ActionChains(self.driver).send_keys(KEYS.get(key, key)).perform()

    def _pointer_at(self, x, y):
        chain = ActionChains(self.driver, duration=0)
        chain.w3c_actions.pointer_action.move_to_location(x, y)
        return chain

    def _click_at(self, x, y):
        self._pointer_at(x, y).click().perform()

    def _double_click_at(self, x, y):
        self._pointer_at(x, y).double_click().perform()
