"""The steps that the editor takes by itself, so that no shop is published in an unsafe form."""

from editor.model.shop import edits
from tea_memory.problems import Place
from tea_memory.shop.secret_keys import with_counter_keys
from tea_memory.site.source import ShopSource


def with_keys_if_needed(source: ShopSource, secret: str) -> ShopSource:
    """A prize for the counter alone needs the counter to have its secret address."""
    places = edits.reward_places(source.document)
    if not any(source.document.get((*place, "where")) == "counter" for place in places):
        return source
    return source._replace(document=with_counter_keys(source.document, secret))


def unwritten_defaults(source: ShopSource) -> dict[Place, object]:
    """Returns the limits that apply though the shop has not chosen them."""
    document, rewards = source.document, source.document.listed("reward")
    defaults: dict[Place, object] = {
        ("reward", index, "repeat"): "daily"
        for index, offer in enumerate(rewards)
        if "repeat" not in offer
    }
    if (rewards or "stamps" in document.data) and "min_size" not in document.data:
        defaults["min_size",] = "usual"
    return defaults


def with_defaults_written(source: ShopSource) -> ShopSource:
    """Publish lists each unwritten default. Once it is written, it is not listed again."""
    defaults = unwritten_defaults(source)
    return edits.with_values(source, defaults) if defaults else source
