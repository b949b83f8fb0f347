"""Read sets: what a part of a view looked up while it was built. It is rebuilt only if one of those things changes."""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

Reads = set[Hashable]

_READS: ContextVar[Reads | None] = ContextVar("reads", default=None)


def note(*reads: Hashable) -> None:
    if (so_far := _READS.get()) is not None:
        so_far.update(reads)


def with_reads(build: Callable[..., T], *args: object) -> tuple[T, Reads]:
    token = _READS.set(reads := Reads())
    try:
        return build(*args), reads
    finally:
        _READS.reset(token)
