"""Cut Pyodide's wasm in two: what a game runs, and the rest. See docs/architecture.md.

Both halves keep every function index, so bodies are copied without being decoded. A function that
is in the other half becomes a stub, which calls it through a table that the two halves share.
Slot 0 of that table is the loader. It makes sure of the rest, which then fills its own slots.
"""

from collections.abc import Collection
from typing import NamedTuple

from runtime import wasm
from runtime.wasm import END, Module, constant, number, sized, vector

FUNCREF, CALL_INDIRECT, LOCAL_GET = b"\x70", b"\x11", b"\x20"
NO_LOCALS, NO_ARGUMENTS = b"\0", b"\x60\0\0"


class Table(NamedTuple):
    """Read-only data that only a few functions lead to. It is deferred only while they all are."""

    start: int
    end: int
    gates: tuple[str, ...]


# Addresses in the one wasm whose hash is TABLES_ARE_FOR. The linker lays out each C file's
# constants together. These lie inside those of the files named, whose tables are all `static`.
CJK = ("cn", "hk", "iso2022", "jp", "kr", "tw")
TABLES = (
    # CPython's Modules/cjkcodecs/*.c and Modules/unicodedata.c: reached only by importing them.
    Table(
        801_024,
        2_097_152,
        (
            *(f"PyInit__codecs_{each}" for each in CJK),
            "PyInit__multibytecodec",
            "PyInit_unicodedata",
        ),
    ),
    # musl's src/locale/iconv.c: its character sets.
    Table(2_823_296, 2_962_432, ("iconv_open", "iconv")),
)
TABLES_ARE_FOR = "cc36e3cab04fdfc9"


# Which of their functions run depends on the bytes that they are given, so no profile has them all.
# Each is from one export up to another: the parts of Zstandard and of zlib, and marshal.
WHOLE = (
    ("FSE_readNCount", "HUF_readStats_wksp"),
    ("FSE_buildDTable_wksp", "FSE_decompress_wksp_bmi2"),
    ("HUF_readDTableX1_wksp", "ZSTD_decompressBlock"),
    ("adler32_z", "deflateCopy"),
    ("inflate_fast", "_tr_flush_block"),
    ("PyMarshal_WriteLongToFile", "PyMarshal_Init"),
)


class Halves(NamedTuple):
    first: bytes
    rest: bytes
    absent: list[tuple[int, int]]  # the addresses that only the rest fills


def widened(binary: bytes, used: Collection[int]) -> set[int]:
    """With the libraries in WHOLE, each up to the export after its last."""
    module = Module(binary)
    own = {
        name: n - module.first_function for name, (kind, n) in module.exports.items() if not kind
    }
    ends = {last: min(n for n in own.values() if n > own[last]) for _, last in WHOLE}
    return {*used, *(n for first, last in WHOLE for n in range(own[first], ends[last]))}


