"""The CPU time and the memory of another process."""

import asyncio
import sys
import time

import psutil

_QUIET_SECONDS = 0.003


def memory(pid):
    return psutil.Process(pid).memory_info().rss


def cpu_seconds(pid):
    """Of all its threads, in user and system mode."""
    if sys.platform == "linux":
        # The clock that clock_getcpuclockid(3) names. psutil counts in steps of 10 ms, longer than a move.
        return time.clock_gettime(~pid << 3 | 2)
    return sum(psutil.Process(pid).cpu_times()[:2])


async def cpu_seconds_once_idle(pid):
    """Waits first, so that work done after the last answer is counted with the move that caused it."""
    before, now = None, cpu_seconds(pid)
    while now != before:
        await asyncio.sleep(_QUIET_SECONDS)
        before, now = now, cpu_seconds(pid)
    return now
