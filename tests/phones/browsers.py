"""Starts Debian's WebKitGTK and Firefox through WebDriver, each showing a page 390 pixels wide."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.live import until

WIDTH, HEIGHT = 390, 844
_QUIET_FIREFOX = {
    # With no name lookups and no proxy, its background services reach nothing.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "dom.push.connection.enabled": False,
    "intl.accept_languages": "en-GB",
    "ui.prefersReducedMotion": 1,
}


def _program(*names):
    """Given its path, Selenium downloads no driver or browser of its own."""
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not on PATH. docs/developers/development.md says how to install it."
    return path


@contextmanager
def _display():
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    program = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument("--javascript-can-open-windows-automatically=true")
    with _display() as display:
        inherited = {key: value for key, value in os.environ.items() if not key.lower().endswith("_proxy")}
        # There is no graphics card, and emulating one is slow.
        env = {**inherited, "DISPLAY": display, "LANGUAGE": "en_GB", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=env)) as driver:
            # The main window cannot be narrower than its toolbar. A popup can.
            main = driver.current_window_handle
            driver.execute_script(f"open('about:blank', 'phone', 'width={WIDTH},height={HEIGHT}')")
            driver.switch_to.window(until(lambda: set(driver.window_handles) - {main}, "the popup").pop())
            yield driver


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        # Its window cannot be narrower than 500 pixels.
        size = {"width": WIDTH, "height": HEIGHT}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        yield driver
