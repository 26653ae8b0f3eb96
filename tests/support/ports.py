"""Ports for the servers that the tests' one browser visits."""

import socket

_given = set()


def new_port():
    """The system repeats ports, and the browser still has that origin's storage and worker."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        if port not in _given:
            _given.add(port)
            return port
