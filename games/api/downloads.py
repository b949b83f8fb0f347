"""Sends a file to be saved."""

import asyncio
from collections.abc import AsyncIterator
from typing import IO

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

_CHUNK = 1 << 18


def download(file: IO[bytes], title: str, suffix: str, content_type: str) -> StreamingHttpResponse:
    """Streams the file from its start, and closes it. Under ASGI, Django would read a FileResponse whole."""
    length = file.seek(0, 2)
    file.seek(0)

    async def chunks() -> AsyncIterator[bytes]:
        with file:
            while chunk := await asyncio.to_thread(file.read, _CHUNK):
                yield chunk

    name = f"{slugify(title, allow_unicode=True) or 'ndt'}{suffix}"
    headers = {
        "Content-Disposition": content_disposition_header(True, name) or "attachment",
        "Content-Length": str(length),
        "Cache-Control": "no-store",
    }
    return StreamingHttpResponse(chunks(), content_type=content_type, headers=headers)
