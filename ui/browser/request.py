"""Reads and checks the options that the host page passed to `MemoryGame(element, options)`."""

from typing import Any

import js
from pyodide.ffi import JsArray, JsProxy, jsnull, to_js

from game.setup.host_request import HostRequest, InvalidHostRequest

JAVASCRIPT_TYPES = {
    "JsProxy": "an object",
    "JsNull": "null",
    "NoneType": "undefined",
    "PyodideFuture": "a promise",
    "int": "a number",
    "float": "a number",
    "str": "a string",
}


def read_request(options: JsProxy) -> HostRequest:
    def option(name: str) -> Any:
        value = getattr(options, name, None)
        return None if value is jsnull else _copy_if_array(value)

    request = HostRequest(*map(option, HostRequest._fields)).checked()
    if callable(shuffle := request.shuffle):
        return request._replace(shuffle=lambda cards: _copy_if_array(shuffle(to_js(cards))))
    return request


def as_javascript_error(error: InvalidHostRequest) -> Any:
    start, separator, kind = str(error).rpartition(", not ")
    message = start + separator + JAVASCRIPT_TYPES.get(kind, kind)
    return (js.TypeError if isinstance(error.__cause__, TypeError) else js.Error).new(message)


def _copy_if_array(value: Any) -> Any:
    """Copies a JavaScript array into a list, so that the host's array is never changed."""
    return list(value) if isinstance(value, JsArray) else value
