"""Upgrades old records once. They stay in storage, where a tab may still be adding to them."""

from datetime import date

from ..rewards.journal import Journal
from ..rewards.journal_store import merge_journal, read_whole
from ..rewards.promotion import Promotion
from ..rewards.wallet import Wallet
from ..rewards.wallet_changes import issue_full_card
from ..setup.allowed_options import AllowedOptions
from ..setup.host_request import HostRequest
from ..setup.page_data import PageData
from ..storage.parsers import as_dict, checksum, unparsed
from ..storage.records import Records
from . import games, journal, tickets
from .offer_names import FormerNames

REWARD_KEYS = {"journal", "matches", "tickets", "won", "cashed", "stamps", "reward"}
OLD_KEYS = {*REWARD_KEYS, "game", "daily", "inherited"}


def upgrade_records(
    old: Records, own: Records, source: str, shop: PageData, today: date, takes_all: bool = True
) -> None:
    """Adds to `own` what is new among the old records of `old`, which may be the same storage.

    Without `takes_all`, the only rewards that it takes are the tickets of this shop's offers.
    """
    found = {key: old.read(key, unparsed) for key in OLD_KEYS & old.keys()}
    checksums = {key: checksum(found[key]) for key in sorted(found)}
    done = own.read(f"upgraded:{source}", as_dict)
    changed = {key for key in checksums if checksums[key] != done.get(key)}
    if not changed:
        return
    own.put(f"upgraded:{source}", checksums)
    if changed & REWARD_KEYS:
        # Formats 3 and 4 have already read format 1's reward into their journal.
        reads_reward = "reward" in changed and "journal" not in found
        _upgrade_rewards(old, own, FormerNames(shop), today, reads_reward, takes_all)
    if "game" in changed and "adopted" not in old.keys() | own.keys():
        games.upgrade_game(old, own, AllowedOptions(shop, HostRequest(), today))
    if "daily" in changed:
        games.upgrade_finished_puzzle(old, own)
    if "inherited" in changed and old is own:  # This record had the copies, not their checksums.
        copies = old.read("inherited", as_dict)
        own.put("copied:shared", {key: checksum(copies[key]) for key in copies})


def _upgrade_rewards(
    old: Records, own: Records, names: FormerNames, today: date, reads_reward: bool, takes_all: bool
) -> None:
    found = journal.from_records(old, names)
    found |= with_known_offers(tickets.from_records(old, names), found)
    if reads_reward:
        found |= tickets.format_1_reward(old, names, today)
    if not takes_all:
        found = _own_tickets(found, names.promotion)
    is_added = merge_journal(own, with_known_offers(found, read_whole(own)))
    if is_added and not old.keys() & {"journal", "tickets"}:  # Format 1 stored no full card.
        issue_full_card(Wallet(names.promotion, own), today)


def _own_tickets(found: Journal, promotion: Promotion) -> Journal:
    texts = {offer.text_hash for offer in promotion.offers}
    ids = {offer.id for offer in promotion.rewards}
    won = frozenset(win for win in found.won if win.text_hash in texts or win.offer_id in ids)
    return found._replace(won=won, stamped=frozenset(day for win in won for day in win.stamps))


def with_known_offers(found: Journal, known: Journal) -> Journal:
    """A win keeps the offer that it was first given, whatever the shop has done since."""
    offer_ids = {win.id: win.offer_id for win in known.won}
    won = (win._replace(offer_id=offer_ids.get(win.id, win.offer_id)) for win in found.won)
    found = found._replace(won=frozenset(won))
    return found | tickets.uses_of_renewed_wins(known | found)
