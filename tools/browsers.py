"""Starts a browser under Selenium, with a new profile, for the tests and the benchmark."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.webdriver import WebDriver

REPO = Path(__file__).resolve().parent.parent
INSTALL = {
    "chromium": "Chromium or Chrome, and chromedriver (apt-get install chromium chromium-driver)",
    "firefox": "Firefox (apt-get install firefox-esr) and geckodriver (from conda-forge)",
    "webkit": "WebKitGTK's driver (apt-get install webkit2gtk-driver xvfb)",
}
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.6 Mobile/15E148 Safari/604.1"
)
CHROMIUM_FLAGS = (
    "--headless",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


def built_site(folder: Path = REPO / "_site") -> dict[str, bytes]:
    if not folder.is_dir():
        raise RuntimeError("Run `make build` first")
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def find(*names: str) -> str | None:
    path = os.pathsep.join([os.environ["PATH"], str(REPO / ".venv/gecko/bin")])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def chromium(*arguments: str) -> WebDriver:
    options = webdriver.ChromeOptions()
    driver = find("chromedriver")
    if driver and (binary := find("google-chrome", "chromium", "chromium-browser")):
        options.binary_location = binary
    for argument in (*CHROMIUM_FLAGS, *arguments, "--window-size=1280,940"):
        options.add_argument(argument)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    if binary := find("firefox-esr", "firefox"):
        options.binary_location = binary
    return webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver")))


def webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(find("WebKitWebDriver") or "WebKitWebDriver")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def start(name: str = "chromium", *chromium_flags: str) -> WebDriver:
    """Starts a browser. With no driver on the PATH, Selenium downloads what is missing."""
    os.environ.setdefault("SE_AVOID_STATS", "true")
    try:
        if name == "iphone":  # This is Chromium with an iPhone's user agent.
            driver = chromium(f"--user-agent={IPHONE}", *chromium_flags)
        elif name == "chromium":
            driver = chromium(*chromium_flags)
        else:
            driver = {"firefox": firefox, "webkit": webkit}[name]()
    except WebDriverException as error:
        raise RuntimeError(
            f"Could not start {name}. Install {INSTALL.get(name, INSTALL['chromium'])}."
        ) from error
    driver.set_script_timeout(120)
    return driver
