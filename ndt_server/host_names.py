"""Host names as browsers send them: in lower case, and in punycode if they have accents."""

from urllib.parse import urlsplit

import idna


def ascii_host(name: str) -> str:
    """A leading dot, which in ALLOWED_HOSTS stands for any subdomain, is kept. Raises ValueError for a bad name."""
    if name.isascii():
        return name.lower()
    # Python's own codec follows an older standard, and turns ß into ss where browsers do not.
    return "." * name.startswith(".") + idna.encode(name.removeprefix("."), uts46=True).decode()


def ascii_url(url: str) -> str:
    parts = urlsplit(url)
    host, colon, port = parts.netloc.partition(":")
    return parts._replace(netloc=ascii_host(host) + colon + port).geturl()
