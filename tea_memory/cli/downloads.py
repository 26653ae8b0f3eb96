"""Downloads the products' pictures. Nothing else in the command uses the network."""

import ssl
import time
from urllib.request import getproxies, proxy_bypass

import truststore
import urllib3
from urllib3.exceptions import HTTPError, LocationValueError, MaxRetryError

from tea_memory.images.folder import MAX_BYTES, TOO_LARGE
from tea_memory.problems import ValidationError

AT_ONCE = 6
SILENCE, MAX_SECONDS = 15.0, 120  # seconds
HEADERS = {"User-Agent": "tea-memory", "Accept": "image/*"}
RETRY = urllib3.Retry(
    total=None,
    connect=2,
    read=2,
    status=2,
    other=0,
    redirect=10,
    backoff_factor=0.5,
    status_forcelist=[408, 429, *range(500, 600)],
    raise_on_status=False,
    retry_after_max=MAX_SECONDS,
)


def download(url: str) -> bytes:
    try:
        return _fetch(url)
    except LocationValueError:
        raise ValidationError(f"{url} is not a web address, or leads to none.") from None
    except HTTPError as error:
        cause = error.reason if isinstance(error, MaxRetryError) else "it was cut short"
        raise ValidationError(f"{url} could not be downloaded: {cause}.") from None


def _connections(url: str) -> urllib3.PoolManager:
    address = urllib3.util.parse_url(url)
    certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    proxy = getproxies().get(address.scheme or "")
    if proxy and not proxy_bypass(address.netloc or ""):
        return urllib3.ProxyManager(proxy, ssl_context=certificates)
    return urllib3.PoolManager(ssl_context=certificates)


def _fetch(url: str) -> bytes:
    with _connections(url) as connections:
        reply = connections.request(
            "GET", url, headers=HEADERS, retries=RETRY, timeout=SILENCE, preload_content=False
        )
        if reply.status != 200:
            cause = f"the server answered {reply.status}"
            raise ValidationError(f"{url} could not be downloaded: {cause}.")
        if (reply.length_remaining or 0) > MAX_BYTES:
            raise ValidationError(f"{url} {TOO_LARGE}")
        deadline, data = time.monotonic() + MAX_SECONDS, bytearray()
        while chunk := reply.read1(1 << 16):
            data += chunk
            if len(data) > MAX_BYTES:
                raise ValidationError(f"{url} {TOO_LARGE}")
            if time.monotonic() > deadline:
                raise ValidationError(f"{url} took too long to download.")
    return bytes(data)
