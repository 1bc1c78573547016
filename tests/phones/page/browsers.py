"""Real browsers, and a finger for the page in them. They reach nothing but this computer."""

import itertools
import os
import shutil
import subprocess
import time
import warnings
from contextlib import contextmanager
from pathlib import Path

import pytest

# Loopback counts as secure, and so would hide any use of what plain HTTP lacks.
HOST_NAME = "boardgames.test"
PATIENCE_MS = 40_000  # Reached only when a test fails.

# It answers within moments either way, because the window stands still while a script runs.
_WHEN = """
const [values, done] = arguments, until = performance.now() + 20;
const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const look = () => {
  const found = !window.clickDue && !$('[aria-busy="true"]') && (CONDITION);
  found || performance.now() > until ? done(found ? [found] : []) : setTimeout(look, 10);
};
look();
"""
# Where to touch an element, once nothing lies over it. Overlapping cards show only their left part.
_REACHABLE = """(([selector, across, down]) => {
  const element = $(selector);
  if (!element || element.closest("[inert]")) return null;
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = element.getBoundingClientRect();
  const [x, y] = [box.x + box.width * across, box.y + box.height * down];
  return element.contains(document.elementFromPoint(x, y)) && [x, y];
})(values)"""
_FLAWS = Path(__file__).with_name("flaws.js").read_text(encoding="utf-8").strip().rstrip(";")
_EXPECT_CLICK = """window.clickDue = true;
addEventListener("click", () => { window.clickDue = false; }, { once: true, capture: true });"""


class Phone:
    """The page in one browser. Every step waits for a condition, and first for the host's answer."""

    def __init__(self, driver, touch):
        self.driver, self._touch = driver, touch
        self._ends = itertools.cycle((0.15, 0.85))
        self.wait_until = None  # A test lends its own, which keeps the window running.

    def open(self, link):
        self.driver.get("about:blank")
        self.driver.get(link.replace("127.0.0.1", HOST_NAME) if self._touch else link)
        self.wait("main")

    def when(self, condition, *values):
        """The value of a JavaScript expression, once it is truthy."""
        script, found = _WHEN.replace("CONDITION", condition), []

        def look():
            found.extend(self.driver.execute_async_script(script, values))
            assert found, f"The page never met {condition} with {values}."

        self.wait_until(look, timeout=PATIENCE_MS)
        return found[0]

    def wait(self, *selectors):
        """The first of them that is on the page, once any is."""
        return self.when("values.find($)", *selectors)

    def has(self, selector):
        return self.when("[Boolean($(values[0]))]", selector)[0]

    def text(self, selector):
        return self.when("$(values[0])?.textContent", selector)

    def each(self, selector, attribute):
        return self.when("$$(values[0]).map((e) => e.getAttribute(values[1]))", selector, attribute)

    def place_of(self, selector, across=0.5, down=0.5):
        return self.when(_REACHABLE, selector, across, down)

    def tap(self, selector, across=0.5, down=0.5):
        self.tap_at(*self.place_of(selector, across, down))

    def press(self, button):
        """On each end in turn, since a second tap on the same spot is ignored for a moment."""
        self.tap(f'[data-id="{button}"][aria-disabled="false"]', next(self._ends))

    def tap_at(self, x, y):
        self.driver.execute_script(_EXPECT_CLICK)
        if self._touch:
            self.touch("Start", x, y)
            self.touch("End")
            return
        from selenium.webdriver import ActionChains

        chain = ActionChains(self.driver, duration=0)
        chain.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        chain.perform()

    def touch(self, phase, *place, **more):
        points = [{"x": place[0], "y": place[1]}] if place else []
        self.driver.execute_cdp_cmd(
            "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points, **more}
        )

    def flick(self, x, y):
        """Down to this point, as fast as a finger goes, however slow the test runs."""
        start = time.time()
        for step, phase in enumerate(("Start", "Move", "Move", "Move", "End")):
            place = () if phase == "End" else (x, y - 25 * (3 - step))
            self.touch(phase, *place, timestamp=start + 0.012 * step)

    def resize(self, width, height, ratio=1):
        """Until the next page is opened."""
        if self._touch:
            metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": True}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        else:
            frame = self.when("[outerWidth - innerWidth, outerHeight - innerHeight]")
            self.driver.set_window_size(width + frame[0], height + frame[1])
        self.when("innerWidth === values[0] && innerHeight === values[1]", width, height)

    def flaws(self):
        """Controls and lines that are nameless, too small for a thumb, covered, or don't fit."""
        return self.when(f"document.fonts.status === 'loaded' && (\n{_FLAWS})()")

    def complaints(self):
        """Errors in the console, breaches of the Content-Security-Policy among them."""
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]


def _need(name, *programs):
    pytest.importorskip("selenium", reason="The browser tests need Selenium.")
    if not all(programs):
        pytest.skip(f"The browser tests need {name}. packaging/check.py installs it on Debian.")
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


@contextmanager
def chromium(profile, motion=False):
    """A touch screen of 360×640."""
    browser, chromedriver = (
        shutil.which("chromium") or shutil.which("google-chrome"),
        shutil.which("chromedriver"),
    )
    _need("Chromium and chromedriver", browser, chromedriver)
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = browser
    flags = [
        *("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking"),
        *("disable-component-update", "disable-sync", "no-proxy-server", "mute-audio", "accept-lang=en"),
        f"user-data-dir={profile}",
        f"host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        *([] if motion else ["force-prefers-reduced-motion"]),
        *(["no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
    ]
    for flag in flags:
        options.add_argument(f"--{flag}")
    screen = {"width": 360, "height": 640, "pixelRatio": 1, "touch": True}
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": screen})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(chromedriver)) as driver:
        yield Phone(driver, touch=True)


@contextmanager
def webkit():
    """The engine of iPhones, on a screen of its own. Its driver has no touch, and can't map a host name."""
    browser = next(map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), None)
    server, webdriver_path = shutil.which("Xvfb"), shutil.which("WebKitWebDriver")
    _need("WebKitGTK, its driver and Xvfb", browser, server, webdriver_path)
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    command = [server, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            environment = {
                **os.environ,
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # Or it would start a bus, and leave it running.
                "GDK_BACKEND": "x11",
                "LANGUAGE": "en",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            service = webdriver.WebKitGTKService(webdriver_path, env=environment)
            with warnings.catch_warnings():  # Selenium's own call, for this driver.
                warnings.filterwarnings("ignore", "setting remote_server_addr")
                driver = webdriver.WebKitGTK(options, service)
            with driver:
                driver.set_window_size(400, 720)
                yield Phone(driver, touch=False)
        finally:
            screen.terminate()