def split(binary: bytes, used: Collection[int], tables: Collection[Table]) -> Halves:
    """`used` counts the module's own functions from 0."""
    module = Module(binary)

    def is_deferred(name: str) -> bool:
        return module.exports[name][1] - module.first_function not in used

    absent = [(each.start, each.end) for each in tables if all(map(is_deferred, each.gates))]
    early = [index for index in range(len(module.bodies)) if index in used]
    late = [index for index in range(len(module.bodies)) if index not in used]
    slots = {index: slot for slot, index in enumerate(early + late, 1)}
    table = sum(kind == wasm.IS_TABLE for kind, _, _ in module.own())
    table_type = FUNCREF + b"\0" + number(len(slots) + 1)

    def call(type: int, slot: int) -> bytes:
        return constant(slot) + CALL_INDIRECT + number(type) + number(table)

    def half(own: list[int], before_calling: bytes) -> dict[int, bytes]:
        def stub(index: int) -> bytes:
            type = module.types[index]
            arguments = b"".join(LOCAL_GET + number(n) for n in range(module.arities[type]))
            return NO_LOCALS + before_calling + arguments + call(type, slots[index]) + END

        kept = set(own)
        bodies = (body if n in kept else stub(n) for n, body in enumerate(module.bodies))
        filled = vector(number(module.first_function + index) for index in own)
        offset = constant(slots[own[0]] if own else 0) + END
        return {
            wasm.CODE: vector(map(sized, bodies)),
            wasm.ELEMENT: b"\2" + number(table) + offset + b"\0" + filled,
        }

    shared = [*module.own(), (wasm.IS_TABLE, table, table_type)]
    names = {item: name for name, item in module.exports.items()}
    added = {
        (kind, index): f"split:{kind}.{index}"
        for kind, index, _ in shared
        if (kind, index) not in names
    }
    added[wasm.IS_TABLE, table] = "split:slots"
    names |= added
    early_data, late_data = _divide(module.segments(), absent)

    sections = module.sections
    first = sections | half(early, call(len(module.arities), 0)) | _data(early_data)
    exports = [
        sized(name.encode()) + bytes([kind]) + number(n) for (kind, n), name in added.items()
    ]
    for kind, items in (
        (wasm.TYPE, [NO_ARGUMENTS]),
        (wasm.TABLE, [table_type]),
        (wasm.EXPORT, exports),
        (wasm.ELEMENT, [first[wasm.ELEMENT]]),
    ):
        first[kind] = wasm.extended(sections[kind], items)

    rest = {kind: sections[kind] for kind in (wasm.TYPE, wasm.FUNCTION)} | half(late, b"")
    imports = [sized(b"first") + sized(names[k, n].encode()) + bytes([k]) + t for k, n, t in shared]
    rest[wasm.IMPORT] = wasm.extended(sections[wasm.IMPORT], imports)
    rest[wasm.ELEMENT] = vector([rest[wasm.ELEMENT]])
    return Halves(wasm.write(first), wasm.write(rest | _data(late_data)), absent)


Segments = list[tuple[int, bytes]]


def _divide(segments: Segments, absent: list[tuple[int, int]]) -> tuple[Segments, Segments]:
    """The rest writes each absent range whole, zeros too, since the loader poisons it meanwhile."""
    memory = bytearray(max(address + len(data) for address, data in segments))
    for address, data in segments:
        memory[address : address + len(data)] = data
    spans = [(address, address + len(data)) for address, data in segments]
    for start, end in absent:
        parts = ((low, min(high, start), max(low, end), high) for low, high in spans)
        spans = [span for a, b, c, d in parts for span in ((a, b), (c, d)) if span[0] < span[1]]
    early, late = (
        [(low, bytes(memory[low:high])) for low, high in each] for each in (spans, absent)
    )
    return early, late


def _data(segments: Segments) -> dict[int, bytes]:
    written = (b"\0" + constant(address) + END + sized(data) for address, data in segments)
    return {wasm.DATA: vector(written), wasm.DATA_COUNT: number(len(segments))}


def instrument(binary: bytes) -> bytes:
    """For recording: each function marks its own byte in a second memory, exported as a profile."""
    module = Module(binary)
    store_in_second_memory = b"\x3a\x40\1\0"

    def marking(index: int, body: bytes) -> bytes:
        reader = wasm.Reader(body)
        reader.each(lambda locals: (locals.number(), locals.take(1)))
        mark = constant(index) + constant(1) + store_in_second_memory
        return sized(body[: reader.at] + mark + body[reader.at :])

    sections = module.sections
    export = sized(b"split:profile") + bytes([wasm.IS_MEMORY, 1])
    return wasm.write(
        sections
        | {
            wasm.CODE: vector(marking(*each) for each in enumerate(module.bodies)),
            wasm.MEMORY: wasm.extended(sections[wasm.MEMORY], [b"\0\1"]),
            wasm.EXPORT: wasm.extended(sections[wasm.EXPORT], [export]),
        }
    )
