"""The interface that views use to set timers. `Timers` in main.py implements it."""

from collections.abc import Callable
from typing import Protocol


class TimerScheduler(Protocol):
    def set(self, name: str, milliseconds: float | None, action: Callable[[], object]) -> None: ...

    def cancel(self, *names: str) -> None: ...
