"""Draws the banner above the board: what can be won, and the button for My rewards."""

from game.pairs.deal import Deal
from game.play import calendar
from game.play.banner import banner_line, banner_stamps, coming_campaign, puzzle_note
from game.play.player import Player
from game.setup.texts import Texts
from ui.browser.clock import now
from ui.browser.dom import button, make
from ui.rewards.tickets import stamps_row

LONG_PRIZE = 44  # letters. A longer one is set smaller.


class Banner:
    def __init__(self, player: Player, text: Texts) -> None:
        self._player, self._text = player, text
        self._prize, self._condition = make("b", dir="auto"), make("span")
        self._note = make("i", dir="auto")
        self._stamps = make("div")
        parts = self._prize, " ", self._condition, self._stamps, self._note
        self._line = make("div", "tm-offer", *parts)
        self._drawn: object = None
        self._rewards = button(text("my_rewards"), "rewards")
        self._day = make("b", aria_hidden="true")
        self._calendar = button("", "calendar", "tm-date")
        self._calendar.append(make("span", "", text("calendar_button")), self._day)
        self._deal: Deal | None = None
        self.element = make("div", "tm-banner", self._line, self._rewards)

    def has_drawn(self, deal: Deal) -> bool:
        return deal is self._deal

    def draw(self, deal: Deal | None = None) -> None:
        """Draws the banner for this game, or else for the one that it was last drawn for."""
        player, moment = self._player, now()
        today = moment.day
        self._deal = deal or self._deal
        line = banner_line(player, self._deal, moment, self._text)
        note = puzzle_note(player, self._deal, moment, self._text)
        note = note or coming_campaign(player, today, self._text)
        stamps = banner_stamps(player, line, today)
        has_button = not player.wallet.is_empty(today)
        calendar_day = today.day if calendar.calendar_days(player, today) else None
        has_card = bool(player.wallet.promotion.card)
        content = line, note, stamps, has_button, calendar_day, has_card
        if content == self._drawn:
            return
        self._drawn = content
        self._prize.textContent, self._condition.textContent = line or ("", "")
        self._prize.className = "tm-wordy" if line and len(line.prize) > LONG_PRIZE else ""
        self._note.textContent = note or ""
        self._stamps.replaceChildren(*([stamps_row(self._text, *stamps)] if stamps else []))
        if calendar_day:
            self._day.dataset.day = calendar_day
            if not self._calendar.parentNode:
                self.element.prepend(self._calendar)
        else:
            self._calendar.remove()
        has_words = bool(line or note or stamps)
        self._line.hidden, self._rewards.hidden = not has_words, not has_button
        self.element.hidden = not (has_words or has_button or calendar_day)
        self.element.dataset.moreLines = has_card + bool(line and note)
