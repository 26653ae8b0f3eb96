"""The present moment, for the rules, and times as a player reads them."""

import js

from game.days import Now, day_at


def now() -> Now:
    moment = js.Date.new()
    minute = int(moment.getTime() // 60_000)
    day = day_at(minute - int(moment.getTimezoneOffset()))
    return Now(day, js.performance.now(), max(minute, 0))


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
