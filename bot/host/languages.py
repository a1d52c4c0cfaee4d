"""Who reads which language: a person, a table's channel, or a server."""

from contextlib import suppress

from msgspec.structs import replace

from bot.host.host import Host
from bot.host.person import Person
from bot.host.refusals import Refusal
from bot.store.models import Table
from bot.store.queries import languages as stored
from bot.store.queries.listings import Board
from bot.store.queries.outbox import About, News
from bot.store.statements import NotSaved
from engine.language import LANGUAGES, current, served, tr
from engine.phrasing import either

AUTOMATIC = "auto"
"""The choice that takes back a person's or a server's own language."""


def checked(language: str) -> str:
    if language not in LANGUAGES:
        choices = either(LANGUAGES.values())
        raise Refusal(tr("I do not speak that language. Choose {choices}.", choices=choices))
    return language


async def of_visitor(host: Host, user_id: int, locale: str) -> str:
    """Return the language for someone who is here now, and note it for their direct messages."""
    reading, seen = await stored.of_person(host.store, user_id), served(locale)
    if seen != reading.seen:
        with suppress(NotSaved):  # A full disk must not stop them from looking at their games.
            await host.store.transaction(stored.keep_seen(user_id, seen))
    return reading.chosen or seen


async def of_person(host: Host, user_id: int) -> str:
    reading = await stored.of_person(host.store, user_id)
    return reading.chosen or reading.seen


async def of_table(host: Host, table: Table) -> str:
    """Return the language of a table's posts. In a direct message, it is its one reader's."""
    if table.is_private and table.people:
        return await of_person(host, table.people[0])
    return table.language


async def of_board(host: Host, board: Board) -> str:
    return await stored.of_server(host.store, board.guild_id) or board.language


async def for_server(host: Host, guild_id: int) -> str:
    """Return the language for something new and public: the server's choice, or the asker's."""
    return await stored.of_server(host.store, guild_id) or current()


async def choose_own(host: Host, user_id: int, language: str) -> None:
    chosen = None if language == AUTOMATIC else checked(language)
    await host.store.transaction(stored.keep_chosen(user_id, chosen))


async def choose_for_server(host: Host, guild_id: int, language: str) -> None:
    chosen = None if language == AUTOMATIC else checked(language)
    await host.store.transaction(stored.keep_for_server(guild_id, chosen))
    host.on_listing(guild_id)


def may_choose_for(table: Table, person: Person) -> bool:
    """Say whether someone may change a table's language.

    Its creator and admins may. So may any player, once the creator has no seat there.
    """
    if table.is_private or table.closed_at is not None:
        return False
    if person.is_manager or person.id == table.creator_id:
        return True
    return person.id in table.people and table.creator_id not in table.people


async def choose_for_table(host: Host, table_id: int, person: Person, language: str) -> str:
    async with host.locked(table_id) as table:
        if table.closed_at is not None:
            raise Refusal(tr("This game is over."))
        if not may_choose_for(table, person):
            raise Refusal(
                tr(
                    "Only the table's creator, or someone with Manage Channels, can change its "
                    "language."
                )
            )
        if checked(language) != table.language:
            news = News("language", about=About(by=person.occupant))
            told = News("lobby") if table.status == "lobby" else news
            await host.commit(replace(table, language=language), news=[told])
    return tr("The language of this table's posts is now {language}.", language=LANGUAGES[language])
