"""A table as it is stored. Fields keep their names for ever, and new ones need defaults."""

import secrets
from typing import Literal, TypeAlias, get_args

from msgspec import Struct, field
from msgspec.structs import replace

from bot.store.names import shown
from engine.coach import Advice
from engine.language import ENGLISH

Status: TypeAlias = Literal["lobby", "playing", "paused", "finished", "ended"]
"""A game is "finished" by its rules, or "ended" early by its players."""

Motion: TypeAlias = Literal["end", "pause", "resume", "rewind", "move"]
MOTIONS: tuple[Motion, ...] = get_args(Motion)
NO_SERVER = 0
"""The `guild_id` of a table in a direct message."""


def new_nonce() -> str:
    """Make the random text by which a post can be found in its channel."""
    return secrets.token_hex(10)


class KeptMessage(Struct, frozen=True):
    """A message that the bot keeps up to date, and sends again if it is deleted."""

    nonce: str = field(default_factory=new_nonce)
    attempted_at: float | None = None
    """When it was being sent, if the answer has not been stored yet."""
    message_id: int | None = None


class DraftEntry(Struct, frozen=True, omit_defaults=True):
    """One click or command in a draft, with the steps that followed from it."""

    steps: tuple[str, ...]
    forced: tuple[str, ...] = ()
    """The steps at the end that the host took unasked."""
    queued: tuple[str, ...] = ()
    final: bool = False
    """It revealed something, so it cannot be undone."""


class PlannedStep(Struct, frozen=True, omit_defaults=True):
    step: str
    terms: str
    """What it was shown to do, as stored events."""
    forced: bool = False
    joined: bool = False
    """It came with the step before, and is undone with it."""


class PlannedTurn(Struct, frozen=True, omit_defaults=True):
    """One turn of a plan. Its round and first question say which of the seat's turns it is for."""

    round: int
    question: str
    steps: tuple[PlannedStep, ...] = ()
    is_whole: bool = False
    queued: bool = False


class Plan(Struct, frozen=True, omit_defaults=True):
    """The turns that a player has planned ahead, as they last left them.

    How much of the plan still holds is worked out when it is needed.
    """

    turns: tuple[PlannedTurn, ...] = ()
    refused: PlannedTurn | None = None
    """A queued turn that did not hold when its time came, until its owner has moved."""
    stopped: str = ""
    """In its place, release 0.2 stored the reason in English."""
    allowance: int = 0
    """How much more than planned each turn may cost."""


class TriedEntry(Struct, frozen=True, omit_defaults=True):
    """One click in a What if, with the steps that followed from it."""

    seat: int
    steps: tuple[str, ...]
    forced: tuple[str, ...] = ()


class Occupant(Struct, frozen=True, omit_defaults=True):
    """A person, or a computer of some level."""

    user_id: int | None = None
    name: str = ""
    computer: str | None = None

    @property
    def shown_name(self) -> str:
        return shown(self.name, self.user_id)


class Takeover(Struct, frozen=True):
    """The warning that an overdue player has been given."""

    warned_at: float
    successor: Occupant
    spent: float = 0
    """The seconds that the warning had run before `warned_at`."""
    is_posted: bool = True
    """The warning does not run until the channel has been told."""
    is_by_rule: bool = False
    """The player's time bank ran out, so no absence holds this warning up."""


class Call(Struct, frozen=True, omit_defaults=True):
    """A request for a seat to move, with its clock and reminders."""

    id: int
    """The seat's revision at that moment, so no two of its calls share one."""
    asked_at: float
    clock_from: float
    heard_at: float
    """When the player was last pinged or last touched the draft."""
    spent: float = 0
    """The seconds that the clock had used before `clock_from`."""
    recall_at: float | None = None
    """A ping is owed, after a snooze or a silent message. Reminders wait for it."""
    drafted_at: float | None = None
    nudged: bool = False
    takeover: Takeover | None = None
    advice: tuple[Advice, ...] = ()
    """What Suggest gave for this turn, if it was asked."""
    charged: float = 0
    """As `spent`, at a table with a time bank, where an absence stops the clock only for a time."""
    excused: float = 0
    """The seconds for which an absence had stopped that clock, before `clock_from`."""


