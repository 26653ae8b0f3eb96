"""Copy what the builder needs of CLDR out of Babel. Run it by hand after upgrading that:

python -m tools.locales
"""

import json
from datetime import date
from pathlib import Path

from babel import Locale, UnknownLocaleError, localedata
from babel.core import get_global
from babel.dates import format_date, format_skeleton

OUT = Path(__file__).parents[1] / "tea_memory/texts/languages/cldr"
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
MONTHS_IN = ("en", "de", "es", "fr", "it", "nl", "pl", "pt", "tr")


def facts(locale: Locale) -> dict[str, object]:
    days = (format_date(date(2999, month, 27), "long", locale) for month in range(1, 13))
    without_years = (
        format_skeleton("MMMMd", date(2999, n, 27), locale=locale) for n in range(1, 13)
    )
    likely = get_global("likely_subtags").get(locale.language, "_Latn")
    return {
        "name": locale.display_name or str(locale),
        "script": locale.script or str(likely).split("_")[1],
        "days": [day.replace("2999", "{y}").replace("27", "{d}") for day in days],
        "brief_days": [day.replace("27", "{d}") for day in without_years],
        "weekdays": [locale.days["stand-alone"]["wide"][number] for number in range(7)],
        "plurals": "".join(str(PLURAL_FORMS.index(locale.plural_form(n))) for n in range(200)),
    }


def locales() -> dict[str, dict[str, object]]:
    known = [name.split("_") for name in localedata.locale_identifiers() if name != "root"]
    without_scripts = [[part for part in parts if len(part) != 4] for parts in known]
    found: dict[str, dict[str, object]] = {}
    for tag in sorted({"-".join(parts) for parts in known + without_scripts}):
        try:
            own = facts(Locale.parse(tag, sep="-"))
        except (UnknownLocaleError, ValueError):
            continue
        inherited = facts(Locale("en")) | found.get(tag.split("-")[0], {})
        differing = {name: fact for name, fact in own.items() if fact != inherited[name]}
        found[tag.lower()] = own if tag == "en" else differing
    return found


def months() -> dict[str, int]:
    return {"sept": 9} | {
        name.casefold().rstrip("."): number
        for language in MONTHS_IN
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in Locale(language).months[context][width].items()
    }


if __name__ == "__main__":
    lines = (f'"{tag}":{json.dumps(each, ensure_ascii=False)}' for tag, each in locales().items())
    (OUT / "locales.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    (OUT / "months.json").write_text(json.dumps(months(), ensure_ascii=False) + "\n", "utf-8")
