"""Step 1: the draft's problems and changes, and the button that downloads the site."""

from collections.abc import Iterator

from editor.browser.tasks import spawn
from editor.forms.copyable import copyable
from editor.forms.fields import place_name
from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel, row
from editor.forms.problems import sentence, severity_class
from editor.model import routes
from editor.model.drafts.labels import label_of
from editor.model.drafts.problems import without_repeats
from editor.model.publish.changes import changes, is_another_shop, new_defaults
from editor.model.publish.publishing import Reminder, reminders
from editor.state import export
from tea_memory.problems import Place, Problem, ValidationError
from tea_memory.site.editor_folder import NO_PASSWORD
from tea_memory.site.source import ShopSource
from ui.browser.dom import Element, make

ANOTHER_SHOP = (
    "This is a new shop, so it needs a site of its own. "
    "Uploaded over this one, it would not find your customers’ stamps."
)


def parts(form: Form) -> list[Element]:
    return _DownloadStep(form).parts


class _DownloadStep:
    def __init__(self, form: Form) -> None:
        self._form = form
        self._editor = editor = form.editor
        self._is_reached = True
        self._button = form.button("Download site", self._download, "primary large")
        form.on_refresh(self._mark_button)
        self.parts = [
            form.live(make("div", "stack"), self._status, self._draw_status),
            form.live(make("div"), self._problems, self._draw_problems),
            panel(
                "",
                form.live(
                    make("div", "stack"),
                    lambda: (editor.draft.live, editor.source),
                    self._draw_changes,
                ),
                row(self._button),
            ),
            form.live(make("div"), lambda: form.written(("editor",)), self._draw_editor),
        ]
        spawn(self._refresh_live_shop())

    async def _refresh_live_shop(self) -> None:
        try:
            await self._editor.refresh_live_shop()
            self._is_reached = True
        except (ValidationError, ConnectionError):
            self._is_reached = False
        self._editor.on_checked()

    def _mark_button(self) -> None:
        self._button.ariaDisabled = "true" if self._editor.problems.errors else "false"

    def _status(self) -> tuple[bool, bool]:
        draft = self._editor.draft
        return self._is_reached, is_another_shop(draft.live, draft.source)

    def _draw_status(self, status: tuple[bool, bool]) -> Iterator[Element]:
        is_reached, is_another = status
        form, editor, where = self._form, self._editor, self._editor.live_site.label
        if not is_reached:
            message = f"The {where} cannot be reached, so it may have changed since you began."
            yield make("p", "problem", message)
        if is_another:
            same: dict[Place, object] = {("id",): editor.draft.live.document.get(("id",))}
            keep = form.button("Replace this shop, and keep the stamps", lambda: editor.set(same))
            yield make("div", "problem stack", make("p", "", ANOTHER_SHOP), row(keep))

    def _problems(self) -> tuple[list[Problem], list[Reminder]]:
        return list(self._editor.problems), list(reminders(self._editor.source))

    def _draw_problems(self, found: tuple[list[Problem], list[Reminder]]) -> Iterator[Element]:
        problems, reminded = found
        errors = self._editor.problems.errors
        ordered = [*errors, *(each for each in problems if each not in errors)]
        items = [self._problem(problem, others) for problem, others in without_repeats(ordered)]
        items += [
            make("li", "problem", make("a", "", each.message, href=each.href)) for each in reminded
        ]
        if items:
            title = "Put these right first" if errors else "Worth a look"
            yield panel(title, make("ul", "stack", *items))

    def _problem(self, problem: Problem, others: int) -> Element:
        editor, place = self._editor, problem.place
        label, location = label_of(editor.document, place), routes.location_of(place)
        item = make("li", severity_class(problem))
        if label and location:
            item.append(make("a", "", label, href=location.href), f": {problem.message}")
        elif place:  # The key came from a file, and has no field.
            unset = {place: None}
            remove = self._form.button("Remove it", lambda: editor.set(unset), "quiet")
            item.append(
                f"The setting “{place_name(place)}”: {problem.message} {problem.toml_hint} ", remove
            )
        else:
            item.append(sentence(problem))
        if others:
            item.append(f" The same goes for {others} more.")
        return item

    def _draw_changes(self, sources: tuple[ShopSource, ShopSource]) -> Iterator[Element]:
        listed, is_live = list(new_defaults(sources[1])), self._editor.draft.is_of_live_shop
        if is_live:
            listed[:0] = changes(*sources)
            yield make("h2", "", "What has changed")
        else:
            yield make("p", "", "Your whole game comes as one zip file, ready for a web host.")
        items = [
            make("li", "", what, *([hint(effect)] if effect else [])) for what, effect in listed
        ]
        if items:
            yield make("ul", "changes", *items)
        elif is_live:
            yield hint("Nothing that customers would see.")

    def _draw_editor(self, folder: object) -> Iterator[Element]:
        form, editor, rename = self._form, self._editor, self._form.publisher.move_the_editor
        if not (folder or editor.draft.is_in_the_starter):
            lacking = hint("With it, the site can be checked and changed from any browser.")
            yield panel("", lacking, row(form.button("Add the editor to the site", rename)))
        elif form.publisher.is_own_site and folder == editor.draft.live.document.get(("editor",)):
            about = [
                copyable(form, editor.live_site.editor_address, "Copy the editor’s address"),
                hint(NO_PASSWORD),
            ]
            button = row(form.button("Give it a new secret address", rename))
            yield folded("This editor’s address", [*about, button])

    async def _download(self) -> None:
        editor, was_out_of_date = self._editor, self._editor.draft.is_out_of_date
        await self._refresh_live_shop()
        if editor.is_old_copy:
            return  # The refresh has drawn the explanation.
        if editor.draft.is_out_of_date and not was_out_of_date:
            editor.notices.show("The live site has just changed. Please look first.", is_error=True)
        else:
            self._form.publisher.forget_the_check()
            self._form.publisher.take_safe_defaults()
            await export.download_site(editor)
