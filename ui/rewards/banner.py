"""Draws the banner above the board: what can be won, and the button for My rewards."""

from game.pairs.deal import Deal
from game.play import calendar
from game.play.banner import banner_line, puzzle_note
from game.play.player import Player
from game.setup.texts import Texts
from ui.browser.clock import now
from ui.browser.dom import button, make


class Banner:
    def __init__(self, player: Player, text: Texts) -> None:
        self._player, self._text = player, text
        self._prize, self._condition = make("b", dir="auto"), make("span")
        self._note = make("i", dir="auto")
        self._line = make("div", "tm-offer", self._prize, " ", self._condition, self._note)
        self._rewards = button(text("my_rewards"), "rewards")
        self._day = make("b", aria_hidden="true")
        self._calendar = button("", "calendar", "tm-date")
        self._calendar.append(make("span", "", text("calendar_button")), self._day)
        self._deal: Deal | None = None
        self.element = make("div", "tm-banner", self._line, self._rewards)

    def draw(self, deal: Deal | None = None) -> None:
        """Draws the banner for this game, or else for the one that it was last drawn for."""
        player, moment = self._player, now()
        today = moment.day
        self._deal = deal or self._deal
        line = banner_line(player, self._deal, moment, self._text)
        note = puzzle_note(player, self._deal, moment, self._text)
        self._prize.textContent, self._condition.textContent = line or ("", "")
        self._note.textContent = note or ""
        has_words = bool(line or note)
        has_button = not player.wallet.is_empty(today)
        has_calendar = bool(calendar.calendar_days(player, today))
        if not has_calendar:
            self._calendar.remove()
        elif not self._calendar.parentNode:
            self.element.prepend(self._calendar)
        self._day.dataset.day = today.day
        self._line.hidden, self._rewards.hidden = not has_words, not has_button
        self.element.hidden = not (has_words or has_button or has_calendar)
