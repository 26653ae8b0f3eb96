"""Draws the clock above the board. It counts down while the prize in play has a time limit."""

from collections.abc import Callable

from game.days import Now
from game.pairs.deal import Deal
from game.play.session import Session
from game.rewards.offers import Offer
from game.setup.texts import Texts
from ui.browser.clock import minutes_and_seconds
from ui.browser.dom import make

LAST_SECONDS = 10
TIME_UP_SECONDS = 3  # for which the clock says so


class Timer:
    def __init__(self, text: Texts, on_prize_change: Callable[[bool], object]) -> None:
        """The callback is told when the prize in play changes, and if a last countdown ran out."""
        self._text, self._on_prize_change = text, on_prize_change
        self.element = make("span", role="timer", aria_label=text("time"))
        # The timer has its own live region, since the next flip would overwrite the game's.
        self.live_region = make("div", "tm-unseen", aria_live="polite")
        self._offer: Offer | None = None
        self._ran_out: tuple[str, int] | None = None  # the game's id, and the second
        self._shown = ""

    @property
    def is_counting_down(self) -> bool:
        return bool(self._offer and self._offer.within_seconds)

    def draw(self, session: Session, now: Now) -> None:
        milliseconds, offer = session.milliseconds(now), session.offer_in_play(now)
        seconds, deal = milliseconds // 1000, session.deal
        if offer != self._offer:
            self._change_offer(offer, deal)
        shown, announcement = minutes_and_seconds(seconds), ""
        if offer and offer.within_seconds:
            left = offer.within_seconds - seconds
            shown = minutes_and_seconds(left)
            self.element.style.setProperty("--left", f"{left / offer.within_seconds:.0%}")
            if left == LAST_SECONDS < offer.within_seconds:
                announcement = self._text("time_left", time=shown)
        elif self._ran_out and deal.in_play:
            game, second = self._ran_out
            if game == deal.id and seconds < second + TIME_UP_SECONDS:
                shown = self._text("time_over")
        if shown != self._shown:
            self._shown = self.element.textContent = shown
            if announcement:
                self.live_region.textContent = announcement

    def _change_offer(self, offer: Offer | None, deal: Deal) -> None:
        before, self._offer = self._offer, offer
        is_timed = self.is_counting_down
        has_run_out = bool(before and deal.in_play and not before.is_in_time(deal.milliseconds))
        if has_run_out:
            self._ran_out = deal.id, deal.seconds
        self.element.className = "tm-race" if is_timed else ""
        self.element.ariaLabel = self._text("countdown" if is_timed else "time")
        self.live_region.textContent = self._text("time_up") if has_run_out else ""
        self._on_prize_change(has_run_out and not is_timed)
