"""The one ladder that Attributes and Ranks share."""

WORDS = (
    "Mediocre",
    "Average",
    "Fair",
    "Good",
    "Great",
    "Superb",
    "Fantastic",
    "Epic",
    "Legendary",
    "Mythic",
)
LADDER = range(len(WORDS))


def word_for(rung: int) -> str:
    if rung not in LADDER:
        raise ValueError(f"The ladder runs from {LADDER[0]} to {LADDER[-1]}, and has no {rung}.")
    return WORDS[rung]
