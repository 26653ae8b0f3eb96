"""The dialog that copies a transfer link and takes a pasted one, and the report on a link."""

from collections.abc import Callable

import js

from game.play.transfer import Mention, TransferNotice, TransferResult
from game.setup.texts import Texts
from ui.browser.clipboard import copy
from ui.browser.dom import Element, Event, aside, button, make
from ui.dialog import Dialog

MOST_NAMED = 6


def transfer_messages(text: Texts, result: TransferResult | None) -> list[str]:
    if result is None:
        return [text("moved_refused")]
    lines = []
    if not result.notices:
        lines.append(text(_summary_key(result)))
    for notice, mentions in result.notices.items():
        key: str = notice
        if notice is TransferNotice.UNLISTED and not js.navigator.onLine:
            key = "moved_offline"
        elif notice is TransferNotice.UNLISTED and result.is_from_the_counter:
            key = "scanned_unlisted"
        lines.append(f"{text(key)} {_listed(text, mentions)}")
    if result.notices and not result.is_from_the_counter:
        lines.append(text("moved_rest"))
    if result.has_new_stamp and result.is_from_the_counter:
        lines.append(text("stamp_earned"))
    return lines


def _listed(text: Texts, mentions: list[Mention]) -> str:
    """Names each prize once, with each of its days once."""
    days_by_prize: dict[str, list[str]] = {}
    distinct = list(dict.fromkeys(mentions))
    for day, prize in distinct[:MOST_NAMED]:
        days_by_prize.setdefault(prize, []).append(text.day(day))
    parts = [
        f"{prize} {text('moved_won_on', date=' · '.join(days))}".strip()
        for prize, days in days_by_prize.items()
    ]
    if distinct[MOST_NAMED:]:
        parts.append(f"+{len(distinct) - MOST_NAMED}")
    return ", ".join(parts)


def _summary_key(result: TransferResult) -> str:
    if not result.is_from_the_counter:
        return "moved_added" if result.added else "moved_nothing_new"
    if result.has_renewed_a_ticket:
        return "ticket_renewed"
    return "moved_win" if result.added else "scanned_nothing_new"


def transfer_button(text: Texts) -> Element:
    return make("div", "tm-actions tm-transfer", button(text("transfer"), "transfer"))


class TransferDialog(Dialog):
    def __init__(
        self, text: Texts, own_link: Callable[[], str], paste: Callable[[str], object]
    ) -> None:
        super().__init__(text("transfer"))
        self._text, self._own_link, self._paste = text, own_link, paste
        self._refusal = make("div", role="alert")
        self._link = make("div", "tm-shared tm-link", dir="ltr")
        self._copied = make("div", "tm-aside", aria_live="polite")
        self._box = make("input", type="text", inputmode="url", autocomplete="off", form="")
        sending = make(
            "div",
            "tm-share",
            make("h3", "", text("move")),
            aside(text("move_hint")),
            self._link,
            make("div", "tm-actions", button(text("copy_link"), "copy_link")),
            self._copied,
        )
        pasting = make(
            "div",
            "tm-share",
            make("h3", "", text("paste")),
            make("label", "tm-paste", aside(text("paste_hint")), self._box),
            self._refusal,
            make("div", "tm-actions", button(text("paste_add"), "paste")),
        )
        self.add_bar(button(text("done"), "done", "tm-primary"))
        self.element.classList.add("tm-rewards")
        self.element.append(sending, pasting)
        self.listeners.on_action(self.element, copy_link=self._copy, paste=self._add)
        self.listeners.listen(self._box, "keydown", self._on_key)

    def draw(self) -> None:
        self._link.textContent = self._own_link()

    def _copy(self) -> None:
        copy(self._text, self._link, self._copied)

    def _on_key(self, event: Event) -> None:
        if event.key == "Enter":
            event.preventDefault()
            self._add()

    def _add(self) -> None:
        if pasted := self._box.value.strip():
            self._paste(pasted)

    def show_refusal(self, words: str) -> None:
        self._refusal.replaceChildren(make("div", "tm-news", words))
        self._box.select()
