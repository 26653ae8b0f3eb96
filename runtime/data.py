"""Divides the wasm's constants between the core and deferred runtimes, and drops unused ones."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from runtime.wasm import Module

Segments = list[tuple[int, bytes]]


class DataTable(NamedTuple):
    """Read-only data that only `entry_points` lead to. It can be deferred only if they all are."""

    start: int
    end: int
    entry_points: tuple[str, ...]


class Data(NamedTuple):
    core: Segments
    deferred: Segments


# The linker lays out each C file's constants together. These addresses lie inside those of the
# files named, whose tables are all `static`.
CJK = ("cn", "hk", "iso2022", "jp", "kr", "tw")
TABLES = (
    # CPython's Modules/cjkcodecs/*.c and Modules/unicodedata.c: reached only by importing them.
    DataTable(
        801_024,
        2_097_152,
        (
            *(f"PyInit__codecs_{each}" for each in CJK),
            "PyInit__multibytecodec",
            "PyInit_unicodedata",
        ),
    ),
    # musl's src/locale/iconv.c: its character sets.
    DataTable(2_823_296, 2_962_432, ("iconv_open", "iconv")),
)
# String literals lie below this address. They share endings, so none can be blanked alone.
END_OF_LITERALS = 415_300
# The docstring of a C function begins with its signature.
DOCSTRING = re.compile(rb"(?<=\0)\w+\([\n -~]*?\)\n--\n\n[^\0]*")
# A new segment costs about as much as this many zeros.
DATA_RUN = re.compile(rb"[^\0](?:\0{0,63}[^\0])*+")


def divide(module: Module, core_functions: set[int], lighter: Mapping[bytes, bytes]) -> Data:
    """Splits the wasm's data. `lighter` maps each frozen module's bytecode to its replacement."""
    memory, deferred = module.memory(), []
    for start, end, entry_points in TABLES:
        if reached := [name for name in entry_points if module.functions[name] in core_functions]:
            raise ValueError(f"The core reaches {reached[0]}, so its table cannot wait")
        # The deferred wasm writes the whole table, zeros too, since the loader poisons it first.
        deferred.append((start, bytes(memory[start:end])))
        memory[start:end] = bytes(end - start)
    for found in list(DOCSTRING.finditer(memory, END_OF_LITERALS)):
        memory[found.start() : found.end()] = bytes(len(found[0]))
    for old, new in lighter.items():
        assert len(new) <= len(old)
        start = memory.index(old)
        memory[start : start + len(old)] = new.ljust(len(old), b"\0")
    return Data([(found.start(), bytes(found[0])) for found in DATA_RUN.finditer(memory)], deferred)
