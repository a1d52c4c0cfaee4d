"""The `/game` commands that ask the table."""

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.cards import lists
from bot.chat.commands import opening
from bot.chat.commands.slash import as_typed, slash
from bot.chat.ui.reply import Reply
from bot.host.refusals import Refusal
from bot.host.voting import votes
from bot.store.models import Motion
from bot.store.queries import listings, tables
from bot.store.queries.listings import Brief
from engine.language import mark, tr


async def _propose(reply: Reply, motion: Motion) -> None:
    table = await reply.table_here()
    await reply.say(await votes.ask(reply.host, table.id, reply.person, motion))


@slash(mark("Ask the other players to pause this game; an admin pauses it at once"))
async def pause(reply: Reply) -> None:
    await _propose(reply, "pause")


@slash(mark("Ask the other players to resume this game; an admin resumes it at once"))
async def resume(reply: Reply) -> None:
    await _propose(reply, "resume")


@slash(mark("Ask to stop the whole game, not just your turn; an admin stops it at once"))
async def end(reply: Reply) -> None:
    await _propose(reply, "end")


@slash(mark("Go back to before your last turn, if the others agree"), meanings=as_typed)
async def rewind(reply: Reply) -> None:
    table = await reply.table_here()
    await reply.say(await votes.ask_to_rewind(reply.host, table.id, reply.person))


async def _movable(reply: Reply) -> list[Brief]:
    """Return the games that this person may move, with parked games first."""
    store = reply.host.store
    found = await listings.briefs(store, reply.interaction.guild_id or 0)
    if not reply.manages_server:
        own = set(await tables.of_person(store, reply.person.id))
        found = [table for table in found if table.id in own]
    started = [table for table in found if table.status != "lobby"]
    return sorted(started, key=lambda table: (table.parked != "channel", table.id))


async def _games(reply: Reply, typed: str) -> list[Choice[str]]:
    return lists.choices(reply.host, reply.interaction, await _movable(reply), typed)


@slash(mark("Bring one of your games to this channel"), pick={"game": _games})
@app_commands.describe(game=mark("Which one, if you have several"))
async def move(reply: Reply, game: Range[str, 1, 100] | None = None) -> None:
    await opening.require_usable(reply)
    games = await _movable(reply)
    if game is None:
        own = [table for table in games if reply.person.id in table.people]
        found = [table for table in own if table.parked == "channel"] or own
    else:
        found = [table for table in games if str(table.id) == game]
    if len(found) != 1:
        raise Refusal(
            tr("Say which game: choose it from the list under `game`.")
            if games
            else tr("You have no game in this server to move.")
        )
    person = reply.person._replace(is_manager=reply.manages_server)
    here = reply.interaction.channel_id or 0
    await reply.say(await votes.ask_to_move(reply.host, found[0].id, person, here))


async def move_here(reply: Reply, table_id: int) -> None:
    """Do as `/game move` does, for a game that was tapped in a list."""
    await move.handle(reply, game=str(table_id))


COMMANDS = (rewind, pause, resume, move, end)
