"""QR codes for tickets and the poster."""

from functools import lru_cache

import segno


def qr_code(text: str) -> segno.QRCode:
    return (
        segno.make_qr(text, error="m")
        if text.isascii()
        else segno.make_qr(text, error="m", mode="byte", encoding="utf-8")
    )


@lru_cache(maxsize=128)
def qr_data_url(code: str) -> str:
    try:
        return str(qr_code(code).png_data_uri(border=4)) if code else ""
    except segno.DataOverflowError:
        return ""
