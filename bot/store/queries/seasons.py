"""A season as it is stored: one record, so that every change to it is all or nothing.

Fields keep their names for ever, and new ones need defaults.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from bot.store.database import DamagedRow, Store, as_json
from bot.store.models import KeptMessage, new_nonce
from bot.store.names import shown
from bot.store.statements import Statement
from engine.language import ENGLISH

Out: TypeAlias = Literal["", "withdrew", "removed", "absent", "silent"]
"""The absent were not in the server, or could not see the channel, at the last pairing.

The silent ran out of time in a game, and have not said since that they are still playing.
"""
PostKind: TypeAlias = Literal[
    "round",
    "final",  # The season's last post, with its champion.
    "over",  # The same news, for whoever was asleep.
    "removed",
    "held up",
    "stuck",
    "silent",
    "released",
    "corrected",
    "finalists",
]
_LATEST = 40


class Entrant(Struct, frozen=True, omit_defaults=True):
    user_id: int | None
    name: str
    out: Out = ""
    """Why they are not being paired, if they are not."""

    @property
    def shown_name(self) -> str:
        return shown(self.name, self.user_id)

    @property
    def has_left(self) -> bool:
        """Say whether they are out by choice or by a ruling, and so cannot win."""
        return self.out in ("withdrew", "removed")


class Finish(Struct, frozen=True, omit_defaults=True):
    """How one seat's result counts in the season."""

    place: int
    score: float
    forfeit: bool = False


class Ruling(Struct, frozen=True, omit_defaults=True):
    """The organiser's decision on a game that was ended early."""

    is_draw: bool = False
    forfeit: int | None = None
    """The entrant who forfeits."""


class Pairing(Struct, frozen=True, omit_defaults=True):
    round: int
    number: int
    """Both count from 1."""
    entrants: tuple[int, ...]
    """By seat, as their places in the season's list."""
    table_id: int | None = None
    attempted_at: float | None = None
    """When a thread was last asked for."""
    finishes: tuple[Finish, ...] = ()
    closed_at: float | None = None
    """When the game closed from which `finishes` were taken. That game may be reopened."""
    ruling: Ruling = Ruling()
    reported: str = ""
    """The delay of which the season's channel was last told."""
    settled_at: float | None = None
    is_released: bool = False
    """It was counted as things stood, and its game went on outside the season."""
    correction: tuple[Finish, ...] = ()
    """What an organiser has put in place of `finishes`."""
    timed_out: tuple[int, ...] = ()
    """The entrants whose seats the computer took because their time had run out."""
    is_final: bool = False

    @property
    def key(self) -> tuple[int, int]:
        return self.round, self.number

    @property
    def result(self) -> tuple[Finish, ...]:
        return self.correction or self.finishes

    @property
    def is_running(self) -> bool:
        return self.table_id is not None and not self.finishes


class Post(Struct, frozen=True):
    """A message that the season owes its channel."""

    kind: PostKind
    round: int = 0
    number: int = 0
    people: tuple[int, ...] = ()
    """Those whom it has yet to ping."""
    nonce: str = field(default_factory=new_nonce)
    attempted_at: float | None = None
    is_told: bool = False
    """The channel has had this news, so it is sent again only to ping."""
    is_relayed: bool = False
    """The organiser has had it in a direct message, since the channel is lost."""


class Sheet(KeptMessage, frozen=True):
    """The message on which people sign up."""

    is_current: bool = False


