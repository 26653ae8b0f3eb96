"""Draws the clock above the board. It counts down while a timed offer can be won."""

from collections.abc import Callable

from game.days import Now
from game.play.session import Session
from game.rewards.offers import Offer
from game.setup.texts import Texts
from ui.browser.clock import minutes_and_seconds
from ui.browser.dom import make

LAST_SECONDS = 10


class Timer:
    def __init__(self, text: Texts, on_countdown_change: Callable[[], object]) -> None:
        """`on_countdown_change` is called when a countdown begins, ends or changes its offer."""
        self._text, self._on_countdown_change = text, on_countdown_change
        self.element = make("span", role="timer", aria_label=text("time"))
        # The timer has its own live region, since the next flip would overwrite the game's.
        self.live_region = make("div", "tm-unseen", aria_live="polite")
        self._timed_offer: Offer | None = None
        self._shown = ""

    def draw(self, session: Session, now: Now) -> None:
        milliseconds, timed_offer, before = (
            session.milliseconds(now),
            session.timed_offer(now),
            self._timed_offer,
        )
        seconds, announcement = milliseconds // 1000, ""
        shown = minutes_and_seconds(seconds)
        if timed_offer and timed_offer.within_seconds:
            left = timed_offer.within_seconds - seconds
            shown = minutes_and_seconds(left)
            self.element.style.setProperty("--left", f"{left / timed_offer.within_seconds:.0%}")
            if left == LAST_SECONDS < timed_offer.within_seconds:
                announcement = self._text("time_left", time=shown)
        if timed_offer != before:
            self._timed_offer = timed_offer
            self.element.className = "tm-race" if timed_offer else ""
            label = self._text("countdown" if timed_offer else "time")
            self.element.ariaLabel, self.live_region.textContent = label, ""
            if before and session.deal.in_play and not before.is_in_time(milliseconds):
                announcement = self._text("time_up")
            self._on_countdown_change()
        if shown != self._shown:
            self._shown = self.element.textContent = shown
            if announcement:
                self.live_region.textContent = announcement
