"""The rules of publishing: its warnings, which editor is current, and what is handed out."""

import json
from datetime import date

import pytest

from editor.model.drafts.draft import Draft
from editor.model.drafts.draft_format import draft_to_text
from editor.model.publish.manifest import (
    Manifest,
    earlier_codes,
    files_over_old_addresses,
    history_for,
)
from editor.model.publish.open_shop import open_shop
from editor.model.publish.publishing import Publishing, Step, game_address, reminders
from editor.model.publish.site_check import EARLIER_RELEASE, Verdict, check_site
from editor.model.share import social
from editor.model.shop import edits
from editor.model.shop.boards import boards_too_large
from tea_memory.cli.image_pipeline import run_sync
from tea_memory.cli.load_shop import site_of
from tea_memory.problems import ValidationError
from tea_memory.site.announcement import Announcement
from tea_memory.site.editor_folder import MANIFEST
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document
from tests.support.drafts import read_draft
from tests.support.shop_files import TWO_TEAS, read

TODAY = date(2027, 1, 10)
TEXT = f"""name = "Leaf"
id = "leaf"
editor = "old-room-of-the-leaf"
[[reward]]
message = "Pot"
code = "POT"
id = "pot"
{TWO_TEAS}"""
SHOP = ShopSource(Document(TEXT), {})


class Files:
    def __init__(self, files):
        self.files, self.paths = files, list(files)

    async def read(self, path):
        if path not in self.files:
            raise ValidationError("is missing.")
        return self.files[path]


def edited(**changes):
    return edits.with_values(SHOP, {("reward", 0, key): value for key, value in changes.items()})


def test_the_steps_outlast_a_reload_and_an_edit_leads_back_to_the_first():
    draft = Draft(SHOP)
    draft.publishing = Publishing(host="netlify").after_download(SHOP, "a.zip")
    state = read_draft(draft_to_text(draft.stored)).publishing
    assert (state.step(SHOP), state.step(edited(code="NEW"))) == (Step.UPLOAD, Step.DOWNLOAD)
    asked = Publishing().from_check_key(state.check_href().rpartition("/")[2])
    assert (asked.host, asked.step(SHOP)) == ("netlify", Step.CHECK)


@pytest.mark.parametrize("name", ["IMG 4101", "DSC0001", "PXL 20270101 1", "1000012345", "Image 2"])
def test_a_cameras_name_gets_a_reminder(name):
    (reminder,) = reminders(edits.with_values(SHOP, {("tea", 1, "name"): name}))
    assert (name in reminder.message, reminder.href) == (True, "#teas/names/1")


def test_a_new_shop_is_reminded_of_its_name_and_samples_and_a_finished_one_of_nothing():
    assert [each.href for each in reminders(edits.new_shop("0" * 32, TODAY))] == [
        "#shop/name",
        "#teas",
    ]
    assert list(reminders(edits.with_values(SHOP, {("tea", 1, "name"): "Pu-erh 7542"}))) == []


@pytest.mark.parametrize(
    "typed",
    [
        "a.example/old-room-of-the-leaf",
        "https://a.example/old-room-of-the-leaf/index.html#publish",
        f"a.example/edit-{'0' * 24}/",
    ],
)
def test_the_editors_address_is_not_the_games(typed):
    with pytest.raises(ValidationError, match="secret address"):
        game_address(typed, SHOP)


def test_the_check_names_what_is_wrong(tmp_path):
    site = site_of(read(tmp_path, TEXT))
    manifest = Manifest.from_json(json.loads(site[f"old-room-of-the-leaf/{MANIFEST}"]))

    def verdict(files, expected=SHOP.version):
        return run_sync(check_site(expected, manifest, Files(files).read))

    assert verdict({path: data for path, data in site.items() if path != "_headers"}) == Verdict()
    assert verdict(site, "another") == Verdict(EARLIER_RELEASE)
    broken = {path: data for path, data in site.items() if path != "sw.js"}
    assert verdict(
        broken | {"index.html": b"old-room-of-the-leaf", "embed.js": b"old-room-of-the-leaf"}
    ).files == (
        "index.html",
        "sw.js",
        "embed.js",
    )


