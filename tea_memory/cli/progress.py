"""Runs slow work on several threads, and shows a progress bar once it has taken a while."""

import sys
import time
from collections.abc import Callable, Sequence
from multiprocessing.pool import ThreadPool
from typing import TypeVar

BAR_WIDTH = 30
DELAY_BEFORE_BAR, LOG_INTERVAL = 1, 5  # seconds

Item = TypeVar("Item")
Result = TypeVar("Result")


def each(work: Callable[[Item], Result], items: Sequence[Item], at_once: int) -> list[Result]:
    """Maps `work` over `items` in a pool that, unlike an executor, stops at once on Ctrl+C."""
    results: list[Result] = []
    is_terminal = sys.stderr.isatty()
    due, is_shown = time.monotonic() + DELAY_BEFORE_BAR, False
    with ThreadPool(at_once) as pool:
        for task in [pool.apply_async(work, (item,)) for item in items]:
            while not task.ready():
                task.wait(0.1)
                if time.monotonic() > due:
                    _show(len(results), len(items), "\r" if is_terminal else "\n")
                    is_shown = True
                    if not is_terminal:
                        due += LOG_INTERVAL
            results.append(task.get())
    if is_shown:
        _show(len(items), len(items), "\n")
    return results


def _show(done: int, total: int, end: str) -> None:
    bar = ("#" * (BAR_WIDTH * done // total)).ljust(BAR_WIDTH)
    print(f"Pictures [{bar}] {done}/{total}", end=end, file=sys.stderr, flush=True)
