"""How a run of luck compares with chance. Pure."""

import math
from functools import lru_cache
from itertools import accumulate
from statistics import NormalDist

TOO_FEW_TO_TELL = 10
_TAIL = 0.025
# From this variance on, the normal curve is as good as the exact sum, and takes no longer for a long campaign.
_SMOOTH = 50


@lru_cache(maxsize=256)
def usual_range(tries: int, chance: float) -> tuple[int, int]:
    """The counts between which fair luck stays at least 19 times in 20, leaving out the same share at each end."""
    mean, variance = tries * chance, tries * chance * (1 - chance)
    if not variance:
        return round(mean), round(mean)
    if variance > _SMOOTH:
        reach = NormalDist().inv_cdf(1 - _TAIL) * math.sqrt(variance)
        return round(mean - reach), round(mean + reach)
    far = min(tries, math.ceil(mean + 10 * math.sqrt(variance) + 10))
    so_far = list(accumulate(_exactly(count, tries, chance) for count in range(far + 1)))
    least, most = (next(count for count, total in enumerate(so_far) if total >= edge) for edge in (_TAIL, 1 - _TAIL))
    return least, most


def _exactly(count: int, tries: int, chance: float) -> float:
    ways = math.lgamma(tries + 1) - math.lgamma(count + 1) - math.lgamma(tries - count + 1)
    return math.exp(ways + count * math.log(chance) + (tries - count) * math.log1p(-chance))


def chance_of_at_most(total: int, throws: int, sides: int) -> float:
    """That fair dice add up to no more than this. By the normal curve, which is close from ten throws on."""
    spread = math.sqrt(throws * (sides**2 - 1) / 12)
    return NormalDist(throws * (sides + 1) / 2, spread).cdf(total + 0.5)
