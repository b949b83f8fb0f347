"""Makes a mutation of every Command."""

import dataclasses
import re
from typing import Any

import strawberry
from strawberry.utils.str_converters import to_camel_case

from games.api import ratelimit
from games.api.context import Context
from games.api.schema.fields import Payload, declare_mutation, type_name
from games.api.schema.links import SeatScope, SeatView
from games.engine.disclosure import MayReveal
from games.engine.discovery import load_everything
from games.engine.entities import Entity
from games.engine.log.events import Entry
from games.engine.moves import COMMANDS, By, Command
from games.engine.registry import game_for
from games.engine.shapes import ID, interface, shape
from games.engine.signatures import REQUIRED, Parameter
from games.engine.view.seat_access import SeatAccess
from games.engine.write.idempotency import Answer
from games.engine.write.transaction import Actor, run

AS_SEAT = "Which of your seats, if you hold several. By default the GM's, or else your first."

_ANONYMOUS = " Anonymous: nothing records who made it. The whole table shares its request ids, so use a random one."
_WHERE = (
    Parameter("campaign_id", ID, REQUIRED, "The campaign."),
    Parameter("as_seat_id", ID | None, None, AS_SEAT),
)
_MAY_REVEAL = Parameter(
    "may_reveal",
    MayReveal | None,
    None,
    "For the GM: the ids of the other things that the players may see because of this move. If it would show them "
    "more, it is refused with WOULD_REVEAL, whose `params.revelations` lists each `id`, `kind` and `name`. "
    "Send an empty list first. With null, nothing is checked.",
)
_FOR = {
    By.GM: "For the GM.",
    By.PLAYER: "For players.",
    By.GM_OR_PLAYER: "For the GM and players.",
    By.ANY_SEAT: "For any seat.",
}


@interface
class MovePayload(Payload, SeatScope):
    """What a move at a table answers with."""

    answer: strawberry.Private[Answer | None] = None

    def seat_view(self) -> SeatView:
        assert self.answer
        return SeatView(SeatAccess(self.answer.seat).at(self.answer.table))

    @strawberry.field(description="The log entries that this move made, as far as its maker may read them.")
    def log(self) -> list[Entry]:
        if self.answer is None:
            return []
        return [Entry.of(row) for row in SeatAccess(self.answer.seat).log.filter(version=self.answer.version)]


def _subject(self: MovePayload) -> Entity | None:
    if self.answer is None:
        return None
    return self.seat_view().get(Entity, self.answer.subject_id)


def _payload_type(command: Command[..., Any]) -> type[MovePayload]:
    namespace: dict[str, Any] = {
        "__doc__": f"The answer to `{to_camel_case(command.signature.name)}`.",
        "__module__": __name__,
    }
    if command.answers:
        name = re.sub("(?<!^)(?=[A-Z])", "_", command.answers.__name__).lower()
        description = "What the move was about, as it is now. Null once it has left the table."
        namespace[name] = strawberry.field(_subject, description=description, graphql_type=command.answers | None)
    return shape(type(type_name(command.signature, "Payload"), (MovePayload,), namespace))


def _declare(command: Command[..., Any]) -> None:
    payload_type = _payload_type(command)

    def act(
        context: Context, request_id: str | None, /, campaign_id: str, as_seat_id: str | None, **given: Any
    ) -> Payload:
        ratelimit.MOVES.spend(context.spender)
        if given.get(_MAY_REVEAL.name) is None:
            # Left out, so that a request from before this input existed still matches its receipt.
            given.pop(_MAY_REVEAL.name, None)
        for parameter in command.signature.parameters:
            if parameter.name in command.added and given.get(parameter.name) == parameter.default:
                del given[parameter.name]
        return payload_type(answer=run(command, Actor(context.caller, campaign_id, as_seat_id, request_id), **given))

    not_for_tokens = " Not for API tokens." if command.in_person else ""
    anonymous = _ANONYMOUS if command.anonymous else ""
    game = f"Only in {game_for(command.ruleset).title}. " if command.ruleset else ""
    signature = dataclasses.replace(
        command.signature,
        description=f"{command.signature.description}\n\n{game}{_FOR[command.by]}{not_for_tokens}{anonymous}",
        parameters=(*_WHERE, *command.signature.parameters, *([_MAY_REVEAL] if command.reveals else [])),
        returns=payload_type,
    )
    declare_mutation(signature, act)


load_everything()
for _command in COMMANDS.values():
    _declare(_command)
