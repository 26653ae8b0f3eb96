"""The shop's texts, with the browser's plural rules, dates and times."""

from datetime import date
from typing import Any

import js

from game.setup.page_data import PageData
from game.setup.texts import Texts
from ui.browser.dom import js_object


class PageTexts(Texts):
    def __init__(self, shop: PageData) -> None:
        super().__init__(shop["texts"], self._plural_form_of, self.moment)
        self._lang = shop["lang"]

    def moment(self, day: date, minutes: int | None = None) -> str:
        """Formats a day, and also the time if `minutes` since midnight is given."""
        hour, minute = divmod(12 * 60 if minutes is None else minutes, 60)
        moment = js.Date.new(day.year, day.month - 1, day.day, hour, minute)
        return self._format(moment, None if minutes is None else "short")

    def month(self, day: date) -> str:
        style = js_object(month="long", calendar="gregory")
        return str(js.Date.new(day.year, day.month - 1, 15).toLocaleString(self._lang, style))

    def current_time(self) -> str:
        """Formats the current date and time, to the second."""
        return self._format(js.Date.new(), "medium")

    def _format(self, moment: Any, time_style: str | None) -> str:
        style = js_object(dateStyle="medium", timeStyle=time_style, calendar="gregory")
        return str(moment.toLocaleString(self._lang, style))

    def _plural_form_of(self, count: object) -> str:
        return str(js.Intl.PluralRules.new(self._lang).select(count))
