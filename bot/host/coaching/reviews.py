"""Working out a finished game's review: once, a job at a time, beside computers' turns."""

import asyncio
from typing import NamedTuple

from msgspec import Raw

from bot.host.host import Host
from bot.host.jobs.tasks import Tasks
from bot.host.play import views
from bot.host.refusals import Refusal
from bot.store.models import Table
from bot.store.queries import coaching, history
from engine import record, review, reviewing
from engine.coach import AnyCoach
from engine.game import Result, Turn
from engine.language import tr
from engine.review import Moment, Review
from engine.reviewing import Findings, Job


class Reviewing(NamedTuple):
    table: Table
    coach: AnyCoach
    moments: list[Moment]
    result: Result | None
    findings: Findings

    @property
    def jobs(self) -> list[Job]:
        return reviewing.jobs(self.coach, self.moments, self.findings)

    @property
    def is_done(self) -> bool:
        return not self.jobs

    @property
    def review(self) -> Review:
        players, found = len(self.table.seats), self.findings
        return Review.of(players, self.moments, found.verdicts, self.result, found.outlooks)


def has_review(host: Host, table: Table) -> bool:
    return table.status == "finished" and host.games[table.game].computer.COACH is not None


async def load(host: Host, table: Table) -> Reviewing:
    game = host.games[table.game]
    if (coach := game.computer.COACH) is None:
        raise Refusal(
            tr(
                "{title} has no reviews. `/game log` shows what was played.",
                title=game.wording.TITLE,
            )
        )
    if table.closed_at is None:
        raise Refusal(tr("A game can be reviewed once it is over."))
    if table.status != "finished":
        raise Refusal(tr("This game was ended early, so it has no review."))
    turns = [
        Turn(turn.seat, turn.steps)
        for turn in await history.turns(host.store, table.id, 1, table.turn)
    ]
    setup = Raw(await history.setup(host.store, table.id))
    played = record.Record(table.game, len(table.seats), setup, turns)
    try:
        moments, result = await asyncio.to_thread(review.moments, game.rules, played)
    except record.BadRecord as error:
        raise Refusal(tr("This game's stored turns are damaged, so it has no review.")) from error
    if result:
        result = await views.itemised(host, table, result.with_conceded(table.conceded_seats))
    return Reviewing(table, coach, moments, result, await coaching.findings(host.store, table.id))


async def advanced(host: Host, work: Reviewing, asker_id: int | None = None) -> Reviewing:
    """Do one more job, unless someone else who waits for this review has just done it."""
    table_id, people = work.table.id, [asker_id] if asker_id else []
    # The asker waits for their own other reviews first, so as not to hold this one up for others.
    async with host.lock(("reviewer", asker_id)), host.lock(("review", table_id)):
        stored = await coaching.findings(host.store, table_id)
        if stored != work.findings:
            return work._replace(findings=stored)
        job = work.jobs[0]
        answer = await host.workers.call_last(job.function, *job.arguments, people=people)
        work = work._replace(findings=job.keep(stored, answer))
        await host.store.transaction(coaching.keep_findings(table_id, work.findings, work.is_done))
    return work


class Reviews:
    """Finishes the reviews for which nobody is waiting any more, such as after a restart."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._tasks: Tasks[int] = Tasks("Reviewing table", self._finish)
        self.wake, self.close = self._tasks.wake, self._tasks.close

    async def resume(self) -> None:
        for table_id in await coaching.unfinished_reviews(self._host.store):
            self.wake(table_id)

    async def _finish(self, table_id: int) -> None:
        work = await load(self._host, await self._host.table(table_id))
        while not work.is_done:
            work = await advanced(self._host, work)
