"""Reads the device's clock for the rules, and formats durations for the player."""

from datetime import date

import js

from game.days import MINUTES_IN_A_DAY, Now, days_later

EPOCH = date(1970, 1, 1)


def now() -> Now:
    moment = js.Date.new()
    minute = int(moment.getTime() // 60_000)
    days, time = divmod(minute - int(moment.getTimezoneOffset()), MINUTES_IN_A_DAY)
    return Now(days_later(EPOCH, days), time, js.performance.now(), max(minute, 0))


def until_next_minute() -> int:
    """Returns milliseconds. Every day begins at a whole minute."""
    return 60_000 - int(js.Date.new().getTime()) % 60_000


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
