"""Describes each platform's export: how to recognise it, and what its columns hold."""

from dataclasses import dataclass

# A user can pick a column for these roles, but not `key`, `kind`, `page`, `archived`, `gift_card`.
CHOOSABLE = {
    "name": "Name",
    "picture": "Photo",
    "note": "Description",
    "link": "Link",
    "tags": "Tags or categories",
    "visible": "Whether it is on sale",
}


@dataclass(frozen=True)
class Platform:
    """An export's format. Headings are lower case without punctuation, and | parts alternatives.

    The preferred alternative comes first.
    """

    name: str
    required_headings: tuple[str, ...]  # An export has a heading from each of these.
    columns: dict[str, str]  # the headings of each role
    product_rows: str = ".*"  # matches the `kind` of a row that is no variant or extra picture
    shares_key: bool = False  # A product's other rows repeat its key.
    pictures_follow: bool = False  # A product's pictures are in the rows below it.
    link: str = ""  # the pattern of what follows the store's address, if known
    between_pictures: str = r",\s*(?=https?://)"
    pictures_at: str = ""  # the address for a picture that is given by its name alone


SHOPIFY = Platform(
    "Shopify",
    required_headings=("handle|url handle", "title"),
    columns={
        "name": "title",
        "key": "handle|url handle",
        "note": "body html|description",
        "picture": "image src|product image url|variant image|variant image url",
        "tags": "type|product type|tags|product category",
        "visible": "status|published|published on online store",
        "gift_card": "gift card",
    },
    shares_key=True,
    link="products/{key}",
)
# In a language that is not here, woocommerce.py finds the columns by their values and order.
WOOCOMMERCE = Platform(
    "WooCommerce",
    required_headings=("id", "name", "published"),
    columns={
        "name": "name|nombre|nom|nome|naam|nazwa",
        "key": "id",
        "kind": "type",
        "note": "short description|descripción corta|description courte|kurzbeschreibung"
        "|breve descrizione|descrição curta|korte beschrijving|krótki opis"
        "|description|descripción|beschreibung|descrizione|descrição|beschrijving|opis",
        "picture": "images|imágenes|bilder|immagini|imagens|afbeeldingen|obrazki",
        "link": "external url",
        "tags": "categories|categorías|catégories|kategorien|categorie|categorias|categorieën"
        "|kategorie|tags|etiquetas|étiquettes|schlagwörter|tag|tagi",
        "visible": "published|publicado|publié|veröffentlicht|pubblicato|gepubliceerd|opublikowano"
        "|visibility in catalog|visibility in catalogue",
    },
    product_rows="(?!.*variation).*",
    link="?post_type=product&p={key}",  # Its export has no addresses. WordPress redirects this.
    between_pictures=r"(?<!\\),\s*(?=https?://)",
)
SQUARESPACE = Platform(
    "Squarespace",
    required_headings=("title", "product page", "product url"),
    columns={
        "name": "title",
        "key": "product url",
        "kind": "title",
        "page": "product page",
        "note": "description",
        "picture": "hosted image urls",
        "tags": "categories|tags",
        "visible": "visible",
        "gift_card": "product type non editable|product type",
    },
    product_rows=".+",
    link="{page}/{key}",
    between_pictures=r"\s+",
)
WIX = Platform(
    "Wix",
    required_headings=("handleid|handle", "fieldtype", "name"),
    columns={
        "name": "name",
        "key": "handleid|handle",
        "kind": "fieldtype",
        "note": "description|plaindescription",
        "picture": "productimageurl|media",
        "tags": "collection|categoryslugs|ribbon",
        "visible": "visible",
    },
    product_rows="product",
    pictures_follow=True,
    between_pictures=";",
    pictures_at="https://static.wixstatic.com/media/",
)
BIGCOMMERCE = Platform(
    "BigCommerce",
    required_headings=("item|item type", "name|product name", "is visible|product visible"),
    columns={
        "name": "name|product name",
        "key": "product url",
        "kind": "item|item type",
        "note": "description|product description",
        "picture": "internal image url export|image url import|product image url 1",
        "tags": "categories|category|search keywords",
        "visible": "is visible|product visible",
    },
    product_rows="product",
    pictures_follow=True,
    link="{key}",
)
ETSY = Platform(
    "Etsy",
    required_headings=("title", "currency code", "image1"),
    columns={"name": "title", "note": "description", "picture": "image1|image2", "tags": "tags"},
)
SQUARE = Platform(
    "Square",
    required_headings=("token|reference handle", "item name", "variation name"),
    columns={
        "name": "item name",
        "key": "item name",
        "note": "description",
        "link": "permalink",
        "tags": "categories|category|reporting category",
        "visible": "square online item visibility|visibility",
        "archived": "archived",
    },
    shares_key=True,
)
ECWID = Platform(
    "Ecwid",
    required_headings=("type", "product name", "product is available|product internal id"),
    columns={
        "name": "product name",
        "key": "product internal id",
        "kind": "type",
        "note": "product description",
        "picture": "product media main image url",
        "link": "url",
        "tags": "product category 1|product category 2",
        "visible": "product is available",
    },
    product_rows="product",
)
PRESTASHOP = Platform(
    "PrestaShop",
    required_headings=("product id|id", "active 0 1", "name"),
    columns={
        "name": "name",
        "key": "product id|id",
        "note": "short description|summary|description",
        "picture": "image urls x y z",
        "tags": "categories x y z|tags x y z",
        "visible": "active 0 1|visibility",
    },
    link="index.php?controller=product&id_product={key}",
)
LIGHTSPEED = Platform(
    "Lightspeed",
    required_headings=("handle", "name", "variant option one name", "active"),
    columns={
        "name": "name",
        "key": "handle",
        "note": "description",
        "tags": "product category|tags",
        "visible": "active|active online",
    },
    shares_key=True,
)
PLATFORMS = (
    ECWID,
    PRESTASHOP,
    LIGHTSPEED,
    WIX,
    SHOPIFY,
    SQUARESPACE,
    BIGCOMMERCE,
    ETSY,
    SQUARE,
    WOOCOMMERCE,
)

GENERIC_TABLE = Platform(
    "a table of your own",
    required_headings=("title|name|product name|tea name|product|tea",),
    columns={
        "name": "title|name|product name|tea name|product|tea",
        "key": "handle|url handle",
        "kind": "type",
        "note": "note|notes|tasting note|tasting notes|short description|body html|description",
        "picture": "picture|pictures|photo|image|images|image src|product image url|image url"
        "|picture url|photo url",
        "link": "link|links|url|product url|external url",
        "tags": "type|product type|tags|tag|category|categories|product category",
        "visible": "status|published|visible|visibility|is visible|active|enabled",
        "archived": "archived|hidden|draft",
        "gift_card": "gift card",
    },
    product_rows=WOOCOMMERCE.product_rows,
    shares_key=True,
)
NAMES = Platform("a list of names", required_headings=(), columns={})
PHOTOS = Platform("a folder of photos", required_headings=(), columns={}, between_pictures="\0")
