"""Decides which page each of the game's links leads to."""

from typing import NamedTuple

from ..setup.page_data import PageData


class Addresses(NamedTuple):
    own_page: str  # the game's own
    shops_page: str | None  # the shop's `page`, which is where its customers should play
    host_page: str | None  # the page around the game, if its storage lasts

    @property
    def public(self) -> str:
        """The page for anyone who is not playing yet."""
        return self.shops_page or self.own_page

    @property
    def backup(self) -> str:
        """The page for a link that restores a player's records."""
        return self.shops_page or self.host_page or self.own_page

    @property
    def is_apart_from_shops_page(self) -> bool:
        """Whether the game's own page has other storage than the shop's `page`."""
        return _origin(self.public) != _origin(self.own_page)


def addresses_of(shop: PageData, folder: str, host_page: str | None) -> Addresses:
    """`folder` is the address that the game was loaded from."""
    return Addresses(
        shop["url"] or folder, shop.get("page"), host_page and host_page.partition("#")[0]
    )


def with_query(address: str, query: str) -> str:
    return f"{address}{'&' if '?' in address else '?'}{query}"


def _origin(address: str) -> list[str]:
    return address.lower().partition("?")[0].split("/")[:3]
