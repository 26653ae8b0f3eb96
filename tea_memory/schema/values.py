"""Checks for values in shop.toml. Each returns the clean value, or raises a ValidationError."""

import re
from collections.abc import Collection
from urllib.parse import urlsplit

from game.pairs import rules
from tea_memory.problems import ValidationError, did_you_mean
from tea_memory.texts.visible import without_invisible

LANGUAGE = re.compile(r"(?ai)[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|[0-9]{3}))?")
PAGE = r"[\w-]+\.(html?|php)"
SECRET_FOLDER = r"/edit-[0-9a-f]{24}\b"
SECRET_ADDRESS = "this is the editor’s secret address. Give the game’s, without the last part."
# Hosts show such an address for each upload. It never shows a later one.
FROZEN = re.compile(
    r"(?i)(?<=://)([\w-]+\.(?=[\w-]+\.pages\.dev\b)|[\w-]+--(?=[\w-]+\.netlify\.app\b))"
)
DASHBOARD = re.compile(r"(?i)https?://(dash\.cloudflare\.com|app\.netlify\.com)\b")
MAX_TEXT, MAX_ADDRESS, MAX_LANGUAGES = 2000, 500, 30


def text(value: object) -> str:
    if not isinstance(value, str):
        raise ValidationError('this must be text. Put it in straight quotes, "like this".')
    if not value.strip():
        raise ValidationError("this is blank. Fill it in.")
    if len(value) > MAX_TEXT:
        raise ValidationError(f"this is over the limit of {MAX_TEXT} characters. Shorten it.")
    return value.strip()


class Code(str):
    """A code for the till, without the invisible characters that pasting can bring along."""

    as_written: str  # An offer's hashes are made from this.


def code(value: object) -> Code:
    cleaned = Code(text(without_invisible(text(value))))
    cleaned.as_written = text(value)
    return cleaned


def tea_id(value: object) -> str:
    """The rules take a tea's id as the name of its pair."""
    name(value)
    if len(text(value)) > rules.MAX_NAME_LENGTH:
        raise ValidationError(f"this is over the limit of {rules.MAX_NAME_LENGTH} characters.")
    return text(value)


def name(value: object) -> str:
    cleaned = re.sub(r"[ \t\n\xa0]+", " ", text(value))
    try:
        rules.check_name(cleaned, "this name")
    except ValueError as error:
        raise ValidationError(f"{error}. Change it.") from None
    return cleaned


def shop_id(value: object) -> str:
    word = text(value)
    if not re.fullmatch(r"[\w.-]{1,60}", word):
        raise ValidationError(
            'write up to 60 letters, digits and hyphens, such as "leaf-and-kettle".'
        )
    return word


def secret(value: object) -> str:
    if not re.fullmatch(r"[0-9a-f]{32}", text(value)):
        raise ValidationError("this is not a key.", "Remove it, and run: tea-memory check --fix")
    return text(value)


def folder_name(value: object) -> str:
    word = text(value).strip("/")
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", word) or word == "assets":
        raise ValidationError('write up to 60 small letters, digits and hyphens, but not "assets".')
    return word


def number(value: object, low: int, high: int, unit: str) -> int:
    if isinstance(value, str) and re.fullmatch(r" *\d{1,9}( [a-z ]*)?", value):
        number = value.split()[0]
        raise ValidationError(
            f"this takes only the number, {number}.", f"Write {number} alone, without quotes."
        )
    if type(value) is not int or not low <= value <= high:
        raise ValidationError(f"write a whole number of {unit} from {low} to {high}.")
    return value


def one_of(value: object, choices: Collection[str]) -> str:
    value = str(value)[:60]
    word = value.strip().lower().replace("×", "x")
    if word not in choices:
        fix = did_you_mean(word, choices) or ""
        raise ValidationError(f'"{value}" is not one of: {", ".join(choices)}.', fix)
    return word


def some_of(value: object, choices: Collection[str]) -> list[str]:
    if not isinstance(value, list) or not value:
        example = ", ".join(f'"{choice}"' for choice in choices)
        raise ValidationError(
            "choose at least one.", f"List them in square brackets, from [{example}]."
        )
    return list(dict.fromkeys(one_of(each, choices) for each in value))


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValidationError("write true or false, without quotes.")
    return value


def marks(value: object) -> dict[str, str]:
    if not isinstance(value, dict):
        raise ValidationError("tea-memory import writes this. Put it back as it was.")
    return {key: text(mark) for key, mark in value.items()}


