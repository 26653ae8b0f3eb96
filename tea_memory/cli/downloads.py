"""Fetch the products' pictures. Nothing else in the command uses the network."""

import string
import sys
import threading
import time
import urllib.request
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from http.client import HTTPException
from typing import TypeVar
from urllib.error import HTTPError
from urllib.parse import quote

from tea_memory.images.pictures import MAX_BYTES
from tea_memory.problems import Mistake

AT_ONCE, TRIES = 6, 3
SILENCE, LONGEST, PAUSE = 15.0, 120.0, 0.5  # seconds
BAR = 30

Item = TypeVar("Item")
_stopping = threading.Event()


def download(url: str) -> bytes:
    for attempt in range(TRIES):
        _stopping.wait(PAUSE * attempt**2)
        try:
            return _fetch(url)
        except HTTPError as error:
            cause = f"the server answered {error.code}"
            if error.code < 500 and error.code not in (408, 429):
                break
        except (OSError, HTTPException) as error:
            cause = str(getattr(error, "reason", error)) or "the connection broke"
        except ValueError:
            raise Mistake(f"{url} is not a web address.") from None
    raise Mistake(f"{url} could not be downloaded: {cause}.")


def _fetch(url: str) -> bytes:
    # Only these handlers, so that no redirect can lead to a file or to another protocol.
    opener = urllib.request.OpenerDirector()
    for kind in ("Proxy", "Unknown", "HTTP", "HTTPS", "HTTPDefaultError", "HTTPRedirect"):
        opener.add_handler(getattr(urllib.request, f"{kind}Handler")())
    opener.add_handler(urllib.request.HTTPErrorProcessor())
    opener.addheaders = [("User-Agent", "tea-memory"), ("Accept", "image/*")]
    too_large = Mistake(f"{url} is over the limit of {MAX_BYTES / 1e6:g} MB.")
    deadline, data = time.monotonic() + LONGEST, bytearray()
    if _stopping.is_set():
        raise Mistake("stopped")
    with opener.open(quote(url, string.punctuation), timeout=SILENCE) as reply:
        if (reply.length or 0) > MAX_BYTES:
            raise too_large
        while chunk := reply.read1(1 << 16):
            data += chunk
            if len(data) > MAX_BYTES:
                raise too_large
            if time.monotonic() > deadline or _stopping.is_set():
                raise Mistake(f"{url} took too long to download.")
        if reply.length:
            raise HTTPException("it was cut short")
    return bytes(data)


def each_with_progress(work: Callable[[Item], str], items: Sequence[Item]) -> list[str | Mistake]:
    """What each item gave, or its mistake, in their order."""

    def attempt(item: Item) -> str | Mistake:
        try:
            return work(item)
        except Mistake as mistake:
            return mistake

    _stopping.clear()
    pool = ThreadPoolExecutor(AT_ONCE)
    try:
        tasks = [pool.submit(attempt, item) for item in items]
        for done, _ in enumerate(as_completed(tasks), 1):
            if done == len(items) or sys.stderr.isatty():
                bar = ("#" * (BAR * done // len(items))).ljust(BAR)
                end = "\n" if done == len(items) else "\r"
                print(f"Pictures [{bar}] {done}/{len(items)}", end=end, file=sys.stderr, flush=True)
        return [task.result() for task in tasks]
    finally:
        _stopping.set()
        pool.shutdown(wait=False, cancel_futures=True)
