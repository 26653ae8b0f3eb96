"""Parses just enough of a WebAssembly module to move whole functions and data about."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from runtime import calls
from runtime.binary import END, BinaryReader, Item, number, sized

CUSTOM, TYPE, IMPORT, FUNCTION, TABLE, MEMORY, GLOBAL, EXPORT = range(8)
START, ELEMENT, CODE, DATA, DATA_COUNT, TAG = range(8, 14)
ORDER = (
    CUSTOM,
    TYPE,
    IMPORT,
    FUNCTION,
    TABLE,
    MEMORY,
    TAG,
    GLOBAL,
    EXPORT,
    ELEMENT,
    DATA_COUNT,
    CODE,
    DATA,
)
# The kinds of import and export.
IS_FUNCTION, IS_TABLE, IS_MEMORY, IS_GLOBAL, IS_TAG = range(5)

_named_in = cache(calls.named_in)


def write(sections: dict[int, bytes]) -> bytes:
    parts = (bytes([kind]) + sized(sections[kind]) for kind in sorted(sections, key=ORDER.index))
    return b"\0asm\1\0\0\0" + b"".join(parts)


class Module:
    """A parsed module. Its own functions are counted from 0, and follow those that it imports."""

    def __init__(self, binary: bytes) -> None:
        reader, self.sections = BinaryReader(binary, 8), dict[int, bytes]()
        while reader.at < len(binary):
            kind = reader.number()
            self.sections[kind] = reader.sized()
        self.imports = self.read(IMPORT, _import)
        self.first_function = len(self.imported(IS_FUNCTION))
        self.arities = self.read(TYPE, _arity)
        self.types = self.read(FUNCTION, BinaryReader.number)
        self.bodies = self.read(CODE, BinaryReader.sized)
        self.exports = dict(self.read(EXPORT, _export))
        self.functions = {
            name: index - self.first_function
            for name, (kind, index) in self.exports.items()
            if kind == IS_FUNCTION
        }
        # This is the function behind each C function pointer, starting with pointer 1.
        (pointers,) = self.read(ELEMENT, _elements)
        self.pointers = [index - self.first_function for index in pointers]

    def read(self, section: int, read: Callable[[BinaryReader], Item]) -> list[Item]:
        return BinaryReader(self.sections[section]).each(read)

    def imported(self, kind: int) -> list[str]:
        return [name for name, its_kind in self.imports if its_kind == kind]

    def callees(self, functions: Iterable[int]) -> set[int]:
        named = {index for each in functions for index in _named_in(self.bodies[each])}
        return {index - self.first_function for index in named if index >= self.first_function}

    def shared(self) -> Iterator[tuple[int, int, bytes]]:
        """Yields the kind, index and type of each table, memory, tag and variable in the module."""
        readers: dict[int, tuple[int, Callable[[BinaryReader], bytes]]] = {
            IS_TABLE: (TABLE, lambda r: r.take(1) + r.limits()),
            IS_MEMORY: (MEMORY, BinaryReader.limits),
            IS_GLOBAL: (GLOBAL, _global),
            IS_TAG: (TAG, lambda r: r.take(1) + number(r.number())),
        }
        for kind, (section, read) in readers.items():
            for index, type in enumerate(self.read(section, read), len(self.imported(kind))):
                if kind != IS_GLOBAL:
                    yield kind, index, type
                elif _is_variable(type):
                    yield kind, index, type[:2]

    def constants(self) -> list[bytes]:
        """The globals that never change. They follow the variables."""
        return [each for each in self.read(GLOBAL, _global) if not _is_variable(each)]

    def memory(self) -> bytearray:
        """The module's memory before any code has run."""
        segments = self.read(DATA, _segment)
        memory = bytearray(max(address + len(data) for address, data in segments))
        for address, data in segments:
            memory[address : address + len(data)] = data
        return memory


def _import(reader: BinaryReader) -> tuple[str, int]:
    _, name, kind = reader.sized(), reader.sized(), reader.number()
    assert kind in (IS_FUNCTION, IS_GLOBAL)
    if kind == IS_GLOBAL:
        reader.take(2)
    else:
        reader.number()
    return name.decode(), kind


def _export(reader: BinaryReader) -> tuple[str, tuple[int, int]]:
    return reader.sized().decode(), (reader.number(), reader.number())


def _arity(reader: BinaryReader) -> int:
    _, parameters, _ = reader.take(1), reader.sized(), reader.sized()
    return len(parameters)


def _elements(reader: BinaryReader) -> list[int]:
    assert (reader.number(), reader.constant()) == (0, 1)
    return reader.each(BinaryReader.number)


def _segment(reader: BinaryReader) -> tuple[int, bytes]:
    assert reader.number() == 0, "Only active segments can be moved"
    return reader.constant(), reader.sized()


def _global(reader: BinaryReader) -> bytes:
    start = reader.at
    _, _, _, end = reader.take(2), reader.take(1), reader.number(), reader.take(1)
    assert end == END
    return reader.data[start : reader.at]


def _is_variable(definition: bytes) -> bool:
    return definition[1] == 1
