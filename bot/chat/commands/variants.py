"""A game's variants, as options of the commands that open its tables."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from discord import app_commands

from bot.chat.commands.slash import Handler
from bot.host.game import Game
from bot.host.refusals import Refusal


class Variant(NamedTuple):
    """An option of one game's `new`."""

    name: str
    kind: object
    default: object
    description: str
    turns_on: Callable[[Any], str]
    """Which of the rules' `OPTIONS` a value stands for. Anything else means none."""
    needed_by: int | None = None
    """A table with that many seats has it on, asked or not."""
    part_of: str = ""
    """Another option, which includes it."""
    only_for: int | None = None
    """It is a tournament's rule for tables of that many, and no option of `new`."""


def taking(variants: Sequence[Variant]) -> Callable[[Handler], Handler]:
    """Makes options of them for a handler with `**chosen`. Its keyword-only options come last."""

    def decorate(handle: Handler) -> Handler:
        *own, _ = inspect.signature(handle).parameters.values()
        by_keyword = inspect.Parameter.KEYWORD_ONLY
        added = [
            inspect.Parameter(it.name, by_keyword, default=it.default, annotation=it.kind)
            for it in variants
        ]
        every = sorted([*added, *own], key=lambda it: it.kind)
        vars(handle)["__signature__"] = inspect.Signature(every)
        return app_commands.describe(**{it.name: it.description for it in variants})(handle)

    return decorate


def options(
    game: Game, variants: Sequence[Variant], chosen: Mapping[str, object], seats: int
) -> dict[str, str]:
    for it in variants:
        if it.only_for not in (None, seats) and chosen[it.name]:
            raise Refusal(f"`{it.name}` is only for tables of {it.only_for}. Leave it out.")
    named = (
        it.turns_on(chosen[it.name] or it.needed_by == seats)
        for it in variants
        if not chosen.get(it.part_of)
    )
    return {name: "on" for name in named if name in game.rules.OPTIONS}


class EveryGame(NamedTuple):
    """For a command with a `game` option."""

    games: Mapping[str, Game]
    variants: Mapping[str, Sequence[Variant]]

    @property
    def choices(self) -> list[app_commands.Choice[str]]:
        return [app_commands.Choice(name=it.wording.TITLE, value=n) for n, it in self.games.items()]

    @property
    def labelled(self) -> list[Variant]:
        return [
            it._replace(description=f"{self.games[name].wording.TITLE}: {it.description}")
            for name, own in self.variants.items()
            for it in own
        ]

    def options(self, name: str, chosen: Mapping[str, object], seats: int) -> dict[str, str]:
        game, title = self.games[name], self.games[name].wording.TITLE
        for other, variants in self.variants.items():
            for it in variants if other != name else ():
                if chosen[it.name] != it.default:
                    raise Refusal(f"{title} has no `{it.name}`. Leave it out.")
        # Nobody sets up a solo game for someone else.
        if seats not in (allowed := [it for it in game.rules.SEATS if it > 1]):
            raise Refusal(f"{title} is for {allowed[0]} to {allowed[-1]} players, not {seats}.")
        return options(game, self.variants[name], chosen, seats)
