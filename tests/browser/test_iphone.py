"""The solo contract again, since Pyodide calls C functions another way on an iPhone."""

import pytest

from tests.browser.test_contract import *  # noqa: F403
from tools.browsers import IPHONE, start

pytestmark = []


@pytest.fixture(scope="module")
def driver():
    with start("iphone") as driver:
        yield driver


def test_the_browser_says_that_it_is_an_iphone(game):
    assert game.js("return navigator.userAgent") == IPHONE
