"""Holds a shop's current offers, and decides which of them a game can earn."""

from typing import NamedTuple

from ..setup.page_data import PageData
from .journal import WinEntry
from .offers import Offer, Where, offer_from_json, rewards_at


class BoardInfo(NamedTuple):
    """The facts about the current game that decide which offers it can earn."""

    pairs: int
    is_host_deal: bool = False  # The host page chose its cards.
    is_puzzle: bool = False  # Today's puzzle can be learnt beforehand.
    # The board has all the teas in season, and so counts as the usual size.
    is_short_of_teas: bool = False


class Promotion:
    def __init__(
        self,
        offers: list[Offer],
        usual_pairs: int,
        earning_pairs: int = 0,
        where: Where = Where.ONLINE,
        is_closed: bool = False,
    ) -> None:
        self.is_closed = is_closed
        self.offers = offers
        self.rewards = [offer for offer in offers if not offer.stamps]
        # A ticket may be for any reward, but only these can be won in this place.
        self.rewards_here = [] if is_closed else rewards_at(where, self.rewards)
        self.card = next((offer for offer in offers if offer.stamps), None)
        self.usual_pairs, self.earning_pairs = usual_pairs, earning_pairs
        self._rewards_by_id = {offer.id: offer for offer in self.rewards}

    @classmethod
    def from_page_data(cls, shop: PageData, where: Where = Where.ONLINE) -> "Promotion":
        listed = [*shop["rewards"], *filter(None, [shop["stamps"]])]
        offers = [offer_from_json(each) for each in listed]
        return cls(offers, shop["pairs"], shop.get("earning_pairs", 0), where, "closed" in shop)

    @property
    def offers_here(self) -> list[Offer]:
        return [] if self.is_closed else [*self.rewards_here, *filter(None, [self.card])]

    def earns(self, board: BoardInfo) -> bool:
        """Whether a win on this board earns a reward or a stamp."""
        return not self.is_closed and self._is_at_least(board, self.earning_pairs)

    def _is_at_least(self, board: BoardInfo, pairs: int) -> bool:
        counts_as = self.usual_pairs if board.is_short_of_teas else board.pairs
        return board.is_host_deal or counts_as >= pairs

    def is_winnable_on(self, offer: Offer, board: BoardInfo) -> bool:
        """Whether this board can earn the offer. A limit rules out a small board and the puzzle."""
        limit = offer.move_limit(board.pairs)
        if limit is None and not offer.within_seconds:
            return self.earns(board)
        is_big_enough = self._is_at_least(board, max(self.earning_pairs, self.usual_pairs))
        is_possible = limit is None or limit >= board.pairs
        return is_big_enough and is_possible and not board.is_puzzle

    def is_earned(self, offer: Offer, board: BoardInfo, moves: int, milliseconds: int) -> bool:
        limit = offer.move_limit(board.pairs)
        is_good_enough = (limit is None or moves <= limit) and offer.is_in_time(milliseconds)
        return self.is_winnable_on(offer, board) and is_good_enough

    def suggested_pairs(self, offer: Offer, pairs: int) -> int:
        """Returns the size to suggest to a player who missed the offer on a board of `pairs`."""
        return max(pairs, self.usual_pairs) if offer.stars else self.usual_pairs

    def offer_of(self, earlier: WinEntry | Offer) -> Offer | None:
        """Returns the present form of a win's offer, or of an offer. None if it was removed."""
        if earlier.stamps:
            return self.card
        offer_id = earlier.id if isinstance(earlier, Offer) else earlier.offer_id
        return self._rewards_by_id.get(offer_id)
