"""The dialog that shows the calendar's doors, and what is behind the chosen one."""

from datetime import date
from itertools import groupby

from game.days import read_day
from game.play.calendar import Door, DoorState, calendar_on, doors, latest_door_day
from game.play.player import Player
from ui.browser.clock import now
from ui.browser.dom import Element, Event, aside, button, has_focus, js_object, make
from ui.browser.host import Pictures
from ui.browser.texts import PageTexts
from ui.dialog import Dialog
from ui.tea_name import linked_name


def door_element(door: Door, pictures: Pictures) -> Element:
    element = make("span", f"tm-door tm-{door.state}", aria_hidden="true")
    if door.tea and "picture" in door.tea:
        element.append(pictures.image(door.tea["picture"]))
    element.append(make("b", data_day=door.day.day))
    return element


class CalendarDialog(Dialog):
    def __init__(self, player: Player, text: PageTexts, pictures: Pictures) -> None:
        super().__init__(text("calendar"))
        self._player, self._text, self._pictures = player, text, pictures
        self._contents = make("div", "tm-door-contents", aria_live="polite")
        self._months = make("div")
        self._chosen: date | None = None  # Until a door is tapped, the latest is shown.
        self.add_bar(button(text("done"), "done", "tm-primary"))
        self.element.append(self._contents, self._months)
        self.listeners.listen(self._months, "click", self._on_click)

    def draw(self) -> None:
        today, had_focus = now().day, has_focus(self._months)
        all_doors, calendar = doors(self._player, today), calendar_on(self._player, today)
        title = (calendar and calendar.title) or self._text("calendar")
        self.heading.textContent = self.element.ariaLabel = title
        is_open = any(door.day == self._chosen and door.day <= today for door in all_doors)
        chosen = self._chosen if is_open else latest_door_day(self._player, today)
        months = [list(same) for _, same in groupby(all_doors, lambda door: door.day.month)]
        self._months.replaceChildren()
        for month in months:
            if len(months) > 1:
                self._months.append(make("h3", "", self._text.month(month[0].day)))
            items = (self._door(door, today, door.day == chosen) for door in month)
            self._months.append(make("ol", "tm-doors", *items))
        for door in all_doors:
            if door.day == chosen:
                self._show_contents(door, is_last_day=door.day == today == all_doors[-1].day)
        if had_focus and (pressed := self._months.querySelector("[aria-pressed=true]")):
            pressed.focus(js_object(preventScroll=True))

    def _door(self, door: Door, today: date, is_chosen: bool) -> Element:
        label, face = self._heading(door), door_element(door, self._pictures)
        if door.state is DoorState.CLOSED:
            return make("li", "", make("span", "tm-unseen", label), face)
        control = make("button", "", face, type="button", value=door.day, aria_label=label)
        control.ariaPressed = "true" if is_chosen else "false"
        if door.day == today:
            control.ariaCurrent = "date"
        return make("li", "", control)

    def _heading(self, door: Door) -> str:
        return f"{self._text.day(door.day)} · {self._text(door.state)}"

    def _show_contents(self, door: Door, is_last_day: bool) -> None:
        tea, lines = door.tea, make("div", "", aside(self._heading(door)))
        if door.offer:
            lines.append(make("div", "tm-prize", door.offer.teaser, dir="auto"))
        if tea:
            lines.append(
                make("div", "" if door.offer else "tm-prize", linked_name(tea), dir="auto")
            )
        if is_last_day:
            lines.append(make("div", "tm-reason", self._text("calendar_last")))
        self._contents.replaceChildren(lines)
        if tea and "picture" in tea:
            self._contents.prepend(self._pictures.image(tea["picture"]))

    def _on_click(self, event: Event) -> None:
        if control := event.target.closest("button"):
            self._chosen = read_day(control.value)
            self.draw()
            if event.detail:  # On a small screen, the contents may be above the doors in view.
                self.element.scrollTop = 0
