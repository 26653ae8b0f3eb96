"""Lists the names under which old records know each offer, for game/upgrade/ to look up."""

from collections.abc import Sequence

from game.rewards.offers import Offer, Repeat
from game.storage.parsers import checksum
from tea_memory.shop.offers.ids import OfferHashes, fingerprint


def former_names(offers: Sequence[Offer], hashes: Sequence[OfferHashes]) -> list[list[str]]:
    listed, places = [], 0
    for offer, (code, wording) in zip(offers, hashes, strict=True):
        if offer.stamps:  # Only a link of format 2 needs the card's name.
            listed.append([code or fingerprint("stamps 0")])
            continue
        start = str(offer.start or "")
        names = [wording, offer.text_hash, checksum(offer.text_hash, start)]  # format 4
        # In format 3, an offer that gave no `repeat` had "always".
        is_default = offer.repeat is Repeat.DAILY
        for repeat in (offer.repeat, Repeat.ALWAYS) if is_default else (offer.repeat,):
            limits = _limits_hash(offer, repeat)
            names += [checksum(code, limits), checksum(code, limits, start)]
            names.append(checksum(code, limits, start, wording))
        names.append(code or f"place {fingerprint(f'win {places}')}")  # format 2
        if not code:
            places += 1
        listed.append(names)
    return listed


def _limits_hash(offer: Offer, repeat: Repeat) -> str:
    limits = "win", offer.stars, offer.within_moves, repeat
    return checksum(*limits, offer.within_seconds) if offer.within_seconds else checksum(*limits)
