"""Short ways to reach the middle of a game of Beyond Destination."""

from games.engine.write.transaction import writing
from games.features.characters.commands.characters import create_character
from games.models import Seat
from games.rulesets.beyond.commands import answers, attempts, throws, tropes
from games.rulesets.beyond.models import Trope

SIX = (
    "Raised by ferrymen",
    "Never forgets a debt",
    "Talks to bells",
    "Afraid of geese",
    "Sings badly",
    "Light sleeper",
)
CORE, MAJOR, MINOR, NO_TROPE = 0, 1, 3, None


def write_six(sitter, character):
    for position, text in enumerate(SIX):
        sitter.do(tropes.write_trope, character_id=character, position=position, text=text)
    return [trope.id for trope in sitter[f"sheet:{character}"].tropes]


def make_hero(sitter, name):
    """A finished PC, whose tropes are ranked in the order of SIX. In one transaction, which is quicker."""
    with writing(sitter.table.id, lambda _: Seat.objects.get(pk=sitter.id)) as move:
        character = create_character(move, name=name)
        for position, text in enumerate(SIX):
            tropes.write_trope(move, character_id=character, position=position, text=text)
        core, *others = Trope.objects.filter(character_id=character).values_list("pk", flat=True)
        tropes.rank_tropes(move, character_id=character, core_id=core, major_ids=others[:2])
    sitter.table.catch_up()
    return character


def trope_id(sitter, character, position):
    return None if position is None else sitter[f"sheet:{character}"].tropes[position].id


def present(sitter, character, trope=CORE, **given):
    chosen = trope_id(sitter, character, trope)
    return sitter.do(attempts.present_roll, character_id=character, attempt="Leap the gap", trope_id=chosen, **given)


def agreed(sitter, character, trope=CORE, target_id=None, **terms):
    roll = present(sitter, character, trope, target_id=target_id)
    terms = terms if "impossible" in terms else {"target_number": 10, **terms}
    return sitter.table.gm.do(answers.agree_to_roll, roll_id=roll, **terms)


def thrown(sitter, character, trope=CORE, **terms):
    """Present, agree (to 10, unless the terms say otherwise) and throw the first die."""
    return sitter.do(throws.throw_die, roll_id=agreed(sitter, character, trope, **terms))
