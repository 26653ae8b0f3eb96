"""Every address and every key of shop.toml leads to one screen."""

import pytest

from editor.model import routes
from tea_memory.schema.keys import Panel, keys_of
from tea_memory.schema.sections import ShopConfig


@pytest.mark.parametrize("route", routes.ROUTES, ids=lambda route: route.path)
def test_a_routes_address_leads_back_to_it(route):
    indexes = (3, 4)[: route.path.count(routes.INDEX)]
    assert routes.parse(route.href(*indexes, key="name")) == (route, indexes, "name")


def test_an_unknown_address_leads_to_the_first_tab():
    assert routes.parse("#nowhere").route == routes.parse("").route == routes.SHOP


@pytest.mark.parametrize(
    ("place", "href"),
    [
        (("tea", 2, "name"), "#teas/2/name"),
        (("reward", 0), "#offers/0"),
        (("stamps", "days"), "#offers/stamps/days"),
        (("colours", "accent"), "#shop/accent"),
        (("size",), "#more/games/size"),
    ],
)
def test_a_place_leads_to_its_field(place, href):
    assert routes.location_of(place).href == href


def test_each_key_that_has_a_field_has_a_screen():
    keys = keys_of(ShopConfig)
    without_screens = {name for name in keys if not routes.location_of((name,))}
    assert without_screens == {name for name, key in keys.items() if key.panel is Panel.NOWHERE}
