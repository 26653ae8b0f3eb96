"""The options dialog: choices, instructions and best results."""

from collections.abc import Callable, Sequence

from game.options import LEVELS, MAX_PLAYER_NAME, PACES, SIMON_PACES, miss_shows_for
from ui import records, rewards
from ui.context import Context
from ui.dom import Element, Event, aside, button, link, make
from ui.owner import Owner
from ui.preferences import DEAL_OPTIONS


class OptionsDialog:
    """Made when it is opened, and removed when it closes. Each choice applies at once."""

    def __init__(self, context: Context, game: str, on_change: Callable[[str], object]) -> None:
        self._context, self._text = context, context.text
        self._game, self._on_change = game, on_change
        self._owner = Owner()
        self._fields: dict[str, Element] = {}
        self._records = make("div", "tm-records")
        self._records_title = make("summary", "", self._text("best_results"))
        self._warning = aside(self._text("starts_new_game"))
        self.element = self._build()

    def open(self, on_dismiss: Callable[[], object]) -> None:
        def dismiss() -> None:
            self.close()
            on_dismiss()

        self._owner.listen(self.element, "change", self._on_choice)
        self._owner.listen(self.element, "close", lambda _: dismiss())
        self._owner.on_action(
            self.element,
            done=dismiss,
            ask_to_clear=self._ask_to_clear,
            clear=self._clear,
            keep=self._stop_asking,
        )
        self._show_choices()
        self._show_records()
        self.element.showModal()

    def close(self) -> None:
        self._owner.close()
        self.element.close()
        self.element.remove()

    def _build(self) -> Element:
        text, offer = self._text, self._context.preferences.offer
        if self._game == "simon":
            fields = [self._select("simon_pace", SIMON_PACES)]
        else:
            fields = [
                self._select("mode", offer.modes),
                self._select("level", LEVELS),
                *(self._name_field(number) for number in (1, 2)),
                self._select("deck", list(offer.decks)),
                self._field("pairs", text("size"), make("select")),
                self._warning,
                self._field("pace", text("pace"), make("select", "", *map(self._pace, PACES))),
            ]
        steps = (make("li", "", line) for line in text(f"help_{self._game}").splitlines())
        return make(
            "dialog",
            "tm-options",
            make("h2", "", text("options")),
            *fields,
            self._field("sound", text("sound"), make("input", type="checkbox")),
            *rewards.in_pocket(self._context),
            make("details", "", make("summary", "", text("how_to_play")), make("ul", "", *steps)),
            make("details", "", self._records_title, self._records),
            make(
                "div",
                "tm-closing",
                link(text("licences"), f"{self._context.host.base}licences.txt"),
                button(text("done"), "done", "tm-primary"),
            ),
            aria_label=text("options"),
        )

    def _field(self, key: str, label: str, control: Element) -> Element:
        control.name = key
        control.setAttribute("form", "")  # Or it would join a form that the host has around us.
        self._fields[key] = control
        return make("label", "tm-field", make("span", "", label), control)

    def _select(self, key: str, values: Sequence[str]) -> Element:
        choices = (make("option", "", self._text(f"{key}_{v}"), value=v) for v in values)
        return self._field(key, self._text(key), make("select", "", *choices))

    def _pace(self, pace: str) -> Element:
        shown = miss_shows_for(pace, self._context.delay)
        if shown is None:
            return make("option", "", self._text("pace_manual"), value=pace)
        return make("option", "", self._text("pace_timed", count=f"{shown / 1000:g}"), value=pace)

    def _name_field(self, number: int) -> Element:
        box = make("input", type="text", maxlength=MAX_PLAYER_NAME, autocomplete="off", dir="auto")
        return self._field(f"name_{number}", self._text("player", number=number), box)

    def _show_choices(self) -> None:
        options, offer = self._context.options, self._context.preferences.offer
        may_deal = not self._context.request.fixes_the_deal and options.mode != "daily"
        shown = {
            "mode": len(offer.modes) > 1,
            "level": options.mode == "computer",
            "name_1": options.mode == "two",
            "name_2": options.mode == "two",
            "deck": may_deal and len(offer.decks) > 1,
            "pairs": may_deal and len(offer.sizes(options.deck)) > 1,
        }
        self._warning.hidden = not any(shown[key] for key in DEAL_OPTIONS)
        for key, control in self._fields.items():
            if key == "pairs":
                sizes = offer.sizes(options.deck)
                if control.length != len(sizes):
                    choices = (make("option", "", self._text.size(n), value=n) for n in sizes)
                    control.replaceChildren(*choices)
            setattr(control, "checked" if key == "sound" else "value", getattr(options, key))
            control.parentElement.hidden = not shown.get(key, True)

    def _on_choice(self, event: Event) -> None:
        control = event.target
        key, value = control.name, control.checked if control.name == "sound" else control.value
        self._context.preferences.choose(key, int(value) if key == "pairs" else value)
        self._show_choices()
        if key == "sound":
            self._context.sound.play("match")
        self._on_change(key)

    def _show_records(self) -> None:
        tables = records.tables(self._context)
        self._clearing = make("div", "tm-actions", button(self._text("clear"), "ask_to_clear"))
        parts = [*tables, self._clearing] if tables else [self._text("no_results")]
        self._records.replaceChildren(*parts)

    def _ask_to_clear(self) -> None:
        question, keep = self._text("clear_question"), button(self._text("clear_no"), "keep")
        self._clearing.replaceChildren(
            make("div", "tm-question", question), button(self._text("clear_yes"), "clear"), keep
        )
        self._clearing.setAttribute("role", "group")
        self._clearing.setAttribute("aria-label", question)
        keep.focus()

    def _clear(self) -> None:
        records.clear(self._context.store)
        self._stop_asking()
        self._on_change("records")

    def _stop_asking(self) -> None:
        self._records_title.focus()
        self._show_records()
