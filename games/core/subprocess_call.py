"""Runs a pure function in a process of its own, where it holds up no table and gives all its memory back."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar

from games.core.refusals import Refusal

P = ParamSpec("P")
T = TypeVar("T")

# -P: nothing in the working folder is imported.
_COMMAND = (sys.executable, "-P", "-m", __name__)
# Each further thread of libvips, and each arena that glibc makes for one, would reserve memory of its own.
_LEAN = {"VIPS_CONCURRENCY": "1", "MALLOC_ARENA_MAX": "1"}


def call_in_subprocess(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """What `work` returns or refuses. Its module is imported with no Django set up."""
    with subprocess.Popen(
        _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=_LEAN | dict(os.environ)
    ) as child:
        assert child.stdin
        assert child.stdout
        # Not `communicate`, which writes a few kilobytes at a time, and waits for the interpreter's lock after each.
        with suppress(BrokenPipeError), child.stdin:
            pickle.dump((work, args, kwargs), child.stdin)
        answer = child.stdout.read()
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, work.__qualname__)
    result: T
    result, refused = pickle.loads(answer)
    if refused:
        code, field, params = refused
        raise Refusal(code, field, **params)
    return result


def _work_for_parent() -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(10)
    work, args, kwargs = pickle.load(sys.stdin.buffer)
    answer: tuple[object, object]
    try:
        answer = work(*args, **kwargs), None
    except Refusal as refusal:
        answer = None, (refusal.code, refusal.field, refusal.params)
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _work_for_parent()
