"""`Host` is the product's own server, with a log, a sub-path, and faults that a test sets."""

import contextlib
import socket
import threading

from tea_memory.cli.server import Handler, Reply, Server, reply_for
from tests.support.ports import new_port

HOST_PAGE = b"""<!doctype html><html lang="en"><meta charset="utf-8"><title>Loyalty</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="margin:0"><header><h1 style="margin:0">Loyalty</h1></header><main></main></html>"""


class FaultyHandler(Handler):
    def send_body(self, body):
        if body:
            self.server.sent.append((self.path, body))
        if isinstance(body, StepwiseBody):
            self.close_connection = True
            body.send(self.wfile, self.server)
        else:
            super().send_body(body)


class StepwiseBody(bytes):
    """A body that is sent a tenth at a time, each when the test allows it."""

    def send(self, stream, server):
        step = len(self) // 10 + 1
        for start in range(0, len(self), step):
            stream.write(self[start : start + step])
            if not server.allowance.acquire(timeout=60) or server.stopped:
                return


ERRORS = b"""window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (...words) => errors.push(words.join(" "));"""


class ClosesConnections:
    """A mixin for a server that must stop answering on kept-alive connections when it closes."""

    def __init__(self, *arguments):
        self.connections = []
        super().__init__(*arguments)

    def process_request(self, request, client_address):
        self.connections.append(request)
        super().process_request(request, client_address)

    def server_close(self):
        for connection in self.connections:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        super().server_close()


class Host(ClosesConnections, Server):
    collects_errors = False  # for the browsers whose drivers keep no log

    def __init__(self, site, prefix="/"):
        super().__init__({**site, "host.html": HOST_PAGE}, new_port(), FaultyHandler)
        self.prefix = prefix
        self.outside = {}
        self.faults = {}
        self.sent = []
        self.allowance = threading.Semaphore(0)
        self.stopped = False
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    @property
    def base(self):
        return self.url + self.prefix[1:]

    def reply(self, path):
        if path[1:] in self.outside:
            return reply_for(self.outside, path)
        if path == "/errors.js":
            return reply_for({"errors.js": ERRORS}, path)
        if not path.startswith(self.prefix):
            return Reply(404, {})
        reply = super().reply(path[len(self.prefix) - 1 :])
        if self.collects_errors and "html" in reply.headers["Content-Type"]:
            reply.body = reply.body.replace(
                b"<title>", b'<script src="/errors.js"></script><title>', 1
            )
        fault = self.faults.get(path.rpartition("/")[2])
        if fault:
            reply.headers.pop("ETag", None)
        return fault(reply) if fault else reply

    def stop(self):
        if not self.stopped:
            self.stopped = True
            self.allowance.release(100)
            self.shutdown()
            self.server_close()


FAULTS = {
    "missing": lambda reply: Reply(404, {}),
    "truncated": lambda reply: Reply(200, reply.headers, reply.body[: len(reply.body) // 2]),
    "garbled": lambda reply: Reply(200, reply.headers, reply.body[::-1]),
    "html": lambda reply: Reply(200, reply.headers | {"Content-Type": "text/html"}, HOST_PAGE),
    "mistyped": lambda reply: Reply(
        200, reply.headers | {"Content-Type": "text/plain"}, reply.body
    ),
    "stepwise": lambda reply: Reply(200, reply.headers, StepwiseBody(reply.body)),
}


CODE, MODULES = "pyodide-deferred.bin", "python-deferred.bin"


def without_deferred_runtime(host):
    """Makes the host answer 404 for the deferred runtime's files, and returns the host."""
    host.faults |= dict.fromkeys((CODE, MODULES), FAULTS["missing"])
    return host


class PagesHost(Host):
    """Answers as Cloudflare Pages does: with no 404.html, a missing file gets the home page."""

    def reply(self, path):
        reply = super().reply(path)
        return super().reply("/") if reply.status == 404 and "404.html" not in self.site else reply