class Season(Struct, frozen=True):
    id: int
    guild_id: int
    channel_id: int
    organiser_id: int | None
    game: str
    name: str
    rounds: int
    pace: str
    seats: int
    options: dict[str, str]
    status: Literal["sign-up", "playing", "finished", "ended"] = "sign-up"
    round: int = 0
    """The latest round that has been paired."""
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    sheet: Sheet = field(default_factory=Sheet)
    owed: tuple[Post, ...] = ()
    stuck: str = ""
    """Why its tables cannot be opened: a `NoThread`'s reason, or English from release 0.2."""

    # The defaults below are the terms of the seasons that were stored before they existed.
    is_league: bool = False
    """All its games are drawn at the start, as one round."""
    at_a_time: int = 0
    """How many games of a league one person plays at once. 0 is all of them."""
    has_bank: bool = False
    has_final: bool = False
    takes_latecomers: bool = False
    starts_at: float | None = None
    ends_at: float | None = None
    """The end of its last day. Only a final is played after that."""
    final_at: float | None = None
    finalists: tuple[int, ...] = ()
    """Once the other games are over: when the final begins, and who was last announced for it."""
    champions: tuple[int, ...] | None = None
    """Fixed when it closes, so that a later erasure crowns nobody else."""
    language: str = ENGLISH

    @property
    def is_live(self) -> bool:
        return self.status in ("sign-up", "playing")

    @property
    def current(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == self.round]

    @property
    def final(self) -> Pairing | None:
        return next((pairing for pairing in self.pairings[-1:] if pairing.is_final), None)

    @property
    def has_rounds_left(self) -> bool:
        if self.final or self.final_at:
            return False
        return self.round < (1 if self.is_league else self.rounds)

    @property
    def takes_entrants(self) -> bool:
        if self.status == "playing":
            return self.takes_latecomers and self.has_rounds_left
        return self.status == "sign-up"

    def pairing_at(self, round_: int, number: int) -> Pairing | None:
        return next((each for each in self.pairings if each.key == (round_, number)), None)

    def people_at(self, pairing: Pairing) -> list[int | None]:
        return [self.entrants[entry].user_id for entry in pairing.entrants]

    def entry_of(self, user_id: int) -> int | None:
        return next(
            (entry for entry, entrant in enumerate(self.entrants) if entrant.user_id == user_id),
            None,
        )

    def with_entrant(self, entry: int, **changes: object) -> "Season":
        changed = replace(self.entrants[entry], **changes)
        return replace(
            self, entrants=(*self.entrants[:entry], changed, *self.entrants[entry + 1 :])
        )

    def with_pairing(self, pairing: Pairing, **changes: object) -> "Season":
        pairings = (
            replace(other, **changes) if other.key == pairing.key else other
            for other in self.pairings
        )
        return replace(self, pairings=tuple(pairings))

    def owing(
        self, kind: PostKind, people: Iterable[int | None] = (), about: Pairing | None = None
    ) -> "Season":
        round_, number = about.key if about else (self.round, 0)
        post = Post(kind, round_, number, tuple(dict.fromkeys(filter(None, people))))
        return replace(self, owed=(*self.owed, post))

    def with_stale_sheet(self) -> "Season":
        return replace(self, sheet=replace(self.sheet, is_current=False))


def _decoded(season_id: int, record: str) -> Season:
    try:
        return msgspec.json.decode(record, type=Season)
    except msgspec.DecodeError as error:
        raise DamagedRow(f"season {season_id} is damaged ({error})") from error


async def _found(store: Store, rest: str, *values: object) -> list[Season]:
    """Load the seasons that match. One that is damaged is left out, so that it stops no other."""
    found = []
    for row in await store.rows(f"SELECT id, record FROM seasons WHERE {rest}", *values):
        with suppress(DamagedRow):
            found.append(_decoded(*row))
    return found


async def load(store: Store, season_id: int) -> Season | None:
    rows = await store.rows("SELECT id, record FROM seasons WHERE id = ?", season_id)
    return _decoded(*rows[0]) if rows else None


async def damaged_in(store: Store, guild_id: int) -> list[int]:
    """List the server's unfinished seasons that cannot be read."""
    rows = await store.rows("SELECT id FROM seasons WHERE guild_id = ? AND is_busy", guild_id)
    sound = {season.id for season in await busy_in(store, guild_id)}
    return [season_id for (season_id,) in rows if season_id not in sound]


async def latest_in(store: Store, guild_id: int) -> list[Season]:
    """Load a server's latest seasons: those that have work left, and then the most recent."""
    return await _found(
        store, f"guild_id = ? ORDER BY is_busy DESC, id DESC LIMIT {_LATEST}", guild_id
    )


async def busy_in(store: Store, guild_id: int) -> list[Season]:
    return await _found(store, "guild_id = ? AND is_busy ORDER BY id", guild_id)


async def entered_by(store: Store, guild_id: int, user_id: int) -> list[Season]:
    found = await _found(store, "guild_id = ? AND instr(record, ?) ORDER BY id", guild_id, user_id)
    return [season for season in found if season.entry_of(user_id) is not None]


async def busy_servers(store: Store) -> list[int]:
    return [
        guild_id
        for (guild_id,) in await store.rows("SELECT DISTINCT guild_id FROM seasons WHERE is_busy")
    ]


async def naming(store: Store, user_id: int) -> list[int]:
    """List the seasons whose records may hold a user's id. Some may match by chance."""
    return [
        season_id
        for (season_id,) in await store.rows(
            "SELECT id FROM seasons WHERE instr(record, ?)", user_id
        )
    ]


async def highest_id(store: Store) -> int:
    return int((await store.rows("SELECT coalesce(max(id), 0) FROM seasons"))[0][0])


def save(season: Season) -> Statement:
    is_busy = season.is_live or bool(season.owed) or not season.sheet.is_current
    values = (season.id, season.guild_id, is_busy, as_json(season))
    return Statement("REPLACE INTO seasons VALUES (?, ?, ?, ?)", values)
