"""One Challenge framed for several PCs. Each has a Challenge of their own, and the GM has one Sleeve for them all."""

from typing import Annotated

from games.core.limits import Items, Name, Revision
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.log.audiences import EVERYONE
from games.engine.log.events import Event, Mention, event, mention
from games.engine.log.topics import MECHANICS, STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.models import new_id
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import challenges as checks
from games.rulesets.tourists.commands.drawing import deal_challenge
from games.rulesets.tourists.commands.framing import ChallengeStarted, ChallengeTerms, state_terms
from games.rulesets.tourists.commands.settling import cancel
from games.rulesets.tourists.limits import PCS_IN_A_GROUP
from games.rulesets.tourists.models import Challenge
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.play import Play


@event("{characters} face “{against}” together.", topics=STORY | MECHANICS)
class GroupChallengeStarted(Event):
    """A Challenge is being framed for several PCs. A `ChallengeStarted` follows for each."""

    characters: list[Mention]
    "Who face it."
    against: str
    "What they face."


def _open_members(play: Play, group_id: str) -> list[Challenge]:
    members = play.challenges.where(group_key=group_id) if group_id else []
    if not members:
        raise Refusal(Code.NOT_FOUND, "challenge_group_id")
    if not any(member.is_open for member in members):
        raise Refusal(TouristCode.CHALLENGE_OVER, "challenge_group_id")
    return [member for member in members if member.is_open]


def _deal(move: Move, group_id: str, revision: int | None) -> None:
    play = Play(move.table)
    members = _open_members(play, group_id)
    refuse_any(checks.cannot_deal_group(play, members))
    if revision not in (None, current := checks.terms_revision(members)):
        raise Refusal(Code.STALE, "revision", revision=current)
    for member in checks.ready_to_deal(members):
        deal_challenge(move, challenge_id=member.id)


@command(By.GM, answers=entities.ChallengeGroup)
def start_group_challenge(
    move: Move,
    *,
    character_ids: Annotated[list[ID], Items(2, PCS_IN_A_GROUP)],
    against: Name,
    terms: ChallengeTerms | None = None,
    deal: bool = False,
) -> str:
    """Frame one Challenge for several PCs. Each gets their own, whose terms `reviseChallenge` can then change.

    Args:
        character_ids: The PCs, who are present and face no other Challenge.
        against: What they face, in words that everyone will read.
        terms: The terms that all of them start with. The GM's Sleeve is one for the whole group.
        deal: Whether to deal to them all at once, which needs an Attribute and a Rank.
    """
    play, group_id = Play(move.table), new_id()
    pcs = [play.pc(move.viewer, each, "character_ids") for each in dict.fromkeys(character_ids)]
    if len(pcs) < 2:
        raise Refusal(TouristCode.GROUP_TOO_SMALL, "character_ids")
    refuse_any(*(checks.cannot_start(play, pc) for pc in pcs))
    move.log(GroupChallengeStarted(characters=[mention(pc) for pc in pcs], against=against), EVERYONE)
    for pc in pcs:
        member = Challenge(campaign=move.campaign, character_id=pc.character_id, group_key=group_id, against=against)
        state_terms(move, play, member, terms or ChallengeTerms())
        move.log(ChallengeStarted(character=mention(pc), objective=member.objective), EVERYONE, about=pc)
    if deal:
        _deal(move, group_id, None)
    return group_id


@command(By.GM, answers=entities.ChallengeGroup)
def deal_group_challenge(move: Move, *, challenge_group_id: ID, revision: Revision | None = None) -> str:
    """Deal to each PC of a group whose terms are complete. If the deck is too short for them all, nobody is dealt.

    Args:
        challenge_group_id: The group.
        revision: The group's revision that you saw, so that you do not deal on terms that have just changed.
    """
    _deal(move, challenge_group_id, revision)
    return challenge_group_id


@command(By.GM)
def cancel_group_challenge(move: Move, *, challenge_group_id: ID) -> None:
    """Call off every open Challenge of a group. Each card goes back to where it came from.

    Args:
        challenge_group_id: The group.
    """
    play = Play(move.table)
    for member in _open_members(play, challenge_group_id):
        cancel(move, play, member)
