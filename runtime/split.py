"""Splits Pyodide's wasm into the core wasm and the deferred wasm. See docs/runtime.md.

Both keep every function index, so bodies are copied as they are. A function that one needs from
the other becomes a stub, which calls it through a table that the two share. Slot 0 of that table
is the loader. It loads the deferred wasm, which then fills its own slots.
"""

from collections.abc import Collection
from typing import NamedTuple

from runtime import wasm
from runtime.binary import END, constant, extended, number, sized, vector
from runtime.data import Data, Segments
from runtime.wasm import Module

FUNCREF, CALL_INDIRECT, LOCAL_GET, UNREACHABLE = b"\x70", b"\x11", b"\x20", b"\0"
NO_LOCALS, NO_ARGUMENTS = b"\0", b"\x60\0\0"


class SplitWasm(NamedTuple):
    core: bytes
    deferred: bytes


def split(
    module: Module, core_functions: set[int], exported: Collection[str], data: Data
) -> SplitWasm:
    """Puts `core_functions` in the core wasm and defers the others.

    Only `exported` stay exported.
    """
    deferred_functions = set(range(len(module.bodies))) - core_functions
    called_in_core = sorted(module.callees(deferred_functions) & core_functions)
    called_in_deferred = sorted(
        (module.callees(core_functions) | set(module.pointers)) & deferred_functions
    )
    slots = {each: slot for slot, each in enumerate(called_in_core + called_in_deferred, 1)}
    table = sum(kind == wasm.IS_TABLE for kind, _, _ in module.shared())
    table_type = FUNCREF + b"\0" + number(len(slots) + 1)
    shared = [*module.shared(), (wasm.IS_TABLE, table, table_type)]

    def call(type: int, slot: int) -> bytes:
        return constant(slot) + CALL_INDIRECT + number(type) + number(table)

    def code(own: set[int], before_calling: bytes) -> bytes:
        def body(function: int) -> bytes:
            if function in own:
                return module.bodies[function]
            if function not in slots:
                return NO_LOCALS + UNREACHABLE + END
            type = module.types[function]
            arguments = b"".join(LOCAL_GET + number(n) for n in range(module.arities[type]))
            return NO_LOCALS + before_calling + arguments + call(type, slots[function]) + END

        return vector(sized(body(function)) for function in range(len(module.bodies)))

    def element_segment(functions: list[int]) -> bytes:
        indexes = vector(number(module.first_function + each) for each in functions)
        return b"\2" + number(table) + constant(slots[functions[0]]) + END + b"\0" + indexes

    def name_of(kind: int, index: int) -> str:
        return "split:slots" if (kind, index) == (wasm.IS_TABLE, table) else f"split:{kind}.{index}"

    exports = {name: item for name, item in module.exports.items() if name in exported}
    exports |= {name_of(kind, index): (kind, index) for kind, index, _ in shared}
    sections = module.sections
    call_the_loader = call(len(module.arities), 0)
    core = {kind: section for kind, section in sections.items() if kind != wasm.CUSTOM} | {
        wasm.TYPE: extended(sections[wasm.TYPE], [NO_ARGUMENTS]),
        wasm.TABLE: extended(sections[wasm.TABLE], [table_type]),
        wasm.EXPORT: vector(_named(name, kind) + number(n) for name, (kind, n) in exports.items()),
        wasm.ELEMENT: extended(sections[wasm.ELEMENT], [element_segment(called_in_core)]),
        wasm.CODE: code(core_functions, call_the_loader),
    }
    imports = [sized(b"first") + _named(name_of(kind, n), kind) + type for kind, n, type in shared]
    deferred = {
        wasm.TYPE: sections[wasm.TYPE],
        wasm.IMPORT: extended(sections[wasm.IMPORT], imports),
        wasm.FUNCTION: sections[wasm.FUNCTION],
        wasm.GLOBAL: vector(module.constants()),
        wasm.ELEMENT: vector([element_segment(called_in_deferred)]),
        wasm.CODE: code(deferred_functions, b""),
    }
    return SplitWasm(
        wasm.write(core | _data(data.core)), wasm.write(deferred | _data(data.deferred))
    )


def _named(name: str, kind: int) -> bytes:
    return sized(name.encode()) + bytes([kind])


def _data(segments: Segments) -> dict[int, bytes]:
    written = (b"\0" + constant(address) + END + sized(data) for address, data in segments)
    return {wasm.DATA: vector(written), wasm.DATA_COUNT: number(len(segments))}
