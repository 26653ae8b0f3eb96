"""Step 2: how to upload the zip to the shopkeeper's host."""

from collections.abc import Iterator

from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel, row
from editor.model.publish.hosts import HOSTS, HostingService
from editor.screens.publish.check import verdict_line
from editor.state import export
from ui.browser.dom import Element, make

REPOSITORY = (
    "A site that is built from a repository would lose an upload at its next build. "
    "Send the source to your developer instead."
)


def parts(form: Form) -> list[Element]:
    editor, publisher = form.editor, form.publisher

    def update(**changes: object) -> None:
        publisher.update(editor.draft.publishing._replace(**changes))  # type: ignore[arg-type]

    def other_host(key: str, host: HostingService) -> Element:
        use = form.button(f"Use {host.name}" if host.link else host.name, lambda: update(host=key))
        return make("div", "stack", row(use), hint(host.limits))

    def draw(chosen: str) -> Iterator[Element]:
        host = HOSTS[chosen]
        steps = host.later_upload if publisher.is_own_site else host.first_upload
        yield make("h2", "", f"Upload it to {host.name}" if host.link else "Upload it")
        yield hint(host.limits)
        yield make("ol", "steps", *(make("li", "", step) for step in steps))
        if host.link:
            yield row(
                make(
                    "a",
                    "button",
                    f"Open {host.name}",
                    href=host.link,
                    target="_blank",
                    rel="noreferrer",
                )
            )

    def draw_others(chosen: str) -> Iterator[Element]:
        yield from (other_host(key, host) for key, host in HOSTS.items() if key != chosen)
        source = form.button("Download the source", lambda: export.download_source(editor))
        yield make("div", "stack", row(source), hint(REPOSITORY))

    def chosen_host() -> str:
        return editor.draft.publishing.host

    others = form.live(make("div", "stack roomy"), chosen_host, draw_others)
    return [
        hint(export.where_to_look(editor.draft.publishing.file_name)),
        panel(
            "",
            form.live(make("div", "stack"), chosen_host, draw),
            verdict_line(form),
            row(form.button("I have uploaded it", publisher.finish_upload, "primary large")),
            folded("Other hosts, or a developer", [others]),
        ),
        row(form.button("Download it again", lambda: update(downloaded=None), "quiet")),
    ]
