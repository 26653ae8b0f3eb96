"""Lists the codes that the till must take, each with its days and its limit."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from game.rewards.offers import Offer, Repeat
from tea_memory.schema.dates import in_words
from tea_memory.texts.locales import MONTHS

COLUMNS = ("Code", "Prize", "First day", "Last day", "Limit")


class TillEntry(NamedTuple):
    """Offers that the till need not tell apart, such as the doors that share a code."""

    offers: list[Offer]

    @property
    def code(self) -> str:
        return self.offers[0].words.code

    @property
    def prize(self) -> str:
        first, *others = dict.fromkeys(offer.words.message for offer in self.offers)
        return f"{first}, and {len(others)} more" if others else first

    @property
    def first_day(self) -> date | None:
        days = [offer.start for offer in self.offers if offer.start]
        return min(days) if len(days) == len(self.offers) else None

    @property
    def last_day(self) -> date | None:
        """The last day of the last ticket, if the offers end."""
        days = list(filter(None, map(_last_tickets_day, self.offers)))
        return max(days) if len(days) == len(self.offers) else None

    @property
    def days(self) -> str:
        first = f"From {in_words(self.first_day)}. " if self.first_day else ""
        if self.last_day:
            return f"{first}Last day: {in_words(self.last_day)}."
        valid = max(offer.valid_days or 0 for offer in self.offers)
        lasts = f"Last day: day {valid}, counting from the win." if valid else "No last day."
        return first + lasts

    @property
    def limit(self) -> str:
        offers = self.offers
        if all(offer.per_day for offer in offers):
            return f"{max(offer.per_day or 0 for offer in offers)} won each day, in all"
        if all(offer.stamps for offer in offers):
            return "Once for each full stamp card"
        if any(offer.stamps or offer.repeat is Repeat.ALWAYS for offer in offers):
            return "No limit"
        if all(offer.repeat is Repeat.NEVER or offer.only_day for offer in offers):
            return (
                f"{len(offers)} times for each customer" if offers[1:] else "Once for each customer"
            )
        return "Once a day for each customer"


def _last_tickets_day(offer: Offer) -> date | None:
    return offer.until and offer.last_day(offer.until)


def till_entries(
    offers: Sequence[Offer], today: date, key: Callable[[Offer], object]
) -> list[TillEntry]:
    """Joins the offers that have one `key`, and drops those whose tickets have all expired."""
    groups: dict[object, list[Offer]] = {}
    for offer in offers:
        groups.setdefault(key(offer), []).append(offer)
    entries = (TillEntry(group) for group in groups.values())
    live = (entry for entry in entries if today <= (entry.last_day or today))
    return sorted(live, key=lambda entry: max(today, entry.first_day or today))


def codes_to_create(offers: Sequence[Offer], today: date) -> list[TillEntry]:
    """A code that was used in a campaign long past has only its present days."""
    present = [o for o in offers if o.words.code and not _is_of_a_spent_campaign(o, offers, today)]
    return till_entries(present, today, key=lambda offer: offer.words.code)


def _is_of_a_spent_campaign(offer: Offer, offers: Sequence[Offer], today: date) -> bool:
    together = (
        [each for each in offers if each.campaign == offer.campaign] if offer.campaign else [offer]
    )
    return (TillEntry(together).last_day or today) < today


def as_csv(entries: Sequence[TillEntry]) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    for entry in entries:
        days = entry.first_day or "", entry.last_day or ""
        writer.writerow([_as_text(entry.code), _as_text(entry.prize), *days, entry.limit])
    return file.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8.


def _as_text(cell: str) -> str:
    """A spreadsheet would run =A1, and rewrite 007 or DEC10. An apostrophe keeps it from that."""
    letters = "".join(re.findall(r"[^\W\d]", cell)).casefold()
    is_number_or_day = re.search(r"\d", cell) and (letters in ("", "e") or letters in MONTHS)
    return f"'{cell}" if is_number_or_day or cell.startswith(tuple("=+-@")) else cell
