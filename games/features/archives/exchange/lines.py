"""Makes a row of one line of an archive, holding each value to its column."""

import json
import math
import re
from datetime import UTC, datetime
from typing import Any

from django.db import models

from games.core import images as imaging
from games.core.languages import sentence_of
from games.core.limits import Text
from games.core.phrases import Phrase, listed
from games.core.refusals import Refusal
from games.features.archives.exchange import layout
from games.features.archives.exchange.faults import fault
from games.features.archives.exchange.layout import Table

ID = re.compile("[a-z2-7]{16}")
_ANY_TEXT = Text(layout.LONGEST_LINE, lines=True, verbatim=True)
_DEEPEST = 12


def read_row(table: Table, line: bytes, where: str, renamed: dict[str, str] | None) -> models.Model:
    """An unsaved row. `where` is its place, for a refusal to name."""
    return _row(table, _parse(line, where, renamed), where)


def _parse(line: bytes, where: str, renamed: dict[str, str] | None) -> dict[str, Any]:
    if len(line) > layout.LONGEST_LINE:
        raise fault(
            where,
            Phrase("a line may be at most {megabytes} MB long.", megabytes=layout.LONGEST_LINE // imaging.MEGABYTE),
        )
    try:
        text = line.decode("utf-8-sig")
        if renamed:
            text = re.sub(rf"\b{ID.pattern}\b", lambda found: renamed.get(found[0], found[0]), text)
        record = json.loads(text)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise fault(where, "it is not a JSON object in UTF-8.")
    return record


def _row(table: Table, record: dict[str, Any], where: str) -> models.Model:
    values = {}
    for column in table.columns:
        try:
            if column.attname in record:
                values[column.attname] = _value(column, record[column.attname])
            elif column.name == "id" or not (column.has_default() or column.null or column.blank):
                raise ValueError(Phrase("it is missing."))
        except Refusal as refusal:
            raise fault(listed([where, column.attname]), sentence_of(refusal)) from None
        except (ValueError, OverflowError) as problem:
            # Our own errors hold a Phrase, which str() would flatten.
            said = next((arg for arg in problem.args if isinstance(arg, Phrase)), str(problem))
            raise fault(listed([where, column.attname]), said) from None
    return table.model(**values)


def _value(column: "models.Field[Any, Any]", value: Any) -> Any:
    def must_be(what: str, holds: object) -> None:
        if not holds:
            raise ValueError(Phrase("it must be {what}.", what=what if isinstance(what, Phrase) else Phrase(what)))

    if value is None:
        must_be("given", column.null)
    elif column.is_relation or column.name == "id":
        must_be("an id", isinstance(value, str) and ID.fullmatch(value))
    elif isinstance(column, models.JSONField):
        kind = type(column.get_default()) if column.has_default() else dict
        must_be("a list" if kind is list else "an object", isinstance(value, kind))
        _check_json(value, _DEEPEST)
    elif isinstance(column, models.BooleanField):
        must_be("true or false", isinstance(value, bool))
    elif isinstance(column, models.DateTimeField):
        must_be("a date and time", isinstance(value, str))
        moment = datetime.fromisoformat(value)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    elif isinstance(column, models.IntegerField):
        most = 2**15 if isinstance(column, models.SmallIntegerField) else 2**31
        must_be(Phrase("a whole number under {most}", most=most), type(value) is int and abs(value) < most)
    elif isinstance(column, models.FloatField):
        must_be("a number", type(value) in (int, float) and abs(value) < 2**31)
    else:
        must_be("text", isinstance(value, str))
        choices = [choice for choice, _ in column.choices or ()]
        must_be(
            Phrase("one of {choices}", choices=", ".join(choices)),
            not choices or value in choices or (column.blank and not value),
        )
        return Text(column.max_length or _ANY_TEXT.most, lines=True, verbatim=True).clean(value, "file")
    return value


def _check_json(value: Any, depth: int) -> None:
    if isinstance(value, str):
        _ANY_TEXT.clean(value, "file")
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValueError("it holds a number that is not finite.")
    elif isinstance(value, dict | list):
        if not depth:
            raise ValueError("it is nested too deeply.")
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_json(part, depth - 1)
