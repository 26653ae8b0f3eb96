"""Carry the journal and the bests to another phone, in a link.

Anyone can write such a link, so it has no wording: a ticket takes that from this phone's shop.
A link can be opened again. It then adds only what is still missing.
"""

from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from ..days import days_later, read_days
from ..progress import puzzle_stars
from ..progress.results import CATEGORIES, read_best, stored_best
from ..rewards import availability
from ..rewards.encoding import from_rows, to_rows
from ..rewards.journal import Journal, WinEntry
from ..rewards.journal_store import merge_journal
from ..rewards.offers import Repeat
from ..rewards.tickets import Ticket, TicketState, latest_day_shown, tickets_in
from ..rewards.wallet import Wallet
from ..rewards.wallet_changes import bring_up_to_date, issue_full_card
from ..storage.parsers import as_count, as_list, checksum, is_count, packed, unpacked
from . import calendar
from .player import Player

LINK_NAME, LINK_FORMAT = "tea-move", 5
LINK_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
MAX_LINK, MAX_PAIRS = 60_000, 200
DAYS_TO_SCAN = 2  # A photo of a counter's QR code is of no use after the next day.
MAX_VALID_DAYS = 3660  # the same limit as a shop's valid_days


class TransferNotice(StrEnum):
    """Why a ticket or a stamp did not arrive unchanged. Each value is the key of its text."""

    UNLISTED = "moved_partly"
    EARLY = "moved_early"
    EARLY_STAMPS = "moved_early_stamps"
    REWORDED = "moved_reworded"
    USED_THERE = "moved_used"
    CARD_USED_THERE = "moved_card_used"
    STAMPS_SPENT = "moved_stamps_spent"
    HAD_BEFORE = "moved_had"
    SCANNED_LATE = "scanned_late"


class Mention(NamedTuple):
    """A ticket or a stamp that a notice is about."""

    won_on: date
    prize: str = ""  # empty for a stamp, and for an offer that this phone does not list


def _mention(ticket: Ticket) -> Mention:
    return Mention(ticket.win.day, ticket.offer.teaser if ticket.offer else "")


class TransferResult(NamedTuple):
    added: bool
    notices: dict[TransferNotice, list[Mention]]
    is_from_the_counter: bool = False
    has_new_stamp: bool = False
    has_renewed_a_ticket: bool = False


def link_to(page: str, packed_text: str) -> str:
    return f"{page}#{LINK_NAME}={packed_text}"


def has_link(address: str) -> bool:
    return f"{LINK_NAME}=" in _unescaped(address)


def _unescaped(address: str) -> str:
    """Undoes percent-encoding, even if repeated. urllib would bring in the deferred runtime."""
    while "%25" in address:
        address = address.replace("%25", "%")
    for letter in "=-_ \r\n":
        code = f"%{ord(letter):02X}"
        address = address.replace(code, letter).replace(code.lower(), letter)
    return address


def _packed_part(address: str) -> str:
    """Mail programs break long lines, escape letters, and add tags of their own at the end."""
    text = "".join(_unescaped(address).split()).rpartition(f"{LINK_NAME}=")[2]
    return text.removesuffix(text.lstrip(LINK_LETTERS))


def pack(player: Player) -> str:
    results = player.results
    bests = [
        [category, pairs, stored_best(results.best(category, pairs))]
        for category in CATEGORIES
        for pairs in results.sizes_played(category)
    ]
    header = _header(player) | {"bests": bests, "simon": results.best_round}
    header["doors"] = list(map(str, calendar.days_won(player)))
    header["puzzles"] = puzzle_stars.stored_months(player.records)
    return packed(header | to_rows(player.wallet.whole_journal))


def pack_win(player: Player) -> str:
    """Packs a counter guest's win. The text is short, since it goes into a QR code."""
    doors = list(map(str, calendar.days_won(player)))
    return _short_link(player, player.wallet.journal, counter=1, doors=doors)


