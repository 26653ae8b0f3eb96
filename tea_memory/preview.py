"""The preview server, which reads the shop again whenever the game is asked for."""

import sys
import threading
from pathlib import Path

from tea_memory.mistakes import Refusal
from tea_memory.server import Reply, Server
from tea_memory.shop import Shop, read_shop
from tea_memory.site import render


def warn(shop: Shop) -> None:
    for warning in shop.warnings:
        print(warning, file=sys.stderr)


class Preview(Server):
    def __init__(self, folder: Path, shop: Shop, port: int) -> None:
        super().__init__(render(shop, preview=True), port)
        self._folder, self._shop = folder, shop
        self._mistakes = ""
        self._lock = threading.Lock()

    def reply(self, path: str) -> Reply:
        if not path.startswith("/assets/"):
            with self._lock:
                self._catch_up()
        if self._mistakes and path in ("/", "/index.html"):
            headers = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
            words = f"Please put this right, then reload.\n\n{self._mistakes}\n"
            return Reply(500, headers, words.encode(errors="replace"))
        return super().reply(path)

    def _catch_up(self) -> None:
        try:
            shop = read_shop(self._folder)
        except (Refusal, OSError) as error:
            if str(error) != self._mistakes:
                print(error, file=sys.stderr)
            self._mistakes = str(error)
            return
        self._mistakes = ""
        if shop != self._shop:
            warn(shop)
            self._shop, self.site = shop, render(shop, preview=True)
