"""Ports for the servers that the tests' one browser visits."""

import socket

_given = set()


def new_port():
    """A free port that no earlier test used, since the browser keeps each origin's storage."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        if port not in _given:
            _given.add(port)
            return port
