"""Why a step is not legal. It only explains: legality is what the question lists."""

import math

from engine.tikal import actions, laying, paths
from engine.tikal.components import HEXES, TILES
from engine.tikal.state import Position
from engine.tikal.steps import Step, parse
from engine.vocabulary import counted, either

_OBSTACLES = {
    "raise": actions.why_not_raise,
    "lift": actions.why_not_lift,
    "camp": actions.why_not_camp,
    "guard": actions.why_not_guard,
}
_SWAPPING = (
    "Each treasure swapped must be its holder's only one of that kind, and the two must differ."
)


def why_not(position: Position, seat: int, step: str) -> str:
    verb, places = parse(step).verb, parse(step).places
    if position.phase == "over":
        return "The game is over."
    if seat != position.seat:
        return "It is not your turn."
    if position.phase == "bid":
        least = position.auction.bid + 1 if position.auction else 1
        return f"Bid from {least} to {position.player.score}, or pass."
    if position.phase == "take":
        return "First take one of the tiles on offer, by its number."
    if position.phase == "lay":
        return (
            _why_not_lay(position, places[0])
            if verb == "lay" and places
            else "First lay your tile."
        )
    if answer := actions.within(position, math.inf).get(step):
        return f"That costs {counted(answer.cost, 'action point')} and you have {position.points}."
    if vacant := [HEXES[at] for at in places if not position.hexes[at] and verb != "lay"]:
        return f"No tile lies on {vacant[0]}."
    return _why_not_act(position, parse(step))


def _why_not_lay(position: Position, place: int) -> str:
    if position.hexes[place]:
        return f"{HEXES[place]} has a tile already."
    if place not in laying.vacancies(position):
        return f"{HEXES[place]} touches no tile."
    tile = TILES[position.tile or ""]
    legal = [
        f"`{laying.step(tile, place, facing)}`" for facing in laying.facings(position, tile, place)
    ]
    return "No path would lead into it." + (f" Try {either(legal)}." if legal else "")


def _why_not_act(position: Position, step: Step) -> str:
    verb, places, is_leader = step.verb, step.places, step.is_leader
    figure = "Your leader is not" if is_leader else "You have no worker"
    if verb in _OBSTACLES and places:
        obstacle = _OBSTACLES[verb](position, places[0])
        return f"{obstacle.capitalize()}." if obstacle else f"{figure} there."
    if verb == "deploy" and places:
        camps = paths.camps(position, position.seat)
        if places[0] in camps:
            return f"{figure} in stock."
        return f"You can deploy only at {either([HEXES[at] for at in camps])}."
    if verb == "move" and len(places) == 2:
        if is_leader not in actions.figures_on(position.at(places[0]), position.seat):
            return f"{figure} on {HEXES[places[0]]}."
        return "It is there already." if places[0] == places[1] else "No path leads there."
    return _SWAPPING if verb == "swap" else "Spend your action points, or end your turn."
