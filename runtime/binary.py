"""Reads and writes the numbers and vectors of WebAssembly's binary format."""

from collections.abc import Callable, Iterable
from typing import TypeVar

I32_CONST, END = b"\x41", b"\x0b"

Item = TypeVar("Item")


def number(value: int, signed: bool = False) -> bytes:
    """Encodes a value that is not negative as LEB128."""
    encoded = bytearray()
    while value >= (64 if signed else 128):
        encoded.append(128 | value & 127)
        value >>= 7
    return bytes([*encoded, value])


def constant(value: int) -> bytes:
    return I32_CONST + number(value, signed=True)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def vector(items: Iterable[bytes]) -> bytes:
    encoded = list(items)
    return number(len(encoded)) + b"".join(encoded)


def extended(section: bytes, items: list[bytes]) -> bytes:
    reader = BinaryReader(section)
    return number(reader.number() + len(items)) + section[reader.at :] + b"".join(items)


class BinaryReader:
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

    def each(self, read: Callable[["BinaryReader"], Item]) -> list[Item]:
        return [read(self) for _ in range(self.number())]

    def limits(self) -> bytes:
        start = self.at
        has_maximum = self.number() & 1
        self.number()
        if has_maximum:
            self.number()
        return self.data[start : self.at]

    def constant(self) -> int:
        """Reads an expression that is one `i32.const`, as all of Pyodide's are."""
        opcode, value, end = self.take(1), self.number(), self.take(1)
        assert (opcode, end) == (I32_CONST, END)
        return value
