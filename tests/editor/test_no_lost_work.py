"""The editor's rules for unfinished items, languages, links, imports and Undo."""

import io
import zipfile
from datetime import date

import pytest

from editor.model.drafts.draft import Draft
from editor.model.drafts.labels import describe_edit
from editor.model.drafts.pending import PendingImport, PendingPhoto, add_photos, chosen_products
from editor.model.drafts.problems import without_repeats
from editor.model.publish.zip_files import Zip
from editor.model.shop import edits, languages, unfinished
from editor.model.shortcuts import history_action
from tea_memory.cli.image_pipeline import run_sync
from tea_memory.images.folder import KnownFiles, Picture
from tea_memory.schema.links import shopify_discount, with_discount_code
from tests.support.drafts import TEAS, checked, source_of

TODAY = date(2027, 1, 1)


SHOP = source_of(f'[[reward]]\nmessage = "Pot"\ncode = "POT"\nid = "pot"\n{TEAS}')


@pytest.mark.parametrize(
    ("add", "place"),
    [
        (unfinished.with_new_offer, ("reward", 1, "message")),
        (unfinished.with_new_stamp_card, ("stamps", "message")),
        (unfinished.with_new_tea, ("tea", 2, "name")),
    ],
)
def test_an_item_that_is_filled_and_emptied_is_an_error_until_it_is_dropped(add, place):
    draft = Draft(SHOP)
    draft.change(add(SHOP, "new"))
    for value in ("Free teapot", None):
        draft.change(unfinished.with_typed(draft.source, place, value))
    assert [error.place for error in checked(draft.source)[1].errors] == [place]
    assert not draft.drop_blank_items(except_for=place[:-1])
    reloaded = Draft(SHOP, draft.stored)
    for each in (draft, reloaded):
        assert each.drop_blank_items()
        assert each.source == SHOP


def test_an_offer_with_a_code_and_no_prize_is_kept_as_an_error():
    draft = Draft(SHOP)
    draft.change(
        edits.with_values(unfinished.with_new_offer(SHOP, "a"), {("reward", 1, "code"): "X"})
    )
    assert not draft.drop_blank_items()
    assert [error.message for error in checked(draft.source)[1].errors] == [
        "say what the prize is."
    ]


@pytest.mark.parametrize(
    ("key", "typed", "said"),
    [
        ("until", unfinished.UNFINISHED_DAY, "day, month and year"),
        ("valid_days", "14 days", "only the number, 14"),
    ],
)
def test_what_cannot_be_read_is_an_error_in_the_fields_words(key, typed, said):
    (error,) = checked(unfinished.with_typed(SHOP, ("reward", 0, key), typed))[1].errors
    assert (error.place, said in error.message) == (("reward", 0, key), True)


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        (
            "https://a.example/discount/POT?redirect=/x",
            "https://a.example/discount/A%20B?redirect=/x",
        ),
        ({"en": "https://a.example/discount/POT"}, {"en": "https://a.example/discount/A%20B"}),
        (
            "https://a.example/claim?next=/discount/POT",
            "https://a.example/claim?next=/discount/POT",
        ),
    ],
)
def test_a_discount_link_follows_its_code(link, expected):
    linked = edits.with_values(SHOP, {("reward", 0, "link"): link})
    edited = edits.with_values(linked, {("reward", 0, "code"): "A B"})
    assert edited.document.get(("reward", 0, "link")) == expected


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("https://a.example/discount/POT", "https://a.example/"),
        ("https://a.example/fr/discount/POT", "https://a.example/fr"),
        ("https://a.example/discount/POT?redirect=teas", "https://a.example/teas"),
        (
            "https://a.example/discount/POT?redirect=/a%20b&x=1#top",
            "https://a.example/a%20b?x=1#top",
        ),
        ("https://a.example/discount/POT?redirect=http://[x", "https://a.example/http%3A//%5Bx"),
        ("https://a.example/pages/discount/terms", "https://a.example/pages/discount/terms"),
        ("https://a.example/discount/teas/sencha", "https://a.example/discount/teas/sencha"),
        ("https://a.example/discount/POT?redirect=%2Fteas%2Fgreen", "https://a.example/teas/green"),
        ("https://a.example/teas", "https://a.example/teas"),
    ],
)
def test_a_link_applies_no_discount_once_its_code_is_cleared(link, expected):
    linked = edits.with_values(SHOP, {("reward", 0, "link"): link})
    cleared = unfinished.with_typed(linked, ("reward", 0, "code"), None)
    assert cleared.document.get(("reward", 0, "link")) == expected


@pytest.mark.parametrize(
    ("page", "link"),
    [
        ("https://a.example/", "https://a.example/discount/POT"),
        ("https://a.example/fr/teas", "https://a.example/discount/POT?redirect=/fr/teas"),
        ("https://a.example/a&b", "https://a.example/discount/POT?redirect=/a%26b"),
        ("https://a.example/th%C3%A9", "https://a.example/discount/POT?redirect=/th%25C3%25A9"),
        ("https://a.example/x?size=2#buy", "https://a.example/discount/POT?redirect=/x&size=2#buy"),
    ],
)
def test_a_discount_link_leads_on_to_the_page_that_it_was_made_from(page, link):
    assert (shopify_discount(page, "POT"), with_discount_code(link, "")) == (link, page)


