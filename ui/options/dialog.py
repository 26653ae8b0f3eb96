"""The options dialog: choices, instructions and best results."""

from collections.abc import Callable, Sequence

from game.play.player import Player
from game.setup.choices import Game, Level, Pace, SimonPace
from game.setup.options import (
    DEAL_OPTIONS,
    MAX_PLAYER_NAME,
    NAME_OPTIONS,
    hidden_options,
    miss_delay,
)
from game.setup.texts import Texts
from ui.browser.dom import Element, Event, aside, button, link, make
from ui.dialog import Dialog
from ui.options import results
from ui.rewards.transfer import transfer_button


class OptionsDialog(Dialog):
    """The dialog Options, in which each choice applies at once."""

    def __init__(
        self,
        player: Player,
        text: Texts,
        game: Game,
        licences: str,
        choose: Callable[[str, object], None],
        clear_results: Callable[[], object],
    ) -> None:
        super().__init__(text("options"))
        self._player, self.text = player, text
        self._choose, self._clear_results = choose, clear_results
        self._fields: dict[str, Element] = {}
        self._records = make("div", "tm-records")
        self._records_title = make("summary", "", self.text("best_results"))
        self._warning = aside()
        self.language_error = make("div", "tm-aside", aria_live="polite")
        self.element.append(*self._parts(game, licences))
        self.listeners.listen(self.element, "change", self._on_choice)
        self.listeners.listen(self.element, "input", self._on_typing)
        self.listeners.on_action(
            self.element,
            ask_to_clear=self._ask_to_clear,
            clear=self._clear,
            keep=self._close_clear_question,
        )

    def draw(self) -> None:
        self._show_choices()
        self._show_records()

    def _parts(self, game: Game, licences: str) -> list[Element]:
        text, allowed = self.text, self._player.allowed
        if game is Game.SIMON:
            fields = [self._select("simon_pace", list(SimonPace))]
        else:
            fields = [
                self._select("mode", allowed.modes),
                self._select("level", list(Level)),
                *(self._name_field(number) for number in (1, 2)),
                self._select("deck", list(allowed.decks)),
                self._field("pairs", text("size"), make("select")),
                self._warning,
                self._field("pace", text("pace"), make("select", "", *map(self._pace, Pace))),
            ]
        steps = (make("li", "", line) for line in text(f"help_{game}").splitlines())
        return [
            *fields,
            *self._language_field(),
            self._field("sound", text("sound"), make("input", type="checkbox")),
            make("details", "", make("summary", "", text("how_to_play")), make("ul", "", *steps)),
            make("details", "", self._records_title, self._records),
            transfer_button(text),
            make(
                "div",
                "tm-closing",
                link(text("licences"), licences),
                button(text("done"), "done", "tm-primary"),
            ),
        ]

    def _field(self, key: str, label: str, control: Element) -> Element:
        control.name = key
        # This keeps the control out of a host's form around the game.
        control.setAttribute("form", "")
        self._fields[key] = control
        return make("label", "tm-field", make("span", "", label), control)

    def _select(self, key: str, values: Sequence[str]) -> Element:
        choices = (make("option", "", self.text(f"{key}_{v}"), value=v) for v in values)
        return self._field(key, self.text(key), make("select", "", *choices))

    def _pace(self, pace: Pace) -> Element:
        shown = miss_delay(pace, self._player.allowed.delay)
        if shown is None:
            return make("option", "", self.text("pace_manual"), value=pace)
        return make("option", "", self.text("pace_timed", count=f"{shown / 1000:g}"), value=pace)

    def _language_field(self) -> list[Element]:
        names = self._player.shop["languages"]
        choices = (make("option", "", names[tag], value=tag, lang=tag) for tag in names)
        field = self._field("language", self.text("language"), make("select", "", *choices))
        return [field, self.language_error] if len(names) > 1 else []

    def _name_field(self, number: int) -> Element:
        box = make("input", type="text", maxlength=MAX_PLAYER_NAME, autocomplete="off", dir="auto")
        return self._field(f"name_{number}", self.text("player", number=number), box)

    def _show_choices(self) -> None:
        options, allowed = self._player.options, self._player.allowed
        hidden = hidden_options(options, allowed)
        shown = [key for key in DEAL_OPTIONS if key not in {"mode", *hidden}]
        labels = ", ".join(self.text("size" if key == "pairs" else key) for key in shown)
        self._warning.textContent = self.text("starts_new_game", options=labels)
        self._warning.hidden = not shown
        for key, control in self._fields.items():
            if key == "pairs":
                sizes = allowed.sizes(options.deck)
                if control.length != len(sizes):
                    choices = (make("option", "", self.text.size(n), value=n) for n in sizes)
                    control.replaceChildren(*choices)
            value = self._player.shop["lang"] if key == "language" else getattr(options, key)
            setattr(control, "checked" if key == "sound" else "value", value)
            control.parentElement.hidden = key in hidden

    def _on_choice(self, event: Event) -> None:
        control = event.target
        key, value = control.name, control.checked if control.name == "sound" else control.value
        self._choose(key, int(value) if key == "pairs" else value)
        if key != "language":  # A language takes a download, after which the dialog is rebuilt.
            self._show_choices()

    def _on_typing(self, event: Event) -> None:
        """Applies a name as it is typed, since Back closes the dialog with no `change` event."""
        if event.target.name in NAME_OPTIONS:
            self._choose(event.target.name, event.target.value)

    def _show_records(self) -> None:
        tables = results.tables(self.text, self._player.results)
        self._clear_controls = make("div", "tm-actions", button(self.text("clear"), "ask_to_clear"))
        parts = [*tables, self._clear_controls] if tables else [self.text("no_results")]
        self._records.replaceChildren(*parts)

    def _ask_to_clear(self) -> None:
        question, keep = self.text("clear_question"), button(self.text("clear_no"), "keep")
        self._clear_controls.replaceChildren(
            make("div", "tm-question", question), button(self.text("clear_yes"), "clear"), keep
        )
        self._clear_controls.setAttribute("role", "group")
        self._clear_controls.setAttribute("aria-label", question)
        keep.focus()

    def _clear(self) -> None:
        self._clear_results()
        self._close_clear_question()

    def _close_clear_question(self) -> None:
        self._records_title.focus()
        self._show_records()
