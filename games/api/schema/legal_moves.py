"""The moves that a seat can make now, each with all that a program needs to make it."""

from collections.abc import Iterable

from strawberry.scalars import JSON
from strawberry.utils.str_converters import to_camel_case

from games.api.schema.campaigns import Campaign
from games.api.schema.fields import field_of
from games.api.schema.links import SeatView, link_of
from games.api.schema.mutation_guide import MoveArgument, guide_to, input_fields
from games.engine.entities import Character, Entity
from games.engine.shapes import shape


@shape
class LegalMove:
    """A move that the rules allow this seat now."""

    name: str
    "The name of the mutation."
    subject: Entity
    "The entity that offers the move."
    mutation: str
    "A GraphQL document that makes it. It takes the variable `input`, and answers with `move { errors }`."
    arguments: JSON
    "The fields of `input` that are already known, as an object. Add the missing ones, and a random `requestId`."
    missing_arguments: list[MoveArgument]
    """The fields of `input` that are still yours to choose. One whose type has no `!` has an exception or an
    alternative, which the mutation's input describes. Purely optional fields are not listed."""


@field_of(Campaign)
def legal_moves(campaign: Campaign) -> list[LegalMove]:
    """The moves that this seat can make now. Each entity's `moves` also has those that it cannot, with the reason."""
    view = campaign.seat_view()
    return _moves_on(view.entities, view)


@link_of(Character, name="legal_moves")
def legal_moves_of(character: Character, view: SeatView) -> list[LegalMove]:
    """The moves that this seat can make now on this character, and on whatever names them as `characterId`."""
    return _moves_on([character, *view.where(Entity, character_id=character.id)], view)


def _moves_on(entities: Iterable[Entity], view: SeatView) -> list[LegalMove]:
    return [_legal(move.name, entity, view) for entity in entities for move in entity.moves if not move.refusal]


def _legal(name: str, subject: Entity, view: SeatView) -> LegalMove:
    guide, fields = guide_to(name), input_fields(name)
    offered = {
        "campaign_id": view.access.seat.campaign_id,
        "as_seat_id": view.seat_id,
        **subject.move_arguments(name, view.own_characters.values()),
    }
    taken = {key: value for field, value in offered.items() if (key := to_camel_case(field)) in fields}
    known = {key: value for key, value in taken.items() if value is not None}
    needed = {*taken, *(argument.name for argument in guide.required_arguments)} - known.keys()
    return LegalMove(
        name=name,
        subject=subject,
        mutation=guide.mutation,
        arguments=JSON(known),
        missing_arguments=[MoveArgument.of(key, field) for key, field in fields.items() if key in needed],
    )
