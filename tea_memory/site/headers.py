"""Turns netlify.toml's headers into a site's `_headers`, and reads those for the server."""

import tomllib
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


def content_type(path: str) -> str:
    return TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


def headers_file(netlify_toml: str, embed_origins: list[str] | None) -> str:
    lines = []
    for rule in tomllib.loads(netlify_toml)["headers"]:
        lines.append(rule["for"])
        for name, value in rule["values"].items():
            if name == "Content-Security-Policy" and embed_origins is not None:
                value = " ".join([f"{value}; frame-ancestors 'self'", *embed_origins])
            if name == "Access-Control-Allow-Origin" and embed_origins is not None:
                if not embed_origins:
                    continue
                # The header can name only one origin. With several, the loader refuses the others.
                if len(embed_origins) == 1:
                    value = embed_origins[0]
            lines.append(f"  {name}: {value}")
    return "\n".join(lines) + "\n"


def headers_for(path: str, rules: str) -> dict[str, str]:
    """The headers that the text of a `_headers` file gives to a URL path."""
    headers, applies = {}, False
    for line in rules.splitlines():
        if line.startswith("/"):
            applies = fnmatchcase(path, line)
        elif applies:
            name, _, value = line.strip().partition(": ")
            headers[name] = value
    return headers
