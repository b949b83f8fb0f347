"""The JSON around an operation, which is the same in a request's body and in a socket's message."""

import json
from dataclasses import dataclass
from typing import Any, NoReturn

from games.api.schema.query_limits import MOST_DEPTH, QueryCode
from games.core.phrases import Phrase
from games.core.refusals import ErrorCode, Refusal

MOST_BYTES = 1 << 20
MOST_VALUES = 50_000


class EnvelopeCode(ErrorCode):
    REQUEST_TOO_LARGE = "A request may have at most {limit} {things}."
    MALFORMED_REQUEST = "The request is malformed: {reason}."


def malformed(reason: str) -> Refusal:
    return Refusal(EnvelopeCode.MALFORMED_REQUEST, reason=reason if isinstance(reason, Phrase) else Phrase(reason))


def too_large() -> Refusal:
    return Refusal(EnvelopeCode.REQUEST_TOO_LARGE, limit=MOST_BYTES, things="bytes")


def _not_a_number(name: str) -> NoReturn:
    raise ValueError(name)


def decode(text: str | bytes) -> Any:
    try:
        return json.loads(text if isinstance(text, str) else text.decode(), parse_constant=_not_a_number)
    except RecursionError:
        raise Refusal(QueryCode.TOO_DEEP, limit=MOST_DEPTH) from None
    except ValueError:
        raise malformed("it is not JSON in UTF-8") from None


@dataclass(frozen=True)
class Envelope:
    query: str
    variables: dict[str, Any] | None
    operation_name: str | None

    @classmethod
    def of(cls, sent: Any) -> "Envelope":
        if not isinstance(sent, dict):
            raise malformed("it must be one JSON object")
        if not isinstance(sent.get("query"), str):
            raise malformed("`query` must be a string")
        if not isinstance(sent.get("operationName"), str | None):
            raise malformed("`operationName` must be a string")
        for key in ("variables", "extensions"):
            if not isinstance(sent.get(key), dict | None):
                raise malformed(Phrase("`{key}` must be an object", key=key))
        _ensure_modest(sent.get("variables"))
        return cls(sent["query"], sent.get("variables"), sent.get("operationName") or None)


def _ensure_modest(variables: Any) -> None:
    level, count = [variables], 0
    for _ in range(MOST_DEPTH + 1):
        holders = (value for value in level if isinstance(value, dict | list))
        level = [item for holder in holders for item in (holder.values() if isinstance(holder, dict) else holder)]
        count += len(level)
        if count > MOST_VALUES:
            raise Refusal(EnvelopeCode.REQUEST_TOO_LARGE, limit=MOST_VALUES, things="values in its variables")
        if not level:
            return
    raise Refusal(QueryCode.TOO_DEEP, limit=MOST_DEPTH)
