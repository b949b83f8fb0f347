"""Log records as lines of JSON, or of plain text, with nothing in them that is secret."""

import json
import logging
import re
import sys
import time
import traceback
from datetime import UTC, datetime
from typing import Any

from django.core.exceptions import ImproperlyConfigured

_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
# Any other exception's message may quote a row, a whisper or a token, so only its type and its place are logged.
_QUOTE_NO_DATA = {"OSError", "OperationalError", "InterfaceError", "RedisError", "ImportError", "NameError"}
_OUTAGES = {"OperationalError", "InterfaceError", "RedisError"}
_REPEAT_AFTER_SECONDS = 10
_SECRETS = [
    (re.compile(r"(?<=://)[^\s/@]*@"), "…@"),
    (re.compile(r"(?<=[\w/])[?#][^\s'\"]+"), "?…"),
]


def configuration(style: str, level: str) -> dict[str, Any]:
    style, level = style or ("text" if sys.stderr.isatty() else "json"), level.upper()
    if style not in ("json", "text"):
        raise ImproperlyConfigured("NDT_LOG_FORMAT must be json or text.")
    if level not in _LEVELS:
        raise ImproperlyConfigured(f"NDT_LOG_LEVEL must be one of {', '.join(_LEVELS)}.")
    # Below WARNING, libraries log the addresses of webhooks and the text of frames.
    theirs = "ERROR" if level == "ERROR" else "WARNING"
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"ours": {"()": Formatter, "as_json": style == "json", "candid": level == "DEBUG"}},
        "filters": {"outages": {"()": OnceInAWhile}},
        "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "ours", "filters": ["outages"]}},
        "root": {"handlers": ["console"], "level": theirs},
        "loggers": {
            "django": {"handlers": [], "level": theirs},
            "django.request": {"level": "ERROR"},
            "games": {"level": level},
            "ndt_server": {"level": level},
        },
    }


def _is_among(error: BaseException, names: set[str]) -> bool:
    return any(kind.__name__ in names for kind in type(error).__mro__)


def _scrubbed(text: str) -> str:
    for pattern, replacement in _SECRETS:
        text = pattern.sub(replacement, text)
    return text


class OnceInAWhile(logging.Filter):
    """While a service is away, everything fails in the same way many times a second."""

    def __init__(self) -> None:
        super().__init__()
        self._last: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info and record.exc_info[1]
        if not error or not _is_among(error, _OUTAGES):
            return True
        place, now = (record.pathname, record.lineno), time.monotonic()
        if place in self._last and now - self._last[place] < _REPEAT_AFTER_SECONDS:
            return False
        self._last[place] = now
        return True


class Formatter(logging.Formatter):
    def __init__(self, as_json: bool, candid: bool) -> None:
        super().__init__()
        self._as_json, self._candid = as_json, candid

    def format(self, record: logging.LogRecord) -> str:
        head = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            # asyncio's further lines show the values that a task held.
            "message": _scrubbed(record.getMessage() if self._candid else record.getMessage().partition("\n")[0]),
        }
        extra = {key: value for key, value in vars(record).items() if key not in _STANDARD}
        facts = {key: value for key, value in extra.items() if isinstance(value, str | int | float)}
        errors = self._errors(record.exc_info[1] if record.exc_info else None)
        if self._as_json:
            return json.dumps({**head, "pid": record.process, **facts, **({"errors": errors} if errors else {})})
        words = ["{time} {level} {logger}: {message}".format_map(head), *(f"{k}={v}" for k, v in facts.items())]
        lines = [" ".join(words)]
        for error in errors:
            lines += [f"  {error['type']}: {error['message']}", *(f"    {frame}" for frame in error["stack"])]
        return "\n".join(lines)

    def _errors(self, error: BaseException | None) -> list[dict[str, Any]]:
        """The exception, and then what caused it."""
        chain: list[BaseException] = []
        while error is not None and error not in chain:
            chain.append(error)
            cause = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__
            error = None if _is_among(error, _OUTAGES) else cause or error.__context__
        return [self._described(each) for each in chain]

    def _described(self, error: BaseException) -> dict[str, Any]:
        if self._candid:
            message = str(error)
        elif _is_among(error, _QUOTE_NO_DATA):
            message = _scrubbed(str(error).partition("\n")[0])
        else:
            message = "(shown at NDT_LOG_LEVEL=DEBUG)"
        frames = traceback.extract_tb(error.__traceback__)
        stack = [f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames]
        return {"type": type(error).__name__, "message": message, "stack": stack}
