"""Draws a QR code as an SVG image."""

from binascii import b2a_base64

from segno.encoder import encode

from ui.browser.dom import Element, make

MARGIN = 4  # in the code's squares


def qr_picture(content: str, description: str) -> Element:
    code = encode(content, error="L", micro=False)  # type: ignore[no-untyped-call]
    rows = code.matrix
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    path = "".join(f"M{x + MARGIN} {y + MARGIN}h1v1h-1z" for x, y in dark)
    side = len(rows) + 2 * MARGIN
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" '
        f'shape-rendering="crispEdges"><path d="M0 0h{side}v{side}H0z" fill="#fff"/>'
        f'<path d="{path}"/></svg>'
    )
    source = "data:image/svg+xml;base64," + b2a_base64(svg.encode(), newline=False).decode()
    return make("img", "tm-qr", src=source, alt=description)
