"""Runs background tasks, so that the page stays responsive."""

import asyncio
import time
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import create_once_callable

from ui.browser.listeners import Listeners

SLICE = 0.012  # seconds of work, after which the page gets a turn
LONGEST_FRAME = 0.1  # seconds
_running: dict[asyncio.Future[None], Any] = {}


def spawn(work: Awaitable[object], busy_element: Any = None) -> None:
    """Starts `work`, and marks the page, or else the element `behind`, as busy meanwhile.

    An exception reaches the page as an `error` event.
    """
    element = busy_element or js.document.body

    def ended(task: asyncio.Future[None]) -> None:
        del _running[task]
        element.dataset.busy = "true" if element in _running.values() else "false"

    async def reported() -> None:
        try:
            await work
        except Exception:
            js.reportError(js.Error.new(traceback.format_exc()))

    task = asyncio.ensure_future(reported())
    _running[task], element.dataset.busy = element, "true"
    task.add_done_callback(ended)


async def first_event(target: Any, *kinds: str) -> str:
    """Waits for one of the events, and returns its type."""
    came: asyncio.Future[str] = asyncio.Future()
    listeners = Listeners()

    def hear(event: Any) -> None:
        if not came.done():
            came.set_result(event.type)

    for kind in kinds:
        listeners.listen(target, kind, hear)
    try:
        return await came
    finally:
        listeners.close()


async def next_frame() -> None:
    """Waits until the page has been painted. A hidden page paints nothing, and does not wait."""
    if js.document.hidden:
        await asyncio.sleep(0)
        return
    began = asyncio.Event()
    js.requestAnimationFrame(create_once_callable(lambda _: began.set()))
    with suppress(TimeoutError):  # The page may be hidden before the frame comes.
        await asyncio.wait_for(began.wait(), LONGEST_FRAME)


class TimeSlicer:
    """Cuts long work into slices, between which the page takes input and paints."""

    def __init__(self) -> None:
        self._began = time.monotonic()

    async def pause(self) -> None:
        if time.monotonic() - self._began > SLICE:
            await asyncio.sleep(0)
            self._began = time.monotonic()


class CoalescedTask:
    """A task that never overlaps itself. Requests made while it runs cause one more run."""

    def __init__(
        self, work: Callable[[], Awaitable[object]], pause: float = 0, busy_element: Any = None
    ) -> None:
        """A run begins once there has been no request for `pause` seconds."""
        self._work, self._pause, self._busy_element = work, pause, busy_element
        self._is_due = False
        self._idle = asyncio.Event()
        self._idle.set()

    @property
    def is_idle(self) -> bool:
        return self._idle.is_set()

    def request(self) -> None:
        self._is_due = True
        if self.is_idle:
            self._idle.clear()
            spawn(self._run(), self._busy_element)

    async def finished(self) -> None:
        await self._idle.wait()

    async def _run(self) -> None:
        try:
            while self._is_due:
                self._is_due = False
                await asyncio.sleep(self._pause)
                if not self._is_due:
                    await self._work()
        finally:
            self._idle.set()
