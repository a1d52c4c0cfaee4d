"""Review: worked out once, with progress, and carried on after a restart."""

import pytest

from bot.chat.ui.reply import Reply
from bot.host.coaching import reviews
from bot.store.queries import coaching
from engine.coach import Verdict


@pytest.fixture
def jobs(world, monkeypatch):
    """The turns that the coach is asked to judge."""
    call, asked = world.host.workers.call_last, []

    def counted(function, *arguments, people):
        asked.extend(it.number for it in arguments[1] if hasattr(it, "steps"))
        return call(function, *arguments, people=people)

    monkeypatch.setattr(world.host.workers, "call_last", counted)
    return asked


async def nearly_reviewed(world, skip_to, left):
    """A finished game, of whose review only the last turns are still to do."""
    seated = await skip_to(-1, "game-4368")
    await world.move()
    work = await reviews.load(world.host, await world.table())
    done = [Verdict(40) if it.steps[-1] == "end" else None for it in work.moments[:-left]]
    await world.host.store.transaction(coaching.keep_verdicts(work.table.id, done, False))
    return seated, len(work.moments)


async def test_two_who_ask_at_once_see_progress_and_share_the_work(
    world, play_to, jobs, monkeypatch
):
    first, second = await play_to(9, "game-4368")
    await world.said(second, "leave", concede=True)
    shown, show = [], Reply.show

    async def noted(reply, card):
        shown.append(getattr(card.items[0], "content", ""))
        await show(reply, card)

    monkeypatch.setattr(Reply, "show", noted)
    finale = world.posts()[-1]
    cards = await world.send_clicks(
        *((it, finale, finale.buttons["Review"]) for it in (first, second))
    )
    assert jobs == list(range(1, 10))
    assert sum("judged 4 of its 9 turns" in it for it in shown) == 2
    for card, member in zip(cards, (first, second), strict=True):
        assert (card.is_private, card.pictures[0]) == (True, "chart")
        assert f"These turns cost {member.name} the most" in card.text
        assert card.text.count("Better:") == len(card.pictures) - 1 > 0

    other = await world.choose(first, cards[0], "Whose turns?", second.name)
    asked = await world.slash(world.stranger, "game review", player=second)
    assert other.text == asked.text == cards[1].text
    assert len(jobs) == 9


async def test_a_restart_finishes_a_review_that_nobody_is_waiting_for(world, skip_to):
    (first, _), turns = await nearly_reviewed(world, skip_to, left=6)
    await world.restart()
    assert len(await coaching.verdicts(world.host.store, (await world.table()).id)) == turns
    assert not await coaching.unfinished_reviews(world.host.store)
    await world.slash(world.stranger, "tikal new")  # A new lobby does not hide the game.
    assert f"{first.name} the most" in await world.said(first, "review")


async def test_the_work_goes_on_if_its_card_cannot(world, skip_to, monkeypatch):
    (first, _), turns = await nearly_reviewed(world, skip_to, left=2)
    monkeypatch.setattr("bot.chat.cards.review._PATIENCE", 0)
    card = await world.click(first, await world.slash(first, "game turn"), "Review")
    assert len(await coaching.verdicts(world.host.store, (await world.table()).id)) == turns
    assert "average turn" in (await world.click(first, card, "Refresh")).text


async def test_what_cannot_be_reviewed_says_why(world):
    first, second = await world.start_game()
    assert "once it is over" in await world.said(first, "review")
    await world.said(world.manager, "end")
    assert "ended early" in await world.said(first, "review")
    assert "did not play" in await world.said(first, "review", player=world.stranger)
    await world.start_game()
    await world.said(second, "leave", concede=True)
    assert "before there was anything" in await world.said(first, "review")
    await world.start_game(game="tikal")
    assert "Tikal has no reviews" in await world.said(first, "review")
