"""A server that compresses as a CDN does, and can be as slow as 4G."""

import threading
import time

from tea_memory.cli.server import Handler, Reply, Server, Site
from tests.support.weights import compressed, is_compressible

FOUR_G = 9_000_000  # bits a second
LATENCY = 0.060
CHUNK = 16_384


class ShapedHandler(Handler):
    server: "Cdn"

    def send_body(self, body: bytes) -> None:
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            self.server.wait_for_turn(len(chunk))
            self.wfile.write(chunk)


class Cdn(Server):
    def __init__(self, site: Site, speed: int = FOUR_G) -> None:
        super().__init__(site, handler=ShapedHandler)
        self.bytes_sent, self._speed = 0, speed
        self._free_at = 0.0
        self._lock = threading.Lock()
        for name in ("", *site):
            self._compressed_reply(f"/{name}")
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def _compressed_reply(self, path: str) -> Reply:
        reply = super().reply(path)
        encoding = {"Content-Encoding": "br"} if is_compressible(path) else {}
        return Reply(reply.status, reply.headers | encoding, compressed(path, reply.body))

    def reply(self, path: str) -> Reply:
        time.sleep(LATENCY)
        return self._compressed_reply(path)

    def wait_for_turn(self, size: int) -> None:
        """Waits until the one link that all connections share could have sent `size` bytes."""
        with self._lock:
            self.bytes_sent += size
            self._free_at = max(self._free_at, time.monotonic() - 0.005) + 8 * size / self._speed
            due = self._free_at
        time.sleep(max(0, due - time.monotonic()))
