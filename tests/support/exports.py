"""A product export, and a server for its pictures."""

import io
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image

from tea_memory.cli import downloads

OLD = "Handle,Title,Body (HTML),Type,Tags,Published,Image Src,Status"


def photo(shade):
    output = io.BytesIO()
    Image.new("RGB", (40, 40), (shade * 8 % 256, 90, 40)).save(output, "JPEG")
    return output.getvalue()


class Pictures(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.strip("/")
        self.server.asked[name] += 1
        is_down = name == "down" or (name == "flaky" and self.server.asked[name] < 3)
        if name == "silent":
            self.rfile.read()
            return
        if name == "busy" and self.server.asked[name] == 1:
            self.send_response(429)
            self.send_header("Retry-After", "7")
            self.end_headers()
            return
        self.server.meanwhile()
        name = name.rpartition("/")[2].removesuffix(".jpg")
        status = {"gone": 404, "local": 302}.get(name, 503 if is_down else 200)
        body = b"<html>" if name == "page" else photo(int(name) if name.isdigit() else 31)
        self.send_response(200 if self.server.mended else status)
        self.send_header("Location", "ftp://localhost:1/tea.jpg")
        self.send_header("Content-Length", {"huge": 10**9, "cut": 10**5}.get(name, len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(downloads, "RETRY", downloads.RETRY.new(backoff_factor=0))
    with ThreadingHTTPServer(("127.0.0.1", 0), Pictures) as server:
        server.asked, server.mended = Counter(), False
        server.meanwhile = lambda: None
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
