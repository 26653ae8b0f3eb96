"""Edits keep what players know a tea or an offer by, and Undo and the live site are kept apart."""

from datetime import date
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from editor.model.drafts.draft import Draft
from editor.model.drafts.draft_format import draft_to_text
from editor.model.publish.changes import changes, is_another_shop
from editor.model.shop import edits
from editor.model.shop.languages import rewording, with_main_language, with_other_languages
from editor.model.shop.offers import difficulty
from editor.model.shop.read_config import config_of, promotion_of
from editor.model.shop.translations import with_words, words_in
from tea_memory.images.folder import Picture
from tea_memory.shop.teas.ids import tea_id
from tea_memory.site.source import ShopSource
from tea_memory.toml.document import Document
from tests.support.drafts import read_draft

TODAY = date(2027, 1, 1)
WITHOUT_IDS = ShopSource(
    Document("""name = "Leaf"  # on the sign
id = "leaf"
[[reward]]
message = "Pot"
code = "POT"
stars = 3
valid_days = 14
[[reward]]
message = "Smile"
[stamps]
code = "CUP"
[[tea]]
name = "A"
picture = "pictures/a.jpg"
[[tea]]
name = "B"
"""),
    {"pictures/a.jpg": "a"},
)
SHOP = edits.upgraded(WITHOUT_IDS)
OFFER_EDITS = st.sampled_from(
    [("code", "NEW"), ("code", None), ("stars", 2), ("message", "X"), ("repeat", "never")]
)


def named(name):
    return edits.with_values(SHOP, {("name",): name})


@given(st.lists(st.tuples(st.integers(0, 1), OFFER_EDITS), min_size=1, max_size=4), st.booleans())
def test_a_ticket_finds_its_offer_after_any_edits(steps, is_moved):
    source = SHOP
    for index, (key, value) in steps:
        source = edits.with_values(source, {("reward", index, key): value})
    source = edits.with_added(source, "reward", {"code": "POT", "id": "later"})
    source = edits.with_moved(source, "reward", 0, 1) if is_moved else source
    after = promotion_of(config_of(source))
    found = [after.offer_of(offer) for offer in promotion_of(config_of(WITHOUT_IDS)).offers]
    assert [after.offers.index(offer) for offer in found] == ([1, 0, 3] if is_moved else [0, 1, 3])


def test_a_tea_stays_the_same_tea_and_its_old_photo_goes():
    source = edits.with_picture(SHOP, ("tea", 0, "picture"), Picture("pictures/new.jpg", "n"))
    source = edits.with_values(source, {("tea", 0, "name"): "Z", ("tea", 1, "name"): "Y"})
    assert list(map(tea_id, config_of(source).tea)) == list(map(tea_id, config_of(SHOP).tea))
    assert source.pictures == {"pictures/new.jpg": "n"}


def test_photos_find_their_teas_or_become_new_ones():
    names = [("b", "1"), ("A", "2"), ("Image", "3"), ("image", "4"), ("Again", "a")]
    photos = [(name, Picture(f"pictures/{version}.png", version)) for name, version in names]
    source, refused = edits.with_photos(SHOP, photos)
    made = [(tea.name, tea.picture.version) for tea in config_of(source).tea]
    assert made == [("A", "a"), ("B", "1"), ("A 2", "2"), ("Image", "3"), ("image 2", "4")]
    assert refused == {4: "is already the photo of A."}


def test_a_new_shops_samples_give_way_to_photos():
    new = edits.new_shop("0123456789abcdef" * 2, TODAY)
    source, _ = edits.with_photos(new, [("Ours", Picture("pictures/ours.jpg", "o"))])
    assert (len(new.pictures), list(source.pictures)) == (6, ["pictures/ours.jpg"])
    assert len(source.document.data["editor"]) > 24


def test_a_key_that_is_taken_out_leaves_its_comment():
    assert "# on the sign" in named(None).document.text


def test_what_has_changed_says_what_becomes_of_tickets():
    source = edits.with_values(named("Kettle"), {("reward", 0, "code"): "TEAPOT"})
    source = edits.without(edits.without(source, "reward", 1), "tea", 1)
    assert [" ".join(change).strip() for change in changes(SHOP, source)] == [
        "Shop name",
        "Teas removed: B",
        "“Pot”: code for the till Tickets already won keep the code POT, so keep it in your till.",
        "Removed: “Smile” The tickets that customers hold will end.",
    ]
    assert changes(SHOP, SHOP) == []
    assert is_another_shop(SHOP, edits.new_shop("ab" * 16, TODAY))


