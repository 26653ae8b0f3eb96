"""The dialog of the teas that the player has met, with blank tins for the others."""

from game.progress.shelf import Shelf
from game.setup.page_data import Tea
from game.setup.texts import Texts, begins_with_name
from ui.browser.clock import now
from ui.browser.dom import Element, aside, button, make
from ui.browser.host import Pictures
from ui.dialog import Dialog
from ui.tea_name import linked_name


class ShelfDialog(Dialog):
    def __init__(self, shelf: Shelf, text: Texts, pictures: Pictures) -> None:
        super().__init__(text("teas_found"))
        self._shelf, self._text, self._pictures = shelf, text, pictures
        self._count, self._entries = aside(), make("ul", "tm-shelf")
        self.add_bar(button(text("done"), "done", "tm-primary"))
        self.element.append(self._count, self._entries)

    def draw(self) -> None:
        count, total = self._shelf.discovered(now().day)
        self._count.textContent = self._text("discovered", count=count, total=total)
        self._count.hidden = not self._shelf.is_counted
        self._entries.replaceChildren(*map(self._entry, self._shelf.entries(now().day)))

    def _entry(self, tea: Tea | None) -> Element:
        if tea is None:
            return make(
                "li", "tm-unmet", make("i"), make("span", "tm-unseen", self._text("tea_unmet"))
            )
        name, note = tea["name"], tea.get("note", "")
        picture = self._pictures.image(tea["picture"]) if "picture" in tea else make("i")
        if begins_with_name(note, name):  # The note runs on from the title.
            description = make("span", "tm-aside", note[len(name) :])
        else:
            description = aside(note)
        caption = make("div", "", make("b", "", linked_name(tea)), description, dir="auto")
        return make("li", "", picture, caption)