def pack_ticket(player: Player, ticket: Ticket, today: date) -> str:
    """Packs one ticket, and the stamps of the card that is being filled."""
    # Daily renewals would make the link grow. The latest win has the latest day.
    win = ticket.win._replace(last_day=latest_day_shown(ticket.wins))
    stamps = frozenset([*player.wallet.stamps(today), *win.stamps])
    return _short_link(player, Journal(won=frozenset([win]), stamped=stamps))


def link_names(player: Player) -> list[str]:
    """Returns the names by which a link may know this shop. A new link has the first."""
    addresses = filter(None, [player.shop["url"].removesuffix("index.html"), player.address])
    return [*filter(None, [player.shop["id"]]), *map(checksum, addresses)]


def _header(player: Player) -> dict[str, Any]:
    return {"version": LINK_FORMAT, "shop": link_names(player)[0]}


def _short_link(player: Player, journal: Journal, **more: object) -> str:
    given = {name: each for name, each in (more | to_rows(journal)).items() if each}
    return packed(_header(player) | given)


def unpack(address: str) -> dict[str, Any]:
    """Returns a link's content, which is empty if the link is damaged or too long."""
    text = _packed_part(address)
    return unpacked(text) if len(text) <= MAX_LINK else {}


def missing_prize_files(player: Player, address: str) -> list[str]:
    """Returns the files that have the words of a link's counter tickets, if those are not here."""
    words = dict(player.wallet.journal.words)
    wins = from_rows(unpack(address)).won
    return sorted({win.prize_file for win in wins if win.prize_file and win.text_hash not in words})


def add_link(player: Player, data: dict[str, Any], today: date) -> TransferResult | None:
    if data.get("version") != LINK_FORMAT or data.get("shop") not in link_names(player):
        return None
    wallet, theirs, before = player.wallet, from_rows(data), dict(player.records.changes)
    is_from_the_counter, held = "counter" in data, wallet.whole_journal
    doors = read_days(data.get("doors"))
    won_on = max([*theirs.days, *doors], default=today)
    if is_from_the_counter and (today - won_on).days >= DAYS_TO_SCAN:
        is_held = bool(theirs.days) and theirs.won <= held.won and theirs.stamped <= held.stamped
        return TransferResult(
            False, {} if is_held else {TransferNotice.SCANNED_LATE: [Mention(won_on)]}, True
        )
    refused = _over_the_limits(wallet, theirs, today) if is_from_the_counter else {}
    notices = _merge(wallet, theirs._replace(won=theirs.won.difference(refused)), held, today)
    notices[TransferNotice.HAD_BEFORE] = list(refused.values())
    _merge_bests(player, data)
    puzzle_stars.add_months(player.records, puzzle_stars.read_months(data.get("puzzles")))
    calendar.add_days_won(player, doors, today)
    with_days = {kind: sorted(days) for kind, days in notices.items() if days}
    has_new_stamp = bool(wallet.promotion.card and wallet.journal.stamped - held.stamped)
    new_wins = theirs.won - held.won
    has_renewed = any(
        ticket.is_renewed and not new_wins.isdisjoint(ticket.wins)
        for ticket in wallet.tickets(today)
    )
    is_added = player.records.changes != before
    return TransferResult(is_added, with_days, is_from_the_counter, has_new_stamp, has_renewed)


def _over_the_limits(wallet: Wallet, theirs: Journal, today: date) -> dict[WinEntry, Mention]:
    """Returns their wins that this player has had as often as allowed, with the earlier win's day.

    The shop's counter tablet gives out such wins, since it does not know who is playing.
    """
    # A code may be scanned twice, or before this phone has its offer. Neither is a second win.
    unspent = (t for t in wallet.all_tickets(today) if _may_be_valid(t))
    held = {win.id for ticket in unspent for win in ticket.wins}
    refused = {}
    for win in theirs.won:
        offer = wallet.promotion.offer_of(win)
        if (
            offer
            and win.id not in held
            and not availability.can_still_be_won(wallet, offer, win.day)
        ):
            is_daily = offer.repeat is Repeat.DAILY
            day = win.day if is_daily else max(availability.days_won(wallet, offer))
            refused[win] = Mention(day, offer.teaser)
    return refused


