"""Just enough of WebAssembly's binary format to move whole functions and bytes of data about."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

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
I32_CONST, END = b"\x41", b"\x0b"

Item = TypeVar("Item")


def number(value: int, signed: bool = False) -> bytes:
    """LEB128, for a value that is not negative."""
    written = bytearray()
    while value >= (64 if signed else 128):
        written.append(128 | value & 127)
        value >>= 7
    return bytes([*written, value])


def constant(value: int) -> bytes:
    return I32_CONST + number(value, signed=True)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def vector(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return number(len(listed)) + b"".join(listed)


def extended(section: bytes, items: list[bytes]) -> bytes:
    reader = Reader(section)
    return number(reader.number() + len(items)) + section[reader.at :] + b"".join(items)


def write(sections: dict[int, bytes]) -> bytes:
    parts = (bytes([kind]) + sized(sections[kind]) for kind in sorted(sections, key=ORDER.index))
    return b"\0asm\1\0\0\0" + b"".join(parts)


class Reader:
    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data, self.at = data, at

    def take(self, count: int) -> bytes:
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self) -> int:
        value = shift = 0
        while True:
            (byte,) = self.take(1)
            value, shift = value | (byte & 127) << shift, shift + 7
            if byte < 128:
                return value

    def sized(self) -> bytes:
        return self.take(self.number())

    def each(self, read: Callable[["Reader"], Item]) -> list[Item]:
        return [read(self) for _ in range(self.number())]

    def limits(self) -> bytes:
        start = self.at
        for _ in range(1 + (self.number() & 1)):
            self.number()
        return self.data[start : self.at]

    def constant(self) -> int:
        """An expression that is one `i32.const`, as all of Pyodide's are."""
        opcode, value, end = self.take(1), self.number(), self.take(1)
        assert (opcode, end) == (I32_CONST, END)
        return value


class Module:
    def __init__(self, binary: bytes) -> None:
        reader, self.sections = Reader(binary, 8), dict[int, bytes]()
        while reader.at < len(binary):
            kind = reader.number()
            self.sections[kind] = reader.sized()
        self.imports = self.read(IMPORT, _import_kind)
        self.first_function = self.imports.count(IS_FUNCTION)
        self.arities = self.read(TYPE, _arity)
        self.types = self.read(FUNCTION, Reader.number)
        self.bodies = self.read(CODE, Reader.sized)
        self.exports = dict(
            self.read(EXPORT, lambda r: (r.sized().decode(), (r.number(), r.number())))
        )

    def read(self, kind: int, read: Callable[[Reader], Item]) -> list[Item]:
        return Reader(self.sections[kind]).each(read)

    def own(self) -> Iterator[tuple[int, int, bytes]]:
        """The kind, index and type of each table, memory, global and tag that it defines."""
        readers: dict[int, tuple[int, Callable[[Reader], bytes]]] = {
            IS_TABLE: (TABLE, lambda r: r.take(1) + r.limits()),
            IS_MEMORY: (MEMORY, Reader.limits),
            IS_GLOBAL: (GLOBAL, _global_type),
            IS_TAG: (TAG, lambda r: r.take(1) + number(r.number())),
        }
        for kind, (section, read) in readers.items():
            for index, type in enumerate(self.read(section, read), self.imports.count(kind)):
                yield kind, index, type

    def segments(self) -> list[tuple[int, bytes]]:
        """Each piece of data, with its address."""

        def segment(reader: Reader) -> tuple[int, bytes]:
            assert reader.number() == 0, "Only active segments can be moved"
            return reader.constant(), reader.sized()

        return self.read(DATA, segment)


def _import_kind(reader: Reader) -> int:
    _, _, kind = reader.sized(), reader.sized(), reader.number()
    assert kind in (IS_FUNCTION, IS_GLOBAL)
    reader.take(2) if kind == IS_GLOBAL else reader.number()
    return kind


def _arity(reader: Reader) -> int:
    _, parameters, _ = reader.take(1), reader.sized(), reader.sized()
    return len(parameters)


def _global_type(reader: Reader) -> bytes:
    type, _, _, end = reader.take(2), reader.take(1), reader.number(), reader.take(1)
    assert end == END
    return type
