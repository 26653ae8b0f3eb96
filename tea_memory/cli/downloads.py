"""Downloads the products' pictures. Nothing else in the command uses the network."""

import ssl
import string
import time
import urllib.request
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import quote

import truststore

from tea_memory.images.folder import MAX_BYTES, TOO_LARGE
from tea_memory.problems import ValidationError

AT_ONCE, TRIES = 6, 3
SILENCE, MAX_SECONDS, PAUSE = 15.0, 120.0, 0.5  # seconds


def download(url: str) -> bytes:
    pause = 0.0
    for attempt in range(1, TRIES + 1):
        time.sleep(pause)
        pause = PAUSE * attempt**2
        try:
            return _fetch(url)
        except HTTPError as error:
            cause = f"the server answered {error.code}"
            pause = max(pause, _seconds_until(error.headers.get("Retry-After", "")))
            if pause > MAX_SECONDS:
                cause += f", and asks for a wait of {pause / 60:.0f} minutes"
            if pause > MAX_SECONDS or (error.code < 500 and error.code not in (408, 429)):
                break
        except (OSError, HTTPException) as error:
            cause = str(getattr(error, "reason", error)) or "the connection broke"
        except ValueError:
            raise ValidationError(f"{url} is not a web address.") from None
    raise ValidationError(f"{url} could not be downloaded: {cause}.")


def _seconds_until(retry_after: str) -> float:
    with suppress(ValueError):
        if retry_after.isdecimal():
            return float(retry_after)
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return 0


def _fetch(url: str) -> bytes:
    # The opener has only these handlers, so that no redirect can lead to a file or other protocol.
    opener = urllib.request.OpenerDirector()
    for kind in ("Proxy", "Unknown", "HTTP", "HTTPDefaultError", "HTTPRedirect"):
        opener.add_handler(getattr(urllib.request, f"{kind}Handler")())
    certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    opener.add_handler(urllib.request.HTTPSHandler(context=certificates))
    opener.add_handler(urllib.request.HTTPErrorProcessor())
    opener.addheaders = [("User-Agent", "tea-memory"), ("Accept", "image/*")]
    deadline, data = time.monotonic() + MAX_SECONDS, bytearray()
    with opener.open(quote(url, string.punctuation), timeout=SILENCE) as reply:
        if (reply.length or 0) > MAX_BYTES:
            raise ValidationError(f"{url} {TOO_LARGE}")
        while chunk := reply.read1(1 << 16):
            data += chunk
            if len(data) > MAX_BYTES:
                raise ValidationError(f"{url} {TOO_LARGE}")
            if time.monotonic() > deadline:
                raise ValidationError(f"{url} took too long to download.")
        if reply.length:
            raise HTTPException("it was cut short")
    return bytes(data)
