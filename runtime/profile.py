"""What ran while the browser tests played: the wasm's functions, and Python's modules."""

import hashlib
import json
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("profile.json")
WASM = FILE.parents[1] / "node_modules/pyodide/pyodide.asm.wasm"


class Profile(NamedTuple):
    wasm: str
    functions: set[int]
    modules: set[str]


def wasm_hash() -> str:
    return hashlib.sha256(WASM.read_bytes()).hexdigest()[:16]


def read() -> Profile:
    stored = json.loads(FILE.read_bytes())
    runs = ([int(end) for end in run.split("-")] for run in stored["functions"])
    functions = {index for run in runs for index in range(run[0], run[-1] + 1)}
    return Profile(stored["wasm"], functions, set(stored["modules"]))


def write(functions: set[int], modules: set[str]) -> None:
    groups = groupby(enumerate(sorted(functions)), lambda each: each[1] - each[0])
    runs = ([index for _, index in group] for _, group in groups)
    written = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    stored = {"wasm": wasm_hash(), "modules": sorted(modules), "functions": written}
    FILE.write_text(json.dumps(stored, indent=0) + "\n", "utf-8")
