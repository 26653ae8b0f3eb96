"""The Publish screen, with the draft's problems, its changes, and the download."""

import secrets
from collections.abc import Iterator

from editor.browser.tasks import spawn
from editor.forms.fields import place_name
from editor.forms.form import Form
from editor.forms.layout import hint, panel, row
from editor.forms.problems import sentence, severity_class
from editor.model import routes
from editor.model.changes import changes, is_another_shop
from editor.model.labels import label_of
from editor.screens import sharing
from editor.screens.screen import Screen
from editor.state import export
from tea_memory.problems import Place, Problem, ValidationError
from tea_memory.shop import starter
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.site.editor_folder import NO_PASSWORD
from tea_memory.site.sharing import editor_address
from tea_memory.site.source import ShopSource
from ui.browser.dom import Element, make

SECRET_ENOUGH = 20  # letters in the editor's folder
REPOSITORY = (
    "A site that is built from a repository, such as on GitHub, would lose these changes at its "
    "next build. Send the source to whoever keeps that, in place of uploading the site."
)


def publish(form: Form) -> Screen:
    return Screen(routes.PUBLISH.title, _Publish(form).parts)


class _Publish:
    def __init__(self, form: Form) -> None:
        self._form = form
        self._editor = editor = form.editor
        self._is_reached = True
        self._button = form.button("Download site", self._download, "primary large")
        form.on_refresh(self._mark_button)
        source = row(form.button("Download the source", lambda: export.download_source(editor)))
        self.parts = [
            form.live(make("div", "stack"), self._status, self._draw_status),
            form.live(make("div"), lambda: list(editor.problems), self._draw_problems),
            panel(
                "What has changed",
                form.live(
                    make("div"), lambda: (editor.draft.live, editor.source), self._draw_changes
                ),
                row(self._button),
            ),
            sharing.steps(),
            panel("If a developer keeps your site", make("p", "", REPOSITORY), source),
            form.live(make("div"), lambda: form.written(("editor",)), self._draw_editor),
            panel("Put it on your own page", *sharing.tag(form)),
            sharing.counter(form),
            sharing.printing(form),
        ]
        spawn(self._refresh_live_shop())

    async def _refresh_live_shop(self) -> None:
        try:
            await self._editor.refresh_live_shop()
            self._is_reached = True
        except (ValidationError, ConnectionError):
            self._is_reached = False
        self._form.refresh()

    def _mark_button(self) -> None:
        self._button.ariaDisabled = "true" if self._editor.problems.errors else "false"

    def _status(self) -> tuple[bool, bool, bool]:
        draft = self._editor.draft
        return self._is_reached, draft.is_out_of_date, is_another_shop(draft.live, draft.source)

    def _draw_status(self, state: tuple[bool, bool, bool]) -> Iterator[Element]:
        is_reached, is_out_of_date, is_another = state
        form, editor = self._form, self._editor
        where = editor.live_site.label
        if not is_reached:
            message = f"The {where} cannot be reached, so it may have changed since you began."
            yield make("p", "problem", message)
        if is_out_of_date:
            message = f"The {where} has changed since you began. Your draft would undo that change."
            again = form.button(f"Start again from the {where}", editor.start_again)
            yield make("div", "problem bad stack", make("p", "", message), row(again), role="alert")
        if is_another:
            message = (
                "This is another shop than the live one. Here, customers would lose their stamps."
            )
            same: dict[Place, object] = {("id",): editor.draft.live.document.get(("id",))}
            keep = form.button("Let them keep their stamps", lambda: editor.set(same))
            yield make("div", "problem bad stack", make("p", "", message), row(keep), role="alert")

    def _draw_problems(self, problems: list[Problem]) -> Iterator[Element]:
        if problems:
            errors = self._editor.problems.errors
            ordered = [*errors, *(each for each in problems if each not in errors)]
            title = "Put these right first" if errors else "Worth a look"
            yield panel(title, make("ul", "stack", *map(self._problem, ordered)))

    def _problem(self, problem: Problem) -> Element:
        editor, place = self._editor, problem.place
        label, location = label_of(editor.document, place), routes.location_of(place)
        item = make("li", severity_class(problem))
        if label and location:
            item.append(make("a", "", label, href=location.href), f": {problem.message}")
        elif place:  # It came from a file, and has no field.
            unset = {place: None}
            remove = self._form.button("Remove it", lambda: editor.set(unset), "quiet")
            item.append(
                f"The setting “{place_name(place)}”: {problem.message} {problem.toml_hint} ", remove
            )
        else:
            item.append(sentence(problem))
        return item

    def _draw_changes(self, sources: tuple[ShopSource, ShopSource]) -> Iterator[Element]:
        found = changes(*sources)
        if not found:
            yield hint("Nothing that customers would see.")
            return
        items = (
            make("li", "", what, *([hint(effect)] if effect else [])) for what, effect in found
        )
        yield make("ul", "changes", *items)

    def _draw_editor(self, folder: object) -> Iterator[Element]:
        form, editor = self._form, self._editor

        def rename() -> None:
            editor.set({("editor",): starter.editor_folder(secrets.token_hex(16))})

        def address(shop: BuiltShop) -> str:
            is_here = not shop.page["url"] and editor.live_site.is_public
            return editor_address(shop, editor.live_site.site if is_here else "")

        if not folder:
            lacking = hint("With it, the site can be changed from any browser.")
            yield panel(
                "The editor", lacking, row(form.button("Add the editor to the site", rename))
            )
            return
        parts = [
            make("p", "", "The site has this editor in it. Keep this address, to come back."),
            sharing.copyable(form, address, "Copy the editor’s address"),
            hint(NO_PASSWORD),
        ]
        if len(str(folder)) < SECRET_ENOUGH:
            parts.append(make("p", "problem", "This address is easy to guess."))
        yield panel("The editor", *parts, row(form.button("Give it a new secret address", rename)))

    async def _download(self) -> None:
        editor, was_out_of_date = self._editor, self._editor.draft.is_out_of_date
        await self._refresh_live_shop()
        if editor.draft.is_out_of_date and not was_out_of_date:
            editor.notices.show("The live site has just changed. Please look first.", is_error=True)
        else:
            await export.download_site(editor)
