"""Why a step is not legal. It only explains: legality is what the question lists."""

import math

from engine.language import mark, tr, trn
from engine.phrasing import either
from engine.tikal import actions, laying, paths
from engine.tikal.components import HEXES, TILES
from engine.tikal.state import Position
from engine.tikal.steps import Step, parse

_OBSTACLES = {
    "raise": actions.why_not_raise,
    "lift": actions.why_not_lift,
    "camp": actions.why_not_camp,
    "guard": actions.why_not_guard,
}
_SWAPPING = mark(
    "Each treasure swapped must be its holder's only one of that kind, and the two must differ."
)


def why_not(position: Position, seat: int, step: str) -> str:
    verb, places = parse(step).verb, parse(step).places
    if position.phase == "over":
        return tr("The game is over.")
    if seat != position.seat:
        return tr("It is not your turn.")
    if position.phase == "bid":
        least = position.auction.bid + 1 if position.auction else 1
        return tr("Bid from {least} to {most}, or pass.", least=least, most=position.player.score)
    if position.phase == "take":
        return tr("First take one of the tiles on offer, by its number.")
    if position.phase == "lay":
        return (
            _why_not_lay(position, places[0])
            if verb == "lay" and places
            else tr("First lay your tile.")
        )
    if answer := actions.within(position, math.inf).get(step):
        return trn(
            "That costs {count} action point and you have {points}.",
            "That costs {count} action points and you have {points}.",
            answer.cost,
            points=position.points,
        )
    if vacant := [HEXES[at] for at in places if not position.hexes[at] and verb != "lay"]:
        return tr("No tile lies on {place}.", place=vacant[0])
    return _why_not_act(position, parse(step))


def _why_not_lay(position: Position, place: int) -> str:
    if position.hexes[place]:
        return tr("{place} has a tile already.", place=HEXES[place])
    if place not in laying.vacancies(position):
        return tr("{place} touches no tile.", place=HEXES[place])
    tile = TILES[position.tile or ""]
    legal = [
        f"`{laying.step(tile, place, facing)}`" for facing in laying.facings(position, tile, place)
    ]
    return tr("No path would lead into it.") + (
        " " + tr("Try {legal}.", legal=either(legal)) if legal else ""
    )


def _why_not_act(position: Position, step: Step) -> str:
    verb, places, is_leader = step.verb, step.places, step.is_leader
    if verb in _OBSTACLES and places:
        if obstacle := _OBSTACLES[verb](position, places[0]):
            return obstacle
        return tr("Your leader is not there.") if is_leader else tr("You have no worker there.")
    if verb == "deploy" and places:
        camps = paths.camps(position, position.seat)
        if places[0] in camps:
            return (
                tr("Your leader is not in stock.")
                if is_leader
                else tr("You have no worker in stock.")
            )
        return tr("You can deploy only at {camps}.", camps=either([HEXES[at] for at in camps]))
    if verb == "move" and len(places) == 2:
        if is_leader not in actions.figures_on(position.at(places[0]), position.seat):
            if is_leader:
                return tr("Your leader is not on {place}.", place=HEXES[places[0]])
            return tr("You have no worker on {place}.", place=HEXES[places[0]])
        return tr("It is there already.") if places[0] == places[1] else tr("No path leads there.")
    return tr(_SWAPPING) if verb == "swap" else tr("Spend your action points, or end your turn.")
