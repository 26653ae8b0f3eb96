"""Reads the counter's one day of formats 3 and 4, which counted prizes by message and code."""

from ..rewards.promotion import Promotion
from ..storage.parsers import as_dict, as_text
from ..storage.records import Records


def upgrade_counter_day(own: Records, shop_id: str, promotion: Promotion) -> None:
    stored = own.of_shop(f"{shop_id}#counter").read("day", as_dict)
    day = as_text(stored.get("day"))
    if day and not own.keys("days"):
        names = {
            " · ".join(filter(None, offer.words[:2])): offer.teaser for offer in promotion.offers
        }
        counts = as_dict(stored.get("prizes"))
        prizes = {names.get(key, key.partition(" · ")[0]): counts[key] for key in counts}
        own.put("days", {day: stored | {"prizes": prizes}})
