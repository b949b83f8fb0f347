"""Writing, rewording, revealing and retiring Aspects."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext

from games.core.edit_conflicts import ensure_unchanged
from games.core.limits import Former
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.log.audiences import EVERYONE, unless_secret
from games.engine.log.events import Event, Mention, event
from games.engine.log.topics import MECHANICS, STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.casts.casting import bring_on
from games.features.characters.commands.characters import reveal
from games.features.scenes.commands import reveal_scene
from games.models import Placement, Undoer, clock
from games.rulesets.tourists import entities
from games.rulesets.tourists.checks import aspects as checks
from games.rulesets.tourists.limits import AspectText, Reason
from games.rulesets.tourists.models import Aspect, AspectKind, AspectOrigin, StoryObject
from games.rulesets.tourists.rules.challenge import ChallengeState
from games.rulesets.tourists.rules.codes import TouristCode
from games.rulesets.tourists.state.play import Holder, Play


@event("{actor} wrote “{aspect}” on {holder}.", topics=STORY | MECHANICS)
class AspectAdded(Event):
    """There is a new Aspect."""

    aspect: Mention
    "The Aspect."
    holder: Mention
    "What it sits on."
    aspect_kind: AspectKind
    "Plain, a Weakness or a Specialty."
    aspect_origin: AspectOrigin
    "How it came to be."

    def sentence(self) -> str:
        if self.aspect_origin is AspectOrigin.COST:
            return gettext("{actor} wrote the Cost on {holder}: “{aspect}”.")
        if self.aspect_kind is AspectKind.WEAKNESS:
            return gettext("{actor} wrote the Weakness “{aspect}” on {holder}.")
        if self.aspect_kind is AspectKind.SPECIALTY:
            return gettext("{actor} wrote the Specialty “{aspect}” on {holder}.")
        return super().sentence()


@event("“{former_text}”, on {holder}, now reads “{aspect}”.")
class AspectReworded(Event):
    """An Aspect has new words."""

    aspect: Mention
    "The Aspect, with its new words."
    holder: Mention
    "What it sits on."
    former_text: str
    "The words that it had."


@event("Something comes to light about {holder}: “{aspect}”.", topics=STORY | MECHANICS)
class AspectRevealed(Event):
    """A secret Aspect is now known to all."""

    aspect: Mention
    "The Aspect."
    holder: Mention
    "What it sits on."


@event("{actor} retired “{aspect}” from {holder}.[ {reason}]", topics=STORY | MECHANICS)
class AspectRetired(Event):
    """An Aspect is no longer true. Any cards on it went back to the deck."""

    aspect: Mention
    "The Aspect."
    holder: Mention
    "What it sat on."
    reason: str
    "Why."


@event("{story_object} comes into the story.", topics=STORY)
class ObjectRevealed(Event):
    """The GM revealed an object that was prepared in secret."""

    story_object: Mention
    "The object."


def mention_aspect(aspect: Aspect) -> Mention:
    return Mention(id=aspect.id, name=aspect.text)


def seat_aspect(move: Move, aspect: Aspect, holder: Holder) -> None:
    aspect.campaign = None if holder.pc else move.campaign
    for column, value in holder.columns.items():
        setattr(aspect, column, value)
    aspect.save()


def write_aspect(move: Move, play: Play, holder: Holder, aspect: Aspect, **written_for: str) -> Aspect:
    """Put an Aspect on something, and tell those who may know. The caller has checked the writer's right to.

    `written_for` names the Challenge or the Compel whose Aspect can be written afresh if this is undone.
    """
    if aspect.kind == AspectKind.SPECIALTY and not (holder.pc and aspect.origin == AspectOrigin.WRITTEN):
        raise Refusal(TouristCode.SPECIALTY_IS_THE_PLAYERS, "kind")
    if aspect._state.adding and not move.seat.is_gm:
        aspect.author = move.seat
    seat_aspect(move, aspect, holder)
    if not _on_a_draft(play, holder):
        added = AspectAdded(
            aspect=mention_aspect(aspect),
            holder=holder.mention,
            aspect_kind=AspectKind(aspect.kind),
            aspect_origin=AspectOrigin(aspect.origin),
        )
        # An Aspect that holds cards resulted from a draw, which cannot be undone.
        undo = None if aspect.cards_use else Undoer.ACTOR_OR_GM
        readers = unless_secret(aspect.secret or holder.secret)
        move.log(added, readers, about=_character(holder), replaced=written_for, undo=undo)
    return aspect


def bring_to_light(move: Move, holder: Holder) -> None:
    if holder.row is None or not holder.secret:
        return
    if isinstance(holder.row, Placement):
        reveal(move, holder.row)
        return
    holder.row.secret = False
    if isinstance(holder.row, StoryObject):
        holder.row.save(update_fields=["secret"])
        move.log(ObjectRevealed(story_object=holder.mention), EVERYONE, replaced={"secret": True})
        bring_on(move, holder.id)
    else:
        reveal_scene(move, scene_id=holder.id)


def use_aspect(move: Move, play: Play, aspect: Aspect) -> None:
    """The GM reveals an Aspect by using it, and with it whatever it sits on."""
    holder = play.holders[aspect.holder_id]
    bring_to_light(move, holder)
    if aspect.secret:
        aspect.secret = False
        aspect.save(update_fields=["secret"])
        revealed = AspectRevealed(aspect=mention_aspect(aspect), holder=holder.mention)
        move.log(revealed, EVERYONE, about=_character(holder), replaced={"secret": True})


def end_aspects(play: Play, aspects: Sequence[Aspect]) -> dict[str, Any]:
    """Returns what `restore_aspects` needs to bring them back."""
    ids = {aspect.id for aspect in aspects}
    held = [row for row in play.pack.rows if row.aspect_id in ids]
    ended = {"aspect_ids": sorted(ids), "cards": {row.key: row.aspect_id for row in held}}
    play.pack.put_back(held)
    Aspect.objects.filter(pk__in=ids).update(retired_at=clock.now())
    return ended


def _character(holder: Holder) -> Placement | None:
    return holder.row if isinstance(holder.row, Placement) else None


def _on_a_draft(play: Play, holder: Holder) -> bool:
    """Whether the Aspect is on a draft sheet. Changes to a draft are not logged."""
    return holder.pc is not None and play.sheets[holder.id].is_draft


def withdraw_specialty(play: Play, aspect: Aspect) -> None:
    """Withdraws a Specialty that has changed from open Challenges, since the GM agreed to its earlier wording."""
    for challenge in play.open_challenges():
        if challenge.specialty_id == aspect.id and challenge.state == ChallengeState.FRAMING:
            challenge.drop_specialty()
            challenge.save_revision()


@command(By.GM_OR_PLAYER, answers=entities.Aspect)
def add_aspect(
    move: Move, *, holder_id: ID, text: AspectText, kind: AspectKind = AspectKind.PLAIN, secret: bool = False
) -> str:
    """Write an Aspect. A player writes on their own PCs. The GM writes on anything else, and writes harm on PCs.

    Args:
        holder_id: A character, an object, a scene, or `setting`.
        text: The phrase. A Specialty reads `Because I am …, whenever …, I can …`.
        kind: Plain, a Weakness, or a player's own Specialty.
        secret: For the GM, and not on a PC: keep it from the players until it is revealed or used.
    """
    play = Play(move.table)
    holder = play.holder(move.viewer, holder_id)
    if not checks.writes_on(move.viewer, holder):
        raise Refusal(TouristCode.ASPECT_NOT_YOURS_TO_ADD, "holder_id", name=holder.name)
    if secret and holder.pc:
        raise Refusal(TouristCode.NO_SECRETS_ON_A_PC, "secret")
    refuse_any(checks.no_room(play, holder, secret))
    origin = AspectOrigin.HARM if holder.pc and not move.viewer.controls(holder.pc) else AspectOrigin.WRITTEN
    return write_aspect(move, play, holder, Aspect(text=text, kind=kind, origin=origin, secret=secret)).id


@command(By.GM_OR_PLAYER, answers=entities.Aspect)
def reword_aspect(move: Move, *, aspect_id: ID, text: AspectText, was: Former | None = None) -> str:
    """Give an Aspect new words. On a finished PC that is done once between two sessions, unless the GM allows more.

    Args:
        aspect_id: One on your own PC, or one that you wrote elsewhere. The GM may reword any that is not on a PC.
        text: The new phrase.
        was: The words that you began from. If they have changed since, the move is refused with TEXT_CHANGED.
    """
    play = Play(move.table)
    aspect = play.aspect(move.viewer, aspect_id)
    refuse_any(checks.cannot_reword(play, move.viewer, aspect))
    ensure_unchanged("text", was=was, now=aspect.text, new=text)
    former, aspect.text, holder = aspect.text, text, play.holders[aspect.holder_id]
    if former == text:
        return aspect.id
    aspect.save(update_fields=["text"])
    withdraw_specialty(play, aspect)
    replaced: dict[str, Any] = {"text": former}
    if sheet := checks.sheet_counting_rewordings(play, aspect):
        left = sheet.rewordings.spend(play.in_session)
        replaced["spent_extra"] = left.extra < sheet.extra_rewordings
        sheet.rewording_used, sheet.extra_rewordings = left.used, left.extra
        sheet.save()
    if not _on_a_draft(play, holder):
        reworded = AspectReworded(aspect=mention_aspect(aspect), holder=holder.mention, former_text=former)
        readers = unless_secret(play.is_hidden(aspect))
        move.log(reworded, readers, about=_character(holder), replaced=replaced, undo=Undoer.ACTOR_OR_GM)
    return aspect.id


@command(By.GM, answers=entities.Aspect, reveals=True)
def reveal_aspect(move: Move, *, aspect_id: ID) -> str:
    """Show the table a secret Aspect, and whatever it sits on.

    Args:
        aspect_id: The Aspect.
    """
    play = Play(move.table)
    aspect = play.aspect(move.viewer, aspect_id)
    if not play.is_hidden(aspect):
        raise Refusal(Code.NOT_SECRET, "aspect_id")
    use_aspect(move, play, aspect)
    return aspect.id


@command(By.GM_OR_PLAYER)
def retire_aspect(move: Move, *, aspect_id: ID, reason: Reason | None = None) -> None:
    """Say that an Aspect is no longer true. Any cards on it go back to the deck.

    Args:
        aspect_id: One on your own PC. The GM may retire any but those that a player wrote on their own sheet.
        reason: What in the story ended it. Needed unless the Aspect is secret or on a draft.
    """
    play = Play(move.table)
    aspect = play.aspect(move.viewer, aspect_id)
    refuse_any(checks.cannot_retire(play, move.viewer, aspect))
    holder, hidden = play.holders[aspect.holder_id], play.is_hidden(aspect)
    withdraw_specialty(play, aspect)
    ended = end_aspects(play, [aspect])
    if not _on_a_draft(play, holder):
        if reason is None and not hidden:
            raise Refusal(Code.REQUIRED, "reason")
        retired = AspectRetired(aspect=mention_aspect(aspect), holder=holder.mention, reason=reason or "")
        move.log(retired, unless_secret(hidden), about=_character(holder), replaced=ended, undo=Undoer.ACTOR_OR_GM)
