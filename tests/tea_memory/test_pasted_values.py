"""Codes, links, names and exports as people really paste and save them."""

import pytest

from tea_memory.cli.edit_server import EditServer
from tea_memory.importing.csv_reader import UnknownColumnsError
from tea_memory.importing.job import ImportJob, ImportOptions
from tea_memory.problems import FatalError, ValidationError
from tea_memory.schema import values
from tests.support.shop_files import TWO_TEAS, read

SEMICOLONS = 'Nombre;Precio;En tienda;Texto\nUno;4,50;SI;"a, b, c.\nd, e"\nDos;5,20;NO;f, g, h\n'


def test_invisible_characters_leave_a_code_and_a_link_but_not_the_offers_identity(folder):
    offer = '[reward]\ncode = "{0}TEN{1}"\nlink = "{0}https://a.example/{1}"\n'
    (clean,) = read(folder, offer.format("", "")).offers
    (pasted,) = read(folder, offer.format("\ufeff", "\u200b")).offers
    assert pasted.words == clean.words
    assert pasted.id == "c886a0ee"  # as records of format 3 have it


@pytest.mark.parametrize(("linked", "warnings"), [("OLD", 1), ("ten%25", 0), ("TEN%2525", 0)])
def test_a_discount_link_with_another_code_gets_a_warning(folder, linked, warnings):
    shop = read(folder, f'[reward]\ncode = "TEN%"\nlink = "https://a.example/discount/{linked}"')
    assert sum("applies the code" in warning for warning in shop.warnings) == warnings


@pytest.mark.parametrize("typed", ["https://https://a.example", "https://HTTP://a.example/x"])
def test_a_doubled_scheme_is_refused(typed):
    with pytest.raises(ValidationError, match="twice"):
        values.link(typed)


@pytest.mark.parametrize(
    "typed", ["www.shop.example?code=1", "shop.example#top", "shop.example:8080/a"]
)
def test_a_bare_address_is_completed(typed):
    assert values.with_scheme(typed) == f"https://{typed}"


def test_names_that_differ_only_in_letter_case_get_a_warning(folder):
    (warning,) = read(folder, '[[tea]]\nname = "Assam"\n[[tea]]\nname = "ASSAM"').warnings
    assert 'tea 2 name: warning: the same name as tea 1, "Assam"' in warning


def test_a_clash_in_a_translation_names_its_language(folder):
    teas = '[[tea]]\nname = {en = "A", fr = "Thé"}\n[[tea]]\nname = {en = "B", fr = "Thé"}'
    with pytest.raises(FatalError, match=r"tea 2 name fr: the same name.*in Français"):
        read(folder, f'languages = ["en", "fr"]\n{teas}')


def test_an_unknown_export_is_split_rightly_and_asks_what_is_on_sale():
    def job(**columns):
        return ImportJob.from_csv(SEMICOLONS.encode(), ImportOptions(columns=columns))

    for columns, role in (({}, "name"), ({"name": "Nombre"}, "visible")):
        with pytest.raises(UnknownColumnsError) as error:
            job(**columns)
        assert (error.value.headings, error.value.role) == (
            ["Nombre", "Precio", "En tienda", "Texto"],
            role,
        )
    for answer, names in (("En tienda", ["Uno"]), ("", ["Uno", "Dos"])):
        assert [product.name for product in job(name="Nombre", visible=answer).products] == names


def test_save_refuses_a_file_that_edit_could_not_open_again(folder):
    read(folder, TWO_TEAS)
    with EditServer(folder, 0) as server, pytest.raises(FatalError, match="opened again"):
        server._write(server._source.version, TWO_TEAS.encode() * 101, {})
    assert (folder / "shop.toml").read_text() == TWO_TEAS
