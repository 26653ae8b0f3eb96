"""The shop's texts, with the browser's plural rules, dates and times."""

from datetime import date
from functools import cache
from typing import Any

import js

from game.setup.page_data import PageData
from game.setup.texts import Texts
from ui.browser.dom import js_object


# The browser is slow to make these.
@cache
def _date_format(lang: str, **style: str | None) -> Any:
    return js.Intl.DateTimeFormat.new(lang, js_object(calendar="gregory", timeZone="UTC", **style))


@cache
def _plural_rules(lang: str) -> Any:
    return js.Intl.PluralRules.new(lang)


class PageTexts(Texts):
    def __init__(self, shop: PageData) -> None:
        super().__init__(shop["texts"], self._plural_form_of, self.moment)
        self._lang = shop["lang"]

    def moment(self, day: date, minutes: int | None = None) -> str:
        """Formats a day, and also the time if `minutes` since midnight is given."""
        time_style = None if minutes is None else "short"
        return self._format(day, minutes or 0, dateStyle="medium", timeStyle=time_style)

    def month(self, day: date) -> str:
        return self._format(day, month="long")

    def weekday(self, day: date, width: str) -> str:
        return self._format(day, weekday=width)

    def current_time(self) -> str:
        """Formats the current date and time, to the second."""
        style = js_object(dateStyle="medium", timeStyle="medium", calendar="gregory")
        return str(js.Date.new().toLocaleString(self._lang, style))

    def _format(self, day: date, minutes: int = 0, **style: str | None) -> str:
        """The moment is given and read in UTC, so that a change of time zone cannot move it."""
        moment = js.Date.UTC(day.year, day.month - 1, day.day, 0, minutes)
        return str(_date_format(self._lang, **style).format(moment))

    def _plural_form_of(self, count: object) -> str:
        return str(_plural_rules(self._lang).select(count))
