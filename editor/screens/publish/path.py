"""Shows the one step of publishing that is due."""

from collections.abc import Iterator

import js

from editor.browser.navigation import current_location
from editor.forms.form import Form
from editor.model import routes
from editor.model.publish.publishing import Step
from editor.screens.publish import check, download, other_editor, upload, warnings
from editor.screens.screen import Screen
from ui.browser.dom import Element, make

STEP_NAMES = {Step.DOWNLOAD: "Download", Step.UPLOAD: "Upload", Step.CHECK: "Check"}
LIVE, ELSEWHERE = "live", "elsewhere"


def publish(form: Form) -> Screen:
    editor, publisher = form.editor, form.publisher
    publisher.forget_a_finished_check()
    if publisher.check_as_asked(current_location().key):
        js.history.replaceState(None, "", routes.PUBLISH.href())

    def view() -> Step | str:
        state, verdict = editor.draft.publishing, publisher.verdict
        if verdict and not verdict.problem:
            return LIVE
        if state.is_uploaded and not state.file_name and not editor.draft.is_changed:
            return Step.CHECK  # Another editor has asked this one to check the site.
        step = state.step(editor.source)
        if publisher.current_editor or (editor.is_old_copy and step is Step.DOWNLOAD):
            return ELSEWHERE
        return step

    def draw(shown: Step | str) -> Iterator[Element]:
        if isinstance(shown, Step):
            yield _progress(shown)
            yield warnings.out_of_date(form)
            yield warnings.new_editor_address(form)
            panels = {Step.DOWNLOAD: download, Step.UPLOAD: upload, Step.CHECK: check}
            yield from panels[shown].parts(form)
        else:
            yield check.live(form) if shown == LIVE else other_editor.explanation(form)

    return Screen(routes.PUBLISH.title, [form.live(make("div", "stack roomy"), view, draw)])


def _progress(current: Step) -> Element:
    items = (
        make(
            "li",
            "done" if step < current else "",
            name,
            aria_current="step" if step is current else "false",
        )
        for step, name in STEP_NAMES.items()
    )
    return make("ol", "progress", *items, aria_label="Steps")
