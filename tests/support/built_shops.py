"""Devices whose shop comes from TOML, through the real builder."""

import json
from datetime import date

from tea_memory.cli.image_pipeline import ThreadedPipeline, run_sync
from tea_memory.images.folder import MemoryFolder
from tea_memory.shop.check import check_shop
from tea_memory.toml.document import Document
from tests.support.playing import Device

SIX_TEAS = "".join(f'[[tea]]\nname = "{name}"\n' for name in "ABCDEF")


def page_of(toml):
    document = Document(toml if "[[tea]]" in toml else f"{toml}\n{SIX_TEAS}")
    pipeline = ThreadedPipeline(MemoryFolder({}))
    shop, problems = run_sync(check_shop(document, pipeline, date(2026, 1, 1)))
    assert problems.errors == []
    return json.loads(json.dumps(shop.page))


def reward(message, heading="[[reward]]", **keys):
    """Writes a section. `start` stands for `from`, and None leaves a key out."""
    keys = {"message": message} | keys
    lines = [f"{key} = {json.dumps(value)}\n" for key, value in keys.items() if value is not None]
    return f"{heading}\n" + "".join(lines).replace("start =", "from =")


def publish(toml, *devices):
    page = page_of(toml)
    for device in devices:
        device.shop = page


def phones(toml, count=1, day="2026-03-01"):
    devices = [Device(day, seed) for seed in range(count)]
    publish(toml, *devices)
    return devices
