"""What the parts of one mounted game have in common."""

import json
from functools import cache
from typing import Any

import js

from game.options import Options
from ui.dom import Element, js_object, make
from ui.preferences import Preferences
from ui.request import Request
from ui.sound import Sound
from ui.storage import Store
from ui.texts import Texts

# Every game on a page reads the same shop, and none changes it.
_parsed = cache(json.loads)


class Context:
    def __init__(self, element: Element, request: Request, host: Any) -> None:
        """`host` comes from the loader: `{shop, pictures, base, isPage, unmountPrevious}`."""
        self.element, self.request, self.host = element, request, host
        self.shop: dict[str, Any] = _parsed(host.shop)
        self.text = Texts(self.shop["texts"], self.shop["lang"])
        self.delay: float = self.shop["delay"] if request.delay is None else request.delay
        self.store = Store()
        self.preferences = Preferences(self.shop, request, self.store)
        self.sound = Sound(self.preferences)
        self.status = make("div", "tm-unseen", role="status")

    @property
    def options(self) -> Options:
        return self.preferences.options

    def announce(self, *sentences: str) -> None:
        """For screen readers. With no sentences, it takes back what was last said."""
        self.status.textContent = " ".join(filter(None, sentences))

    def tell_host(self, event: str, **detail: object) -> None:
        """Call it last, because a listener may unmount the game."""
        init = js_object(detail=detail, bubbles=True, composed=True)
        self.element.dispatchEvent(js.CustomEvent.new(f"tea-memory:{event}", init))
