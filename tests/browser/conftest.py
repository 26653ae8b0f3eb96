import shutil

import pytest
from selenium.common.exceptions import WebDriverException

from tea_memory.cli.load_shop import EXAMPLE, read_shop, site_of
from tests.support.browser import start
from tests.support.hosting import Host
from tests.support.page import Page
from tools.browsers import built_site


def pytest_collection_modifyitems(items):
    """Runs the tests that share an interpreter together, since any other browser test ends it.

    They are short, and so are those with no browser. Running both last keeps every worker busy.
    """
    items.sort(key=lambda item: ("page" not in item.fixturenames, "game" in item.fixturenames))


@pytest.fixture(scope="session")
def site():
    return built_site()


@pytest.fixture(scope="session")
def browsers():
    started = []
    yield started
    for driver in started:
        driver.quit()


@pytest.fixture
def driver(request, browsers):
    """The browser that all tests share. A new one starts only after a crash."""
    try:
        browsers[-1].execute_script("")
    except (IndexError, WebDriverException):
        browsers.append(start(request.config.getoption("--browser")))
    Host.collects_errors = browsers[-1].name != "chrome"
    return browsers[-1]


@pytest.fixture
def serve(site):
    """A function that serves a site on a new port, and so with new storage and workers."""
    hosts = []

    def serve(files=site, prefix="/"):
        hosts.append(Host(files, prefix))
        return hosts[-1]

    yield serve
    for host in hosts:
        host.stop()


@pytest.fixture
def shop_site(tmp_path):
    """A function that builds a site from a shop.toml, which may use the example's pictures."""

    def build(toml):
        shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
        (tmp_path / "shop.toml").write_text(toml, "utf-8")
        return site_of(read_shop(tmp_path))

    return build


@pytest.fixture
def page(driver, shared_host):
    page = Page(driver)
    if not driver.current_url.startswith(shared_host.base):
        driver.get("about:blank")  # The last test's page may still be downloading.
    if driver.name == "chrome":
        _ = page.errors
    yield page
    page.restore()


@pytest.fixture(scope="session")
def shared_host(site):
    host = Host(site, "/tea/")
    yield host
    host.stop()


@pytest.fixture
def game(page, shared_host):
    """A host page on a fake clock. Its started interpreter is shared between tests."""
    url = shared_host.base + "host.html"
    if page.driver.current_url != url:
        page.visit(url)
        page.mount()
        page.wait_for_downloads()  # A download's timeout would count as one of the game's timers.
        page.js("harness.unmountAll(); localStorage.clear()")
        page.js("harness.fakeClock(); harness.countListeners()")
        _ = page.errors
    page.js("harness.events.length = 0; scrollTo(0, 0)")
    yield page
    page.js("harness.unmountAll(); harness.setHidden(false); localStorage.clear()")
    page.js("window.Date = window.RealDate ?? Date")
    assert page.pending == 0
    assert page.errors == []


@pytest.fixture
def use_shop(game, shared_host, shop_site):
    """A function that makes `game` mount the shop of a shop.toml, without starting Python again."""
    base = shared_host.url + "shop/"

    def use(toml):
        shared_host.outside |= {f"shop/{path}": body for path, body in shop_site(toml).items()}
        game.js("harness.useShop(arguments[0])", base)

    yield use
    game.js("harness.unmountAll()")
    game.wait(lambda: game.pending == 0)  # A picture that is still downloading has a timeout.
    game.js("harness.forgetShop(arguments[0])", base)
