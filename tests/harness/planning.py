"""People who, whenever they are pinged, play and then queue three turns as a computer would."""

from bot.host.play import plans, retracing, snapshots


async def chosen(host, table, seat, level, rng):
    """Return what the computer would type for the turn that is due."""
    game = host.games[table.game]
    view = game.rules.view(await snapshots.present(host, table), seat.number)
    return ", ".join(game.computer.choose(view, level, rng))


def next_turns(game, state, seat, level, rng, rounds=plans.MOST_QUEUED):
    """Return what the computer would type for its next turns, if the others stood still."""
    planner, steps, seen = game.rules.PLANNER, [], set()
    state = planner.private_copy(game.rules.view(state, seat))
    while game.rules.waiting(state := planner.stand_still(state, seat)[0]):
        view = game.rules.view(state, seat)
        seen.add(game.rules.round_of(view))
        if len(seen) > rounds:
            break
        turn = game.computer.choose(view, level, rng)
        if "place Q" in turn and not view.position.quick_tile:
            break  # The computer imagines the tiles that are still face down, but a plan has none.
        for step in turn:
            state, _ = game.rules.apply(state, seat, step)
            steps.append(step)
    return ", ".join(steps)


async def _clear(world, member):
    """Clear what a stopped queue left in the draft and the plan."""
    seat = (await world.table()).seat_of(member.id)
    if seat.draft:
        await world.click(member, await world.slash(member, "game turn"), "Start over")
    if seat.plan.turns:
        card = await world.slash(member, "game plan", queue=False)
        if "Start over" in card.buttons:
            await world.click(member, card, "Start over")


async def queue(world, member, level, rng):
    """Queue the member's next turns, and return False if nothing can be queued.

    If a turn is due, it goes first and is played at once.
    """
    table = await world.table()
    game, seat = world.host.games[table.game], table.seat_of(member.id)
    state = await snapshots.present(world.host, table)
    if table.closed_at or not retracing.can_plan(game, game.rules.view(state, seat.number)):
        return False
    await _clear(world, member)
    turns = plans.MOST_QUEUED + 1 if seat.call else plans.MOST_QUEUED
    if steps := next_turns(game, state, seat.number, level, rng, turns):
        said = await world.said(member, "plan", steps=steps, queue=True)
        assert ("saved" if seat.call else "You have queued") in said, said
    return bool(steps)


async def play(world, member, level, rng):
    await _clear(world, member)
    table = await world.table()
    steps = await chosen(world.host, table, table.seat_of(member.id), level, rng)
    assert "saved" in await world.said(member, "play", steps=steps)


async def play_and_queue(world, member, level, rng, at_once=True):
    """Play a turn and queue the next: in one command, like "Queue and play now", or else in two."""
    if not (at_once and await queue(world, member, level, rng)):
        await play(world, member, level, rng)
        await queue(world, member, level, rng)