def test_typing_is_one_step_of_undo():
    draft = Draft(SHOP)
    for name in (None, "K", "Ke"):
        before = draft.before_typing_in(("name",))
        draft.change(edits.with_values(before, {("name",): name}), ("name",))
    assert draft.source.document.text.startswith('name = "Ke"  # on the sign')
    draft.undo()
    assert (draft.source, draft.can_undo, draft.is_changed) == (SHOP, False, False)


def test_only_another_persons_publishing_overtakes_a_draft():
    draft = Draft(SHOP)
    draft.change(named("Mine"))
    assert Draft(named("Theirs"), read_draft(draft_to_text(draft.stored))).is_out_of_date
    draft.note_download(draft.snapshot)
    unpublished = Draft(named("Theirs"), draft.stored)
    assert (unpublished.source, unpublished.is_out_of_date) == (named("Mine"), True)
    assert Draft(named("Theirs"), Draft(SHOP).stored).source == named("Theirs")
    draft.change(named("Mine again"))
    later = Draft(named("Mine"), draft.stored)
    assert (later.is_out_of_date, later.source) == (False, named("Mine again"))


def test_a_text_is_edited_one_language_at_a_time():
    both = with_words("Mint", "fr-CA", ["en", "fr-CA"], "Menthe")
    assert both == {"en": "Mint", "fr-CA": "Menthe"}
    assert with_words(both, "fr-CA", ["en", "fr-CA"], "") == "Mint"
    assert with_words({"fr": "Thé", "de": "Tee"}, "fr-CA", ["fr-CA"], "T") == {
        "fr": "T",
        "de": "Tee",
    }
    assert [words_in("Mint", lang, ["en", "fr"]) for lang in ("en", "fr")] == ["Mint", ""]


def test_only_an_offer_that_takes_something_says_how_hard_it_is():
    listed = promotion_of(config_of(SHOP)).offers
    assert [difficulty(each, 6)[:4] for each in listed] == ["Hard", "", "For "]


def test_a_stored_draft_opens_whole():
    kept = read_draft((Path(__file__).parents[1] / "fixtures/draft-v1.txt").read_text())
    assert (config_of(kept.snapshot.source).logo.version, kept.downloads) == (
        "0123456789abcdef0123",
        {"b" * 20: "a" * 20},
    )


def test_a_new_main_language_does_not_take_over_the_old_ones_words():
    source = with_main_language(edits.with_values(SHOP, {("languages",): ["en", "fr"]}), "fr")
    written = source.document.get(("reward", 0, "message"))
    assert with_words(written, "fr", ["fr", "en"], "Théière") == {"en": "Pot", "fr": "Théière"}
    assert list(map(tea_id, config_of(source).tea)) == list(map(tea_id, config_of(SHOP).tea))


def test_a_rewording_stays_in_its_language_when_the_only_language_changes():
    french = with_main_language(edits.with_values(SHOP, {("text", "new_game"): "Again"}), "fr")
    both = with_other_languages(french, ["en"]).document
    assert [rewording(both, lang, "new_game") for lang in ("en", "fr")] == ["Again", None]


def test_a_path_that_a_tea_is_still_known_by_is_not_given_out_again():
    source = edits.with_picture(SHOP, ("tea", 0, "picture"), Picture("pictures/new.jpg", "n"))
    ids = [tea.get("id") for tea in source.document.listed("tea")]
    assert edits.free_path("A", ".jpg", source.pictures, ids) == "pictures/a-2.jpg"


def test_removing_a_reward_with_the_stamp_cards_words_is_listed_as_that():
    card = '[stamps]\nmessage = "Tea"\n'
    live = ShopSource(Document(f'[[reward]]\nmessage = "Tea"\n{card}'), {})
    for draft in (ShopSource(Document(card), {}), edits.without(live, "reward", 0)):
        assert changes(live, draft) == [
            ("Removed: “Tea”", "The tickets that customers hold will end.")
        ]


def test_giving_an_open_offer_a_last_day_says_that_its_tickets_end_then():
    draft = edits.with_values(SHOP, {("reward", 1, "until"): date(2027, 2, 1)})
    (change,) = changes(SHOP, draft)
    assert change.effect.startswith("Tickets already won with no last day will end on")


def test_removing_one_of_a_calendars_equal_prizes_lists_only_that():
    day = '[[reward]]\nmessage = "Scone"\nfrom = {0}\nuntil = {0}\n'
    live = ShopSource(Document(day.format("2027-12-01") + day.format("2027-12-02")), {})
    listed = changes(live, edits.without(edits.upgraded(live), "reward", 0))
    assert [change.what for change in listed] == ["Removed: “Scone”"]