class Seat(Struct, frozen=True):
    number: int
    user_id: int | None
    name: str
    computer: str | None = None
    owner_id: int | None = None
    """Who may take this seat back from the computer."""
    held: bool = False
    """Kept in a lobby for someone who is invited."""
    revision: int = 0
    draft: tuple[DraftEntry, ...] = ()
    call: Call | None = None
    """None while the seat is not awaited."""
    note: str = ""
    preferences: dict[str, str] = {}
    """Standing answers, which last until the round ends."""
    paused_call: Call | None = None
    """The clock as a pause stopped it."""
    plan: Plan = Plan()
    marks: dict[str, str] = {}
    """Pencil marks, by place."""
    is_advised: bool = False
    """Suggest has been used for its next turn, whoever plays that."""
    overtime: float = 0
    """The seconds that its earlier turns have taken from its time bank."""
    excused: float = 0
    """The seconds of free absence that its earlier turns have used."""

    @property
    def occupant(self) -> Occupant:
        return Occupant(self.user_id, self.name, self.computer)

    @property
    def shown_name(self) -> str:
        return shown(self.name, self.user_id)


class Handover(Struct, frozen=True, omit_defaults=True):
    """A record that a seat changed hands. It went to its next leaver, or whoever has it now."""

    after_turn: int
    seat: int
    leaver: Occupant
    conceded: bool = False
    asked_back_at: float | None = None
    was_refused: bool = False
    timed_out: bool = False
    """The leaver's time bank had run out."""


class Voter(Struct, frozen=True, omit_defaults=True):
    """The time that one person has had to answer a vote."""

    clock_from: float | None = None
    """None until the post that asks them is in the channel."""
    spent: float = 0
    had_last_call: bool = False
    played_on: bool = False


class UndoneTurn(Struct, frozen=True):
    events: str
    """As a spectator saw them."""
    cast: tuple[int, ...]
    """For each seat, the place in `Table.cast` of whoever had it then."""


class Undoing(Struct, frozen=True, omit_defaults=True):
    """What a rewind takes back. The turns themselves are deleted, so their events are kept here."""

    turns: tuple[UndoneTurn, ...] = ()
    revealing: str = ""
    """The events of those turns and of any drafts, if they revealed something."""


class Vote(Struct, frozen=True, omit_defaults=True):
    id: str
    motion: Motion
    opened_at: float
    ayes: frozenset[int]
    noes: frozenset[int] = frozenset()
    """Both hold user ids."""
    target: int = 0
    """The turn to go back to, or the channel to move to."""
    undoing: Undoing = Undoing()
    seen: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()
    """In place of `undoing`, release 0.2 stored in English what was revealed, and the headlines."""
    asker_id: int | None = None
    voters: dict[int, Voter] = {}
    """By user id."""
    quorum: int = 0
    """How many had to agree when it opened."""
    absentees: tuple[int, ...] = ()
    """Those with no seat now whose consent a rewind needs all the same."""
    has_lost_voter: bool = False
    """Someone has left without agreeing, so silence can no longer carry it."""

    @property
    def shows_secrets(self) -> bool:
        """Say whether the vote would rewind past something that was revealed."""
        return bool(self.undoing.revealing or self.seen)

    def voter(self, user_id: int) -> Voter:
        return self.voters.get(user_id, Voter(self.opened_at))

    def with_voter(self, user_id: int, **changes: object) -> "Vote":
        voter = replace(self.voter(user_id), **changes)
        return replace(self, voters=self.voters | {user_id: voter})


Verdict: TypeAlias = Literal["passed", "failed", "dropped"]


class Unheard(Struct, frozen=True, omit_defaults=True):
    """A ping that is owed, since its post came while that person was asleep or away."""

    user_id: int
    kind: str
    at: float
    post: str = ""
    """Its channel and message, as the end of a link."""
    vote: str = ""


