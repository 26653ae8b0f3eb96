"""In formats 1 to 4, all of an origin's shops without an `id` shared one set of records."""

from datetime import date

from ..play.merging import merge_changed_records
from ..setup.page_data import PageData
from ..storage.parsers import as_text, as_texts
from ..storage.records import Records
from .records import upgrade_records

ANY_FOLDER = "*"  # Format 1 did not note where it ran.


def upgrade_shared_records(
    shared: Records, own: Records, source: str, shop: PageData, address: str, today: date
) -> None:
    """Each shop that used them gets a copy. The stamps go to the first shop alone."""
    folder = "/" + address.split("/", 3)[-1]
    folders = shared.read("folders", as_texts) or [ANY_FOLDER]
    if not shared.keys() or not (folder in folders or ANY_FOLDER in folders):
        return
    first = next((each for each in folders if each != ANY_FOLDER), folder)
    # A host page may have had two shops from the same folder of different origins.
    owners = own.of_shop("#first")
    is_first = first == folder and owners.read("address", as_text) in (None, address)
    if is_first:
        owners.put("address", address)
    merge_changed_records(own, shared, source)
    upgrade_records(shared, own, source, shop, today, is_first)