def test_a_hosts_zip_with_two_editors_opens_the_current_one(tmp_path):
    old, new = (
        site_of(read(tmp_path, TEXT.replace('"old-room-of-the-leaf"', f'"{name}"')))
        for name in ("old-room-of-the-leaf", "new-room-of-the-leaf")
    )
    notice = files_over_old_addresses(
        SHOP, edits.with_values(SHOP, {("editor",): "new-room-of-the-leaf"})
    )
    for files in (old | new, new | old | new, old | new | notice):
        assert run_sync(open_shop(Files(files))).document.get(("editor",)) == "new-room-of-the-leaf"
    unmarked = {path: data for path, data in (old | new).items() if path != "release.json"}
    with pytest.raises(ValidationError, match="two editors"):
        run_sync(open_shop(Files(unmarked)))


@pytest.mark.parametrize(
    ("live_id", "id", "folder", "expected"),
    [
        ("leaf", "leaf", "other", True),
        ("leaf", "other", "old-room-of-the-leaf", False),
        (None, "other", "old-room-of-the-leaf", False),
        (None, None, "old-room-of-the-leaf", True),
        (None, None, "moved", True),
        (None, None, "other", False),
    ],
)
def test_a_shop_is_known_by_its_id_or_else_by_its_editor(live_id, id, folder, expected):
    draft = Draft(edits.with_values(SHOP, {("id",): live_id}))
    draft.publishing = Publishing(new_folders=["moved"])
    draft.change(edits.with_values(SHOP, {("id",): id, ("editor",): folder}))
    assert draft.is_of_live_shop == expected


def test_only_a_download_with_the_new_address_retires_the_editor():
    draft = Draft(SHOP)
    draft.publishing = Publishing(new_folders=["moved"])
    for change, keeps_the_address in (({("editor",): "moved"}, False), ({("name",): "Pot"}, True)):
        draft.change(edits.with_values(SHOP, change))
        draft.publishing = draft.publishing.after_download(draft.source, "site.zip")
        draft.note_download(draft.snapshot)
        assert draft.is_being_uploaded(draft.source.version) == keeps_the_address


def test_an_editor_is_old_unless_the_site_is_its_own_or_the_one_that_it_replaces():
    manifest = Manifest(SHOP, replaces="before")
    sites = [None, *({"source": each} for each in (SHOP.version, "before", "later", None))]
    assert [manifest.standing(site).name for site in sites] == ["CURRENT"] * 3 + ["REPLACED"] * 2


def test_earlier_codes_are_passed_on_until_their_last_ticket_ends():
    live, draft = edited(valid_days=7), edited(code="NEW")
    data = draft.to_json() | history_for(Manifest(live), draft, TODAY)
    published = Manifest.from_json(json.loads(json.dumps(data)))
    assert earlier_codes(published, draft, date(2027, 1, 16)) == [("POT", "Pot", date(2027, 1, 16))]
    assert earlier_codes(published, draft, date(2027, 1, 17)) == []
    assert earlier_codes(Manifest(SHOP), edits.without(SHOP, "reward", 0), TODAY) == []


def test_nothing_that_is_handed_out_shows_a_code(tmp_path):
    shop = read(
        tmp_path, 'url = "https://a.example/"\n' + TEXT.replace('"Pot"', '"A <pot> with POT"')
    )
    announcement = Announcement(shop, TODAY, None)
    assert social.email_text(announcement).splitlines()[:3] == ["Leaf", "", "A <…> with …"]
    assert "&lt;…&gt; with …" in social.picture_svg(announcement, social.SQUARE)


def test_boards_that_the_teas_cannot_fill_are_left_out(tmp_path):
    shop = read(
        tmp_path, 'decks = ["teas"]\n' + "".join(f'[[tea]]\nname = "T{n}"\n' for n in range(9))
    )
    assert boards_too_large(shop, "size") == {"hard", "6x6", "8x8", "10x10", "12x12"}


def test_a_draft_with_no_edits_follows_a_site_that_is_rolled_back():
    draft, first, second = Draft(SHOP), edited(code="ONE"), edited(code="TWO")
    for source in (first, second):
        draft.change(source)
        draft.note_download(draft.snapshot)
        draft.set_live(source)
    assert Draft(first, draft.stored).source == first
