"""The `/game` commands that change who plays, where, and whether."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.cards import lists
from bot.chat.commands import admin, opening
from bot.chat.ui import limits
from bot.chat.ui.reply import Reply, answer
from bot.host.host import Host
from bot.host.refusals import Refusal, require_under_way
from bot.host.tables import lobby, seating
from bot.host.voting import votes
from bot.store import tables
from bot.store.models import Motion, Occupant, Seat, Table
from engine.vocabulary import either, fold
from renderer.palette import SEATS

_BY_VOTE: dict[Motion, str] = {
    "pause": "Pause the game: by vote, or at once for admins",
    "resume": "Carry on a paused game: by vote, or at once for admins",
    "end": "Stop the whole game for good: by vote, or at once for admins",
}


def _successor(
    host: Host, table: Table, substitute: discord.User | None, level: str | None
) -> Occupant:
    if substitute is None:
        return seating.computer(host, table, level)
    if level:
        raise Refusal("Name a `substitute` or a `computer`, but not both.")
    if substitute.bot:
        raise Refusal(f"{substitute.mention} is a bot. For my own players, use `computer`.")
    member: discord.abc.User = substitute
    if not isinstance(member, discord.Member):
        raise Refusal(f"{substitute.mention} is not in this server.")
    return Occupant(substitute.id, substitute.display_name)


def _seat_label(seat: Seat) -> str:
    return f"{seat.name} ({SEATS[seat.number].name.lower()})"


def _named_seat(table: Table, typed: str) -> Seat:
    """By colour, mention or name, so that it works for someone who has left the server."""
    wanted = fold(typed).strip().removeprefix("@").replace("<@!", "<@")
    for spell in (
        lambda seat: SEATS[seat.number].name,
        lambda seat: f"<@{seat.user_id or seat.owner_id}>",
        _seat_label,
        lambda seat: seat.name,
    ):
        if len(found := [seat for seat in table.seats if fold(spell(seat)) == wanted]) == 1:
            return found[0]
    players = either([limits.escaped(_seat_label(seat)) for seat in table.seats])
    raise Refusal(f"I do not know which seat that is. Choose {players} from the list.")


async def _movable(host: Host, guild_id: int, user_id: int, is_admin: bool) -> list[Table]:
    """Parked games first."""
    ids = await (
        tables.open_in_guild(host.store, guild_id)
        if is_admin
        else tables.of_person(host.store, user_id)
    )
    found = [await host.table(table_id) for table_id in ids]
    here = [it for it in found if it.guild_id == guild_id and it.status != "lobby"]
    return sorted(here, key=lambda table: table.parked != "channel")


async def _move(reply: Reply, chosen: str | None) -> None:
    host, is_admin = reply.host, reply.manages_server
    games = await _movable(host, reply.guild_id, reply.person.id, is_admin)
    if chosen is None:
        own = [table for table in games if table.seat_of(reply.person.id)]
        found = [table for table in own if table.parked == "channel"] or own
    else:
        found = [table for table in games if str(table.id) == chosen]
    if len(found) != 1:
        raise Refusal(
            "Say which game: choose it from the list under `game`."
            if games
            else "You have no game in this server to move."
        )
    await opening.require_usable(reply)
    person, here = reply.person._replace(is_manager=is_admin), reply.interaction.channel_id or 0
    await reply.say(await votes.ask_to_move(host, found[0].id, person, here))


def _add_vote(group: app_commands.Group, host: Host, motion: Motion) -> None:
    @group.command(name=motion, description=_BY_VOTE[motion])
    async def propose(interaction: discord.Interaction) -> None:
        async def handle(reply: Reply) -> None:
            table = await reply.table_here()
            await reply.say(await votes.ask(host, table.id, reply.person, motion))

        await answer(host, interaction, handle)


def add_commands(group: app_commands.Group, host: Host) -> None:
    every_level = {level: None for game in host.games.values() for level in game.computer.LEVELS}
    levels = app_commands.choices(computer=[Choice(name=it, value=it) for it in every_level])
    successors = app_commands.describe(
        substitute="The person who takes the seat",
        computer="Or the level of the computer that takes it (normal)",
    )

    @group.command(description="Hand your seat to a substitute or to the computer")
    @levels
    @successors
    async def leave(
        interaction: discord.Interaction,
        substitute: discord.User | None = None,
        computer: str | None = None,
    ) -> None:
        async def handle(reply: Reply) -> None:
            table = await reply.table_here()
            if table.status == "lobby":
                await reply.say(await lobby.leave(host, table.id, reply.person))
                return
            successor = _successor(host, table, substitute, computer)
            await reply.say(await seating.leave(host, table.id, reply.person, successor))

        await answer(host, interaction, handle)

    @group.command(name="replace", description="Hand an overdue player's seat to someone else")
    @app_commands.describe(player="Whose seat")
    @levels
    @successors
    async def replace_(
        interaction: discord.Interaction,
        player: Range[str, 1, 100],
        substitute: discord.User | None = None,
        computer: str | None = None,
    ) -> None:
        async def handle(reply: Reply) -> None:
            table, person = await reply.table_here(), reply.person
            require_under_way(table)
            seat = _named_seat(table, player)
            if seat.owner_id == person.id and not (substitute or computer):
                await reply.say(await seating.reclaim(host, table.id, person))
                return
            successor = _successor(host, table, substitute, computer)
            await reply.say(await seating.ask(host, table.id, person, seat.number, successor))

        await answer(host, interaction, handle)

    @replace_.autocomplete("player")
    async def seats(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        table = await tables.latest_in(host.store, interaction.channel_id or 0)
        return [
            Choice(name=_seat_label(seat), value=SEATS[seat.number].name)
            for seat in (table.seats if table and table.status != "lobby" else ())
            if fold(typed).removeprefix("@") in fold(_seat_label(seat))
        ]

    @group.command(description="Go back to before your last turn, if the others agree")
    async def rewind(interaction: discord.Interaction) -> None:
        async def handle(reply: Reply) -> None:
            table = await reply.table_here()
            await reply.say(await votes.ask_to_rewind(host, table.id, reply.person))

        await answer(host, interaction, handle)

    @group.command(description="Bring one of your games to this channel")
    @app_commands.describe(game="Which one, if you have several")
    async def move(
        interaction: discord.Interaction, game: Range[str, 1, 100] | None = None
    ) -> None:
        await answer(host, interaction, lambda reply: _move(reply, game))

    @move.autocomplete("game")
    async def games(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        is_admin = Reply(host, interaction).manages_server
        found = await _movable(host, interaction.guild_id or 0, interaction.user.id, is_admin)
        return lists.choices(host, interaction, found, typed)

    for motion in _BY_VOTE:
        _add_vote(group, host, motion)
    admin.add_command(group, host)
