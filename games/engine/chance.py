"""The server's randomness. Tests replace `source`; no setting or request can."""

import secrets
from collections.abc import Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Chance(Protocol):
    def die(self, sides: int) -> int: ...

    def coin(self) -> bool: ...

    def pick(self, options: Sequence[T]) -> T: ...


class SystemChance:
    """From the operating system, with no modulo bias."""

    def die(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1

    def coin(self) -> bool:
        return bool(secrets.randbits(1))

    def pick(self, options: Sequence[T]) -> T:
        return secrets.choice(options)


source: Chance = SystemChance()
