"""Tribes & Prophecies at the table."""

from random import Random

import pytest

from bot.games import GAMES
from bot.host.clocks.pace import DAY
from bot.host.play.retracing import can_plan, retrace
from bot.store.models import Seat
from engine.tzolkin import rules
from engine.tzolkin.expansion.state import Fate
from engine.tzolkin.model.events import ProphecyScored
from engine.tzolkin.model.state import Player
from engine.tzolkin.wording.glossary import prophecies, tribes
from tests.harness import games, planning
from tests.harness.positions import expanded
from tests.harness.simulated.world import pinged

MINER = Player(corn=20, temples=(0, 4, 0), built=("civic_income",))
"""Is due a gold as income, and two from the temples."""


@pytest.fixture
def set_out(world, monkeypatch):
    """Begin with the last turn before the third Food Day, under Gold Shortage."""

    async def set_out(*players):
        last = len(players) - 1
        state = expanded(*players, prophecy="gold_shortage", day=21, food_days=2, seat=last)
        monkeypatch.setattr(rules, "start", lambda *_: state)
        return await world.start_game(len(players), expansion=True)

    return set_out


async def told(world, deed):
    before = len(world.posts())
    await deed
    return world.posts()[before:]


@pytest.mark.parametrize(
    ("options", "stored", "words"),
    [
        ({"seats": 5}, ["quick"], "up to 5, with quick actions\n"),
        (
            {"seats": 5, "quick": False},
            ["quick"],
            "Five players need quick actions, so they are on.",
        ),
        ({"expansion": True, "tribes": True}, ["expansion"], "with all of Tribes & Prophecies\n"),
        (
            {"tribes": True, "buildings": True},
            ["tribes", "buildings"],
            "tribes, with the new buildings",
        ),
        ({"prophecies": True}, ["prophecies"], "`docs/expansion.md`"),
    ],
)
async def test_the_lobby_says_what_is_on(world, options, stored, words):
    await world.slash(world.people[0], "tzolkin new", **options)
    assert list((await world.table()).options) == stored
    assert words in world.posts()[-1].text


async def test_the_lobby_links_the_page_on_sources_only_for_the_expansion(world):
    world.host.docs_url = "https://example.org/docs"
    await world.slash(world.people[0], "tzolkin new")
    await world.slash(
        world.people[1], "tzolkin new", other := world.guild.create_text_channel("b"), quick=True
    )
    assert "expansion" not in world.posts()[-1].text
    assert "(<https://example.org/docs/expansion.md>)" in world.posts(other)[-1].text


async def test_the_offer_of_a_thread_holds_four_guests_and_every_module(world):
    await world.slash(world.stranger, "tzolkin new")
    host, *guests = world.people
    modules = dict.fromkeys(["tribes", "prophecies", "buildings", "quick"], True)
    invite = " ".join(f"<@{guest.id}>" for guest in guests)
    offer = await world.slash(
        host, "tzolkin new", seats=5, pace="relaxed", invite=invite, **modules
    )
    await world.click(host, offer, "Open mine in a thread")
    [(table_id,)] = await world.host.store.rows("SELECT id FROM tables WHERE size = 5")
    table = await world.host.table(table_id)
    assert (list(table.options), table.people) == (
        list(modules),
        [member.id for member in world.people],
    )


async def test_the_secret_choice_shows_both_tribes_and_the_channel_none(real_pictures, world, deal):
    record = deal(games.BY_PLAYERS[5])
    setup, seated = rules.load_setup(bytes(record.setup)), await world.start_game(5, expansion=True)
    panel = await world.click(seated[0], world.posts()[-1], "Take my turn")
    assert all(tribes.tribe_text(Fate(tribe=tribe)) in panel.text for tribe in setup.tribes[:2])

    for seat, steps in record.turns[:4]:
        await world.said(seated[seat], "play", steps=steps)
    shown = await world.click(world.stranger, world.posts()[-1], "Tribes")
    public = [shown.stored.attachments[0]["description"], *(post.text for post in world.posts())]
    assert not [name for name in tribes.NAMES.values() if any(name in text for text in public)]

    seat, steps = record.turns[4]
    panel = await world.slash(seated[seat], "game play", steps=steps)
    kept = [tribes.tribe_text(Fate(tribe=steps.split()[1])) for _, steps in record.turns[:5]]
    for shown in (
        await world.click(world.stranger, world.posts()[-1], "Tribes"),
        await world.click(seated[seat], panel, "Tribes"),
    ):
        assert shown.pictures == ["tribes"]
        assert all(name in shown.stored.attachments[0]["description"] for name in kept)


async def test_a_base_game_offers_no_part_of_the_expansion(world):
    first, _ = await world.under_way()
    panel = await world.slash(first, "game turn")
    parts = {option["value"].partition("#")[0] for option in panel.lists["View…"]["options"]}
    assert not parts & {"tribes", "prophecies", "quick"}
    assert "Tribes" not in {**panel.buttons, **world.posts()[-1].buttons}
    assert "no such part" in await world.said(first, "board", part="prophecies")


async def test_a_food_day_pings_once_for_income_and_once_for_the_temples(world, set_out):
    first, second, last = await set_out(MINER, MINER, Player(corn=9))
    posts = await told(world, world.said(last, "play", steps="place P, end"))
    for member, answers in ((first, 1), (second, 1), (first, 2), (second, 2)):
        assert [post.pings for post in posts if post.pings] == [{member.id}]
        assert "answer a Food Day's toll" in posts[-1].text
        panel, before = await world.click(member, posts[-1], "Take my turn"), len(world.posts())
        for _ in range(answers):
            assert "Gold Shortage: will you take 1 gold for 1 corn?" in panel.text
            panel = await world.click(member, panel, "−1 corn")
        posts = world.posts()[before:]
    assert f"Gold Shortage is scored: {first.name} 0 VP for 3" in posts[-1].text


