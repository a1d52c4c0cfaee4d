"""Answering an interaction: at once, privately, and whatever goes wrong."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.chat.ui import controls, limits
from bot.chat.ui.controls import Card, Item, Upload, classic_view
from bot.chat.ui.requests import UNREACHABLE, counting_attempts, fault
from bot.host import languages
from bot.host.host import Host
from bot.host.person import Person, Visit
from bot.host.refusals import Refusal
from bot.store.database import DamagedRow
from bot.store.models import NO_SERVER, Table
from bot.store.queries import tables
from bot.store.statements import NotSaved
from engine.language import mark, served, speaking, tr
from engine.phrasing import either

NO_UPLOADS = mark("-# Discord would not take my upload here, so this comes without it.")
_ALREADY_ACKNOWLEDGED = 40060
_SECOND_BOT = (
    "A second bot is running on this token: it answered a player first. "
    "Stop it, or reset the token, since the two do not share their games"
)
_DAMAGED = mark(
    "The stored data of that table or season is damaged, so I cannot open it. "
    "Tell the bot's host, who can restore a backup."
)
_BAD_EMOJI = (10014, 50035)
"""Error codes for an unknown emoji and for an invalid body, which a button with one gets."""

log = logging.getLogger(__name__)


class UnknownControl(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("I do not know that control. `/game help` leads to everything."))


class NoGameHere(Refusal):
    """A command about this channel's game was used where there is none."""


@dataclass
class Reader:
    """Someone who is to be shown a private card, and the channel in which they will read it."""

    host: Host
    person: Person
    channel_id: int | None


