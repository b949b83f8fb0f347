"""Where tokens sit on a map's grid."""

from collections.abc import Iterator
from itertools import product, tee

from games.engine.table.state import TableState
from games.features.maps import rules
from games.features.maps.state import fog_hides
from games.models import Map, MapToken

Spot = tuple[float, float]

_FARTHEST_RING = 12
_STEPS = sorted(
    product(range(-_FARTHEST_RING, _FARTHEST_RING + 1), repeat=2),
    key=lambda step: (step[0] ** 2 + step[1] ** 2, abs(step[1])),
)


def cells_around(on: Map, x: float, y: float, cells: float) -> Iterator[Spot]:
    """Where a token of that size sits squarely on the grid and on the map, nearest first."""
    size = on.cell_size
    half = size / 2 if _width(cells) % 2 else 0
    left, top = on.offset_x + half, on.offset_y + half
    column, row = round((x - left) / size), round((y - top) / size)
    for across, down in _STEPS:
        spot = round(left + (column + across) * size, 2), round(top + (row + down) * size, 2)
        if not rules.off_the_map(on, *spot):
            yield spot


def settle_tokens(table: TableState, on: Map) -> None:
    """Moves each token to the nearest free place on the grid, or to the nearest place if none is free."""
    # Where a token lands must tell the players nothing of those that they cannot see, so those settle last.
    tokens = list(rules.standing_tokens().filter(map=on))
    fogged = {token.id: fog_hides(table, token, token.x, token.y) for token in tokens}
    tokens.sort(key=lambda token: (token.secret or fogged[token.id], not token.is_of_the_party))
    taken: set[tuple[int, int]] = set()
    for token in tokens:
        start = (token.x, token.y)
        # Settling takes no token out of the fog, nor into it.
        nearest, others = tee(
            spot for spot in cells_around(on, *start, token.cells) if fog_hides(table, token, *spot) == fogged[token.id]
        )
        free = (spot for spot in others if taken.isdisjoint(_covered(on, spot, token)))
        token.x, token.y = spot = next(free, None) or next(nearest, start)
        taken.update(_covered(on, spot, token))
        # Its former place is on the old grid.
        token.moved_by = ""
    MapToken.objects.bulk_update(tokens, ["x", "y", "moved_by"], batch_size=100)


def _width(cells: float) -> int:
    return max(1, round(cells))


def _covered(on: Map, spot: Spot, token: MapToken) -> Iterator[tuple[int, int]]:
    width = _width(token.cells)
    column = round((spot[0] - on.offset_x) / on.cell_size - width / 2)
    row = round((spot[1] - on.offset_y) / on.cell_size - width / 2)
    return product(range(column, column + width), range(row, row + width))
