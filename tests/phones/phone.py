"""A player's page in a WebDriver browser. Each step waits until it can be done, as Playwright's do."""

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By

from tests.live import until

_NOT_YET = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)
_FIND = """
const [selector, words] = arguments
const nameOf = (it) => (it.getAttribute('aria-label') ?? it.textContent).trim()
const usable = [...document.querySelectorAll(selector)].filter(
  (it) => it.getClientRects().length && !it.closest('[inert], [aria-disabled=true], [data-pending]'))
return usable.find((it) => nameOf(it) === words) ?? usable.find((it) => nameOf(it).includes(words))
"""
# A press on something that is still sliding into place would land beside it.
_SETTLE = """
const [element, done] = arguments
const place = () => JSON.stringify(element.getBoundingClientRect())
element.scrollIntoView({ block: 'center', behavior: 'instant' })
const before = place()
const slides = ({ playState, effect }) =>
  playState === 'running' && effect.target?.contains(element) && effect.getTiming().iterations === 1
const isStill = () => place() === before && !document.getAnimations().some(slides)
requestAnimationFrame(() => requestAnimationFrame(() => done(isStill())))
"""
_WATCH = """
window.faults = []
addEventListener('error', (event) => faults.push(event.message))
addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)))
console.error = (...parts) => faults.push(parts.join(' '))
"""


class Phone:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self.driver.execute_script(_WATCH)

    def find(self, selector, words=""):
        """The first that is shown and enabled, and has these words as its name or else in its name."""
        return until(lambda: self.driver.execute_script(_FIND, selector, words), f"{selector} with “{words}”")

    def press(self, words, selector="button"):
        def pressed():
            try:
                element = self.find(selector, words)
                if not self.driver.execute_async_script(_SETTLE, element):
                    return False
                element.click()
            except _NOT_YET:
                return False
            return True

        until(pressed, f"a press on “{words}”")
        assert not self.driver.execute_script("return document.documentElement.scrollWidth > innerWidth"), "Too wide"

    def submit(self, words):
        """Press a dialog's button, and wait for the dialog to close."""
        self.press(words, "[role=dialog] button")
        until(lambda: not self.driver.find_elements(By.CSS_SELECTOR, "[role=dialog]"), "the dialog to close")

    @property
    def width(self):
        return self.driver.execute_script("return innerWidth")

    @property
    def faults(self):
        return self.driver.execute_script("return faults")