class Ending(Struct, frozen=True, omit_defaults=True):
    """What it takes to reopen a game that was ended early, kept for as long as it can be."""

    ender_ids: frozenset[int]
    """Who may reopen it, besides admins."""
    seats: tuple[Seat, ...]
    was_paused: bool = False
    exported_by: Literal["nobody", "a spectator", "a player"] = "nobody"
    by_silence: bool = False
    """It was ended by a vote that too few answered."""


class Table(Struct, frozen=True):
    id: int
    game: str
    guild_id: int
    channel_id: int
    creator_id: int | None
    size: int
    pace: str
    options: dict[str, str]
    status: Status
    turn: int
    opened_at: float
    started_at: float | None = None
    closed_at: float | None = None
    idle_since: float | None = None
    parked: Literal["channel", "damaged"] | None = None
    """Why the game cannot go on as it is, if it cannot."""
    former_channels: tuple[int, ...] = ()
    votes: tuple[Vote, ...] = ()
    wake_at: float | None = None
    """When the first thing on its agenda falls due."""
    seats: tuple[Seat, ...] = ()
    arrival: int = 0
    """Its place among the tables that its channel has had."""
    rated: bool = True
    retry_at: float | None = None
    """When to try its channel again, while it is parked."""
    relayed: str = ""
    """The turn and status of which its players last heard by direct message, while it is parked."""
    unheard: tuple[Unheard, ...] = ()
    handovers: tuple[Handover, ...] = ()
    ending: Ending | None = None
    has_suggest: bool = False
    """It started unrated, or with one person."""
    is_lesson: bool = False
    name: str = ""
    """The one that a person gave it, if any."""
    is_organised: bool = False
    """Its creator set it up for others, and keeps it with or without a seat."""
    in_order: bool = False
    """The seats are not drawn by lot."""
    season_id: int | None = None
    why_unrated: Literal["", "exposed", "too short"] = ""
    """Why a game that started rated is not: something hidden became known, or it hardly began."""
    was_advised: bool = False
    """Suggest has been used in it. Nothing takes this back."""
    has_bank: bool = False
    """Its season gives each player a bank of extra time, and the computer a seat that has none."""
    language: str = ENGLISH
    """The language of its public posts and pictures."""
    closed_votes: tuple[tuple[Vote, Verdict], ...] = ()
    """Not stored: the next commit has their posts say how they closed."""

    @property
    def names(self) -> list[str]:
        return [seat.shown_name for seat in self.seats]

    @property
    def is_solo(self) -> bool:
        """Say whether the table has only one seat.

        Nobody waits for its player, so it has no clock and the channel hears only its end.
        """
        return self.size == 1

    @property
    def is_private(self) -> bool:
        """Say whether this is one person's game in their direct messages with the bot."""
        return self.guild_id == NO_SERVER

    @property
    def has_clock(self) -> bool:
        """Say whether turns fall due. They do not where no other person can be waiting."""
        return not (self.is_solo or self.is_private)

    @property
    def keeps_its_secrets(self) -> bool:
        """Say whether the game's exported record leaves out the setup.

        An export must not spoil a season's game, nor one that was ended over the head of someone
        who may yet reopen it.
        """
        if self.ending:
            return self.ending.by_silence or self.season_id is not None
        return self.closed_at is None

    @property
    def is_over_for_good(self) -> bool:
        """Say whether the game is over and can no longer be reopened."""
        return self.closed_at is not None and self.ending is None

    @property
    def awaited(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.call]

    @property
    def people(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def seat_owned_by(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.owner_id == user_id), None)

    def with_seat(self, seat: Seat) -> "Table":
        seats = tuple(seat if other.number == seat.number else other for other in self.seats)
        return replace(self, seats=seats)

    def with_call(self, seat: Seat, **changes: object) -> "Table":
        assert seat.call is not None
        return self.with_seat(replace(seat, call=replace(seat.call, **changes)))

    def vote_on(self, motion: str) -> Vote | None:
        return next((vote for vote in self.votes if vote.motion == motion), None)

    def with_vote(self, vote: Vote) -> "Table":
        return replace(
            self, votes=tuple(vote if other.id == vote.id else other for other in self.votes)
        )

    def without_votes(self, *motions: Motion, verdict: Verdict = "dropped") -> "Table":
        closed = tuple((vote, verdict) for vote in self.votes if vote.motion in motions)
        votes = tuple(vote for vote in self.votes if vote.motion not in motions)
        return replace(self, votes=votes, closed_votes=self.closed_votes + closed)

    def silent_in(self, vote: Vote) -> list[int]:
        answered = vote.ayes | vote.noes
        return [voter for voter in (*self.people, *vote.absentees) if voter not in answered]

    @property
    def voters(self) -> list[int]:
        """List everyone whose answer an open vote may wait for."""
        return [*self.people, *(voter for vote in self.votes for voter in vote.absentees)]

    def has_say_in(self, vote: Vote) -> list[int]:
        return list(dict.fromkeys([*self.people, *self.owners, *vote.absentees]))

    def votes_awaiting(self, user_id: int) -> list[Vote]:
        """List the open votes in which a person has a say and has not yet answered."""
        return [
            vote
            for vote in self.votes
            if user_id in self.has_say_in(vote) and user_id not in vote.ayes | vote.noes
        ]

    def exposed(self) -> "Table":
        """Return the table as one that no longer counts, since something hidden is known."""
        return replace(self, rated=False, why_unrated="exposed") if self.rated else self

    @property
    def owners(self) -> list[int]:
        """List the people whose seats the computer is keeping for them."""
        return [seat.owner_id for seat in self.seats if seat.owner_id]

    def name_of(self, user_id: int | None) -> str | None:
        """Find the name of anyone who has, or has had, a seat."""
        known = [seat.occupant for seat in self.seats] + [
            left.leaver for left in self.handovers[::-1]
        ]
        return next(
            (person.name for person in known if user_id and person.user_id == user_id), None
        )

    @property
    def cast(self) -> list[Occupant]:
        """List whoever has each seat, and then whoever left one. A leaver keeps their index."""
        return [*(seat.occupant for seat in self.seats), *(left.leaver for left in self.handovers)]

    def place_in_cast(self, turn: int, seat: int) -> int:
        """Find the index in `cast` of whoever had a seat when that turn was played."""
        for place, left in enumerate(self.handovers, len(self.seats)):
            if left.seat == seat and left.after_turn >= turn:
                return place
        return seat

    def occupant_at(self, turn: int, seat: int) -> Occupant:
        return self.cast[self.place_in_cast(turn, seat)]

    def names_at(self, turn: int) -> list[str]:
        return [self.occupant_at(turn, seat.number).shown_name for seat in self.seats]

    def successor_in(self, handover: Handover) -> Occupant:
        index = next(place for place, other in enumerate(self.handovers) if other is handover)
        later = [
            other.leaver for other in self.handovers[index + 1 :] if other.seat == handover.seat
        ]
        return later[0] if later else self.seats[handover.seat].occupant

    def claim_of(self, user_id: int) -> Handover | None:
        """Find the handover in which a person lost a seat that they may ask to have back."""
        found = [handover for handover in self.handovers if handover.leaver.user_id == user_id]
        has_one = self.seat_of(user_id) or self.seat_owned_by(user_id)
        return None if has_one or not found or found[-1].conceded else found[-1]

    @property
    def concessions(self) -> list[Handover]:
        """List the handovers in which a player conceded, earliest first."""
        return [handover for handover in self.handovers if handover.conceded]

    @property
    def conceded_seats(self) -> list[int]:
        """List the conceded seats, except those that another person has taken up since."""
        left = [
            (self.seats[handover.seat], handover.leaver.user_id) for handover in self.concessions
        ]
        return [seat.number for seat, user_id in left if seat.user_id in (None, user_id)]