class Reply(Reader):
    def __init__(self, host: Host, interaction: discord.Interaction) -> None:
        user, message = interaction.user, interaction.message
        person = Person(user.id, user.display_name, interaction.permissions.manage_channels)
        super().__init__(host, person, interaction.channel_id)
        self.interaction = interaction
        self._card = message if message and _is_own_card(message, user.id) else None
        self._is_thinking = self._card is None
        self.language = served(interaction.locale.value)
        """The person's own language. It is their Discord's, until their setting has been read."""
        self.table: Table | None = None
        self.may_ask = True
        """Nothing has been sent yet. Only then can the answer be a form."""
        self.was_refused = False
        """Nothing was changed, so the same command again would be no repeat."""
        self.shown: Card | None = None
        self.revision_shown: int | None = None
        """The seat's revision, if the card shown was a turn panel."""

    @property
    def is_on_card(self) -> bool:
        return self._card is not None

    @property
    def fields(self) -> dict[str, str]:
        """Return what was typed in a form, by the name of each box."""
        data: Any = self.interaction.data
        boxes = [label.get("component", {}) for label in data.get("components", ())]
        return {box["custom_id"]: box.get("value") or "" for box in boxes if "custom_id" in box}

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(tr("That works only in a server."))
        return self.interaction.guild_id

    @property
    def manages_server(self) -> bool:
        """Say whether the person has Manage Channels over the whole server, not only here."""
        user = self.interaction.user
        return isinstance(user, discord.Member) and user.guild_permissions.manage_channels

    async def acknowledge(self) -> bool:
        """Tell Discord that an answer is coming. Return False if another program did so first.

        A click on the person's own private card updates it. All else gets a new answer.
        """
        response, self.may_ask = self.interaction.response, False
        with counting_attempts() as attempts:
            try:
                await _twice(lambda: response.defer(ephemeral=True, thinking=self._is_thinking))
            except discord.HTTPException as error:
                if error.code != _ALREADY_ACKNOWLEDGED:
                    raise
                return attempts.count > 1  # Then it was by our own first try, whose reply was lost.
        return True

    async def read_language(self) -> None:
        locale = self.interaction.locale.value
        self.language = await languages.of_visitor(self.host, self.person.id, locale)

    @property
    def place(self) -> str:
        """Name the table and seat, or else the channel, for the log."""
        if self.table is None:
            return f"Channel {self.interaction.channel_id}"
        seat = self.table.seat_of(self.person.id)
        return f"Table {self.table.id}" + (f", seat {seat.number}" if seat else "")

    async def table_if_any(self, started: bool = False) -> Table | None:
        return await tables.latest_in(self.host.store, self.interaction.channel_id or 0, started)

    async def table_here(self, game: str | None = None) -> Table:
        guild_id, table = self.interaction.guild_id or NO_SERVER, await self.table_if_any()
        if table is None or table.guild_id != guild_id:
            here = self.interaction.channel_id or 0
            if moved_to := await tables.moved_on_from(self.host.store, guild_id, here):
                raise NoGameHere(
                    tr("The game that was here has moved to <#{channel_id}>.", channel_id=moved_to)
                )
            commands = either(f"`/{name} new`" for name in self.host.games)
            raise NoGameHere(
                tr(
                    "There is no game in this channel. Open a table with {commands}.",
                    commands=commands,
                )
            )
        if game not in (None, table.game):
            raise Refusal(
                tr("This channel's table plays another game. Use `/{game}`.", game=table.game)
            )
        self.table = table
        return table

    async def game_here(self) -> Table:
        """Return this channel's game to look at. A new lobby does not hide the last game played."""
        table = await self.table_here()
        if table.started_at is None:
            self.table = table = await self.table_if_any(started=True) or table
        return table

    async def say(
        self, text: str, buttons: Sequence[Item] = (), file: Upload | None = None
    ) -> None:
        """Answer privately in plain text, leaving a clicked card as it is."""
        if self.may_ask:
            await self.acknowledge()
        for page in limits.pages(text):
            view, uploads = classic_view(buttons), [file] if file else []
            if self._is_thinking:
                is_sent = await _took(uploads, self._edit(uploads, content=page, view=view))
            else:
                is_sent = await _took(
                    uploads, self._follow_up(page, uploads, view=view, ephemeral=True)
                )
            if not is_sent:
                await self.say(f"{page}\n{tr(NO_UPLOADS)}", buttons)
            buttons, file = (), None

    async def ask(self, form: discord.ui.Modal) -> None:
        await self.interaction.response.send_modal(form)

    async def show(self, card: Card) -> None:
        try:
            await self._show(card)
        except discord.HTTPException as error:
            if error.code not in _BAD_EMOJI or not any(self.host.emojis.values()):
                raise
            await self._show(card.without_emojis())
            log.warning(
                "Discord refused the icons, so they are left out until the bot next connects"
            )
            self.host.emojis.clear()
        self.shown = card

    async def _show(self, card: Card) -> None:
        if not await _took(card.uploads, self._edit(card.uploads, view=card.view())):
            await self._edit((), view=card.without_pictures(tr(NO_UPLOADS)).view())

    async def _edit(self, uploads: Sequence[Upload], **parts: Any) -> None:
        """Edit the response, sending all of its uploads afresh.

        Discord does not list a card's uploads, so an edit cannot keep one.
        """
        await _twice(
            lambda: self.interaction.edit_original_response(
                attachments=[upload.file() for upload in uploads], **parts
            )
        )
        self._is_thinking = False

    async def _follow_up(self, text: str, uploads: Sequence[Upload], **parts: Any) -> None:
        await self.interaction.followup.send(
            text, files=[upload.file() for upload in uploads], **parts
        )

    async def share(
        self, content: str, upload: Upload | None = None, buttons: Sequence[Item] = ()
    ) -> None:
        """Post an answer for the whole channel to see. Call this in the channel's language."""
        if self._is_thinking:  # The first answer is private, whatever it asks to be.
            with speaking(self.language):
                await self.say(tr("Shared with the channel."))
        uploads = [upload] if upload else []
        for page in limits.pages(content):
            view = classic_view(buttons)
            if not await _took(uploads, self._follow_up(page, uploads, view=view)):
                await self._follow_up(f"{page}\n{tr(NO_UPLOADS)}", (), view=view)
            uploads, buttons = [], ()


