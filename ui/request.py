"""What the host page asked for in `MemoryGame(element, options)`, checked."""

from typing import Any

import js
from pyodide.ffi import JsArray, JsProxy, jsnull, to_js

from game.options import LEVELS, MAX_DELAY, VERSUS_MODES

JAVASCRIPT_TYPES = {
    "JsProxy": "an object",
    "JsNull": "null",
    "NoneType": "undefined",
    "PyodideFuture": "a promise",
    "int": "a number",
    "float": "a number",
    "str": "a string",
}


class Request:
    """Each option is None if it was left out. The rules check `cards` and `shuffle`."""

    def __init__(self, options: JsProxy) -> None:
        def given(name: str) -> Any:
            value = getattr(options, name, None)
            return None if value is jsnull else _plain(value)

        def one_of(name: str, allowed: tuple[str, ...]) -> str | None:
            value: str | None = given(name)
            if value is not None and value not in allowed:
                raise ValueError(f"{name} must be one of {', '.join(allowed)}, not {value!r}")
            return value

        self.cards = given("cards")
        self.shuffle = shuffle = given("shuffle")
        if callable(shuffle):
            self.shuffle = lambda cards: _plain(shuffle(to_js(cards)))
        self.mode = one_of("mode", ("solo", *VERSUS_MODES))
        self.level = one_of("level", LEVELS)
        self.delay = delay = given("delay")
        if delay is not None and not (type(delay) in (int, float) and 0 <= delay <= MAX_DELAY):
            raise ValueError(f"delay must be from 0 to {MAX_DELAY} milliseconds, not {delay!r}")

    @property
    def fixes_the_deal(self) -> bool:
        return self.cards is not None or self.shuffle is not None


def as_javascript_error(error: Exception) -> Any:
    start, word, kind = str(error).rpartition(", not ")
    message = start + word + JAVASCRIPT_TYPES.get(kind, kind)
    return (js.TypeError if isinstance(error, TypeError) else js.Error).new(message)


def _plain(value: Any) -> Any:
    """An array becomes a list of our own, so that the host's is never touched."""
    return list(value) if isinstance(value, JsArray) else value
