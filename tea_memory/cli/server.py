"""A local server for a site held in memory, with the headers that its CDN will send."""

import errno
import socket
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote, urlsplit
from zlib import crc32

from tea_memory.site.headers import content_type, headers_for

Site = Mapping[str, bytes]


@dataclass
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes = b""


def reply_for(site: Site, path: str) -> Reply:
    name = path.removeprefix("/") + ("index.html" if path.endswith("/") else "")
    if f"{name}/index.html" in site:
        folder = quote(name.rpartition("/")[2])
        return Reply(302, {"Location": f"{folder}/", "Content-Type": "text/plain"})
    if name not in site:
        return Reply(404, {"Content-Type": content_type("404.html")}, site.get("404.html", b""))
    headers = {"Content-Type": content_type(name), "ETag": f'"{crc32(site[name]):x}"'}
    return Reply(200, headers | headers_for(path, site.get("_headers", b"").decode()), site[name])


def _taken_on_ipv6(port: int) -> bool:
    """Whether another program has the port on ::1, which a browser tries first for localhost."""
    try:
        socket.create_server(("::1", port), family=socket.AF_INET6).close()
    except (OSError, ValueError) as error:
        return getattr(error, "errno", None) == errno.EADDRINUSE
    return False


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def do_GET(self) -> None:
        self.send_reply(self.server.reply(unquote(urlsplit(self.path).path)))

    def send_reply(self, reply: Reply) -> None:
        if self.headers.get("If-None-Match", "") == reply.headers.get("ETag"):
            reply = Reply(304, reply.headers)
        self.send_response(reply.status)
        length = {} if reply.status == 304 else {"Content-Length": str(len(reply.body))}
        for name, value in (length | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(reply.body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


class OwnHostOnly(Handler):
    """Refuses other host names. A site could point its name at this computer and read the codes."""

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        port = self.server.server_port
        own = [f"{name}:{port}".removesuffix(":80") for name in ("localhost", "127.0.0.1")]
        if self.headers.get("Host", "").lower() in own:
            return True
        self.send_error(403, explain=f"Open {self.server.url}")
        return False


class Server(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, site: Site, port: int = 0, handler: type[Handler] = Handler) -> None:
        """Listens on `port`, or on any free one if that is taken."""
        self.site = site
        try:
            super().__init__(("127.0.0.1", 0 if _taken_on_ipv6(port) else port), handler)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            super().__init__(("127.0.0.1", 0), handler)

    @property
    def url(self) -> str:
        return f"http://localhost:{self.server_port}/"

    @property
    def address(self) -> str:
        """The address of the page to open."""
        return self.url

    def reply(self, path: str) -> Reply:
        return reply_for(self.site, path)

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)  # type: ignore[arg-type]
