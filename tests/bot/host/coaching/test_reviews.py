"""Review: worked out once, with progress, and carried on after a restart."""

import re

import pytest

from bot.chat.ui.reply import Reply
from bot.host.coaching import reviews
from bot.store.queries import coaching
from engine.coach import Verdict
from engine.reviewing import Findings


@pytest.fixture
def jobs(world, monkeypatch):
    """Record the turns that the coach screens, by number, and its other jobs, by name."""
    call, asked = world.host.workers.call_last, []

    def counted(function, *arguments, people):
        if function.__name__ == "judged":
            asked.extend(moment.number for moment in arguments[1])
        elif function.__name__ != "movie":
            asked.append(function.__name__)
        return call(function, *arguments, people=people)

    monkeypatch.setattr(world.host.workers, "call_last", counted)
    return asked


async def nearly_reviewed(world, skip_to, left):
    """Finish a game, and store a review of all but its last turns."""
    seated = await skip_to(-1, "game-4368")
    await world.move()
    work = await reviews.load(world.host, await world.table())
    done = [Verdict(40) if moment.steps[-1] == "end" else None for moment in work.moments[:-left]]
    await world.host.store.transaction(
        coaching.keep_findings(work.table.id, Findings(tuple(done)), False)
    )
    return seated, len(work.moments)


async def screened(world):
    return len((await coaching.findings(world.host.store, (await world.table()).id)).verdicts)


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
        *((member, finale, finale.buttons["Review"]) for member in (first, second))
    )
    done = list(jobs)
    assert done == [*range(1, 10), *["check"] * done.count("check"), "outlooks"]
    assert sum("judged 4 of its 9 turns" in text for text in shown) == 2
    assert any("have done 1 of" in text for text in shown)
    for card, member in zip(cards, (first, second), strict=True):
        assert (card.is_private, card.pictures) == (True, ["chart"])
        assert f"cost {member.name} the most" in card.text

    other = await world.choose(first, cards[0], "Whose turns?", second.name)
    asked = await world.slash(world.stranger, "game review", player=second)
    assert other.text == asked.text == cards[1].text
    assert jobs == done


async def test_turns_are_shown_one_at_a_time_and_lead_to_what_if(world, skip_to):
    (first, second), _ = await nearly_reviewed(world, skip_to, left=14)
    overview = await world.slash(first, "game review")
    assert re.match(rf"{first.name} finished .+ VP (behind|ahead of) {second.name}", overview.text)
    assert "temples" in overview.text
    assert "The starting tiles" in overview.text
    labels = [label for label in overview.buttons if label.startswith("Day")]
    card = await world.click(first, overview, labels[0])
    day, points = re.fullmatch(r"(Day \d+) · −(\d+) VP", labels[0]).groups()
    assert f"{day} cost about {points} points" in card.text
    assert (card.text.count("Better:"), len(card.text) < 900) == (1, True)
    assert [name.partition("_")[0] for name in card.pictures] == ["better"]
    for label in labels[1:]:
        card = await world.click(first, card, "Next")
        assert label.partition(" ·")[0] in card.text
    assert "Next" not in card.buttons
    card = await world.tap(first, card, "Overview", labels[0], "What if")
    assert f"What if · {day} · You move for {first.name}" in card.text


async def test_a_game_with_no_clear_mistake_is_said_to_have_none(world, skip_to):
    (first, _), _ = await nearly_reviewed(world, skip_to, left=1)
    texts = [await world.said(first, "review", player=who) for who in await world.seated()]
    assert any("no clear mistakes" in text for text in texts)


async def test_a_restart_finishes_a_review_that_nobody_is_waiting_for(world, skip_to):
    (first, _), turns = await nearly_reviewed(world, skip_to, left=6)
    await world.restart()
    assert await screened(world) == turns
    assert not await coaching.unfinished_reviews(world.host.store)
    await world.slash(world.stranger, "tikal new")  # A new lobby does not hide the game.
    assert f"{first.name} finished" in await world.said(first, "review")


async def test_the_work_goes_on_if_its_card_cannot(world, skip_to, monkeypatch):
    (first, _), turns = await nearly_reviewed(world, skip_to, left=2)
    monkeypatch.setattr(world.host, "review_patience", 0)
    card = await world.click(first, await world.slash(first, "game turn"), "Review")
    assert await screened(world) == turns
    assert "finished" in (await world.click(first, card, "Refresh")).text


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