async def test_someone_who_walks_off_between_two_tolls_is_reminded(world, set_out):
    first, last = await set_out(MINER, Player(corn=9))
    await world.said(last, "play", steps="place P, end")
    assert not pinged(await told(world, world.said(first, "play", steps="accept")))
    assert first.id in pinged(await world.during(DAY))


async def test_a_toll_with_one_answer_is_taken_unasked_and_a_rewind_goes_past_it(world, set_out):
    pauper = Player(temples=(0, 4, 0), built=("civic_income",))
    first, last = await set_out(pauper, pauper)
    [post] = await told(world, world.said(last, "play", steps="place P, end"))
    assert (post.text.count("1 gold forgone"), post.pings) == (6, {first.id})
    assert "The gears turn to day 22" in post.text

    await world.said(last, "rewind")
    assert ((await world.table()).turn, await world.to_move()) == (0, last)
    assert "answer" not in world.posts()[-1].text


async def test_an_answer_sent_twice_pays_one_toll(world, set_out):
    first, last = await set_out(MINER, Player(corn=9))
    await world.said(last, "play", steps="place P, end")
    await world.said(first, "play", steps="accept")
    assert "same command a moment ago" in await world.said(first, "play", steps="accept")
    assert (await world.table()).turn == 2


async def test_tolls_can_be_queued_with_the_turn_after_them(world, set_out):
    first, last = await set_out(MINER, Player(corn=9))
    said = await world.said(
        first, "plan", steps="accept, accept, decline, place Y, end", queue=True
    )
    assert "You have queued" in said
    posts = await told(world, world.said(last, "play", steps="place P, end"))
    assert pinged(posts) == {last.id}
    assert (await world.table()).turn == 5


async def test_explain_this_and_the_rules_give_each_reader_their_own_numbers(world, set_out):
    other, mover = await set_out(Player(), Player().under(tribe="yumkaax"))
    panel = await world.slash(mover, "game turn")
    assert "0, 2, 5, 9, 13 corn" in (await world.choose(mover, panel, "View…", "Explain this")).text
    for member, fees in ((mover, "0, 2, 5, 9, 13 corn"), (other, "1, 3, 6, 10, 15 corn")):
        assert fees in (await world.slash(member, "tzolkin rules", topic="placing")).text

    market = await world.slash(world.stranger, "tzolkin rules", topic="market")
    assert "buying gold costs 5" in market.text
    lounge = world.guild.create_text_channel("lounge")
    assert "costs 5" not in (await world.slash(mover, "tzolkin rules", lounge, topic="market")).text


async def test_a_tile_that_is_looked_up_is_drawn_for_its_reader(real_pictures, world, set_out):
    other, yaluk = await set_out(Player(), Player().under(tribe="yaluk"))
    for member, meal in ((yaluk, "eats 2 corn less"), (other, "eats nothing")):
        card = await world.slash(member, "tzolkin rules", topic="Small Farm")
        assert meal in card.text
        assert meal in card.stored.attachments[0]["description"]


async def test_a_food_days_toll_is_final_in_the_game_but_not_in_a_plan(world, set_out):
    first, last = await set_out(MINER, Player(corn=9))
    income = await world.said(first, "plan")
    gift = await world.said(first, "plan", steps="accept")
    assert "This is your income" in income
    assert "This is the temples' gift" in gift
    assert "final" not in income + gift

    await world.said(last, "play", steps="place P, end")
    assert "1 gold for 1 corn? This is final." in await world.said(first, "turn")


async def test_a_plan_tells_what_the_prophecy_will_score_for_its_own_seat(world, set_out):
    *_, last = await set_out(Player(gold=6), Player(), Player(corn=9, gold=4))
    said = await world.said(last, "plan", steps="place P, end")
    assert "Gold Shortage: +6 VP for 4" in said
    assert "+13" not in said


@pytest.mark.parametrize("deal", games.EXPANSION_DEALS)
def test_every_seat_can_open_a_plan_after_any_turn(deal):
    game, scorings = GAMES["tzolkin"], 0
    for before, mover, step, state, _ in games.expansion_moves(deal):
        if rules.effect(before, mover, step).ends_turn and can_plan(game, rules.view(state, 0)):
            names = games.NAMES[: len(state.position.players)]
            for seat, name in enumerate(names):
                [events] = retrace(game, state, Seat(seat, 1, name)).told
                story = "\n".join(game.wording.narrate(events, names).lines)
                for scored in (event for event in events if isinstance(event, ProphecyScored)):
                    assert f"{prophecies.signed_points(scored.vp)} VP for" in story
                    scorings += 1
    assert scorings


async def test_people_who_queue_all_they_can_finish_a_game(world, deal):
    deal("expansion-1399")
    await world.start_game(3, expansion=True)
    rng = Random(0)
    while (table := await world.table()).closed_at is None:
        await world.env.advance_time(61)
        await planning.play_and_queue(world, await world.to_move(), "easy", rng)
        assert (await world.table()).turn > table.turn
    assert sum(post.text.count("(queued)") for post in world.posts()) > 10
