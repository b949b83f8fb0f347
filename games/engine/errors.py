"""A refusal as the API shows it."""

import strawberry
from strawberry.scalars import JSON
from strawberry.utils.str_converters import to_camel_case

from games.core.languages import translated, worded
from games.core.refusals import Refusal
from games.engine.shapes import shape


@shape
class Error:
    """Why a move was, or would be, refused. A refused move changes nothing."""

    code: str
    "Stable, for programs: one of those that `errorCodes` lists. New ones may appear."
    field: str | None
    "The input field at fault, with dots for the parts of a list or an object."
    params: JSON
    "The values that the message is made from, as an object."
    template: strawberry.Private[str]

    @classmethod
    def of(cls, refusal: Refusal) -> "Error":
        return cls(
            code=refusal.code.name,
            field=refusal.field and to_camel_case(refusal.field),
            params=JSON(refusal.params),
            template=refusal.template,
        )

    @strawberry.field(description="A sentence that a player understands.")
    def message(self) -> str:
        return translated(worded(self.template, self.params))  # type: ignore[arg-type]
