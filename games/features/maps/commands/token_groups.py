"""The GM's moves on several tokens at once. Each is all or nothing."""

from typing import Annotated

from games.core.limits import Items
from games.engine.moves import By, Move, command
from games.engine.shapes import ID, input_shape
from games.features.maps import rules
from games.features.maps.commands.map_tokens import handled_token, hide_token, move_token, reveal_token
from games.features.maps.commands.maps import Coordinate

TokenIds = Annotated[list[ID], Items(1, rules.TOKENS_PER_MOVE)]


@input_shape
class TokenPlaceInput:
    """Where one token is to stand."""

    token_id: ID
    "The token."
    x: Coordinate
    "Its centre, from the left."
    y: Coordinate
    "Its centre, from the top."


@command(By.GM)
def move_tokens(move: Move, *, places: Annotated[list[TokenPlaceInput], Items(1, rules.TOKENS_PER_MOVE)]) -> None:
    """Move several tokens, each to exactly its point.

    Args:
        places: The tokens, and where each goes.
    """
    for place in places:
        move_token(move, token_id=place.token_id, x=place.x, y=place.y)


@command(By.GM)
def hide_tokens(move: Move, *, token_ids: TokenIds) -> None:
    """Hide several tokens. Any that the players cannot see already is left as it is.

    Args:
        token_ids: The tokens.
    """
    for token_id in token_ids:
        if not handled_token(move, token_id).secret:
            hide_token(move, token_id=token_id)


@command(By.GM, reveals=True)
def reveal_tokens(move: Move, *, token_ids: TokenIds) -> None:
    """Stop hiding several tokens, and reveal any secret characters that they stand for. The others are left alone.

    Args:
        token_ids: The tokens.
    """
    for token_id in token_ids:
        if handled_token(move, token_id).secret:
            reveal_token(move, token_id=token_id)
