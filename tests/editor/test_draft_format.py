"""Tests of the stored draft, and of the ids that the editor writes when it opens a source."""

import json
from pathlib import Path

import pytest

from editor.model.drafts.draft import Draft
from editor.model.drafts.draft_format import UnreadableDraftError, draft_from_text, draft_to_text
from editor.model.shop import edits
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document
from tests.support.built_shops import SIX_TEAS, phones, publish, reward
from tests.support.customer import win

FIXTURES = Path(__file__).parents[1] / "fixtures"
LIVE = ShopSource(Document((FIXTURES / "shop-v4.toml").read_text()), {"pictures/assam.svg": "abc"})
STORED = (FIXTURES / "draft-v4.txt").read_text()


def test_a_draft_of_format_4_opens_whole_and_is_not_out_of_date():
    stored = draft_from_text(STORED, LIVE)
    draft = Draft(LIVE, stored)
    assert (draft.source.document.get(("name",)), draft.is_out_of_date) == ("New Leaf", False)
    assert draft.source.document.get(("reward", 0, "id"))
    assert (len(draft.photos), len(draft.importing.fetched)) == (1, 1)
    assert draft_from_text(draft_to_text(stored), LIVE) == stored


@pytest.mark.parametrize("damage", [{"format": 99}, {"source": None}, {"photos": [[]]}])
def test_a_draft_that_cannot_be_read_says_so(damage):
    with pytest.raises(UnreadableDraftError):
        draft_from_text(json.dumps(json.loads(STORED) | damage), LIVE)


def test_correcting_a_teas_name_does_not_reopen_its_once_only_prize():
    day = "2026-03-01"
    offer = reward("A cup of {tea}", start=day, until=day, repeat="never")
    toml = f'{offer}{SIX_TEAS}featured_on = "{day}"\n'
    (phone,), draft = phones(toml), Draft(ShopSource(Document(toml), {}))
    assert (win(phone), draft.is_changed) == (["A cup of F"], False)
    publish(edits.with_values(draft.source, {("tea", 5, "name"): "Fennel"}).document.text, phone)
    assert win(phone) == []
