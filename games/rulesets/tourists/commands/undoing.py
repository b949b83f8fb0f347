"""Taking back the writing, rewording or retiring of an Aspect, and the retiring of whatever held some."""

from collections.abc import Mapping
from typing import Any

from games.core import limits
from games.core.refusals import Refusal, refuse_any
from games.engine.log.audiences import Audience, unless_secret
from games.engine.log.events import Mention
from games.engine.moves import Move
from games.features.undo.reversals import UndoCode, logged_since, reverses
from games.models import LogEntry, Presence
from games.rulesets.tourists.checks import aspects as checks
from games.rulesets.tourists.commands.aftermath import HostileAspectArmed
from games.rulesets.tourists.commands.aspects import (
    AspectAdded,
    AspectRetired,
    AspectReworded,
    end_aspects,
    withdraw_specialty,
)
from games.rulesets.tourists.commands.cast import ObjectRetired
from games.rulesets.tourists.commands.deck import CardRemovedFromDeck, SleeveCardReplaced
from games.rulesets.tourists.commands.drawing import CardDrawn, ChallengeDealt
from games.rulesets.tourists.commands.settling import ChallengeConceded
from games.rulesets.tourists.commands.sleeves import SleeveDealt, SleevesDealtAfresh
from games.rulesets.tourists.commands.tray import TrayDrawn
from games.rulesets.tourists.commands.voiding import CardVoided
from games.rulesets.tourists.limits import OBJECTS
from games.rulesets.tourists.models import Aspect, AspectOrigin, CardPlace, Challenge, Compel, StoryObject, Trick
from games.rulesets.tourists.rules.challenge import ChallengeState
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.play import Play

_TAKE_FROM_THE_DECK = (
    *(ChallengeDealt, CardDrawn, ChallengeConceded, CardVoided, HostileAspectArmed),
    *(SleeveDealt, SleevesDealtAfresh, SleeveCardReplaced, TrayDrawn, CardRemovedFromDeck),
)


def _untouched(play: Play, named: Mention, entry: LogEntry) -> Aspect:
    """The Aspect, if it has not been changed or used since this log entry."""
    aspect = play.aspects.get(named.id)
    if aspect is None:
        raise Refusal(UndoCode.GONE_SINCE, name=named.name)
    if aspect.text != named.name:
        raise Refusal(UndoCode.CHANGED_SINCE, name=named.name)
    if not entry.public and not play.is_hidden(aspect):
        raise Refusal(UndoCode.SEEN_SINCE, name=named.name)
    as_worded = {"campaign": play.campaign, "aspect": aspect, "created_at__gte": entry.created_at}
    dealt = Challenge.objects.filter(campaign=play.campaign, specialty=aspect, specialty_text=aspect.text)
    uses = (Trick.objects.filter(**as_worded), Compel.objects.filter(**as_worded), dealt.exclude(score=None))
    if any(rows.exists() for rows in uses):
        raise Refusal(UndoCode.USED_SINCE, name=named.name)
    return aspect


@reverses(AspectAdded)
def _unwrite(move: Move, slip: AspectAdded, entry: LogEntry) -> Audience:
    play = Play(move.table)
    aspect = _untouched(play, slip.aspect, entry)
    refuse_any(checks.last_weakness(play, aspect))
    framed_on_it = any(challenge.created_at > aspect.created_at for challenge in play.open_challenges())
    if framed_on_it and aspect.holder_id == move.campaign.scene_id:
        refuse_any(checks.scene_held(play))
    withdraw_specialty(play, aspect)
    end_aspects(play, [aspect])
    if challenge := Challenge.objects.filter(pk=entry.replaced.get("challenge_id")).first():
        _write_afresh(play, challenge, slip.aspect_origin)
    Compel.objects.filter(pk=entry.replaced.get("compel_id")).update(in_view=True)
    return unless_secret(play.is_hidden(aspect))


def _write_afresh(play: Play, challenge: Challenge, origin: AspectOrigin) -> None:
    """Lets the Aspect be written again.

    Its Challenge returns to the table, unless its PC has left or has ended a later one.
    """
    if origin is AspectOrigin.COST:
        challenge.cost_written = False
    else:
        challenge.outcome_written = False
    pc = play.placements.get(challenge.character_id)
    later = Challenge.objects.filter(character=challenge.character_id, created_at__gt=challenge.created_at)
    overtaken = later.filter(state__in=(ChallengeState.SETTLED, ChallengeState.CONCEDED)).exists()
    challenge.in_view = pc is not None and pc.presence != Presence.RETIRED and not overtaken
    challenge.save_revision()


@reverses(AspectReworded)
def _word_as_before(move: Move, slip: AspectReworded, entry: LogEntry) -> Audience:
    play = Play(move.table)
    aspect = _untouched(play, slip.aspect, entry)
    aspect.text = slip.former_text
    aspect.save(update_fields=["text"])
    withdraw_specialty(play, aspect)
    if (sheet := play.sheets.get(aspect.holder_id)) and "spent_extra" in entry.replaced:
        if entry.replaced["spent_extra"]:
            sheet.extra_rewordings += 1
        else:
            sheet.rewording_used = False
        sheet.save()
    return unless_secret(play.is_hidden(aspect))


@reverses(AspectRetired)
def _unretire_aspect(move: Move, slip: AspectRetired, entry: LogEntry) -> Audience:
    play = Play(move.table)
    aspect, holder = Aspect.objects.filter(pk=slip.aspect.id).first(), play.holders.get(slip.holder.id)
    if aspect is None or holder is None or (holder.pc and holder.pc.presence == Presence.RETIRED):
        raise Refusal(UndoCode.GONE_SINCE, name=slip.holder.name)
    refuse_any(checks.no_room(play, holder, aspect.secret))
    restore_aspects(play, entry.replaced, entry)
    return unless_secret(aspect.secret or holder.secret)


@reverses(ObjectRetired)
def _unretire_object(move: Move, slip: ObjectRetired, entry: LogEntry) -> Audience:
    play = Play(move.table)
    row = move.find(StoryObject, slip.story_object.id, "entry_id")
    limits.ensure_room(len(play.objects), OBJECTS, "objects")
    row.retired_at = None
    row.save(update_fields=["retired_at"])
    restore_aspects(play, entry.replaced, entry)
    return unless_secret(row.secret)


def restore_aspects(play: Play, ended: Mapping[str, Any], entry: LogEntry) -> None:
    """Bring back what `end_aspects` ended, with the cards that lay on it."""
    rows = [row for row in play.pack.at(CardPlace.DECK) if row.key in ended["cards"]]
    # Any draw at all refuses it. To refuse only when one of these was drawn would tell what a Sleeve holds.
    if ended["cards"] and (logged_since(entry, *_TAKE_FROM_THE_DECK).exists() or len(rows) < len(ended["cards"])):
        raise Refusal(TouristCode.CARDS_DRAWN_SINCE)
    Aspect.objects.filter(pk__in=ended["aspect_ids"]).update(retired_at=None)
    for row in rows:
        play.pack.to_aspect([row], ended["cards"][row.key])
