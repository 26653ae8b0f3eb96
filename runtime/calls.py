"""Finds the functions that a body of WebAssembly names, by stepping over other instructions."""

from runtime.binary import BinaryReader

CALL, RETURN_CALL, REF_FUNC = 0x10, 0x12, 0xD2
BR_TABLE, TYPED_SELECT, F32_CONST, F64_CONST, BULK = 0x0E, 0x1C, 0x43, 0x44, 0xFC

# How many numbers follow each opcode. A missing opcode raises KeyError, and is never misread.
NUMBERS = {
    **dict.fromkeys((0x00, 0x01, 0x05, 0x0B, 0x0F, 0x19, 0x1A, 0x1B, 0xD1), 0),  # end, drop…
    **dict.fromkeys((0x02, 0x03, 0x04, 0x0C, 0x0D), 1),  # blocks and branches
    **dict.fromkeys((0x06, 0x07, 0x08, 0x09, 0x18), 1),  # exceptions
    **dict.fromkeys((0x11, 0x13), 2),  # indirect calls
    **dict.fromkeys(range(0x20, 0x27), 1),  # locals, globals and tables
    **dict.fromkeys(range(0x28, 0x3F), 2),  # loads and stores
    **dict.fromkeys((0x3F, 0x40, 0x41, 0x42, 0xD0), 1),  # memory's size, and constants
    **dict.fromkeys(range(0x45, 0xC5), 0),  # arithmetic
}
NUMBERS_AFTER_BULK = (0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1)


def named_in(body: bytes) -> set[int]:
    """The indexes of the functions that `body` calls, or takes a reference to."""
    reader, named = BinaryReader(body), set()
    reader.each(lambda locals: (locals.number(), locals.take(1)))
    while reader.at < len(body):
        (opcode,) = reader.take(1)
        if opcode in (CALL, RETURN_CALL, REF_FUNC):
            named.add(reader.number())
        elif opcode in (F32_CONST, F64_CONST):
            reader.take(4 if opcode == F32_CONST else 8)
        else:
            for _ in range(_count_numbers(opcode, reader)):
                reader.number()
    return named


def _count_numbers(opcode: int, reader: BinaryReader) -> int:
    if opcode == BR_TABLE:
        return reader.number() + 1
    if opcode == TYPED_SELECT:
        return reader.number()
    if opcode == BULK:
        return NUMBERS_AFTER_BULK[reader.number()]
    return NUMBERS[opcode]
