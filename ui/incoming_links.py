"""Opens transfer links from another phone, whether in the address or pasted."""

from collections.abc import Callable

import js

from game.entry import open_link
from game.play import transfer
from ui.browser.clock import now
from ui.browser.dom import call_async
from ui.context import Context


class IncomingLinks:
    def __init__(
        self, context: Context, show_result: Callable[[transfer.TransferResult | None], object]
    ) -> None:
        self._context, self._show_result = context, show_result
        self._unfinished: str | None = None  # a link with a ticket whose offer is not listed

    def open_from_address(self, has_just_changed: bool = False) -> bool:
        """Returns whether the page's address held a link."""
        context, host_address = self._context, self._context.host.hostAddress()
        address = host_address or js.location.href
        if not (transfer.has_link(address) and context.saves_games):
            return False
        if not host_address:
            js.history.replaceState(js.history.state, "", address.partition("#")[0])
        # A host page's address keeps the link, so a reload opens it again.
        is_repeat = bool(host_address) and context.host.isRevisit() and not has_just_changed
        self.open(address, is_quiet=is_repeat)
        return True

    def retry_unfinished(self) -> None:
        if self._unfinished:
            self.open(self._unfinished, is_quiet=True)

    def open(self, address: str, is_quiet: bool = False) -> None:
        """With `is_quiet`, the result is shown only if the link adds something or has a notice."""
        context = self._context

        def add(_: object) -> None:
            context.take_new_offers()
            self._add(address, is_quiet)

        if files := transfer.missing_prize_files(context.player, address):
            call_async(context.host, "loadPrizes", " ".join(files), then=add)
        else:
            self._add(address, is_quiet)

    def _add(self, address: str, is_quiet: bool) -> None:
        context = self._context
        result = open_link(context.player, address, now().day)
        context.save()
        was_retry = address == self._unfinished
        is_unfinished = result and transfer.TransferNotice.UNLISTED in result.notices
        self._unfinished = address if is_unfinished else None
        if is_quiet and result and not result.added and (was_retry or not result.notices):
            return
        self._show_result(result)
