import re
from dataclasses import dataclass, field, replace

from strawberry.utils.str_converters import to_camel_case

from games.core.refusals import ErrorCode, Refusal
from games.engine import state
from games.engine.callers import Caller
from games.engine.live.feed import Feed, Follower
from games.engine.log.events import Entry
from games.engine.view.seat_access import SeatAccess
from games.engine.view.selection import Selection, TableScope
from games.models import Invite, Role, Seat
from tests.factories import OwnerFactory
from tests.harness.changesets import no_queries, row_values
from tests.harness.people import Person

IN_PLAY = Selection(TableScope.IN_PLAY)


@dataclass(eq=False)
class SeatClient:
    """A person in a seat, with what their subscription has told them."""

    table: "TestTable"
    person: Person
    id: str
    follower: Follower
    entities: dict = field(default_factory=dict)
    log: list = field(default_factory=list)
    frames: list = field(default_factory=list)
    cut_off: ErrorCode | None = None
    in_play: dict = field(default_factory=dict)
    """What a second subscription, with `scope: IN_PLAY`, has told them."""
    in_play_frames: list = field(default_factory=list)

    def __post_init__(self):
        self.in_play_follower = replace(self.follower, selection=IN_PLAY)

    def send(self, command, selection="", /, **given):
        """Make a move through the schema, and return its payload."""
        where = {"campaign_id": self.table.id, "as_seat_id": self.id}
        payload = self.person.send(to_camel_case(command.signature.name), selection, **{**where, **given})
        self.table.catch_up()
        return payload

    def do(self, command, /, **given):
        """Make a move that must succeed. Returns its subject's id, if it has one that is still at the table."""
        for watch in self.table.before_each_move:
            watch(self, command, given)
        subject = command.answers and command.answers.__name__[0].lower() + command.answers.__name__[1:]
        payload = self.send(command, f"subject: {subject} {{ id }}" if subject else "", **given)
        assert not payload["errors"], f"{command.signature.name}: {payload['errors']}"
        self.table.played.add(command.signature.name)
        return (payload.get("subject") or {}).get("id")

    def refused(self, command, /, **given):
        """Make a move that must be refused and change nothing. Returns the ErrorCode."""
        version = state.version_of(self.table.id)
        errors = self.send(command, **given)["errors"]
        assert errors, f"{command.signature.name} was not refused"
        assert state.version_of(self.table.id) == version
        return next(
            area[errors[0]["code"]] for area in ErrorCode.__subclasses__() if errors[0]["code"] in area.__members__
        )

    def program(self, access="PLAY"):
        """Someone who bears a new token for this seat."""
        where = {"campaign_id": self.table.id, "as_seat_id": self.id}
        return Person(
            token=self.person.succeed("createApiToken", "secret", **where, name="Bot", access=access)["secret"]
        )

    def __getitem__(self, entity_id):
        return self.entities[entity_id]

    def sees(self, kind, **matching):
        found = (entity for entity in self.entities.values() if isinstance(entity, kind))
        return [entity for entity in found if all(getattr(entity, key) == value for key, value in matching.items())]

    def the(self, kind, **matching):
        (found,) = self.sees(kind, **matching)
        return found

    def offers(self, entity_id):
        """Each offered mutation's name, with the code that disables it or None."""
        return {move.name: move.refusal and move.refusal.code for move in self[entity_id].moves}

    def events(self, kind):
        return [entry.event for entry in self.log if isinstance(entry.event, kind)]

    @property
    def story(self):
        return [entry.text() for entry in self.log]

    def campaign(self, selection):
        """Query the campaign from this seat."""
        document = f"query($id: ID!, $seat: ID) {{ campaign(id: $id, asSeatId: $seat) {{ {selection} }} }}"
        return self.person.query(document, id=self.table.id, seat=self.id)["campaign"]

    def everything_heard(self):
        """Every frame so far, with ids numbered by first sight and times blanked: equal for twin games."""
        numbers = {}
        text = re.sub(r"datetime\.datetime\([^)]*\)", "TIME", repr([self.frames, self.in_play_frames]))
        text = re.sub(
            r"(?<=['\":])[a-z2-7]{16}(?=['\":])",
            lambda found: f"#{numbers.setdefault(found[0], len(numbers))}",
            text,
        )
        return re.sub(r"(?<=\)), (?=[A-Z])", ",\n", text)

    def receive(self, frame):
        if isinstance(frame, Refusal):
            self.cut_off = frame.code
            return
        self.frames.append(frame)
        if frame.reset:
            self.entities, self.log = {}, []
        for entity_id in frame.removed_ids:
            del self.entities[entity_id]
        self.entities.update((entity.id, entity) for entity in frame.upserts)
        self.log.extend(frame.log)

    def receive_in_play(self, frame):
        if not isinstance(frame, Refusal):
            self.in_play_frames.append(frame)
            self.in_play = {} if frame.reset else self.in_play
            for entity_id in frame.removed_ids:
                del self.in_play[entity_id]
            self.in_play.update((entity.id, entity) for entity in frame.upserts)


