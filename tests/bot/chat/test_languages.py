"""Who reads which language."""

from unittest.mock import patch

import pytest

from bot.chat import registering
from bot.chat.ui import descriptions
from bot.host.clocks.pace import DAY
from bot.host.escaping import escaped
from bot.store.queries import languages as stored
from engine.language import call_in, speaking, tr
from tests.harness.simulated import touring


def say(language, message, **places):
    with speaking(language):
        return tr(message, **places)


def language_of(
    shown, label="Take my turn", among=("en", "de", "es-ES", "fr", "it", "pt-BR", "ja")
):
    """Tell a message's language by one of its buttons."""
    [found] = [language for language in among if say(language, label) in shown.buttons]
    return found


async def home_language(world, member):
    return language_of(await world.slash(member, "game help"), "Find a table")


async def choose_language(world, member, card, language):
    [title] = [title for title, menu in card.lists.items() if "language" in menu["custom_id"]]
    return await world.pick(member, card, title, language)


@pytest.fixture
async def mixed(world):
    """Start a game that a German opened with someone from Japan, and return the two."""
    german, japanese = world.people[:2]
    world.set_locale("de", german)
    world.set_locale("ja", japanese)
    await touring.start(world, "tzolkin")
    assert [answer async for answer in touring.play_out(world, until=2)]
    return german, japanese


@pytest.mark.parametrize(
    ("locale", "language"),
    [("fr", "fr"), ("es-419", "es-ES"), ("en-GB", "en"), ("pl", "en"), ("tlh", "en")],
)
async def test_private_answers_follow_discord_with_nothing_to_set(world, locale, language):
    world.set_locale(locale, world.stranger)
    assert await home_language(world, world.stranger) == language
    refusal = await world.said(world.stranger, "undo")
    assert (
        say(language, "There is no game in this channel. Open a table with {commands}.")[:15]
        in refusal
    )


async def test_a_setting_overrides_discord_and_can_be_taken_back(world):
    member = world.stranger
    world.set_locale("de", member)
    card = await world.slash(member, "game settings", language="it")
    assert language_of(card, "Type them in") == "it"
    await world.restart()
    assert await home_language(world, member) == "it"
    card = await choose_language(world, member, await world.slash(member, "game settings"), "auto")
    assert (language_of(card, "Type them in"), await home_language(world, member)) == ("de", "de")


async def test_an_unknown_language_is_refused_and_changes_nothing(world, mixed):
    german, _ = mixed
    card, before = await world.slash(german, "game settings"), await world.dump()
    table = await world.table()
    for control in ("set:language", f"language:{table.id}"):
        [answer] = await world.send_clicks((german, card, control, "../en"))
        assert "日本語" in answer.text
    assert await world.dump() == before


