"""The solo game's tests and every screen run again, as Pyodide differs on an iPhone."""

import pytest

from tests.browser.test_deferred_runtime import (
    test_every_mode_and_screen_plays_without_the_deferred_runtime,  # noqa: F401
)
from tests.browser.test_solo_game import *  # noqa: F403
from tests.support.browser import start
from tools.browsers import IPHONE

pytestmark = [pytest.mark.release, pytest.mark.xdist_group("iphone")]


@pytest.fixture(scope="module")
def driver():
    with start("iphone") as driver:
        without_jspi = {"source": "delete WebAssembly.Suspending; delete WebAssembly.promising"}
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", without_jspi)
        yield driver


def test_the_browser_says_that_it_is_an_iphone(game):
    assert game.js("return navigator.userAgent") == IPHONE
