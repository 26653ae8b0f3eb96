"""The shop's texts, with the browser's plural rules and dates."""

import js

from game.setup.shop import Shop
from game.setup.wording import Texts
from ui.browser.dom import js_object


def texts_of(shop: Shop) -> Texts:
    def plural_form(count: object) -> str:
        return str(js.Intl.PluralRules.new(shop["lang"]).select(count))

    def date(day: str) -> str:
        year, month, date = map(int, day.split("-"))
        style = js_object(dateStyle="medium", calendar="gregory")
        return str(js.Date.new(year, month - 1, date, 12).toLocaleDateString(shop["lang"], style))

    return Texts(shop["texts"], plural_form, date)
