"""Lists the names under which old records know each offer, for game/upgrade/ to look up."""

from collections.abc import Sequence

from game.rewards.offers import Offer, Repeat
from game.storage.parsers import checksum
from tea_memory.problems import Place
from tea_memory.shop.offers.ids import fingerprint, hashes_of
from tea_memory.shop.offers.listing import ListedOffer


def former_names(written: Sequence[ListedOffer], offers: Sequence[Offer]) -> list[list[str]]:
    listed: list[list[str]] = []
    # Format 2 counted the rewards that had no code.
    in_old_order = sorted(zip(written, offers, strict=True), key=lambda both: _old_place(both[0]))
    codeless = [offer.id for _, offer in in_old_order if not (offer.words.code or _is_new(offer))]
    for each, offer in zip(written, offers, strict=True):
        code, wording = hashes_of(each)
        if _is_new(offer):
            listed.append([])
            continue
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
        if code:  # format 2
            names.append(code)
        elif offer.id in codeless:
            names.append("place " + fingerprint(f"win {codeless.index(offer.id)}"))
        listed.append(names)
    return listed


def _old_place(offer: ListedOffer) -> Place:
    """The editor used to put a calendar's rewards first."""
    return offer.place if offer.may_lack_an_id else ()


def _is_new(offer: Offer) -> bool:
    """Whether it has been in its campaign from the start."""
    return bool(offer.campaign) and offer.id.startswith(
        (f"{offer.campaign}/", f"{offer.campaign}@")
    )


def _limits_hash(offer: Offer, repeat: Repeat) -> str:
    limits = "win", offer.stars, offer.within_moves, repeat
    return checksum(*limits, offer.within_seconds) if offer.within_seconds else checksum(*limits)