async def test_each_player_has_their_own_panel_and_the_channel_has_the_openers(world, mixed):
    german, japanese = mixed
    async for _ in touring.play_out(world, until=6):
        assert language_of(world.posts()[-1]) == "de"  # Whoever moved.
    for member, language in ((german, "de"), (japanese, "ja")):
        assert say(language, "Day {day}", day=3) in await world.said(member, "turn")
    [reminder] = await world.during(DAY // 2 + 60)
    assert language_of(reminder) == "de"


async def test_a_panel_that_comes_unasked_is_in_its_readers_language(world, mixed):
    german, japanese = mixed
    for _ in range(3):
        await world.try_move()
        mover = await world.to_move()
    panel = world.latest_for(mover)
    assert panel.is_private
    assert say("de" if mover is german else "ja", "Plan ahead") in panel.buttons
    await world.try_move()
    panel = world.latest_for(japanese if mover is german else german)
    assert say("ja" if mover is german else "de", "Plan ahead") in panel.buttons


async def test_pictures_follow_the_words(world, real_pictures, real_workers, mixed):
    german, japanese = mixed
    own = [
        await (await world.slash(member, "game board", part="icons")).file()
        for member in (german, world.stranger)
    ]
    assert own[0] != own[1]
    shared = await world.slash(world.stranger, "game board", part="icons", share=True)
    assert (await shared.file(), shared.is_private) == (own[0], False)
    assert await world.host.workers.call(tr, "Rematch") == "Rematch"
    with speaking("ja"):
        assert await world.host.workers.call(tr, "Rematch") == tr("Rematch")
    await world.slash(japanese, "game board", part="text", share=True)
    assert say("de", "Monuments on offer:") in "".join(post.text for post in world.posts()[-3:])
    assert say("ja", "Shared with the channel.") in [shown.text for shown in world.every_message()]


async def test_direct_messages_are_in_the_language_last_seen(world, mixed):
    _, japanese = mixed
    await world.slash(japanese, "game settings", direct_messages=True)
    await world.restart()
    assert [answer async for answer in touring.play_out(world, until=5)]
    assert language_of(world.direct_messages(japanese)[-1], "Settings", ["de", "ja"]) == "ja"
    world.set_locale("fr", japanese)
    await world.slash(japanese, "game help")
    await japanese.send_dm("?")
    assert language_of(world.direct_messages(japanese)[-1], "All commands") == "fr"


async def test_the_creator_changes_the_tables_language_once_and_nobody_else_can(world, mixed):
    german, japanese = mixed
    table = await world.table()
    card = await touring.press(world, german, await world.slash(german, "game turn"), "more")
    theirs = await touring.press(world, japanese, await world.slash(japanese, "game turn"), "more")
    assert not theirs.lists
    await world.send_clicks((japanese, theirs, f"language:{table.id}", "ja"))
    assert (await world.table()).language == "de"

    before = len(world.posts())
    await world.send_clicks(*[(german, card, f"language:{table.id}", "fr")] * 2)
    [notice] = world.posts()[before:]
    assert (language_of(notice), "Français" in notice.text, notice.pings) == ("fr", True, set())
    await world.try_move()
    assert language_of(world.posts()[-1]) == "fr"


async def test_a_lobbys_post_changes_in_place(world):
    opener = world.people[0]
    await world.slash(opener, "tikal new")
    await choose_language(world, opener, await world.slash(opener, "game turn"), "it")
    [lobby] = world.posts()
    assert language_of(lobby, "Add computer") == "it"


async def test_an_admins_choice_comes_before_the_openers(world):
    opener, elsewhere = world.people[0], world.guild.create_text_channel("elsewhere")
    world.set_locale("de", opener, world.manager)
    await world.said(opener, "admin", language="fr")
    assert await stored.of_server(world.host.store, world.guild.id) is None
    await world.slash(world.manager, "tables board", elsewhere)
    assert say("de", "## Open tables") in world.posts(elsewhere)[0].text

    assert "Français" in await world.said(world.manager, "admin", language="fr")
    await world.slash(opener, "tikal new")
    await world.during(120)
    assert language_of(world.posts()[-1], "Add computer") == "fr"
    assert say("fr", "## Open tables") in world.posts(elsewhere)[0].text

    await world.said(world.manager, "admin", language="auto")
    await world.slash(opener, "tikal new", elsewhere)
    assert [(await world.table(place)).language for place in (world.channel, elsewhere)] == [
        "fr",
        "de",
    ]


async def test_a_season_and_its_tables_have_its_language(world):
    world.set_locale("it", world.manager)
    await world.slash(world.manager, "season new", game="tikal", name="Spring", rounds=2, seats=2)
    [sheet] = world.posts()
    for member in world.people[:2]:
        await touring.press(world, member, sheet, "signup")
    assert say("it", "**Signed up: {count}**", count=2) in world.posts()[0].text
    await choose_language(
        world, world.manager, await world.slash(world.manager, "season status"), "pt-BR"
    )
    assert say("pt-BR", "**Signed up: {count}**", count=2) in world.posts()[0].text

    await world.slash(world.manager, "season start")
    [thread] = world.channel.threads
    assert say("pt-BR", "round {round}, table {number}", round=1, number=1) in thread.name
    assert language_of(world.posts(thread)[-1]) == "pt-BR"


async def test_what_is_stored_is_told_to_each_reader_in_their_own_language(world, mixed):
    german, japanese = mixed
    assert [answer async for answer in touring.play_out(world, until=4)]
    first = await world.to_move()
    await world.said(first, "rewind")
    assert say("de", "Day {day}", day=1) in world.posts()[-1].text
    await world.said(japanese, "leave")
    for member, language in ((german, "de"), (japanese, "ja")):
        with speaking(language):
            [name] = [seat.shown_name for seat in (await world.table()).seats if seat.computer]
        assert name != "Normal computer"
        assert escaped(name) in await world.said(member, "log")
    stored_text = str(await world.dump())
    assert "Normal computer" in stored_text
    assert say("de", "Day {day}", day=1) not in stored_text


async def test_a_queue_that_stopped_says_why_in_the_language_of_the_moment(world):
    first, second = await world.under_way()
    await world.said(second, "plan", steps="place S, end", queue=True)
    await world.said(first, "play", steps="place S, end")
    for language in ("de", "fr"):
        world.set_locale(language, second)
        assert say(language, "The start space is taken.") in await world.said(second, "turn")


async def test_erasing_takes_the_language_too(world):
    member = world.stranger
    await world.slash(member, "game settings", language="de")
    await touring.press(world, member, await world.slash(member, "game forget-me"), "forget")
    assert not (await world.dump())["languages"]


async def test_a_changed_translation_is_sent_to_discord(world):
    def corrected(english):
        return {"de": f"{call_in('de', descriptions.translated, english)[:90]}!"}

    tree = world.env.bot.tree
    with patch.object(descriptions, "_by_locale", corrected):
        await registering.register(tree, world.host.store)
    command, *_ = await tree.fetch_commands()
    assert command.to_dict()["description_localizations"]["de"].endswith("!")
