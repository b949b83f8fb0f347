"""Passing signals: never stored, and sent only to viewers who can see what they are about."""

from collections.abc import Mapping
from typing import Any

from games.core.threads import on_the_loop
from games.engine.live.announcements import broadcast
from games.engine.log.events import converter
from games.engine.shapes import ID, interface, shape


@interface
class Signal:
    """Something that matters only for a moment. New types may appear."""

    subject_id: ID
    "The entity that it is about. A viewer who cannot see that entity does not get the signal."


@shape
class WhoIsOnline(Signal):
    """The seats that are following the table now."""

    seat_ids: list[ID]
    "Their ids."


def send_signal(campaign_id: str, signal: Signal, *, gm_only: bool = False) -> None:
    """Say `gm_only` of a secret subject: a hub may not yet have read the move that hid it."""
    params = converter.unstructure(signal)
    on_the_loop(broadcast, campaign_id, "signal", name=type(signal).__name__, params=params, gm_only=gm_only)


def received_signal(message: Mapping[str, Any]) -> Signal:
    kinds = {kind.__name__: kind for kind in Signal.__subclasses__()}
    return converter.structure(message["params"], kinds[message["name"]])
