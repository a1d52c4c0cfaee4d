"""A game's variants, as options of the commands that open its tables."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from discord import app_commands

from bot.chat.commands.slash import Handler
from bot.chat.ui.descriptions import composed
from bot.host.game import Game
from bot.host.refusals import Refusal
from engine.language import tr
from engine.phrasing import labelled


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
    """If set, it is a tournament rule for tables of that size, and `new` does not offer it."""
    others: Sequence[object] = (True,)
    """The values that it can have besides its default."""


def taking(variants: Sequence[Variant]) -> Callable[[Handler], Handler]:
    """Make a decorator that adds the variants as options of a handler that takes `**chosen`.

    The handler's own keyword-only options come last.
    """

    def decorate(handle: Handler) -> Handler:
        *own, _ = inspect.signature(handle).parameters.values()
        by_keyword = inspect.Parameter.KEYWORD_ONLY
        added = [
            inspect.Parameter(
                variant.name, by_keyword, default=variant.default, annotation=variant.kind
            )
            for variant in variants
        ]
        every = sorted([*added, *own], key=lambda parameter: parameter.kind)
        vars(handle)["__signature__"] = inspect.Signature(every)
        return app_commands.describe(**{variant.name: variant.description for variant in variants})(
            handle
        )

    return decorate


def options(
    game: Game, variants: Sequence[Variant], chosen: Mapping[str, object], seats: int
) -> dict[str, str]:
    for variant in variants:
        if variant.only_for not in (None, seats) and chosen[variant.name]:
            raise Refusal(
                tr(
                    "`{option}` is only for tables of {seats}. Leave it out.",
                    option=variant.name,
                    seats=variant.only_for,
                )
            )
    named = (
        variant.turns_on(chosen[variant.name] or variant.needed_by == seats)
        for variant in variants
        if not chosen.get(variant.part_of)
    )
    return {name: "on" for name in named if name in game.rules.OPTIONS}


def _labelled(game: Game, variant: Variant) -> str:
    return labelled(game.wording.TITLE, tr(variant.description))


class EveryGame(NamedTuple):
    """All the games and their variants, for a command with a `game` option."""

    games: Mapping[str, Game]
    variants: Mapping[str, Sequence[Variant]]

    @property
    def choices(self) -> list[app_commands.Choice[str]]:
        return [
            app_commands.Choice(name=game.wording.TITLE, value=name)
            for name, game in self.games.items()
        ]

    @property
    def labelled(self) -> list[Variant]:
        return [
            variant._replace(description=composed(partial(_labelled, self.games[name], variant)))
            for name, own in self.variants.items()
            for variant in own
        ]

    def options(self, name: str, chosen: Mapping[str, object], seats: int) -> dict[str, str]:
        game, title = self.games[name], self.games[name].wording.TITLE
        for other, variants in self.variants.items():
            for variant in variants if other != name else ():
                if chosen[variant.name] != variant.default:
                    raise Refusal(
                        tr(
                            "{title} has no `{option}`. Leave it out.",
                            title=title,
                            option=variant.name,
                        )
                    )
        # Nobody sets up a solo game for someone else.
        if seats not in (allowed := [size for size in game.rules.SEATS if size > 1]):
            raise Refusal(
                tr(
                    "{title} is for {fewest} to {most} players, not {seats}.",
                    title=title,
                    fewest=allowed[0],
                    most=allowed[-1],
                    seats=seats,
                )
            )
        return options(game, self.variants[name], chosen, seats)