async def _took(uploads: Sequence[Upload], request: Awaitable[None]) -> bool:
    """Await the request. Return False if Discord refused it because of its uploads."""
    try:
        await request
    except discord.HTTPException as error:
        if uploads and fault(error) == "files":
            return False
        raise
    return True


async def _twice(request: Callable[[], Awaitable[object]]) -> None:
    """Make a request, and retry once if Discord is unreachable. It must be safe to repeat."""
    try:
        await request()
    except UNREACHABLE:
        await request()


def _is_own_card(message: discord.Message, user_id: int) -> bool:
    origin = message.interaction_metadata
    is_private_card = message.flags.ephemeral and message.flags.components_v2
    return is_private_card and (origin is None or origin.user.id == user_id)


async def answer(
    host: Host,
    interaction: discord.Interaction,
    handle: Callable[[Reply], Awaitable[None]],
    opens_form: bool = False,
) -> None:
    """Acknowledge an interaction, run its handler, and tell the person of any failure.

    The acknowledgement comes before any lock or query, since Discord allows three seconds. If it
    fails nothing is done, which matches the failure that the person is shown. A form cannot follow
    an acknowledgement, so a handler that opens one must be quick.
    """
    if host.shutdown.has_begun:
        return
    reply = Reply(host, interaction)
    visit = Visit(reply.person, reply.channel_id, host.now(), interaction.followup.send)
    host.visits[reply.person.id] = visit
    try:
        with host.shutdown.delayed():
            if not (opens_form or await reply.acknowledge()):
                log.error(_SECOND_BOT)
                return
            await _handle(reply, handle)
    except (discord.HTTPException, *UNREACHABLE) as error:
        log.warning("%s: could not answer: %s", reply.place, type(error).__name__ + _code(error))
    finally:
        if reply.table and not opens_form:
            visit.table_id, visit.revision_shown = reply.table.id, reply.revision_shown
            visit.person = reply.person
        visit.answered.set()


async def _handle(reply: Reply, handle: Callable[[Reply], Awaitable[None]]) -> None:
    """Run a handler in the person's language, and tell them of any failure."""
    try:
        await reply.read_language()
        with speaking(reply.language):
            await handle(reply)
    except Exception as error:
        with speaking(reply.language):
            await _tell_of(reply, error)


async def _tell_of(reply: Reply, error: Exception) -> None:
    if isinstance(error, Refusal):
        await reply.say(str(error), _ways_on(reply, error))
    elif isinstance(error, DamagedRow):
        log.error("%s: %s", reply.place, error)
        await reply.say(tr(_DAMAGED))
    else:
        await reply.say(_apology(reply, error))


def _ways_on(reply: Reply, refusal: Refusal) -> list[Item]:
    """Return the buttons that keep a refused command from being a dead end."""
    if isinstance(refusal, NoGameHere):
        return [controls.my_games_button(), controls.new_table_button(), controls.home_button()]
    if reply.interaction.type != discord.InteractionType.application_command:
        return []
    if reply.table:
        return [controls.play_button(reply.table.id, tr("Open the game")), controls.home_button()]
    return [controls.home_button()]


def _code(error: Exception) -> str:
    """Format an HTTP error's status and code for the log.

    The error's text is left out, since it can hold the address with the interaction's token.
    """
    return f" {error.status}/{error.code}" if isinstance(error, discord.HTTPException) else ""


def _apology(reply: Reply, error: Exception) -> str:
    reference = secrets.token_hex(3)
    log.error("%s: failure %s", reply.place, reference, exc_info=error)
    what = tr("Something went wrong on my side. `/game turn` shows how things stand.")
    if isinstance(error, NotSaved):
        what = tr(
            "I could not save that, so it has not happened and nothing is lost. Try again soon."
        )
    return (
        what
        + " "
        + tr(
            "If it happens again, give the bot's host this reference: `{reference}`.",
            reference=reference,
        )
    )
