"""Makes long files off the threads that serve moves, and sends them to be saved."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import IO, ParamSpec, TypeVar

from channels.db import database_sync_to_async
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

P = ParamSpec("P")
T = TypeVar("T")

_CHUNK = 1 << 18
# One at a time: on SQLite, two imports could not run side by side anyway.
_PORTER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="files")


async def in_file_pool(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    result: T = await database_sync_to_async(work, thread_sensitive=False, executor=_PORTER)(*args, **kwargs)
    return result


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
