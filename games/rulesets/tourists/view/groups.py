"""Challenges that were framed together."""

from collections.abc import Iterator

from games.engine.callers import Viewer
from games.engine.entities import Entity, offer
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import challenges as checks
from games.rulesets.tourists.models import Challenge
from games.rulesets.tourists.rules.challenge import ChallengeState
from games.rulesets.tourists.state.play import Play


def group_shown_by(play: Play, challenge: Challenge, viewer: Viewer) -> Iterator[Entity]:
    """A group has no row, so its first Challenge shows it."""
    if not challenge.group_key:
        return
    members = play.challenges.where(group_key=challenge.group_key)
    if members[0].id != challenge.id:
        return
    still_open, moves = [member for member in members if member.is_open], []
    if viewer.is_gm and still_open:
        if any(member.state == ChallengeState.FRAMING for member in still_open):
            moves.append(offer("dealGroupChallenge", checks.cannot_deal_group(play, still_open)))
        moves.append(offer("cancelGroupChallenge"))
    yield entities.ChallengeGroup(
        id=challenge.group_key,
        moves=moves,
        against=challenge.against,
        challenge_ids=[member.id for member in members],
        revision=checks.terms_revision(still_open),
    )
