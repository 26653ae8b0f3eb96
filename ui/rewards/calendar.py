"""The dialog that shows the calendar's doors."""

from game.play.calendar import Door, doors
from game.play.player import Player
from game.setup.texts import Texts
from ui.browser.clock import now
from ui.browser.dom import Element, aside, button, make
from ui.browser.host import Pictures
from ui.dialog import Dialog


class CalendarDialog(Dialog):
    def __init__(self, player: Player, text: Texts, pictures: Pictures) -> None:
        super().__init__(text("calendar"))
        self._player, self._text, self._pictures = player, text, pictures
        self._today, self._doors = make("div", "tm-news"), make("ol", "tm-doors")
        self.add_bar(button(text("done"), "done", "tm-primary"))
        self.element.append(self._today, self._doors)

    def draw(self) -> None:
        today = now().day
        all_doors = doors(self._player, today)
        self._doors.replaceChildren(*(self._door(door, door.day == today) for door in all_doors))
        contents = [
            line for door in all_doors if door.day == today for line in _door_contents(door)
        ]
        heading = aside(f"{self._text('door_today')}, {self._text.day(today)}")
        self._today.replaceChildren(
            heading, *(make("div", "tm-prize", line, dir="auto") for line in contents)
        )
        self._today.hidden = not contents

    def _door(self, door: Door, is_today: bool) -> Element:
        label = " · ".join(
            [self._text.day(door.day), self._text(door.state), *_door_contents(door)]
        )
        item = make("li", f"tm-{door.state}", make("span", "tm-unseen", label), title=label)
        if door.tea and "picture" in door.tea:
            item.append(self._pictures.image(door.tea["picture"]))
        item.append(make("b", "", str(door.day.day), aria_hidden="true"))
        if is_today:
            item.ariaCurrent = "date"
        return item


def _door_contents(door: Door) -> list[str]:
    lines = []
    if door.offer:
        lines.append(door.offer.teaser)
    if door.tea:
        lines.append(door.tea["name"])
    return lines
