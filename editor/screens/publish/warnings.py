"""What she must know at every step of publishing, before she uploads."""

from collections.abc import Iterator

from editor.forms.copyable import copyable
from editor.forms.form import Form
from editor.forms.layout import panel, row
from ui.browser.dom import Element, make

KEEP_THE_ADDRESS = "Keep your editor’s new address. After the upload, this one stops working."


def out_of_date(form: Form) -> Element:
    editor, where = form.editor, form.editor.live_site.label

    def draw(is_out_of_date: bool) -> Iterator[Element]:
        if is_out_of_date:
            message = f"The {where} has changed since you began. Your draft would undo that change."
            again = form.button(f"Start again from the {where}", editor.start_again)
            yield make("div", "problem bad stack", make("p", "", message), row(again), role="alert")

    return form.live(make("div"), lambda: editor.draft.is_out_of_date, draw)


def new_editor_address(form: Form) -> Element:
    def draw(address: str | None) -> Iterator[Element]:
        if address:
            copy = copyable(form, address, "Copy the new address")
            yield panel("", make("p", "", KEEP_THE_ADDRESS), copy)

    return form.live(make("div"), lambda: form.publisher.new_editor_address, draw)
