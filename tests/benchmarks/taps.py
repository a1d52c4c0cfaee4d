"""How many taps `normal`'s turns of Tzolk'in take on the panel, counting Take my turn."""

from contextlib import suppress
from functools import cache
from statistics import mean, quantiles

from bot.command_line import arena
from bot.games import GAMES
from bot.host.jobs.workers import on_every_core
from engine import record
from engine.game import StepError
from engine.typed import Walk, Walker, phrases

RULES, WORDING, *_ = GAMES["tzolkin"]


def controls(state, seat, seen=("",)):
    """The steps of every control, on any page, with the taps that it takes. A list takes two."""
    menu = WORDING.menu(RULES.view(state, seat), seen[-1])
    if menu.finish:
        yield menu.finish.steps, 1
    for group in menu.groups:
        taps = 2 if group.title else 1
        for choice in group.choices:
            if choice.steps:
                yield choice.steps, taps
            elif choice.page not in seen:
                for steps, more in controls(state, seat, (*seen, choice.page)):
                    yield steps, taps + more


def fewest(seat, states):
    walker = Walker(RULES, WORDING, seat)

    @cache
    def onward(number):
        if number == len(states) - 1:
            return 0
        ways = [float("inf")]
        for steps, taps in controls(states[number], seat):
            with suppress(StepError):
                reached = walker.follow(Walk(states[number]), phrases(steps)).state
                ways += [
                    taps + onward(it)
                    for it in range(number + 1, len(states))
                    if states[it] == reached
                ]
        return min(ways)

    return 1 + onward(0)


def one(number):
    _, text = arena.play(arena.Contest("tzolkin", ["normal"] * 4, seed=14), number)
    game = record.read(text, {"tzolkin": RULES})
    found, states = [], [record.opening(RULES, game)]
    for it in record.replay(RULES, game):
        states.append(it.state)
        if it.ends_turn:
            found.append(fewest(it.seat, states))
            states = [it.state]
    return found


def measure(games=24):
    with on_every_core() as submit:
        taps = [it for game in [submit(one, n) for n in range(games)] for it in game.result()]
    return {
        "turns": len(taps),
        "taps_per_turn": round(mean(taps), 2),
        "ninth_decile": quantiles(taps, n=10)[-1],
    }
