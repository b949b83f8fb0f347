"""Database work runs on a few lasting threads, so that one slow call holds up neither the loop nor other sockets."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from typing import Any, ParamSpec, TypeVar

from asgiref.sync import async_to_sync, sync_to_async
from django.db import close_old_connections

P = ParamSpec("P")
T = TypeVar("T")

_POOL = ThreadPoolExecutor(max_workers=6, thread_name_prefix="database")
_BACKGROUND = ThreadPoolExecutor(max_workers=1, thread_name_prefix="database-background")
_LOOP: ContextVar[asyncio.AbstractEventLoop | None] = ContextVar("loop", default=None)


async def in_database(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Channels' `database_sync_to_async` does the same, with more work for each call."""
    return await _in_pool(_POOL, work, *args, **kwargs)


async def in_background(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For work that nobody waits for. It has one thread of its own, so no move is queued behind it."""
    return await _in_pool(_BACKGROUND, work, *args, **kwargs)


async def _in_pool(pool: ThreadPoolExecutor, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    loop = asyncio.get_running_loop()

    def run() -> T:
        # asgiref copies context variables back to the caller, which may outlive this loop.
        token = _LOOP.set(loop)
        try:
            close_old_connections()
            return work(*args, **kwargs)
        finally:
            _LOOP.reset(token)

    # Only asgiref carries Django's own state, such as the language and the sub-path, to another thread.
    return await sync_to_async(run, thread_sensitive=False, executor=pool)()


def on_the_loop(work: Callable[P, Coroutine[Any, Any, T]], *args: P.args, **kwargs: P.kwargs) -> T:
    """From a thread, run a coroutine on the loop that is waiting for that thread, if there is one."""
    if loop := _LOOP.get():
        return asyncio.run_coroutine_threadsafe(work(*args, **kwargs), loop).result()
    return async_to_sync(work)(*args, **kwargs)
