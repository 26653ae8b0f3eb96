"""The part of My rewards that copies a transfer link, takes a pasted one, and reports on it."""

from collections.abc import Callable

from game.play.transfer import TransferResult
from game.setup.texts import Texts
from ui.browser.clipboard import copy
from ui.browser.dom import Element, Event, aside, button, make
from ui.browser.listeners import Listeners

DAYS_NAMED = 6


def transfer_messages(text: Texts, result: TransferResult | None) -> list[str]:
    if result is None:
        return [text("moved_refused")]
    if not result.notices:
        added = "moved_win" if result.is_from_the_counter else "moved_added"
        return [text(added if result.added else "moved_nothing_new")]
    lines = []
    for notice, days in result.notices.items():
        named = [text.day(day) for day in days[:DAYS_NAMED]]
        if len(days) > DAYS_NAMED:
            named.append(f"+{len(days) - DAYS_NAMED}")
        lines.append(f"{text(notice)} {text('moved_won_on', date=' · '.join(named))}")
    return [*lines, text("moved_rest")]


class TransferPanel:
    def __init__(self, text: Texts, listeners: Listeners, paste: Callable[[str], object]) -> None:
        self._text, self._paste = text, paste
        self._backup_hint = aside(text("backup_hint"))
        self._link = make("div", "tm-shared tm-link", dir="ltr")
        self._copied = make("div", "tm-aside", aria_live="polite")
        self._box = make("input", type="text", inputmode="url", autocomplete="off", form="")
        copying = make("div", "tm-actions", button(text("copy_link"), "copy_link"))
        self._sending = make(
            "details",
            "",
            make("summary", "", text("move")),
            make("div", "tm-share", aside(text("move_hint")), self._link, copying, self._copied),
        )
        self._pasting = make(
            "details",
            "",
            make("summary", "", text("paste")),
            make(
                "div",
                "tm-share",
                make("label", "tm-paste", aside(text("paste_hint")), self._box),
                make("div", "tm-actions", button(text("paste_add"), "paste")),
            ),
        )
        self.element: Element = make("div", "", self._backup_hint, self._sending, self._pasting)
        listeners.on_action(self.element, copy_link=self._copy, paste=self._add)
        listeners.listen(self._box, "keydown", self._on_key)

    def draw(self, link: str, has_unspent_rewards: bool) -> None:
        self._link.textContent = link
        self._backup_hint.hidden = not has_unspent_rewards

    def _copy(self) -> None:
        copy(self._text, self._link.textContent, self._link, self._copied)

    def _on_key(self, event: Event) -> None:
        if event.key == "Enter":
            event.preventDefault()
            self._add()

    def _add(self) -> None:
        if pasted := self._box.value.strip():
            self._box.value = ""
            self._paste(pasted)
