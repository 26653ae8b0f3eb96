"""Chooses the wasm's functions for the core runtime: all that the page's Python can reach.

The linker keeps each C file's functions together, so a part runs from one export up to another.
Whatever a part calls comes with it. See docs/runtime.md for how to find the parts again.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from runtime.wasm import Module

Range = tuple[str, str]

CORE_RANGES: tuple[Range, ...] = (
    # Pyodide's bridge to JavaScript, and CPython's Parser/, Objects/, Python/ and gc.
    ("__wasm_call_ctors", "PyInit__ctypes"),
    # The C modules that every CPython has: io, os, itertools, re, datetime and the like.
    ("PyUnstable_AtExit", "PyInit__symtable"),
    ("_Py_Get_Getpath_CodeObject", "ffi_prep_cif"),
    # zlib picks its way of compressing from a table.
    ("deflateCopy", "gzclose"),
    # C++'s locales are made as the wasm starts, and so are its streams, by the methods below.
    ("_ZNKSt3__26locale9has_facetERNS0_2idE", "_ZNKSt3__26localeeqERKS0_"),
)
# The other C modules that the page imports.
C_MODULES = ("_bisect", "_json", "_random", "_sha2", "_zstd", "binascii", "math", "zlib")
STREAM_METHODS = (
    "_ZNSt3__210__stdinbufIcE5imbueERKNS_6localeE",
    "_ZNSt3__210__stdinbufIwE5imbueERKNS_6localeE",
    "_ZNKSt3__27codecvtIcc11__mbstate_tE11do_encodingEv",
    "_ZNKSt3__27codecvtIwc11__mbstate_tE11do_encodingEv",
)
C_LIBRARY: Range = ("waitid", "__absvsi2")
UNREACHABLE_RANGES: tuple[Range, ...] = (
    # Zstandard's compressor and trainer. The importer keeps `_zstd` to itself, and only unpacks.
    ("FSE_buildCTable_wksp", "HUF_readDTableX1_wksp"),
    ("COVER_sum", "emscripten_GetProcAddress"),
    # The demangler names the type of a C++ exception, and only side modules throw those.
    ("__cxa_demangle", "__cxa_allocate_exception"),
)


def core_functions(module: Module, exported: Iterable[str]) -> set[int]:
    """The indexes of the core runtime's functions.

    `exported` has the names that the script uses.
    """
    starts = sorted(module.functions.values())

    def within(*parts: Range) -> set[int]:
        spans = (range(module.functions[first], module.functions[end]) for first, end in parts)
        return {function for span in spans for function in span}

    whole = within(*CORE_RANGES)
    for name in C_MODULES:
        start = module.functions[f"PyInit_{name}"]
        whole.update(range(start, next(other for other in starts if other > start)))
    called_from_outside = (*exported, *STREAM_METHODS)
    named = {module.functions[name] for name in called_from_outside if name in module.functions}
    # No call names what is reached by a pointer, such as the `sin` of the module `math`.
    pointed_at = within(C_LIBRARY).intersection(module.pointers) | _merged_functions(module, whole)
    return _with_callees(module, whole | named | pointed_at, within(*UNREACHABLE_RANGES))


def _merged_functions(module: Module, whole: set[int]) -> set[int]:
    """Finds functions in other C files that the optimiser merged with those in `whole`.

    Pointers are numbered file by file, so a merged function's pointer lies beside the part's own.
    """
    counts = Counter(module.pointers)
    runs = [list(run) for _, run in groupby(module.pointers, lambda each: counts[each] > 1)]
    return {
        function
        for before, run, after in zip(runs, runs[1:], runs[2:], strict=False)
        if counts[run[0]] > 1 and (before[-1] in whole or after[0] in whole)
        for function in run
    }


def _with_callees(module: Module, roots: set[int], excepted: set[int]) -> set[int]:
    found: set[int] = set()
    new = roots - excepted
    while new:
        found |= new
        new = module.callees(new) - found - excepted
    return found
