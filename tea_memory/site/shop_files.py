"""Writes the shop's data, in which no code is text, for game/setup/page_file.py to read."""

from game.setup.page_data import OfferJson, PageData
from game.storage.parsers import packed
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.site.prepared import Site, as_json, short_hash

OFFERS_FORMAT = 5
PRIZES = "prizes/"  # No public file may name a file of this folder.
NO_PRIZES = as_json({})
# A cached release takes these keys at once.
OFFER_KEYS = ("rewards", "stamps", "campaigns", "closed")
WORDS = ("message", "code", "link", "terms", "qr")


def page_file(page: PageData) -> bytes:
    public = {key: value for key, value in page.items() if key not in OFFER_KEYS}
    return as_json(public | {"offers": _packed_offers(page)})


def offers_files(shop: BuiltShop) -> Site:
    """The files from which a cached release takes the current offers, if it knows their format.

    `mark` tells a language's current file from one that an earlier upload has left on the host.
    """
    offers = {lang: _packed_offers(page) for lang, page in shop.pages.items()}
    header = {"version": OFFERS_FORMAT, "mark": short_hash(as_json(offers))}
    main, *others = offers
    files = {f"offers.{lang}.json": as_json(header | {"offers": offers[lang]}) for lang in others}
    return files | {"offers.json": as_json(header | {"others": others, "offers": offers[main]})}


def prize_files(shop: BuiltShop) -> Site:
    """Each of the counter's own prizes has a file, and the tablet's file has them all."""
    by_name: dict[str, dict[str, object]] = {}
    for lang, page in shop.pages.items():
        for offer in page["rewards"]:
            if name := offer["prize_file"]:
                private = ("id", "text_hash", "prize_file", *WORDS)
                by_name.setdefault(name, {})[lang] = {
                    k: v for k, v in offer.items() if k in private
                }
    prizes = {name: packed(languages) for name, languages in by_name.items()}
    files = {f"{PRIZES}{name}.json": as_json({name: prize}) for name, prize in prizes.items()}
    if shop.config.counter_key:
        files[tablet_file(shop.config.counter_key)] = as_json(prizes)
    return files


def tablet_file(counter_key: str) -> str:
    return f"{PRIZES}{counter_key}.json"


def _packed_offers(page: PageData) -> str:
    offers = {key: value for key, value in page.items() if key in OFFER_KEYS}
    return packed(offers | {"rewards": list(map(_public, page["rewards"]))})


def _public(offer: OfferJson) -> dict[str, object]:
    """A counter's prize loses its hashes too, since a short code can be found from those."""
    if offer["where"] != "counter":
        return dict(offer)
    hidden = dict.fromkeys([*WORDS, "text_hash"], "")
    return {**offer, **hidden, "former_names": [], "prize_file": None}
