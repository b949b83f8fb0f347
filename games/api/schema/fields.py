"""Declares GraphQL fields from plain typed functions, so that all have descriptions, limits and coded errors.

Keyword-only parameters are the arguments, described under `Args:` in the docstring.
"""

import dataclasses
import inspect
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVar, get_args, get_origin

import strawberry
from strawberry.types.field import StrawberryField
from strawberry.utils.str_converters import to_camel_case

from games.core.limits import Text, unwrap
from games.core.refusals import Refusal
from games.engine.errors import Error
from games.engine.shapes import interface
from games.engine.signatures import REQUIRED, Parameter, Signature

F = TypeVar("F", bound=Callable[..., Any])

FIELDS: dict[str, list[StrawberryField]] = defaultdict(list)
"""By the name of the type that they go on."""

MUTATION_MODULES: dict[str, str] = {}
"""The module that declares each mutation, by the mutation's name."""

RequestId = Annotated[str, Text(200, verbatim=True)]

REQUEST_ID = Parameter(
    "request_id",
    RequestId | None,
    None,
    "A random string. A move that is sent again with it, within a week, gets its first answer and is not made twice.",
)


@interface
class Payload:
    """What every mutation answers with."""

    errors: list[Error] = dataclasses.field(default_factory=list)
    "Empty on success. Otherwise nothing has changed, and the payload's other fields are empty."


def query(function: F) -> F:
    """A field of Query. The function is given the Context."""
    FIELDS["Query"].append(
        make_field(Signature.of(function), lambda _, info, /, **given: function(info.context, **given))
    )
    return function


def field_of(parent: type, name: str | None = None) -> Callable[[F], F]:
    """A further field of a shape. The function is given the instance."""

    def declare(function: F) -> F:
        signature = dataclasses.replace(Signature.of(function), name=name or function.__name__)
        field = make_field(signature, lambda root, _, /, **given: function(root, **given))
        FIELDS[parent.__name__].append(field)
        return function

    return declare


def mutation(function: F) -> F:
    """A mutation that is not a Command. It is given the Context and the request id, and returns a Payload."""
    declare_mutation(Signature.of(function), function)
    return function


def declare_mutation(signature: Signature, act: Callable[..., Payload]) -> None:
    signature = dataclasses.replace(signature, parameters=(*signature.parameters, REQUEST_ID))
    namespace: dict[str, Any] = {"__annotations__": {p.name: _bare(p.hint) for p in signature.parameters}}
    for parameter in signature.parameters:
        make = partial(strawberry.field, description=parameter.description)
        if isinstance(parameter.default, list | tuple):
            namespace[parameter.name] = make(default_factory=partial(list, parameter.default))
        else:
            namespace[parameter.name] = make() if parameter.default is REQUIRED else make(default=parameter.default)
    description = f"The input of `{to_camel_case(signature.name)}`."
    input_type = strawberry.input(type(type_name(signature, "Input"), (), namespace), description=description)

    at_a_table = any(parameter.name == "campaign_id" for parameter in signature.parameters)

    def resolve(info: strawberry.Info, input: Any) -> Payload:
        try:
            # Whatever a mutation forgets to check, a token never writes if it only reads, nor away from a table.
            (info.context.caller if at_a_table else info.context.in_person()).ensure_plays()
            given = signature.clean({p.name: getattr(input, p.name) for p in signature.parameters})
            return act(info.context, given.pop(REQUEST_ID.name), **given)
        except Refusal as refusal:
            payload: Payload = signature.returns(errors=[Error.of(refusal)])
            return payload

    resolve.__name__ = signature.name
    resolve.__annotations__["input"] = Annotated[input_type, strawberry.argument(description="What the move needs.")]
    resolve.__annotations__["return"] = signature.returns
    MUTATION_MODULES[to_camel_case(signature.name)] = signature.module
    FIELDS["Mutation"].append(strawberry.field(resolve, description=signature.description))


def type_name(signature: Signature, suffix: str) -> str:
    return signature.name.title().replace("_", "") + suffix


def make_field(signature: Signature, answer: Callable[..., Any]) -> StrawberryField:
    def resolve(root: Any, info: strawberry.Info, **given: Any) -> Any:
        return answer(root, info, **signature.clean(given))

    arguments = [
        inspect.Parameter(
            p.name,
            inspect.Parameter.KEYWORD_ONLY,
            default=p.default,
            annotation=Annotated[_bare(p.hint), strawberry.argument(description=p.description)],
        )
        for p in signature.parameters
    ]
    root_and_info = list(inspect.signature(resolve).parameters.values())[:2]
    resolve.__name__ = signature.name
    vars(resolve)["__signature__"] = inspect.Signature(
        [*root_and_info, *arguments], return_annotation=signature.returns
    )
    field: StrawberryField = strawberry.field(resolve, description=signature.description)
    return field


def _bare(hint: Any) -> Any:
    bare, _, optional = unwrap(hint)
    if get_origin(bare) is list:
        bare = list[_bare(get_args(bare)[0])]  # type: ignore[misc]
    return bare | None if optional else bare
