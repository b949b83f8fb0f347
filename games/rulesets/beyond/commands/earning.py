"""Minor tropes that are earned in play."""

from typing import Annotated

from django.utils.translation import gettext

from games.core.limits import Items, Line, Phrase, Prose
from games.core.refusals import Code, Refusal, refuse_any
from games.engine.checks import control_needed
from games.engine.log.audiences import gm_and, unless_secret
from games.engine.log.events import Event, Mention, event, mention
from games.engine.log.topics import MECHANICS, STORY
from games.engine.moves import By, Move, command
from games.engine.shapes import ID
from games.features.characters.commands.characters import text_changed
from games.rulesets.beyond import checks
from games.rulesets.beyond.commands.finding import between_gm_and_owner
from games.rulesets.beyond.commands.tropes import tropes_of
from games.rulesets.beyond.entities import sheets
from games.rulesets.beyond.limits import CITED_ENTRIES, EARNED_TROPES
from games.rulesets.beyond.models import JournalEntry, Trope, TropeProposal
from games.rulesets.beyond.rules.tropes import EARNED_RANK
from games.rulesets.beyond.state.personas import persona_of


@event("{actor} proposes that {character} has earned “{trope}”.")
class TropeProposed(Event):
    """A Minor trope waits for the GM."""

    character: Mention
    "Who would earn it."
    trope: str
    "The phrase."


@event("{character} has earned a new Minor trope: “{trope}”.", topics=STORY | MECHANICS)
class TropeEarned(Event):
    """The GM approved a proposed trope, which is now locked."""

    character: Mention
    "Who earned it."
    trope: str
    "The phrase."


@event("{actor} declined “{trope}” for {character}[: {reason}]")
class TropeProposalDropped(Event):
    """A proposed trope was declined or withdrawn."""

    character: Mention
    "Who would have earned it."
    trope: str
    "The phrase."
    withdrawn: bool
    "Whether the owner took it back."
    reason: str
    "What the GM said."

    def sentence(self) -> str:
        if self.withdrawn:
            return gettext("{actor} withdrew “{trope}” for {character}.")
        return super().sentence() + ("" if self.reason else ".")


@command(By.GM_OR_PLAYER, answers=sheets.TropeProposal)
def propose_trope(
    move: Move,
    *,
    character_id: ID,
    text: Phrase,
    evidence: Prose = "",
    journal_entry_ids: Annotated[list[ID], Items(0, CITED_ENTRIES)] | None = None,
) -> str:
    """Propose a further Minor trope, with evidence in words, from the journal, or both.

    Args:
        character_id: One of your own characters or minions, whose tropes are locked.
        text: The phrase.
        evidence: How it was earned, such as long training or an event that changed them.
        journal_entry_ids: Entries of their journal, or for a minion its master's, that show it.
    """
    who = persona_of(move.own_character(character_id))
    waiting = list(TropeProposal.objects.filter(placement=who.placement).values_list("text", flat=True))
    refuse_any(checks.cannot_propose(who, len(waiting)))
    refuse_any(checks.repeated_trope(text, (*waiting, *(trope.text for trope in tropes_of(who)))))
    wanted = set(journal_entry_ids or ())
    journal = JournalEntry.objects.filter(character_id=who.placement.character.master_id or who.id, pk__in=wanted)
    citations = list(journal.values("story_date", "title", "text", "clipping"))
    if len(citations) != len(wanted):
        raise Refusal(Code.NOT_FOUND, "journal_entry_ids")
    if not evidence and not citations:
        raise Refusal(Code.REQUIRED, "evidence")
    proposal = TropeProposal.objects.create(
        campaign=move.campaign, placement=who.placement, text=text, evidence=evidence, citations=citations
    )
    proposed = TropeProposed(character=mention(who.placement), trope=text)
    move.log(proposed, gm_and(who.placement.seat_id), about=who.placement)
    return proposal.id


@command(By.GM, answers=sheets.BeyondSheet)
def approve_trope(move: Move, *, proposal_id: ID) -> str:
    """Approve a proposed trope. It is Minor, and locked from now on.

    Args:
        proposal_id: The proposal.
    """
    proposal = between_gm_and_owner(move, TropeProposal, proposal_id, "proposal_id")
    placement = proposal.placement
    tropes = tropes_of(persona_of(placement))
    refuse_any(checks.no_room(sum(trope.earned for trope in tropes), "earned tropes", EARNED_TROPES))
    Trope.objects.create(
        character=placement.character,
        position=tropes[-1].position + 1,
        text=proposal.text,
        rank=EARNED_RANK,
        earned=True,
        evidence=proposal.evidence,
        citations=proposal.citations,
    )
    text_changed(placement.character)
    earned = TropeEarned(character=mention(placement), trope=proposal.text)
    move.log(earned, unless_secret(placement.secret), about=placement)
    proposal.delete()
    return sheets.sheet_id(placement.character_id)


@command(By.GM)
def decline_trope(move: Move, *, proposal_id: ID, reason: Line = "") -> None:
    """Decline a proposed trope.

    Args:
        proposal_id: The proposal.
        reason: What the owner is told.
    """
    _drop(move, between_gm_and_owner(move, TropeProposal, proposal_id, "proposal_id"), withdrawn=False, reason=reason)


@command(By.GM_OR_PLAYER)
def withdraw_trope_proposal(move: Move, *, proposal_id: ID) -> None:
    """Take back a trope that you proposed.

    Args:
        proposal_id: The proposal.
    """
    proposal = between_gm_and_owner(move, TropeProposal, proposal_id, "proposal_id")
    refuse_any(control_needed(move.viewer, proposal.placement))
    _drop(move, proposal, withdrawn=True, reason="")


def _drop(move: Move, proposal: TropeProposal, *, withdrawn: bool, reason: str) -> None:
    placement = proposal.placement
    dropped = TropeProposalDropped(
        character=mention(placement), trope=proposal.text, withdrawn=withdrawn, reason=reason
    )
    replaced = {"evidence": proposal.evidence, "citations": proposal.citations}
    move.log(dropped, gm_and(placement.seat_id), about=placement, replaced=replaced)
    proposal.delete()