@pytest.mark.parametrize("place", [("reward", 0, "message"), ("tea", 0, "name")])
def test_emptying_a_live_item_that_had_no_id_does_not_remove_it(place):
    draft = Draft(source_of(f'[[reward]]\nmessage = "Pot"\n{TEAS}'))
    draft.change(unfinished.with_typed(draft.source, place, None))
    assert not draft.drop_blank_items()
    assert [error.place[:2] for error in checked(draft.source)[1].errors] == [place[:2]]


def test_a_warning_on_every_day_of_a_calendar_is_listed_once():
    days = [date(2027, 12, number) for number in range(1, 25)]
    offer = '[[reward]]\nid = "{0}"\nmessage = "A {{tea}}"\nfrom = {0}\nuntil = {0}\n'
    source = source_of(TEAS + "".join(map(offer.format, days)))
    ((warning, others),) = without_repeats(list(checked(source)[1]))
    assert (warning.place, others) == (("reward", 0, "message"), 23)


def test_a_rewording_stays_in_its_language_when_another_is_added():
    reworded = languages.with_rewording(SHOP, "en", "new_game", "Fresh pot")
    shop, problems = checked(languages.with_other_languages(reworded, ["fr"]))
    assert [page["texts"]["new_game"] for page in shop.pages.values()] == [
        "Fresh pot",
        "Nouvelle partie",
    ]
    assert [problem for problem in problems if problem.place[0] == "text"] == []


def test_emptying_a_shared_rewording_removes_it_from_that_language_alone():
    shared = source_of('languages = ["en", "fr"]\n[text]\nnew_game = "Fresh pot"\n')
    shop, _ = checked(languages.with_rewording(shared, "fr", "new_game", None))
    assert [page["texts"]["new_game"] for page in shop.pages.values()] == [
        "Fresh pot",
        "Nouvelle partie",
    ]


def test_an_unticked_language_leaves_no_warning_and_loses_no_translation():
    both = source_of('languages = ["en", "fr"]\nname = {en = "Leaf", fr = "Feuille"}\n')
    one = languages.with_other_languages(both, [])
    assert checked(one)[1] == []
    assert checked(languages.with_other_languages(one, ["fr"]))[0].pages["fr"]["name"] == "Feuille"


def test_one_photo_says_that_the_samples_went():
    new = edits.new_shop("0" * 32, TODAY)
    assert edits.sample_indexes(new) == list(range(6))
    added = add_photos(new, [PendingPhoto("assam.jpg", Picture("pictures/assam.jpg", "a"))])
    assert (added.about_samples, edits.sample_indexes(added.source)) == (
        " The 6 sample teas were removed.",
        [],
    )


def test_a_tick_outlasts_a_change_of_column():
    raw = b"Name,Handle,About\nSencha,s,Green\nChai,c,Spiced\n"
    pending = PendingImport("a.csv", "v", columns={"note": "About"})
    merger = pending.job(raw).merger(SHOP.document, KnownFiles({}))
    assert chosen_products(merger, {"Chai": False}) == {"s"}


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        (edits.with_values(SHOP, {("name",): "A"}), "Shop name, on the “Shop” screen"),
        (
            edits.with_values(SHOP, {("reward", 0, "code"): "A"}),
            "“Pot”, code for the till, on the “Offers” screen",
        ),
        (
            edits.with_values(SHOP, {("tea", 1, "note"): "A"}),
            "Mint, tasting note, on the “Teas” screen",
        ),
        (edits.with_moved(SHOP, "tea", 0, 1), "Teas, on the “Teas” screen"),
        (edits.without(SHOP, "reward", 0), "Offers, on the “Offers” screen"),
        (edits.with_values(SHOP, {("text", "new_game"): "A"}), "Wording, on the “Wording” screen"),
        (edits.new_shop("0" * 32, TODAY), "the change to another shop"),
    ],
)
def test_undo_and_redo_name_the_edit_and_its_screen(edited, expected):
    assert describe_edit(SHOP, edited) == describe_edit(edited, SHOP) == expected


@pytest.mark.parametrize(
    ("key", "code", "has_shift", "expected"),
    [
        ("z", "KeyZ", False, "undo"),
        ("Z", "KeyZ", False, "undo"),
        ("я", "KeyZ", False, "undo"),
        ("Я", "KeyZ", True, "redo"),
        ("z", "KeyW", False, "undo"),
        ("w", "KeyZ", False, None),
    ],
)
def test_the_keys_for_undo_work_on_any_layout(key, code, has_shift, expected):
    assert history_action(key, code, has_shift) == expected


def test_a_zips_utf_8_names_need_no_flag():
    output, name = io.BytesIO(), "thé vert.jpg"
    stand_in = "x" * len(name.encode())
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr(stand_in, b"photo")
    opened = Zip(output.getvalue().replace(stand_in.encode(), name.encode()))
    assert run_sync(opened.read(name)) == b"photo"
