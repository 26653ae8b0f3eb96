"""Step 3: the site's address, the check of the upload, and the news that the game is live."""

from collections.abc import Iterator

from editor.forms.copyable import copyable
from editor.forms.fields import labelled
from editor.forms.form import Form
from editor.forms.layout import hint, panel, row
from editor.forms.text_inputs import AS_TYPED
from editor.model import routes
from editor.model.publish.site_check import Verdict
from editor.model.shop.read_config import config_of
from tea_memory.problems import ValidationError
from ui.browser.dom import Element, Event, make

FILES_NAMED = 5
BOOKMARK = (
    "Bookmark this editor. It is where you change your game. "
    "Anyone with its address can see your codes."
)


def parts(form: Form) -> list[Element]:
    editor, publisher = form.editor, form.publisher
    address = make("input", type="text", inputmode="url", placeholder="https://", **AS_TYPED)
    address.value = publisher.upload_address
    wrong = make("div", role="alert")

    def typed(_: Event) -> None:
        wrong.replaceChildren()
        publisher.update(editor.draft.publishing._replace(address=address.value))

    def check() -> None:
        try:
            publisher.check()
        except ValidationError as error:
            wrong.replaceChildren(
                make("p", "problem bad", error.message[0].upper() + error.message[1:])
            )
            address.focus()

    def go_back() -> None:
        state = editor.draft.publishing
        publisher.update(state._replace(is_uploaded=False) if state.file_name else state.finished())

    form.on(address, "input", typed)
    form.on_enter(address, lambda _: check())
    return [
        panel(
            "",
            labelled(
                form,
                ("site",),
                "Your site’s address",
                address,
                "Your host shows it after the upload.",
            ),
            wrong,
            verdict_line(form),
            row(form.button("Check my site", check, "primary large")),
            _link_if_blocked(form),
            _confirm_by_hand(form),
        ),
        row(form.button("Back", go_back, "quiet")),
    ]


def _link_if_blocked(form: Form) -> Element:
    publisher = form.publisher

    def draw(link: str | None) -> Iterator[Element]:
        if link:
            opener = make("a", "", "Open the check", href=link, target="_blank", rel="opener")
            yield make("p", "problem", "Your browser blocked the new tab. ", opener)

    element = make("div", role="alert")
    return form.live(element, lambda: publisher.check_link if publisher.is_blocked else None, draw)


def _confirm_by_hand(form: Form) -> Element:
    """A phone may have cut the link between this tab and the one that checked the site."""
    publisher = form.publisher

    def draw(is_unanswered: bool) -> Iterator[Element]:
        if is_unanswered:
            label = "It said that my game is live"
            yield form.button(label, publisher.confirm_opened_editor, "quiet")

    return form.live(row(), lambda: bool(publisher.opened_editor and publisher.verdict), draw)


def verdict_line(form: Form) -> Element:
    publisher = form.publisher

    def draw(state: tuple[bool, Verdict | None]) -> Iterator[Element]:
        is_checking, verdict = state
        if is_checking:
            yield hint("Checking your site…")
        elif verdict and verdict.problem:
            files = ", ".join(path.rpartition("/")[2] for path in verdict.files[:FILES_NAMED])
            if len(verdict.files) > FILES_NAMED:
                files += f", and {len(verdict.files) - FILES_NAMED} more"
            yield make("p", "problem", f"{verdict.problem} {files}".strip())

    element = make("div", "stack", role="status")
    return form.live(element, lambda: (publisher.is_checking, publisher.verdict), draw)


def live(form: Form) -> Element:
    site = form.editor.live_site
    title = (
        "Your game is closed"
        if site.manifest.source.document.get(("closed",))
        else "Your game is live"
    )
    heading = make("div", "", make("h2", "live", title), role="alert")
    return panel(
        "",
        heading,
        row(
            make(
                "a", "button primary large", "Open my game", href=site.game_address, target="_blank"
            )
        ),
        *_about_the_address(form),
        make("p", "", BOOKMARK),
        copyable(form, site.editor_address, "Copy the editor’s address"),
        row(make("a", "button", "Get the poster and the tag", href=routes.SHARE.href())),
    )


def _about_the_address(form: Form) -> Iterator[Element]:
    site = form.editor.live_site
    published = config_of(site.manifest.source).url
    if published and published != site.game_address:
        message = f"The site’s own poster and link previews lead to {published}. "
        yield make("p", "problem", message, "Publish again, and they will lead here.")
