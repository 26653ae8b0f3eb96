"""Today's puzzle has one attempt: the first game to show its cards. Any other is practice."""

from datetime import date

from ..pairs import saves
from ..pairs.deal import Deal
from ..setup.allowed_options import AllowedOptions
from ..setup.choices import Mode
from ..stars import stars
from ..storage.parsers import as_dict
from ..storage.records import Records
from .puzzle_stars import PuzzleWeek, record_stars, week_of

ATTEMPT_DAYS_KEPT, RESULT_DAYS_KEPT = 100, 3
SEVERAL_ATTEMPTS = ""  # replaces a game's id once a second game has shown the cards


class DailyPuzzle:
    def __init__(self, records: Records, allowed: AllowedOptions) -> None:
        self._records, self._allowed = records, allowed

    def is_practice(self, deal: Deal) -> bool:
        if deal.mode is not Mode.DAILY:
            return False
        if result := self._saved_result(deal.day):
            return result.get("id") != deal.id
        attempt = self._records.read("attempts", as_dict).get(str(deal.day), deal.id)
        return bool(attempt != deal.id)

    def is_unplayed(self, day: date) -> bool:
        """Whether the day's first attempt is still to be finished."""
        attempt = self._records.read("attempts", as_dict).get(str(day))
        return not self._saved_result(day) and attempt != SEVERAL_ATTEMPTS

    def result(self, day: date) -> Deal | None:
        """Returns the day's finished first attempt, if there is one."""
        return saves.load(self._saved_result(day), self._allowed)

    def record_seen(self, deal: Deal) -> None:
        if deal.mode is Mode.DAILY and not self._saved_result(deal.day):
            attempt = SEVERAL_ATTEMPTS if self.is_practice(deal) else deal.id
            self._remember("attempts", deal.day, attempt, ATTEMPT_DAYS_KEPT)

    def record_result(self, deal: Deal) -> None:
        if deal.mode is Mode.DAILY and not self.is_practice(deal):
            self._remember("dailies", deal.day, saves.dump(deal), RESULT_DAYS_KEPT)
            record_stars(self._records, deal.day, stars(deal.game.moves, deal.game.pairs))

    def week(self, day: date) -> PuzzleWeek:
        return week_of(self._records, day)

    def _saved_result(self, day: date) -> dict[str, object]:
        return as_dict(self._records.read("dailies", as_dict).get(str(day)))

    def _remember(self, key: str, day: date, value: object, limit: int) -> None:
        days = self._records.read(key, as_dict) | {str(day): value}
        self._records.put(key, dict(list(days.items())[-limit:]))
