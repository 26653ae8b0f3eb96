"""The editor says only what it has checked, and each message leads to the place that mends it."""

import pytest

from editor.model import routes
from editor.model.drafts.draft import Draft
from editor.model.drafts.labels import label_of
from editor.model.drafts.pending import PendingImport, add_products, chosen_products
from editor.model.publish.open_shop import with_live_addresses
from editor.model.publish.publishing import game_address
from editor.model.shop import unfinished
from editor.model.shop.languages import with_main_language, with_other_languages
from tea_memory.images.folder import KnownFiles
from tea_memory.problems import ValidationError
from tea_memory.schema.links import shopify_discount
from tests.support.built_shops import phones, publish, reward
from tests.support.customer import held, win
from tests.support.drafts import TEAS, checked, source_of

FRENCH = 'languages = ["en", "fr"]\n'


@pytest.mark.parametrize(
    ("typed", "lasting"),
    [
        ("1a2b3c4d.leaf.pages.dev", "https://leaf.pages.dev/"),
        ("leaf.pages.dev", "https://leaf.pages.dev/"),
        (f"{'1a' * 12}--leaf.netlify.app", "https://leaf.netlify.app/"),
        ("tea.leaf.example", "https://tea.leaf.example/"),
    ],
)
def test_an_uploads_own_address_becomes_the_lasting_one(typed, lasting):
    assert game_address(typed, source_of("")) == lasting


def test_a_dashboards_address_is_refused():
    with pytest.raises(ValidationError, match="dashboard"):
        game_address("dash.cloudflare.com/1a2b/pages/view/leaf", source_of(""))


def test_an_older_zip_of_the_live_shop_takes_its_present_addresses():
    live, older = (source_of(f'id = "leaf"\neditor = "{name}"\n') for name in ("new", "old"))
    assert with_live_addresses(older, live).document.get(("editor",)) == "new"
    assert with_live_addresses(older, source_of('id = "x"\neditor = "new"\n')) == older


def test_a_changed_prize_blocks_the_download_until_its_french_is_confirmed():
    place = ("reward", 0, "message")
    shop = source_of(f'{FRENCH}[[reward]]\nmessage = {{ en = "10% off", fr = "-10 %" }}\n{TEAS}')
    edited = unfinished.with_typed(shop, place, {"en": "5% off", "fr": "-10 %"})
    (error,) = checked(edited)[1].errors
    assert label_of(edited.document, error.place) == "“5% off”, prize, in French"
    assert routes.location_of(error.place).href == "#offers/0/message.fr"
    assert checked(unfinished.with_confirmed(edited, place, "fr"))[1].errors == []


@pytest.mark.parametrize(
    ("mistake", "href"),
    [
        (f'[[tea]]\nname = {{ en = "Chai", fr = "{"x" * 81}" }}', "#teas/2/name.fr"),
        ('[text.fr]\nwon = "{nothing}"', "#more/wording/fr.won"),
    ],
)
def test_a_french_mistake_says_french_and_counts_only_while_french_is_on(mistake, href):
    shop = source_of(f"{FRENCH}{TEAS}{mistake}\n")
    (error,) = checked(shop)[1].errors
    assert label_of(shop.document, error.place).endswith("in French")
    assert routes.location_of(error.place).href == href
    assert checked(with_other_languages(shop, []))[1].errors == []


def test_a_new_main_language_keeps_a_teas_name():
    shop = with_main_language(source_of(FRENCH + TEAS), "fr")
    assert shop.document.get(("tea", 0, "name")) == {"en": "Assam", "fr": "Assam"}


def test_a_discount_link_is_not_nested_and_has_its_percent_sign_encoded_twice():
    link = shopify_discount("https://a.example/fr/discount/OLD?redirect=/x", "10%")
    assert link == "https://a.example/fr/discount/10%2525?redirect=/x"


def test_a_second_import_leaves_out_what_the_first_did():
    job = PendingImport("a.csv", "v").job(b"name\nSencha\nTeapot\nChai")
    shop = add_products(source_of(TEAS), job, {"sencha"}, {}).source
    assert chosen_products(job.merger(shop.document, KnownFiles({})), {}) == {"sencha"}


def test_a_choice_of_products_is_a_step_of_undo_until_the_import_ends():
    draft = Draft(source_of(TEAS))
    draft.change(edited := source_of(f'name = "Leaf"\n{TEAS}'))
    draft.tick_products({"Sencha": False})
    draft.undo()
    assert (draft.source, draft.snapshot.ticks) == (edited, {})
    draft.redo(), draft.forget_ticks(), draft.undo()
    assert not draft.is_changed


def test_a_closed_game_gives_nothing_new_changes_no_ticket_and_opens_again():
    offers = reward("Ten", id="ten") + reward("Cup", "[stamps]", id="card", days=2)
    (phone,) = phones(offers)
    win(phone)
    publish(f"closed = true\n{offers}", phone)
    assert (win(phone, "03-02"), held(phone)) == ([], [("Ten", "valid")])
    publish(offers, phone)
    assert win(phone, "03-03") == ["Ten", "Cup"]
