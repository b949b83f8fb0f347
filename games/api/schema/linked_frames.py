"""Executes a subscription that selects links. Its results depend on the seat, so no other socket shares them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from graphql import ExecutionResult, Executor

from games.api.context import Context
from games.api.live.preview import access_for
from games.api.schema.links import Followed, Link, LinkResolver, SeatView
from games.core.refusals import Code, Refusal
from games.engine.callers import lapsed_tokens
from games.engine.entities import Entity
from games.engine.live.feed import TableFrame
from games.engine.view.parts import differences


class LinkedRenderer:
    """For a database thread. It reads the seat's view afresh for each item, and sends again what a link made stale."""

    def __init__(self, executor: Executor[Any], links: LinkResolver) -> None:
        self._executor, self._links = executor, links
        self._view: SeatView | None = None
        self._followed: dict[str | None, list[Followed]] = {}
        self._sent: Mapping[str, Entity] = {}
        self._resetting = False
        self._last: ExecutionResult | None = None

    def render(self, item: object) -> ExecutionResult | None:
        """None if the subscriber already has all of it."""
        view = self._view = self._read()
        if isinstance(item, TableFrame):
            return self._frame(item, view)
        if isinstance(item, Link):
            return self._whole(item, view)
        return self._execute(item, view)

    def _read(self) -> SeatView:
        context: Context = self._executor.context_value
        assert context.following
        campaign_id, as_seat_id = context.following
        access = access_for(context.caller, campaign_id, self._view.seat_id if self._view else as_seat_id)
        # After the table is read, so that a revoked token hears of no later move.
        if not access.entities or lapsed_tokens([context.caller]):
            raise context.caller.lapse() if access.entities else Refusal(Code.NO_SEAT)
        return SeatView(access, self._view)

    def _frame(self, frame: TableFrame, view: SeatView) -> ExecutionResult | None:
        """The entities come from the view that the links resolve in, which may be later than the hub's frame."""
        self._resetting |= frame.reset
        if frame.parts_to_come:
            return None
        frame, self._resetting = replace(frame, reset=self._resetting), False
        if frame.reset:
            self._sent, self._followed = {}, {}
        now = view.access.selected(self._executor.context_value.selection)
        upserts, removed = differences(self._sent, now, {**self._sent, **now})
        for entity_id in (*removed, *(entity.id for entity in upserts)):
            self._followed.pop(entity_id, None)
        upserts += [now[key] for key, followed in self._followed.items() if key and _is_stale(followed, view)]
        self._sent = now
        if not (frame.reset or upserts or removed or frame.log):
            return None
        result = self._execute(replace(frame, upserts=upserts, removed_ids=removed), view)
        self._followed |= self._links.followed
        return result

    def _whole(self, link: Link, view: SeatView) -> ExecutionResult | None:
        if self._last and not any(_is_stale(followed, view) for followed in self._followed.values()):
            return None
        last, self._last = self._last, self._execute(link, view)
        self._followed = self._links.followed
        return None if last and last.data == self._last.data else self._last

    def _execute(self, item: object, view: SeatView) -> ExecutionResult:
        self._links.start(view)
        result = self._executor.build_per_event_executor(item).execute_operation()
        assert isinstance(result, ExecutionResult), "A resolver is asynchronous."
        # What was cut short could not be kept up to date, so the subscription ends.
        if self._links.refusal:
            raise self._links.refusal
        return result


def _is_stale(followed: list[Followed], view: SeatView) -> bool:
    return any(link.follow(view) != result for link, result in followed)
