"""The Import screen, which reads a product export and adds the chosen products."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from editor.browser.tasks import spawn
from editor.forms.choices import checkbox, select
from editor.forms.fields import labelled
from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel, row
from editor.forms.text_inputs import AS_TYPED
from editor.model import routes
from editor.model.drafts.pending import PendingImport, chosen_products
from editor.screens.screen import Screen
from editor.state import photo_upload, product_import
from tea_memory.images.folder import KnownFiles
from tea_memory.importing.csv_reader import (
    UnknownColumnsError,
)
from tea_memory.importing.job import ImportJob
from tea_memory.importing.merging import ProductMerger
from tea_memory.importing.platforms import CHOOSABLE
from tea_memory.importing.products import Product
from tea_memory.problems import FatalError, ValidationError
from ui.browser.dom import Element, make

SHOWN = 200
UNANSWERED = "\n"  # No heading is a line break alone.
ALPHABETS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gbk": "Chinese, simplified",
    "big5": "Chinese, traditional",
}
LEAD = (
    "Export your products as CSV from Shopify, WooCommerce, Squarespace, Wix, BigCommerce, Etsy, "
    "Square, Ecwid, PrestaShop or Lightspeed. A spreadsheet of your own, as CSV, works too."
)
BY_HAND = "Save each photo under its tea’s name, then use Add photos: it finds its tea."


def importing(form: Form) -> Screen:
    return Screen(routes.IMPORT.title, _Import(form).parts, LEAD)


class _Import:
    """Draws the draft's pending import. All that the shopkeeper chooses is stored there."""

    def __init__(self, form: Form) -> None:
        self._form, self._editor = form, form.editor
        self._merger: ProductMerger | None = None
        self._found, self._choosing = make("div", "stack"), make("div", "stack")
        self._list, self._more = make("div", "choices tall products"), hint("")
        self._search = make("input", type="search")
        self._store = make(
            "input", type="text", inputmode="url", placeholder="https://", **AS_TYPED
        )
        self._add = form.button("", self._add_teas, "primary")
        self._cancel = form.button("Cancel this import", self._cancel_import, "quiet")
        form.on(self._search, "input", lambda _: self._draw_list())
        form.on(self._store, "input", lambda _: self._update(store=self._store.value.strip()))
        chooser = form.chooser("Choose the file", self._open, "primary", accept=".csv,.tsv,.txt")
        self.parts = [panel("", row(chooser, self._cancel), self._found), self._choosing]
        spawn(self._draw())

    @property
    def _pending(self) -> PendingImport:
        return self._editor.draft.importing or PendingImport("", "")

    def _update(self, **changes: object) -> None:
        product_import.update(self._editor, **changes)

    async def _open(self, files: list[Any]) -> None:
        if self._editor.notices.is_working:
            self._editor.notices.show(photo_upload.BUSY)
            return
        try:
            await product_import.begin(self._editor, files[0])
        except ValidationError as error:
            self._editor.notices.show(f"“{files[0].name}” {error.message}", is_error=True)
            return
        await self._draw()

    async def _cancel_import(self) -> None:
        if self._editor.fetching_photos:
            self._editor.fetching_photos.cancel()
        self._editor.set_pending_import(None)
        await self._draw()

    def _error(self, error: ValidationError) -> Element:
        message = f"“{self._pending.file_name}” {error.message}"
        return make("p", "problem bad", message, role="alert")

    async def _draw(self) -> None:
        editor = self._editor
        self._choosing.replaceChildren()
        self._cancel.hidden = not editor.draft.importing
        if not editor.draft.importing:
            self._found.replaceChildren()
            return
        self._found.prepend(hint("Reading the file…"))
        await asyncio.sleep(0.05)  # The line above is painted meanwhile.
        try:
            job = product_import.read(editor, self._pending)
            merger = job.merger(editor.document, KnownFiles(editor.source.pictures))
        except UnknownColumnsError as error:
            asking = self._column_choices(error.headings, {error.role: UNANSWERED})
            self._found.replaceChildren(self._error(error), hint("Say which is which."), *asking)
            return
        except ValidationError as error:
            self._found.replaceChildren(self._error(error), self._alphabet())
            return
        self._merger = merger
        self._found.replaceChildren(*self._findings(job, job.skipped + merger.skipped))
        if merger.new or merger.listed:
            self._draw_choosing(job)

    def _findings(self, job: ImportJob, skipped: Counter[str]) -> Iterator[Element]:
        table, pending = job.table, self._pending
        found = f"“{pending.file_name}” was read as {table.platform.name}."
        yield make("p", "", f"{found} Products: {len(job.products)}.", role="status")
        if skipped:
            reasons = "; ".join(f"{why} ({count})" for why, count in skipped.most_common(8))
            yield hint(f"Left out: {reasons}.")
        if job.lacks_pictures:
            yield make("p", "problem", f"It has no photos. {BY_HAND}")
        if job.lacks_notes:
            yield make("p", "problem", "It has no descriptions, so the teas get no notes.")
        if table.is_guessed_encoding or pending.encoding:
            yield self._alphabet()
        if table.headings:
            read = {role: table.headings[at[0]] for role, at in table.columns.items() if at}
            columns = folded("Which column is which", self._column_choices(table.headings, read))
            columns.open = bool(pending.columns)
            yield columns

    def _alphabet(self) -> Element:
        async def choose(encoding: str) -> None:
            self._update(encoding=encoding)
            await self._draw()

        control = select(self._form, ALPHABETS, self._pending.encoding or "cp1252", choose)
        return labelled(self._form, ("alphabet",), "If letters look wrong, its alphabet", control)

    def _column_choices(self, headings: list[str], read: dict[str, str]) -> list[Element]:
        def chooser(role: str, label: str) -> Element:
            async def choose(heading: str) -> None:
                self._update(columns={**self._pending.columns, role: heading})
                await self._draw()
                if again := self._found.querySelector(f'[data-place="column.{role}"] select'):
                    again.focus()

            chosen = self._pending.columns.get(role, read.get(role, ""))
            among = {UNANSWERED: "Choose…"} if chosen == UNANSWERED else {}
            among |= {"": "None"} | {heading: heading[:60] for heading in headings if heading}
            return labelled(
                self._form, ("column", role), label, select(self._form, among, chosen, choose)
            )

        return [chooser(role, label) for role, label in CHOOSABLE.items()]

    def _draw_choosing(self, job: ImportJob) -> None:
        form = self._form
        all_or_none = row(
            form.button("Choose all", lambda: self._tick_matching(True), "quiet"),
            form.button("Choose none", lambda: self._tick_matching(False), "quiet"),
        )
        search = labelled(form, ("search",), "Find by name or category", self._search)
        parts = [search, all_or_none, self._list, self._more]
        if job.needs_store:
            self._store.value = self._pending.store
            help = "With it, each tea links to its product."
            parts.append(
                labelled(form, ("store",), "Your online shop’s address", self._store, help)
            )
        if fetched := len(self._pending.fetched):
            parts.append(hint(f"Photos fetched so far: {fetched}. Adding fetches only the others."))
        self._choosing.replaceChildren(panel("Choose your teas", *parts), row(self._add))
        self._draw_list()

    def _chosen(self) -> set[str]:
        return (
            chosen_products(self._merger, self._editor.draft.snapshot.ticks)
            if self._merger
            else set()
        )

    def _matching(self) -> list[Product]:
        word = self._search.value.strip().casefold()
        products = [*self._merger.new, *self._merger.listed] if self._merger else []
        return [p for p in products if word in " ".join([p.name, *p.groups]).casefold()]

    def _tick(self, products: list[Product], is_on: bool) -> None:
        self._editor.tick_products({product.name: is_on for product in products})
        self._draw_count()

    def _tick_matching(self, is_on: bool) -> None:
        self._tick(self._matching(), is_on)
        self._draw_list()

    def _draw_list(self) -> None:
        assert self._merger
        remarks = dict.fromkeys(self._merger.imported, " (you left it out or removed it before)")
        for product in self._merger.listed:
            remarks[product.key] = " (you have it: fills in what it lacks)"
        chosen, matching = self._chosen(), self._matching()

        def box(product: Product) -> Element:
            label = product.name + remarks.get(product.key, "")
            return checkbox(
                self._form, label, product.key in chosen, partial(self._tick, [product])
            )

        self._list.replaceChildren(*map(box, matching[:SHOWN]))
        unshown = len(matching) - SHOWN
        self._more.textContent = f"And {unshown} more. Search to see them." if unshown > 0 else ""
        self._draw_count()

    def _draw_count(self) -> None:
        chosen = self._chosen()
        count = sum(product.key in chosen for product in self._merger.new) if self._merger else 0
        label = "Add 1 tea" if count == 1 else f"Add {count} teas"
        self._add.textContent = "Fill in what they lack" if chosen and not count else label

    async def _add_teas(self) -> None:
        editor, chosen = self._editor, self._chosen()
        if editor.notices.is_working or not (chosen and editor.draft.importing):
            return
        try:
            added = await product_import.finish(editor, editor.draft.importing, chosen)
        except asyncio.CancelledError:
            editor.notices.show("The import was cancelled.")
            return
        except FatalError as error:
            editor.notices.show(str(error), is_error=True)
            return
        said = f"Teas added: {added.total}.{added.about_samples}"
        if added.failures:
            said += f" These have no photo yet. {BY_HAND}"
        self._form.leave(routes.TEAS, said, added.failures)
