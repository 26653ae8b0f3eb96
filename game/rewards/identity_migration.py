"""Matches each win of an earlier release to its offer, once.

Version 3 also knew an offer by its limits. Where the rule finds no offer for one of its wins, the
offer that version 3 would find is stored, so that no ticket loses its offer in the upgrade.
"""

from datetime import date

from ..storage.parsers import checksum
from .identity import OfferKey
from .journal import Journal, MatchEntry, WinEntry
from .offers import Offer
from .promotion import Promotion


def matches_for_old_wins(journal: Journal, promotion: Promotion) -> Journal:
    """A win with no offer is matched to its own key, so that it is not looked at again."""
    done = {(match.series, match.won) for match in journal.matched}
    wins = [win for win in journal.won if _is_old(win) and (win.series, win.day) not in done]
    if not wins:
        return Journal()
    old_keys = _version_3_keys(promotion.rewards)
    matches: set[MatchEntry] = set()
    for win in wins:
        offers = promotion.rewards_for(win.offer, win.day)
        offers = offers or _version_3_offers(win.offer, win.day, old_keys)
        keys = [offer.key for offer in offers] or [win.offer]
        matches.update(MatchEntry(win.series, win.day, key) for key in keys)
    return Journal(matched=frozenset(matches))


def _is_old(win: WinEntry) -> bool:
    """The stamp card needs no match, since a shop has only one."""
    return not win.stamps and bool(win.offer.rule or win.is_legacy)


def _version_3_offers(
    key: OfferKey, won: date, listed: list[tuple[Offer, OfferKey]]
) -> list[Offer]:
    named = [offer for offer, old in listed if old.name == key.name]
    if named or key.is_explicit_id:
        return named
    same_code = [(offer, old) for offer, old in listed if old.code == key.code]
    if key.code and key.rule is None:  # Version 2 counted by the code alone.
        return [offer for offer, _ in same_code]
    # Version 3 tried the words next, which the rule has already done.
    return [offer for offer, old in same_code if old.rule == key.rule and offer.is_active_on(won)]


def _version_3_keys(rewards: list[Offer]) -> list[tuple[Offer, OfferKey]]:
    with_rules = [(offer, offer.key._replace(rule=_rule(offer))) for offer in rewards]
    keys = []
    for offer, key in with_rules:
        others = [(each, old) for each, old in with_rules if each is not offer]
        same_code = [(each, old) for each, old in others if old.code == key.code]
        same_rule = [each for each, old in same_code if old.rule == key.rule]
        if key.is_explicit_id:
            name = key.name
        elif key.code and not same_code:
            name = key.code
        elif not same_rule:
            name = checksum(key.code, key.rule)
        elif all(each.start != offer.start for each in same_rule):
            name = checksum(key.code, key.rule, str(offer.start or ""))
        else:
            name = checksum(key.code, key.rule, str(offer.start or ""), key.wording)
        keys.append((offer, key._replace(name=name)))
    return keys


def _rule(offer: Offer) -> str:
    limits = offer.kind, offer.stars, offer.within_moves, offer.repeat
    return checksum(*limits, offer.within_seconds) if offer.within_seconds else checksum(*limits)
