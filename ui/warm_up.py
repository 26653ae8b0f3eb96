"""Plays a throwaway game while the page is idle, so that the player's first taps are not slow.

A browser compiles wasm for each path, and loads each font, the first time that it is needed.
Nothing here is stored, announced or painted.
"""

from collections.abc import Callable, Iterator

from game.setup.choices import Game
from game.setup.host_request import HostRequest
from ui.browser.dom import Element, make
from ui.browser.host import Host
from ui.browser.memory_storage import MemoryStorage
from ui.browser.timers import TimerScheduler
from ui.context import Context
from ui.options.dialog import OptionsDialog
from ui.view import View


def warm_up(
    root: Element, host: Host, timers: TimerScheduler, new_view: Callable[[Context], View]
) -> Iterator[bool]:
    """Each step is short, since a tap has to wait for it."""
    context = Context(make("div"), HostRequest(cards=["Tea"]), host, timers, MemoryStorage())
    view = new_view(context)
    yield True

    for card in view.element.querySelectorAll(".tm-card"):
        card.click()
        timers.cancel()
        _lay_out(root, view.element)
        yield True
    view.close()

    dialog = OptionsDialog(
        context.player, context.text, Game.PAIRS, "", lambda *_: None, lambda: None
    )
    dialog.draw()
    dialog.element.style.display = "block"
    _lay_out(root, dialog.element)
    dialog.close()


def _lay_out(root: Element, element: Element) -> None:
    element.style.position = "fixed"
    root.append(element)
    element.getBoundingClientRect()
    element.remove()
