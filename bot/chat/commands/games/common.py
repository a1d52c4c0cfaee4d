"""`new` and `rules`, which every game has, and `learn` and `mark` for those that offer them."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.cards import pencil, rules
from bot.chat.commands import opening, variants
from bot.chat.commands.slash import Slash, as_typed, slash
from bot.chat.commands.variants import Variant
from bot.chat.ui.descriptions import composed
from bot.chat.ui.reply import Reply
from bot.host.clocks.pace import DEFAULT_PACE, PACES, described
from bot.host.game import Game
from bot.host.people.pencil import pencil_at
from bot.host.play.drafts import quoted_error
from bot.host.refusals import Refusal
from bot.host.tables import lobby
from bot.host.tables.lobby import TableRequest
from engine.game import StepError
from engine.language import mark, tr

SHORT_TEXT, NAME_LENGTH = 200, 60

PACE_CHOICES = [
    app_commands.Choice(name=composed(partial(described, name)), value=name) for name in PACES
]
ARGUMENTS = {
    "seats": mark("How many can play (4)"),
    "pace": mark("The time allowed for a turn (daily)"),
    "thread": mark("Play in a new thread, so that the channel can hold many games"),
    "invite": mark("@mention people to ping them and hold their seats"),
    "rated": mark("Whether the result counts for ratings and records (yes)"),
    "name": mark("A name for the table and its thread"),
}
_SEATS_OR_ALONE = mark("How many can play (4). With 1 it is a puzzle against par, a house rule")


def new_command(game: Game, offered: Sequence[Variant] = ()) -> Slash:
    fewest, most = game.rules.SEATS[0], game.rules.SEATS[-1]
    offered = [variant for variant in offered if variant.only_for is None]

    @variants.taking(offered)
    @app_commands.describe(**ARGUMENTS | ({"seats": _SEATS_OR_ALONE} if fewest == 1 else {}))
    @app_commands.choices(pace=PACE_CHOICES)
    async def new(
        reply: Reply,
        seats: Range[int, fewest, most] = 4,
        pace: str = DEFAULT_PACE,
        thread: bool = False,
        invite: Range[str, 1, SHORT_TEXT] = "",
        *,
        rated: bool = True,
        name: Range[str, 1, NAME_LENGTH] = "",
        **chosen: object,
    ) -> None:
        options = variants.options(game, offered, chosen, seats)
        request = TableRequest(
            game.rules.NAME, seats, pace, options=options, rated=rated, name=lobby.tidy(name)
        )
        await opening.open_table(reply, request, opening.mentioned(invite), thread)

    return slash(
        composed(
            lambda: tr(
                "Open a table of {title}, for friends or computers", title=game.wording.TITLE
            )
        ),
        meanings=_if_in_a_thread,
    )(new)


async def _if_in_a_thread(reply: Reply, options: Mapping[str, Any]) -> list[str]:
    """Guard `new` against repeats only if it asks for a thread.

    A channel holds one table, so only a copy that asks for a thread could open a second.
    """
    return await as_typed(reply, options) if options["thread"] else []


def learn_command(game: Game) -> Slash:
    async def learn(reply: Reply) -> None:
        await opening.open_lesson(reply, game.rules.NAME)

    return slash(
        composed(
            lambda: tr(
                "Learn {title} in a guided game, in about ten minutes", title=game.wording.TITLE
            )
        )
    )(learn)


def mark_command() -> Slash:
    @slash(mark("Keep private pencil marks of the crops that a cell may grow"), name="mark")
    @app_commands.describe(
        cell=mark("Such as B3"), crops=mark("Such as 1 3 5. Leave it out to erase them")
    )
    async def keep_marks(
        reply: Reply, cell: Range[str, 1, 10], crops: Range[str, 1, 60] = ""
    ) -> None:
        table = await reply.table_here()
        marking = pencil_at(reply.host, table, reply.person)
        try:
            marks = set(crops and marking.read(crops))
        except StepError as error:
            raise Refusal(
                tr("{reason} Your marks are as they were.", reason=quoted_error(error))
            ) from error
        await pencil.edit(reply, table, "".join(cell.upper().split()), lambda _: marks)

    return keep_marks


def topics(game: Game, typed: str) -> list[Choice[str]]:
    return [
        Choice(name=topic.title, value=topic.english_title) for topic in game.wording.explain(typed)
    ]


def rules_command(game: Game, about_topic: str) -> Slash:
    async def suggest(reply: Reply, typed: str) -> list[Choice[str]]:
        return topics(game, typed)

    about = composed(
        lambda: tr(
            "Read the rules of {title} in two minutes, or look anything up",
            title=game.wording.TITLE,
        )
    )

    @slash(about, "rules", suggest={"topic": suggest})
    @app_commands.describe(topic=about_topic)
    async def explain(reply: Reply, topic: Range[str, 1, SHORT_TEXT] = "") -> None:
        await rules.rules(reply, game.rules.NAME, topic)

    return explain
