import io

import zxingcpp
from PIL import Image


def scanned(page):
    """What each QR code on the screen holds."""
    screen = Image.open(io.BytesIO(page.driver.get_screenshot_as_png())).convert("RGB")
    return [found.text for found in zxingcpp.read_barcodes(screen)]
