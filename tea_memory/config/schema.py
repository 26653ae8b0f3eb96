"""shop.toml, declared once: each key with its check and its default."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, ValidationInfo
from pydantic_core import PydanticCustomError
from typing_extensions import TypedDict

from tea_memory.config import dates, values
from tea_memory.images import pictures
from tea_memory.images.pictures import Picture
from tea_memory.problems import Mistake
from tea_memory.rules import choices, options
from tea_memory.texts import catalogue
from tea_memory.texts.translated import in_each_language

GAMES = [game.value for game in choices.Game]
MODES = [mode.value for mode in choices.Mode]
DECKS = ("teas", *catalogue.EMOJI_DECKS)

BY_LANGUAGE = "text."  # `reading` gathers each [text.fr] under this key.


def checked(check: Callable[..., object], in_folder: bool = False) -> PlainValidator:
    """Our checks word their own mistakes. One that opens a file gets the shop's folder first."""

    def validate(value: object, info: ValidationInfo) -> object:
        try:
            return check(info.context, value) if in_folder else check(value)
        except Mistake as mistake:
            raise PydanticCustomError("mistake", "{words}", {"words": str(mistake)}) from None

    return PlainValidator(validate)


def _colour_or_picture(folder: Any, value: object) -> str | Picture:
    is_file = "." in values.text(value)
    return pictures.find(folder, value) if is_file else values.colour(value)


Text = Annotated[str, checked(in_each_language(values.text))]
Name = Annotated[str, checked(in_each_language(values.name))]
Link = Annotated[str, checked(in_each_language(values.link))]
Fit = Annotated[str, checked(values.one_of(("auto", "contain", "cover")))]
Colour = Annotated[str, checked(values.colour)]
Day = Annotated[str, checked(dates.day)]
Flag = Annotated[bool, checked(values.flag)]
File = Annotated[Picture | None, checked(pictures.find, in_folder=True)]
Wording: Any = TypedDict(  # type: ignore[misc]
    "Wording",
    {key: Annotated[Any, checked(check)] for key, check in catalogue.CHECKS.items()},
    total=False,
)


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", arbitrary_types_allowed=True)
    # What people write for a key. It is suggested, never accepted.
    also_called: ClassVar[dict[str, str]] = {}

    @classmethod
    def key_names(cls) -> list[str]:
        names = (field.alias or name for name, field in cls.model_fields.items())
        return [name for name in names if name != BY_LANGUAGE]

    @classmethod
    def meanings(cls) -> dict[str, str]:
        """The key that each word stands for."""
        slips = {word: key for key, words in cls.also_called.items() for word in words.split()}
        return slips | {key: key for key in cls.key_names()}

    @classmethod
    def lists(cls) -> list[str]:
        return [
            name for name, field in cls.model_fields.items() if "list[" in str(field.annotation)
        ]


class Colours(Section):
    accent: Colour = ""
    background: Colour = ""
    text: Colour = ""
    dark_accent: Colour = ""
    dark_background: Colour = ""
    dark_text: Colour = ""

    also_called = {
        "accent": "primary main brand colour color",
        "background": "bg",
        "text": "foreground ink",
    }


class Tea(Section):
    name: Name = ""
    short: Name = ""
    picture: File = None
    fit: Fit = ""
    note: Text = ""
    link: Link = ""
    featured: Flag = False
    partner: Name = ""
    partner_picture: File = None

    also_called = {
        "name": "title tea",
        "short": "short_name label",
        "picture": "image photo img pic",
        "note": "description desc notes text tasting_note",
        "link": "url href website",
        "partner": "origin pair match",
    }


class Prize(Section):
    id: Annotated[str, checked(values.shop_id)] = ""
    message: Text = ""
    code: Annotated[str, checked(values.text)] = ""
    link: Link = ""
    terms: Text = ""
    valid_days: Annotated[int | None, checked(values.number(1, 3660, "days"))] = None

    also_called = {
        "message": "text name title description prize offer",
        "code": "coupon voucher discount_code promo_code",
        "link": "url",
        "terms": "conditions small_print",
        "valid_days": "valid_for expires_after",
    }


class Reward(Prize):
    stars: Annotated[int | None, checked(values.number(1, 3, "stars"))] = None
    start: Day = Field(default="", alias="from")
    until: Day = ""
    repeat: Annotated[str, checked(values.one_of(("always", "daily", "never")))] = "always"

    also_called = Prize.also_called | {
        "within_moves": "moves max_moves move_limit within",
        "from": "start starts start_date begins",
        "until": "end ends end_date to expires expiry",
    }
    within_moves: Annotated[int | None, checked(values.number(1, 10_000, "moves"))] = None


class Stamps(Prize):
    days: Annotated[int, checked(values.number(1, 100, "days"))] = 5

    also_called = Prize.also_called | {"days": "stamps count number visits"}


class ShopToml(Section):
    id: Annotated[str, checked(values.shop_id)] = ""
    name: Name = ""
    show_name: Flag = True
    url: Annotated[str, checked(values.address)] = ""
    logo: File = None
    dark_logo: File = None
    card_back: Annotated[str | Picture, checked(_colour_or_picture, in_folder=True)] = ""
    size: Annotated[int | None, checked(values.size)] = None
    sizes: Annotated[list[int] | None, checked(values.some_sizes)] = None
    delay: Annotated[int, checked(values.number(100, options.MAX_DELAY, "milliseconds"))] = 1000
    games: Annotated[list[str], checked(values.some_of(GAMES))] = list(GAMES)
    modes: Annotated[list[str], checked(values.some_of(MODES))] = list(MODES)
    decks: Annotated[list[str], checked(values.some_of(DECKS))] = list(DECKS)
    lang: Annotated[str, checked(values.language)] = "en"
    languages: Annotated[list[str] | None, checked(values.languages)] = None
    direction: Annotated[str, checked(values.one_of(("ltr", "rtl")))] = ""
    embed_origins: Annotated[list[str] | None, checked(values.origins)] = None
    rotate: Flag = False
    fit: Fit = "auto"
    imported: Annotated[list[str] | None, checked(values.texts)] = None
    colours: Colours = Colours()
    tea: list[Tea] = []
    reward: list[Reward] = []
    stamps: Stamps | None = None
    text: Wording = {}
    text_in: dict[str, Wording] = Field(default={}, alias="text.")

    also_called = {
        "name": "title shop shop_name",
        "url": "address website site link",
        "size": "difficulty board",
        "games": "game",
        "modes": "mode",
        "decks": "deck",
        "lang": "language locale",
        "colours": "colors color colour theme",
        "tea": "teas card cards product products",
        "reward": "rewards offer offers prize",
        "text": "texts wording",
    }


# The keys of each section, by the line that begins it.
SECTIONS: dict[str, type[Section]] = {
    "[colours]": Colours,
    "[[tea]]": Tea,
    "[[reward]]": Reward,
    "[stamps]": Stamps,
}
