"""How a fogged map is divided into tiles. Each stores its own revealed area, so a change costs only what it touches."""

from collections.abc import Iterator
from dataclasses import dataclass

OVERLAP = 16
"""A tile's stored area reaches this far into its neighbours, so that its picture can keep clear of their fog too."""

Corner = tuple[int, int]
"""A tile's left and top."""
Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom."""


@dataclass(frozen=True)
class Tiling:
    width: int
    height: int
    side: int

    def corner_at(self, x: float, y: float) -> Corner:
        return self._start(x, self.width), self._start(y, self.height)

    def corners_in(self, bounds: Bounds, margin: int = 0) -> Iterator[Corner]:
        left, top = self.corner_at(bounds[0] - margin, bounds[1] - margin)
        right, bottom = self.corner_at(bounds[2] + margin, bounds[3] + margin)
        for y in range(top, bottom + 1, self.side):
            for x in range(left, right + 1, self.side):
                yield x, y

    def has(self, corner: Corner) -> bool:
        """A blank map may have been made smaller since that tile was stored."""
        return corner == self.corner_at(*corner)

    def bounds_of(self, corner: Corner, margin: int = 0) -> tuple[int, int, int, int]:
        (left, top), reach = corner, self.side + margin
        return max(0, left - margin), max(0, top - margin), min(self.width, left + reach), min(self.height, top + reach)

    def _start(self, position: float, length: int) -> int:
        return int(max(0, min(position, length - 1))) // self.side * self.side