def _merge(
    wallet: Wallet, theirs: Journal, held: Journal, today: date
) -> dict[TransferNotice, list[Mention]]:
    notices: dict[TransferNotice, list[Mention]] = {kind: [] for kind in TransferNotice}
    valid = [each for each in wallet.tickets(today) if each.state is TicketState.VALID]
    valid_before, stamps_before = [each.id for each in valid], set(wallet.stamps(today))
    tomorrow = days_later(today, 1)  # It may already be tomorrow on the other phone.
    accepted = theirs._replace(
        won=frozenset(
            _with_capped_last_day(win) for win in theirs.won - held.won if win.day <= tomorrow
        ),
        stamped=frozenset(day for day in theirs.stamped if day <= tomorrow),
    )
    early = theirs._replace(won=frozenset(w for w in theirs.won - held.won if w.day > tomorrow))
    notices[TransferNotice.EARLY] = [
        _mention(t) for t in tickets_in(early, wallet.promotion, today) if not t.used
    ]
    early_stamps = theirs.stamped - accepted.stamped - held.stamped
    notices[TransferNotice.EARLY_STAMPS] = list(map(Mention, early_stamps))

    linked, words = {win.id for win in theirs.won}, {}
    for ticket in tickets_in(held | accepted, wallet.promotion, today):
        win, offer = ticket.win, ticket.offer
        if offer and offer.is_locked:
            offer = None
        if ticket.used and any(map(ticket.has, valid_before)):
            notices[TransferNotice.USED_THERE].append(_mention(ticket))
        elif ticket.used and stamps_before.intersection(win.stamps):
            notices[TransferNotice.STAMPS_SPENT].append(_mention(ticket))
        if ticket.words or linked.isdisjoint(each.id for each in ticket.wins):
            continue
        is_same_text = offer and offer.text_hash == win.text_hash
        if _may_be_valid(ticket) and not is_same_text:
            kind = TransferNotice.REWORDED if offer else TransferNotice.UNLISTED
            notices[kind].append(_mention(ticket))
        if offer and (is_same_text or _may_be_valid(ticket)):
            words[win.text_hash] = offer.words
    merge_journal(
        wallet.records, wallet.journal | accepted._replace(words=frozenset(words.items()))
    )
    if accepted.stamped - held.stamped:
        issue_full_card(wallet, today)
    bring_up_to_date(wallet, today)
    notices[TransferNotice.CARD_USED_THERE] = _voided_cards(valid, wallet.all_tickets(today))
    return notices


def _voided_cards(before: list[Ticket], after: list[Ticket]) -> list[Mention]:
    """Returns the full cards that have gone, because a used card has their stamps."""
    spent = {day for ticket in after if ticket.used for day in ticket.win.stamps}
    kept = {ticket.id for ticket in after}
    return [_mention(t) for t in before if t.id not in kept and spent.intersection(t.win.stamps)]


def _may_be_valid(ticket: Ticket) -> bool:
    """A withdrawn ticket may be valid too, since this phone's offers may be out of date."""
    return ticket.state in (TicketState.VALID, TicketState.WITHDRAWN)


def _with_capped_last_day(win: WinEntry) -> WinEntry:
    """Caps a win's last day loosely, since the shop may have shortened its offer since the win."""
    longest = days_later(win.day, MAX_VALID_DAYS)
    return win._replace(last_day=longest) if (win.last_day or longest) > longest else win


def _merge_bests(player: Player, data: dict[str, Any]) -> None:
    for row in as_list(data.get("bests"))[: 10 * len(CATEGORIES)]:
        match row:
            case [str(category), pairs, best] if category in CATEGORIES and is_count(pairs):
                marks = read_best(best)
                if 0 < pairs <= MAX_PAIRS and "moves" in marks and marks["moves"].value >= pairs:
                    player.results.record_best(category, pairs, marks)
    if reached := as_count(data.get("simon")):
        player.results.record_round(reached)
