"""The `/game` commands for taking a turn."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.cards import plan, turn_panel
from bot.chat.cards.personal import my_games
from bot.chat.commands.slash import Meanings, as_typed, slash
from bot.chat.ui import limits
from bot.chat.ui.reply import NoGameHere, Reply
from bot.host.play import drafts, plans, views
from engine.language import mark
from engine.matching.vocabulary import squash
from engine.typed import MAX_TEXT, split


async def take_steps(reply: Reply, text: str, game: str | None = None, queue: bool = False) -> None:
    """Add typed steps to the caller's draft and show the panel."""
    table = await reply.table_here(game)
    await turn_panel.move(reply, table.id, partial(drafts.add, text=text, queue=queue))


def steps_in(option: str, spell: Callable[[str], str] = str, purpose: str = "play") -> Meanings:
    """Make a `Meanings` that recognises the same typed steps in any command.

    Two commands match if they have the same words, or stand for the same steps.
    """

    async def meanings(reply: Reply, options: Mapping[str, Any]) -> list[str]:
        table, text = await reply.table_here(), spell(options[option])
        canonical = await views.canonical(reply.host, table, reply.person.id, text)
        words = ",".join(filter(None, map(squash, split(text))))
        return [f"{purpose} {spelling}" for spelling in (words, canonical) if spelling]

    return meanings


async def _plan_meanings(reply: Reply, options: Mapping[str, Any]) -> list[str]:
    if options["steps"]:
        return await steps_in("steps", purpose=f"plan {bool(options['queue'])}")(reply, options)
    return await as_typed(reply, options) if options["queue"] else []


async def completions(reply: Reply, text: str) -> list[tuple[str, str]]:
    table = await reply.table_if_any()
    return await views.completions(reply.host, table, reply.person.id, text) if table else []


def suggestions(completions: Iterable[tuple[str, str]]) -> list[Choice[str]]:
    """Turn completions into autocomplete choices.

    Discord leaves a suggestion's name in the box, so the remark goes in brackets, where it is
    ignored.
    """
    choices = []
    for text, remark in completions:
        remark = remark.replace("(", "[").replace(")", "]")  # Remarks do not nest.
        room = limits.OPTION_TEXT - len(text) - len(" ()")
        name = f"{text} ({limits.clipped(remark, room)})" if remark and room > 10 else text
        if len(text) <= limits.OPTION_TEXT:
            choices.append(Choice(name=name, value=text))
    return choices[: limits.CHOICES]


async def _steps(reply: Reply, typed: str) -> list[Choice[str]]:
    return suggestions(await completions(reply, typed))


@slash(mark("Take your turn: open your private panel for this channel's game"))
async def turn(reply: Reply) -> None:
    try:
        table = await reply.table_here()
    except NoGameHere as refusal:
        await my_games.show(reply, notice=str(refusal))
    else:
        await turn_panel.show_table(reply, table, catch_up=True)


@slash(
    mark("Type your moves instead of tapping; finish with end to play the turn"),
    suggest={"steps": _steps},
    meanings=steps_in("steps"),
)
@app_commands.describe(steps=mark("Steps with commas between them"))
async def play(reply: Reply, steps: Range[str, 1, MAX_TEXT]) -> None:
    await take_steps(reply, steps)


@slash(mark("Take back your last tap or command of this turn"), meanings=as_typed)
async def undo(reply: Reply) -> None:
    await turn_panel.move(reply, (await reply.table_here()).id, drafts.take_back)


async def _planned_steps(reply: Reply, typed: str) -> list[Choice[str]]:
    table = await reply.table_if_any()
    return suggestions(
        await views.plan_completions(reply.host, table, reply.person.id, typed) if table else []
    )


@slash(
    mark("Try out your next turns in private, and have them played for you"),
    "plan",
    suggest={"steps": _planned_steps},
    meanings=_plan_meanings,
)
@app_commands.describe(
    steps=mark("Steps to add to your plan, with commas between them; end finishes each turn"),
    queue=mark("True queues up to three whole turns; False alone cancels your queue"),
)
async def plan_ahead(
    reply: Reply, steps: Range[str, 1, MAX_TEXT] = "", queue: bool | None = None
) -> None:
    table_id = (await reply.table_here()).id
    if steps:
        await plan.change(reply, table_id, partial(plans.add, text=steps, queue=bool(queue)))
    else:
        deeds = {None: plans.look, True: plans.queue, False: plans.cancel}
        await plan.change(reply, table_id, deeds[queue])


COMMANDS = (turn, play, undo, plan_ahead)
