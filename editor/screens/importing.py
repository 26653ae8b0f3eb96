"""The Import screen, which reads a product export and adds the chosen products."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from typing import Any

from editor.browser.files import fetch, read_file
from editor.forms.choices import checkbox, select
from editor.forms.fields import labelled
from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel, row
from editor.forms.text_inputs import AS_TYPED
from editor.model import edits, routes
from editor.screens.screen import Screen
from editor.state import photo_upload
from game.pairs import rules
from tea_memory.images.folder import KnownFiles, Picture
from tea_memory.importing.csv_reader import (
    MAX_BYTES,
    TOO_LARGE,
    UnknownColumnsError,
)
from tea_memory.importing.job import ImportJob, ImportOptions
from tea_memory.importing.merging import ProductMerger
from tea_memory.importing.platforms import CHOOSABLE
from tea_memory.importing.products import WEB_ADDRESS, Product
from tea_memory.problems import ValidationError
from tea_memory.schema import values
from tea_memory.schema.values import with_scheme
from ui.browser.dom import Element, make

SHOWN, AT_ONCE = 200, 4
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
    "Export your products as CSV from Shopify, WooCommerce, Squarespace, Wix, BigCommerce, Etsy "
    "or Square. A spreadsheet of your own, saved as CSV, works too."
)
BY_HAND = "Save each photo under its tea’s name, then use Add photos: it finds its tea."


def importing(form: Form) -> Screen:
    return Screen(routes.IMPORT.title, _Import(form).parts, LEAD)


class _Import:
    def __init__(self, form: Form) -> None:
        self._form, self._editor = form, form.editor
        self._name, self._raw = "", b""
        self._encoding: str | None = None
        self._columns: dict[str, str] = {}
        self._remarks: dict[str, str] = {}  # by product
        self._products: list[Product] = []
        self._chosen: set[str] = set()
        self._found, self._choosing = make("div", "stack"), make("div", "stack")
        self._list, self._more = make("div", "choices tall products"), hint("")
        self._search = make("input", type="search")
        self._store = make(
            "input", type="text", inputmode="url", placeholder="https://", **AS_TYPED
        )
        self._add = form.button("", self._add_teas, "primary")
        form.on(self._search, "input", lambda _: self._draw_list())
        chooser = form.chooser("Choose the file", self._open, "primary", accept=".csv,.tsv,.txt")
        self.parts = [panel("", row(chooser), self._found), self._choosing]

    async def _open(self, files: list[Any]) -> None:
        self._name, self._encoding, self._columns = files[0].name, None, {}
        try:
            self._raw = await read_file(files[0], MAX_BYTES, TOO_LARGE)
        except ValidationError as error:
            self._found.replaceChildren(self._refusal(error))
            self._choosing.replaceChildren()
            return
        await self._read()

    def _refusal(self, error: ValidationError) -> Element:
        return make("p", "problem bad", f"“{self._name}” {error.message}", role="alert")

    def _job(self, store: str = "") -> ImportJob:
        options = ImportOptions(self._encoding, self._columns, store, again=True)
        return ImportJob.from_csv(self._raw, options)

    async def _read(self) -> None:
        self._choosing.replaceChildren()
        try:
            with self._editor.notices.working("Reading the file"):
                await asyncio.sleep(0.05)  # so that the bar is painted
                job = self._job()
                merger = self._merger(job)
        except UnknownColumnsError as error:
            asking = self._column_choices(error.headings, {})
            self._found.replaceChildren(self._refusal(error), hint("Say which is which."), *asking)
            return
        except ValidationError as error:
            self._found.replaceChildren(self._refusal(error), self._alphabet())
            return
        self._found.replaceChildren(*self._findings(job, job.skipped + merger.skipped))
        self._products = [*merger.new, *merger.listed]
        removed = {product.key for product in merger.new if product.key in merger.imported}
        self._remarks = dict.fromkeys(removed, " (you removed it before)")
        self._remarks |= {
            each.key: " (you have it: fills in what it lacks)" for each in merger.listed
        }
        has_room = merger.excess <= len(removed)
        self._chosen = {product.key for product in self._products} - removed if has_room else set()
        if self._products:
            self._draw_choosing()

    def _merger(self, job: ImportJob, chosen: set[str] | None = None) -> ProductMerger:
        source = self._editor.source
        return job.merger(source.document, KnownFiles(source.pictures), chosen)

    def _findings(self, job: ImportJob, skipped: Counter[str]) -> Iterator[Element]:
        table, products = job.table, job.products
        found = f"“{self._name}” was read as {table.platform.name}. Products: {len(products)}."
        yield make("p", "", found, role="status")
        if skipped:
            yield hint(
                f"Left out: {'; '.join(f'{why} ({n})' for why, n in skipped.most_common(8))}."
            )
        if job.lacks_pictures:
            yield make("p", "problem", f"It has no photos. {BY_HAND}")
        if job.lacks_notes:
            yield make("p", "problem", "It has no descriptions, so the teas get no notes.")
        if table.is_guessed_encoding or self._encoding:
            yield self._alphabet()
        if table.headings:
            read = {role: table.headings[at[0]] for role, at in table.columns.items() if at}
            columns = folded("Which column is which", self._column_choices(table.headings, read))
            columns.open = bool(self._columns)
            yield columns

    def _alphabet(self) -> Element:
        async def choose(encoding: str) -> None:
            self._encoding = encoding
            await self._read()

        control = select(self._form, ALPHABETS, self._encoding or "cp1252", choose)
        return labelled(self._form, ("alphabet",), "If letters look wrong, its alphabet", control)

    def _column_choices(self, headings: list[str], read: dict[str, str]) -> list[Element]:
        def chooser(role: str, label: str) -> Element:
            async def choose(heading: str) -> None:
                self._columns[role] = heading
                await self._read()
                if again := self._found.querySelector(f'[data-place="column.{role}"] select'):
                    again.focus()

            among = {"": "None"} | {heading: heading[:60] for heading in headings if heading}
            control = select(self._form, among, self._columns.get(role, read.get(role, "")), choose)
            return labelled(self._form, ("column", role), label, control)

        return [chooser(role, label) for role, label in CHOOSABLE.items()]

    def _draw_choosing(self) -> None:
        form = self._form
        all_or_none = row(
            form.button("Choose all", lambda: self._choose_shown(True), "quiet"),
            form.button("Choose none", lambda: self._choose_shown(False), "quiet"),
        )
        search = labelled(form, ("search",), "Find by name or category", self._search)
        parts = [search, all_or_none, self._list, self._more]
        if any(product.needs_store for product in self._products):
            help = "With it, each tea links to its product."
            parts.append(
                labelled(form, ("store",), "Your online shop’s address", self._store, help)
            )
        self._choosing.replaceChildren(panel("Choose your teas", *parts), row(self._add))
        self._draw_list()

    def _matching(self) -> list[Product]:
        word = self._search.value.strip().casefold()
        return [p for p in self._products if word in " ".join([p.name, *p.groups]).casefold()]

    def _choose_shown(self, is_on: bool) -> None:
        keys = {product.key for product in self._matching()}
        self._chosen = self._chosen | keys if is_on else self._chosen - keys
        self._draw_list()

    def _draw_list(self) -> None:
        def box(product: Product) -> Element:
            def switch(is_on: bool) -> None:
                (self._chosen.add if is_on else self._chosen.discard)(product.key)
                self._count()

            label = product.name + self._remarks.get(product.key, "")
            return checkbox(self._form, label, product.key in self._chosen, switch)

        matching = self._matching()
        self._list.replaceChildren(*map(box, matching[:SHOWN]))
        unshown = len(matching) - SHOWN
        self._more.textContent = f"And {unshown} more. Search to see them." if unshown > 0 else ""
        self._count()

    def _count(self) -> None:
        count = len(self._chosen)
        self._add.textContent = "Add 1 tea" if count == 1 else f"Add {count} teas"

    async def _add_teas(self) -> None:
        editor = self._editor
        if editor.notices.is_working or not self._chosen:
            return
        try:
            typed = self._store.value.strip()
            store = values.address(with_scheme(typed)) if typed else ""
        except ValidationError:
            editor.notices.show(
                "Give your shop’s address, such as https://shop.example", is_error=True
            )
            return
        job, chosen = self._job(store), set(self._chosen)
        merger = self._merger(job, chosen)
        if excess := merger.excess:
            words = f"The game takes {rules.MAX_NAMES} teas. Choose {excess} fewer."
            editor.notices.show(words, is_error=True)
            return
        with editor.notices.working("Fetching photos"):
            arrived = await self._fetch_all(merger.pictures_wanted())
        merger = self._merger(job, chosen)  # The draft may have changed meanwhile.
        pictures, failures = merger.select_pictures(arrived)
        known = {**editor.source.pictures, **dict(pictures.values())}
        editor.change(edits.without_unused_pictures(merger.merged(pictures), known))
        said = f"Teas added: {len(merger.new)}."
        if failures:
            said += f" These have no photo yet. {BY_HAND}"
        self._form.leave(routes.TEAS, said, failures)

    async def _fetch_all(self, wanted: list[Product]) -> dict[str, Picture | ValidationError]:
        arrived: dict[str, Picture | ValidationError] = {}
        queue, taken = iter(wanted), set[str]()

        async def work() -> None:
            for product in queue:
                try:
                    arrived[product.key] = await self._fetch(product, taken)
                except ValidationError as error:
                    arrived[product.key] = ValidationError(f"its photo {error.message}")
                self._editor.notices.progress("Fetching photos", len(arrived), len(wanted))

        await asyncio.gather(*(work() for _ in range(AT_ONCE)))
        return arrived

    async def _fetch(self, product: Product, taken: set[str]) -> Picture:
        if not WEB_ADDRESS.match(product.picture):
            raise ValidationError("is a file on your own device.")
        try:
            data = await fetch(product.picture)
        except ConnectionError:
            raise ValidationError(
                "is on a host that refuses this page, or cannot be reached."
            ) from None
        return await photo_upload.add_picture(self._editor, product.name, data, taken)
