"""Tests that archiving old entries changes nothing that a customer sees."""

from datetime import date, timedelta
from random import Random

import pytest

from game.rewards import journal_store
from game.rewards.prize_in_play import Attempt
from game.rewards.promotion import BoardInfo
from game.rewards.wallet_changes import record_win
from tests.support.playing import Device, offer, stamp_card

OFFERS = [
    offer("ONCE", repeat="never", within_moves=2),
    offer("DAY", repeat="daily", within_moves=3, valid_days=3),
    offer("TEN"),
]


def play(seed, days):
    """Two phones play, use tickets and swap links. Returns what each step showed."""
    rng, seen = Random(seed), []
    shop = {"pairs": 2, "rewards": OFFERS, "stamps": stamp_card(3, valid_days=9)}
    phones, links = [Device(seed=number, **shop) for number in range(2)], []
    for number in range(days):
        phone = rng.choices(phones, [5, 1])[0]
        phone.day = str(date(2026, 1, 1) + timedelta(number))
        tab, attempt = phone.open(), Attempt(BoardInfo(2), rng.randint(2, 4))
        seen.append(len(record_win(tab.wallet, f"{rng.random()}", attempt, phone.now)[0]))
        tab.save()
        valid = [ticket for ticket in tab.tickets if ticket.state == "valid"]
        if valid and rng.random() < 0.6:
            tab.use(rng.choice(valid))
        if rng.random() < 0.1:
            links.append(tab.link)
            tab.take(rng.choice(links))
        seen.append([(t.id, t.last_day) for t in tab.tickets if t.state == "valid"] + tab.stamps)
    return seen, phones[0]


@pytest.mark.parametrize("seed", range(3))
def test_tickets_and_stamps_are_the_same_with_and_without_the_archive(seed, monkeypatch):
    archived, phone = play(seed, 150)
    monkeypatch.setattr(journal_store, "RECENT_DAYS", 10_000)
    whole, other = play(seed, 150)
    wallet, unarchived = phone.open().wallet, other.open().wallet.journal
    assert archived == whole
    assert wallet.whole_journal[:3] == unarchived[:3]
    assert len(wallet.journal.won) < len(unarchived.won) * 0.7


def test_three_years_of_daily_play_fit_50_kb_and_one_link():
    phone = Device(pairs=2, rewards=OFFERS[1:], stamps=stamp_card(5, valid_days=30))
    for number in range(3 * 365):
        phone.day = str(date(2026, 1, 1) + timedelta(number))
        tab = phone.open()
        record_win(tab.wallet, "a1b2c3", Attempt(BoardInfo(2), 2), phone.now)
        tab.save()
    assert len(tab.wallet.journal.won) < 150
    assert sum(len(key) + len(text) for key, text in phone.storage.items()) < 50_000
    other = Device(phone.day, **phone.shop).open()
    assert (other.take(tab.link).added, len(other.wallet.whole_journal.stamped)) == (True, 3 * 365)
