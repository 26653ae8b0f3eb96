"""The clock above the board. It counts down while a reward against the clock can be won."""

from collections.abc import Callable

from game.days import Now
from game.play.session import Session
from game.rewards.offers import Offer
from game.setup.texts import Texts
from ui.browser.clock import minutes_and_seconds
from ui.browser.dom import make

LAST_SECONDS = 10


class Timer:
    def __init__(self, text: Texts, on_race: Callable[[], object]) -> None:
        """`on_race` is called when the countdown begins, ends or turns to another reward."""
        self._text, self._on_race = text, on_race
        self.element = make("span", role="timer", aria_label=text("time"))
        # Its own, since the next flip would take the words out of the game's.
        self.voice = make("div", "tm-unseen", aria_live="polite")
        self._race: Offer | None = None
        self._shown = ""

    def draw(self, session: Session, now: Now) -> None:
        milliseconds, race, before = session.milliseconds(now), session.timed_offer(now), self._race
        seconds, said = milliseconds // 1000, ""
        shown = minutes_and_seconds(seconds)
        if race and race.within_seconds:
            left = race.within_seconds - seconds
            shown = minutes_and_seconds(left)
            self.element.style.setProperty("--left", f"{left / race.within_seconds:.0%}")
            if left == LAST_SECONDS < race.within_seconds:
                said = self._text("time_left", time=shown)
        if race != before:
            self._race = race
            self.element.className = "tm-race" if race else ""
            label = self._text("countdown" if race else "time")
            self.element.ariaLabel, self.voice.textContent = label, ""
            if before and session.deal.in_play and not before.is_in_time(milliseconds):
                said = self._text("time_up")
            self._on_race()
        if shown != self._shown:
            self._shown = self.element.textContent = shown
            if said:
                self.voice.textContent = said