def colour(value: object) -> str:
    digits = text(value).lower().removeprefix("#")
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise ValidationError(f'"{value}" is not a colour. Write it in hex, such as "#2f5d4a".')
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def colour_or_file(value: object) -> str:
    return text(value) if "." in text(value) else colour(value)


def language(value: object) -> str:
    if isinstance(value, list):
        raise ValidationError(
            "this takes one language.", 'For several, change "lang" to "languages".'
        )
    tag = text(value).replace("_", "-")
    if not LANGUAGE.fullmatch(tag):
        raise ValidationError(
            f'"{value}" is not a language code. Write one such as "fr" or "pt-BR".'
        )
    return tag


def languages(value: object) -> list[str]:
    if not isinstance(value, list) or not value:
        raise ValidationError(
            "choose at least one.", 'List them in square brackets, such as ["en", "fr"].'
        )
    if len(value) > MAX_LANGUAGES:
        raise ValidationError(f"this is over the limit of {MAX_LANGUAGES} languages. Remove some.")
    return list(dict.fromkeys(map(language, value)))


def texts(value: object) -> list[str]:
    if not isinstance(value, list):
        raise ValidationError('list them in square brackets, such as ["one", "two"].')
    return list(map(text, value))


def with_scheme(typed: str) -> str:
    """Adds https:// to a bare address such as shop.example/tea."""
    typed = without_invisible(typed).strip()
    is_bare = re.fullmatch(r"[\w-]+(\.[\w-]+)+(:\d+)?([/?#].*)?", typed) and not re.fullmatch(
        PAGE, typed
    )
    return f"https://{typed}" if is_bare else typed


def link(value: object) -> str:
    url = text(without_invisible(text(value)))
    if re.match(r"(?i)https?://https?(:/|//)", url):
        raise ValidationError(f'"{url}" has https:// twice. Take one out.')
    if not re.fullmatch(r"(?i)https?://[^\s/?#\\]+([/?#].*)?", url) or not url.isprintable():
        raise ValidationError(f'"{url}" is not a web link. It must begin with https:// or http://.')
    return url.replace(" ", "%20")


def lasting_address(url: str) -> str:
    return FROZEN.sub("", url, count=1)


def address(value: object) -> str:
    """Checks a folder's address. The result ends in a slash, or in index.html if that was given."""
    url, index = lasting_address(link(value)), ""
    if DASHBOARD.match(url):
        raise ValidationError(
            "this is your host’s dashboard. Give the site’s own, such as leaf.pages.dev."
        )
    if re.search(SECRET_FOLDER, url):
        raise ValidationError(SECRET_ADDRESS)
    if found := re.fullmatch(r"(.*?/)index\.html(?:[?#].*)?", url):
        url, index = found[1], "index.html"
    if re.search(r"[?#]|\.(html?|php)$", url) or len(url) > MAX_ADDRESS:
        raise ValidationError(
            'give the address of the built folder, such as "https://shop.example/tea/".'
        )
    return url.rstrip("/") + "/" + index


def page(value: object) -> str:
    """Checks a page's address. Links add their own fragment to it."""
    url = link(value).partition("#")[0]
    if re.search(SECRET_FOLDER, url):
        raise ValidationError("this is the editor’s secret address. Give your own page’s.")
    if len(url) > MAX_ADDRESS:
        raise ValidationError(f"this is over the limit of {MAX_ADDRESS} characters.")
    return url


def origins(value: object) -> list[str]:
    if not isinstance(value, list):
        raise ValidationError(
            'list the sites in square brackets, such as ["https://shop.example"].'
        )
    return [_origin(item) for item in value]


def _origin(value: object) -> str:
    """Returns an origin as a browser spells it, which is safe to put in a header."""
    import idna  # Its tables are large, and few shops need them.

    error = ValidationError(
        f'"{value}" is not a site. Write just its start, as in "https://shop.example".'
    )
    try:
        url = urlsplit(link(value))
        # Python's own codec turns ß into ss, which browsers do not.
        labels = idna.uts46_remap(url.hostname or "", std3_rules=False).split(".")
        host = ".".join(
            x if x.isascii() else "xn--" + x.encode("punycode").decode() for x in labels
        )
        port = "" if url.port in (None, {"http": 80, "https": 443}[url.scheme]) else f":{url.port}"
    except ValueError:
        raise error from None
    extra = url.path.strip("/") or url.query or url.fragment or url.username
    if extra or not re.fullmatch(r"[a-z0-9.-]+", host):
        raise error
    return f"{url.scheme}://{host}{port}"
