"""What a view may ask of the timers. main.py has their one owner."""

from collections.abc import Callable
from typing import Protocol


class TimerScheduler(Protocol):
    def set(self, name: str, milliseconds: float | None, action: Callable[[], object]) -> None: ...

    def cancel(self, *names: str) -> None: ...
