"""Runs slow work on several threads, and shows a progress bar once it has taken a while."""

import sys
from collections.abc import Callable, Sequence
from multiprocessing.pool import ThreadPool
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")
Result = TypeVar("Result")


def each(work: Callable[[Item], Result], items: Sequence[Item], at_once: int) -> list[Result]:
    """Maps `work` over `items` in a pool that, unlike an executor, stops at once on Ctrl+C."""
    interval = 0.1 if sys.stderr.isatty() else 5  # seconds
    with ThreadPool(at_once) as pool:
        results = pool.imap(work, items)
        return list(tqdm(results, "Pictures", len(items), delay=1, mininterval=interval))