class TestTable:
    """A campaign with a GM, two players (`ann`, `ben`) and a `spectator`, all following it."""

    __test__ = False

    def __init__(self, ruleset):
        self.sitters, self.played, self.before_each_move = [], set(), []
        self.compare_with_fresh_reads = self._seated = False
        owner = Person(OwnerFactory())
        made = owner.succeed(
            "createCampaign", "campaign { id seat { id } }", name="Test", ruleset=ruleset, display_name="Gail"
        )
        self.id = made["campaign"]["id"]
        self.feed = Feed(self.id)
        self.gm = self.follow(owner, made["campaign"]["seat"]["id"])
        self.ann, self.ben = self.join("Ann"), self.join("Ben")
        self.spectator = self.join("Sam", Role.SPECTATOR)
        self._seated = True
        self.catch_up()
        self.compare_with_fresh_reads = True

    def join(self, name, role=Role.PLAYER):
        invite = Invite.objects.filter(campaign_id=self.id, role=role, revoked_at=None).first()
        invite = invite or Invite.objects.create(campaign_id=self.id, role=role)
        person = Person()
        joined = person.succeed("joinCampaign", "campaign { seat { id } }", invite_code=invite.code, display_name=name)
        return self.follow(person, joined["campaign"]["seat"]["id"])

    def follow(self, person, seat_id):
        sitter = SeatClient(self, person, seat_id, Follower(Caller(person.user.id), seat_id))
        self.sitters.append(sitter)
        if self._seated:
            self.catch_up()
        return sitter

    def recover(self, sitter):
        """The GM sends that seat a new link, and a new browser opens it."""
        made = self.gm.person.succeed("createSeatLink", "link { secret }", campaign_id=self.id, seat_id=sitter.id)
        person = Person()
        person.succeed("redeemLink", secret=made["link"]["secret"])
        return self.follow(person, sitter.id)

    def catch_up(self):
        """Deliver frames, and prove that the snapshot plus the frames equals a fresh read, for everyone."""
        seated = [sitter for sitter in self.sitters if sitter.cut_off is None]
        following = {sitter.follower: sitter.receive for sitter in seated}
        following |= {sitter.in_play_follower: sitter.receive_in_play for sitter in seated}
        for follower, frame in self.feed.advance(following).items():
            following[follower](frame)
        if not self.compare_with_fresh_reads or all(sitter.cut_off for sitter in self.sitters):
            return
        fresh = state.load(self.id)
        assert row_values(self.feed.table) == row_values(fresh)
        seats = Seat.objects.in_bulk(sitter.id for sitter in self.sitters)
        for sitter in self.sitters:
            if sitter.cut_off is None:
                access = SeatAccess(seats[sitter.id]).at(fresh)
                # Built alone, so that a part which is wrongly shared between seats shows too.
                fresh.views.clear()
                with no_queries():
                    assert sitter.entities == access.entities
                    assert sitter.in_play == access.selected(IN_PLAY)
                latest = [Entry.of(row) for row in access.log.reverse()[:8]][::-1]
                assert sitter.log[-8:] == latest
