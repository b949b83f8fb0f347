import json
import logging

import pytest
from django.db import IntegrityError, OperationalError

from ndt_server import logs


def record_of(error, message="It failed", **extra):
    try:
        raise error from KeyError("a whisper")
    except Exception as raised:
        return logging.makeLogRecord({"msg": message, "exc_info": (type(raised), raised, None), **extra})


@pytest.mark.parametrize("as_json", [True, False])
@pytest.mark.parametrize(
    "record",
    [
        record_of(IntegrityError("Key (session_key)=(s3cret) already exists")),
        record_of(ValueError("s3cret")),
        record_of(ExceptionGroup("Several", [ValueError("s3cret")])),
        record_of(OperationalError("deadlock detected\nDETAIL: UPDATE … SET text = 's3cret'")),
        record_of(OSError("Cannot reach redis://:s3cret@cache/0")),
        record_of(OSError(), "Bad Request: /pictures/abc/full?key=s3cret"),
        record_of(OSError(), "Task exception was never retrieved\nfuture: <Task exception=KeyError('s3cret')>"),
        record_of(OSError(), request={"cookie": "s3cret"}),
    ],
)
def test_a_record_holds_no_secret(record, as_json):
    line = logs.Formatter(as_json, candid=False).format(record)
    assert type(record.exc_info[1]).__name__ in line
    assert "s3cret" not in line
    assert "whisper" not in line


def test_a_record_is_one_line_of_json_with_its_facts_and_its_causes():
    line = logs.Formatter(as_json=True, candid=False).format(record_of(OSError("No route"), missing=3))
    record = json.loads(line)
    assert "\n" not in line
    assert (record["message"], record["missing"]) == ("It failed", 3)
    assert [error["type"] for error in record["errors"]] == ["OSError", "KeyError"]
    assert record["errors"][0]["message"] == "No route"
    assert record["errors"][0]["stack"][0].endswith("in record_of")


def test_an_outage_is_not_logged_over_and_over():
    once = logs.OnceInAWhile()
    assert [once.filter(record_of(OperationalError())) for _ in range(2)] == [True, False]
    assert [once.filter(record_of(ValueError())) for _ in range(2)] == [True, True]


def test_libraries_stay_quiet_even_for_debugging():
    assert logs.configuration("json", "debug")["root"]["level"] == "WARNING"
