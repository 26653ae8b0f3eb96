"""What remains to be put right, what has changed, and the download."""

import secrets
from collections.abc import Iterator

from editor import handing
from editor.browser.tasks import spawn
from editor.forms.fields import place_name
from editor.forms.form import Form, hint, panel, row, sentence, severity_class
from editor.model.changes import changes, is_another_shop
from editor.screens import sharing
from editor.screens.screen import Screen, label_of, route_to
from tea_memory.config import starter
from tea_memory.config.shop import Shop
from tea_memory.problems import Mistake, Place, Problem
from tea_memory.site import launch
from tea_memory.site.editor import NOT_A_LOCK
from tea_memory.site.source import Source
from ui.browser.dom import Element, make

SECRET_ENOUGH = 20  # letters in the editor's folder
REPOSITORY = (
    "A site that is built from a repository, such as on GitHub, would lose these changes at its "
    "next build. Send the source to whoever keeps that, in place of uploading the site."
)


def publish(form: Form) -> Screen:
    return Screen("Publish", _Publish(form).parts)


class _Publish:
    def __init__(self, form: Form) -> None:
        self._form = form
        self._desk = desk = form.desk
        self._is_reached = True
        self._button = form.button("Download site", self._download, "primary large")
        form.follow(self._mark_button)
        source = row(form.button("Download the source", lambda: handing.download_source(desk)))
        self.parts = [
            form.live(make("div", "stack"), self._standing, self._draw_standing),
            form.live(make("div"), lambda: list(desk.problems), self._draw_problems),
            panel(
                "What has changed",
                form.live(make("div"), lambda: (desk.draft.live, desk.source), self._draw_changes),
                row(self._button),
            ),
            sharing.steps(),
            panel("If a developer keeps your site", make("p", "", REPOSITORY), source),
            form.live(make("div"), lambda: form.written(("editor",)), self._draw_editor),
            panel("Put it on your own page", *sharing.tag(form)),
            sharing.counter(form),
            sharing.printing(form),
        ]
        spawn(self._look())

    async def _look(self) -> None:
        try:
            await self._desk.look_at_the_live_shop()
            self._is_reached = True
        except (Mistake, ConnectionError):
            self._is_reached = False
        self._form.refresh()

    def _mark_button(self) -> None:
        self._button.ariaDisabled = "true" if self._desk.problems.mistakes else "false"

    def _standing(self) -> tuple[bool, bool, bool]:
        draft = self._desk.draft
        return self._is_reached, draft.is_overtaken, is_another_shop(draft.live, draft.source)

    def _draw_standing(self, state: tuple[bool, bool, bool]) -> Iterator[Element]:
        is_reached, is_overtaken, is_another = state
        form, desk = self._form, self._desk
        where = "folder" if desk.home.folder else "live site"
        if not is_reached:
            words = f"The {where} cannot be reached, so it may have changed since you began."
            yield make("p", "problem", words)
        if is_overtaken:
            words = f"The {where} has changed since you began. Your draft would undo that change."
            again = form.button(f"Start again from the {where}", desk.start_again)
            yield make("div", "problem bad stack", make("p", "", words), row(again), role="alert")
        if is_another:
            words = (
                "This is another shop than the live one. Here, customers would lose their stamps."
            )
            same: dict[Place, object] = {("id",): desk.draft.live.document.get(("id",))}
            keep = form.button("Let them keep their stamps", lambda: desk.set(same))
            yield make("div", "problem bad stack", make("p", "", words), row(keep), role="alert")

    def _draw_problems(self, problems: list[Problem]) -> Iterator[Element]:
        if problems:
            mistakes = self._desk.problems.mistakes
            ordered = [*mistakes, *(each for each in problems if each not in mistakes)]
            title = "Put these right first" if mistakes else "Worth a look"
            yield panel(title, make("ul", "stack", *map(self._problem, ordered)))

    def _problem(self, problem: Problem) -> Element:
        desk, place = self._desk, problem.place
        label, route = label_of(desk.document, place), route_to(place)
        item = make("li", severity_class(problem))
        if label and route:
            href = f"#{route}/{place[-1]}" if isinstance(place[-1], str) else f"#{route}"
            item.append(make("a", "", label, href=href), f": {problem.words}")
        elif place:  # It came from a file, and has no field.
            unset = {place: None}
            remove = self._form.button("Remove it", lambda: desk.set(unset), "quiet")
            item.append(
                f"The setting “{place_name(place)}”: {problem.words} {problem.in_file} ", remove
            )
        else:
            item.append(sentence(problem))
        return item

    def _draw_changes(self, sources: tuple[Source, Source]) -> Iterator[Element]:
        found = changes(*sources)
        if not found:
            yield hint("Nothing that customers would see.")
            return
        items = (
            make("li", "", what, *([hint(effect)] if effect else [])) for what, effect in found
        )
        yield make("ul", "changes", *items)

    def _draw_editor(self, folder: object) -> Iterator[Element]:
        form, desk = self._form, self._desk

        def rename() -> None:
            desk.set({("editor",): starter.editor_folder(secrets.token_hex(16))})

        def address(shop: Shop) -> str:
            is_here = not shop.page["url"] and desk.home.is_public
            return launch.editor_address(shop, desk.home.site if is_here else "")

        if not folder:
            lacking = hint("With it, the site can be changed from any browser.")
            yield panel(
                "The editor", lacking, row(form.button("Add the editor to the site", rename))
            )
            return
        parts = [
            make("p", "", "The site has this editor in it. Keep this address, to come back."),
            sharing.copyable(form, address, "Copy the editor’s address"),
            hint(NOT_A_LOCK),
        ]
        if len(str(folder)) < SECRET_ENOUGH:
            parts.append(make("p", "problem", "This address is easy to guess."))
        yield panel("The editor", *parts, row(form.button("Give it a new secret address", rename)))

    async def _download(self) -> None:
        desk, was_overtaken = self._desk, self._desk.draft.is_overtaken
        await self._look()
        if desk.draft.is_overtaken and not was_overtaken:
            desk.notices.tell("The live site has just changed. Please look first.", is_bad=True)
        else:
            await handing.download_site(desk)
