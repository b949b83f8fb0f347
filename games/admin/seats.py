"""Seats and invites. A seat's page tells nothing of the user who holds it."""

from django.contrib import admin
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.admin import fields
from games.admin.access import actor_at
from games.admin.base import TableAdmin
from games.admin.parts import Entered, Facts, Fields, Part
from games.admin.site import link_to_share, site
from games.admin.verbs import Link, Verb
from games.admin.words import Words
from games.engine.moves import Move
from games.engine.state import placements_at
from games.features.joining.commands import invites
from games.features.joining.commands.links import create_seat_link
from games.features.seats import commands as seats
from games.models import Invite, Role, Seat

_ROLES = [(Role.PLAYER.value, _("Player")), (Role.SPECTATOR.value, _("Spectator"))]


def _is_guest(seat: Seat) -> bool:
    return not seat.is_gm and not seat.embedded


def _role_of(seat: Seat) -> Words:
    return _("GM") if seat.is_gm else _("Link for watching") if seat.embedded else dict(_ROLES)[seat.role]


def _new_link(move: Move, seat: Seat, answer: str) -> Link:
    return Link(seat.name, f"link/{create_seat_link(actor_at(move.seat), seat.id)[0]}")


class SeatSettings(Part):
    def facts(self) -> Facts:
        if not _is_guest(self.row):
            yield _("Role"), _role_of(self.row)
        if theirs := placements_at(self.row.campaign_id).filter(seat=self.row):
            yield _("Characters"), ", ".join(placement.name for placement in theirs)
        yield _("Joined"), fields.moment(self.row.created_at)

    def fields(self) -> Fields:
        if self.row.is_gm:
            return {"name": fields.line(_("What the table calls you"), self.row.name)}
        hint = _("A spectator’s characters are away.")
        return {"role": fields.choice(_("Role"), _ROLES, self.row.role, hint)} if _is_guest(self.row) else {}

    def change(self, move: Move, entered: Entered) -> None:
        if self.row.is_gm:
            seats.rename_seat(move, name=entered["name"])
        else:
            seats.change_seat_role(move, seat_id=self.row.id, role=Role(entered["role"]))


@admin.register(Seat, site=site)
class SeatAdmin(TableAdmin):
    section, place = _("Seats"), 70
    only = Q(left_at=None)
    parts = [SeatSettings]
    list_display = ["name", "sits_as", "campaign"]
    search_fields = ["name"]
    verbs = [
        Verb(
            "make_a_new_link",
            _("Make a new link"),
            confirmed=_new_link,
            warning=_(
                "This is for someone who lost their browser. Whoever opens the link takes the seat, "
                "without its whispers or its player’s private notes, and the table is told. "
                "Someone who has a password loses nothing by signing in instead."
            ),
            fits=_is_guest,
        ),
        Verb(
            "hand_on_the_gms_role",
            _("Hand on the GM’s role"),
            confirmed=lambda move, row, answer: seats.hand_on_gm_role(move, seat_id=row.id),
            warning=_("You become a player, and lose this campaign’s admin pages and all that is secret in it."),
            only_one=_("A campaign has one GM."),
            fits=_is_guest,
        ),
        Verb(
            "remove",
            _("Remove"),
            confirmed=lambda move, row, answer: seats.remove_seat(move, seat_id=row.id),
            warning=_(
                "They lose their seat, and keep their characters and their own notes. They can no longer read the log."
            ),
            fits=lambda row: not row.is_gm,
        ),
    ]

    @admin.display(description=_("role"), ordering="role")
    def sits_as(self, row: Seat) -> Words:
        return _role_of(row)


class InviteLink(Part):
    def facts(self) -> Facts:
        yield _("Link to send"), fields.to_copy(link_to_share(self.request, f"join/{self.row.code}"))

    def new_fields(self) -> Fields:
        return {"role": fields.choice(_("Those who join by it become"), _ROLES, Role.PLAYER.value)}

    def create(self, move: Move, entered: Entered) -> str:
        return invites.create_invite(move, role=Role(entered["role"]))


@admin.register(Invite, site=site)
class InviteAdmin(TableAdmin):
    section, place = _("Invites"), 75
    adding = _("New invite")
    only = Q(revoked_at=None)
    parts = [InviteLink]
    list_display = ["__str__", "made", "campaign"]
    verbs = [Verb("revoke", _("Revoke"), lambda move, row: invites.revoke_invite(move, invite_id=row.id))]

    @admin.display(description=_("made"), ordering="created_at")
    def made(self, row: Invite) -> str:
        return fields.moment(row.created_at)
