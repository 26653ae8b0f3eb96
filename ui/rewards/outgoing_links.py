"""Makes the links and the buttons by which a player keeps their rewards, or takes them along."""

from collections.abc import Callable

import js

from game.play import transfer
from game.play.addresses import Addresses, addresses_of
from game.play.link_tags import source_in, with_visit_tags
from game.play.player import Player
from game.rewards.tickets import Ticket
from game.setup.campaigns import running_on
from game.setup.texts import Texts
from ui.browser.clipboard import share_or_copy
from ui.browser.clock import now
from ui.browser.dom import Element, link, make
from ui.browser.host import Host

PAGE_NAMES = ("/index.html", "/counter.html")


class OutgoingLinks:
    def __init__(self, player: Player, host: Host, is_saved: Callable[[], bool]) -> None:
        self._player, self._host, self._is_saved = player, host, is_saved
        self._source = source_in(host.hostAddress() or js.location.href)

    @property
    def addresses(self) -> Addresses:
        host = self._host
        # Some hosts have no default page for a folder.
        page = "index.html" if js.location.pathname.endswith(PAGE_NAMES) else ""
        host_page = host.hostAddress() if host.doRecordsLast else None
        return addresses_of(self._player.shop, host.base + page, host_page)

    def tagged(self, shop_link: str, what: str) -> str:
        """A ticket's link already names the campaign in which it was won, if any."""
        player = self._player
        running = [] if what == "reward" else running_on(player.allowed.campaigns, now().day)
        campaign = running[0].id if running else ""
        return with_visit_tags(shop_link, player.shop.get("link_tags", ""), self._source, campaign)

    def transfer_link(self) -> str:
        return transfer.link_to(self.addresses.backup, transfer.pack(self._player))

    def keep_ticket(self, text: Texts, ticket: Ticket, element: Element) -> None:
        """Shares or copies the prize, its last day, and a link that restores the ticket."""
        assert ticket.words
        lines = [self._player.shop["name"], ticket.words.message]
        if ticket.last_day:
            lines.append(text("ticket_valid", date=text.day(ticket.last_day)))
        packed = transfer.pack_ticket(self._player, ticket, now().day)
        lines.append(transfer.link_to(self.addresses.backup, packed))
        shown = element.querySelector(".tm-shared")
        shown.textContent = "\n".join(lines)
        share_or_copy(text, shown, element.lastChild, "ticket_copied")

    def move_button(self, text: Texts) -> Element | None:
        """Returns a button to the page where the rewards belong, if this is not that page."""
        host, addresses = self._host, self.addresses
        is_own_page = host.isPage and js.parent == js.window
        if is_own_page and addresses.is_apart_from_shops_page:
            label, page = "to_shops_page", addresses.public
        elif not is_own_page and not (host.doRecordsLast and self._is_saved()):
            label, page = "own_page", addresses.own_page
        else:
            return None
        if not self._player.wallet.has_unspent_rewards(now().day):
            return None
        button = link(text(label), transfer.link_to(page, transfer.pack(self._player)))
        button.className = "tm-button"
        if is_own_page:
            button.removeAttribute("target")
        return make("div", "tm-actions tm-move", button)
