"""Starts the tests' browser, with Chromium set up for many short page loads."""

from tools import browsers

CHROMIUM_ARGUMENTS = (
    # Optimising Pyodide's hot functions costs more than it saves, except in a long test.
    "--js-flags=--wasm-tiering-budget=1000000000",
    # These would start renderer processes that no test uses.
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
)


def start(name, *chromium_arguments):
    return browsers.start(name, *CHROMIUM_ARGUMENTS, *chromium_arguments)
