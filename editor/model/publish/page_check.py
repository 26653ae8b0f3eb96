"""Asks the tag on a shop's page whether customers' links can lead there.

static/js/host/address.js is the half that answers.
"""

from typing import NamedTuple

from game.play.addresses import with_query

NO_ANSWER = (
    "The game on that page has not answered, so the address is not kept. Check that the page is "
    "published with the tag on it. Some site builders, such as Wix, put the tag in a frame of "
    "their own. There, leave this empty: customers get a button to the game’s own page."
)
OTHER_GAME = "That page shows another game, from {game}. Paste the tag above into it."
NOT_ALLOWED = "That site may not show your game. Add it under More, On your website."
CANNOT_KEEP = "That page cannot keep stamps in this browser. Allow site data, and check again."


class PageAnswer(NamedTuple):
    game: str  # the address of the folder that the tag loads
    is_allowed: bool
    can_keep: bool

    def problem(self, own_game: str) -> str | None:
        if self.game != own_game:
            return OTHER_GAME.format(game=self.game)
        if not self.is_allowed:
            return NOT_ALLOWED
        return None if self.can_keep else CANNOT_KEEP


def address_to_open(page: str, key: str) -> str:
    return f"{with_query(page, f'tea-page-check={key}')}#tea-page-check"
