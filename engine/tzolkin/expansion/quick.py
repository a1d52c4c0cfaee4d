"""Quick actions: a worker placed on a quick space does the day's tile as the turn ends."""

from msgspec.structs import replace

from engine.language import tr
from engine.play import Answers
from engine.tzolkin.expansion.components import QUICK_BUILD_CORN, QUICK_GOODS, QUICK_SPACES
from engine.tzolkin.gears import buildings, technology
from engine.tzolkin.model.events import DidQuick, QuickTilesShown
from engine.tzolkin.model.pieces import Goods
from engine.tzolkin.model.play import Play
from engine.tzolkin.model.questions import ChooseBuilding, ChooseTrack, Pending, Trade
from engine.tzolkin.model.state import DUMMY, Player, Position

_QUESTIONS: dict[str, Pending] = {
    "tech": ChooseTrack(),
    "market": Trade(),
    "build": ChooseBuilding(architecture=False),
}


def has_room(position: Position) -> bool:
    spaces = position.modules.quick_spaces
    return bool(position.quick_tile) and len(spaces) < QUICK_SPACES and position.seat not in spaces


def is_owed(position: Position) -> bool:
    modules = position.modules
    return position.seat in modules.quick_spaces and not modules.is_done_moving


def fee(player: Player, tile: str) -> int:
    """Return the corn that a quick tile costs, including any toll, which is taken unasked."""
    tolls = (
        player.customs.toll_on_goods(kind) for kind, _ in QUICK_GOODS.get(tile, Goods()).items()
    )
    return QUICK_BUILD_CORN if tile == "build" else sum(toll.corn for toll in tolls if toll)


def obstacle(position: Position, placing_price: int = 0) -> str | None:
    """Return why today's quick tile cannot be done, or None if it can.

    It assumes that `placing_price` has been paid and any calendar pile has been taken.
    """
    player, tile = position.player, position.quick_tile
    assert tile is not None
    if player.corn - placing_price + position.pile_due(position.seat) < fee(player, tile):
        return tr("its action needs {fee} more corn", fee=fee(player, tile))
    if tile == "tech" and not technology.affordable(player):
        return tr("you have too few blocks for an advance")
    if tile == "build" and not buildings.affordable(position, player, architecture=False):
        return tr("you cannot pay for any building")
    return None


def action(position: Position) -> Answers:
    return {"quick": (_act,)} if is_owed(position) else {}


def _act(play: Play) -> None:
    play.take_pile()
    play.change_modules(is_done_moving=True)
    tile, is_lost = play.position.quick_tile, bool(obstacle(play.position))
    assert tile is not None
    play.tell(DidQuick(play.seat, tile, is_lost))
    if is_lost:
        return
    play.pay(Goods(corn=fee(play.player, tile)))
    if tile in QUICK_GOODS:
        play.receive(QUICK_GOODS[tile])
    else:
        play.ask(_QUESTIONS[tile])


def come_home(play: Play) -> None:
    spaces = play.position.modules.quick_spaces
    play.change_modules(quick_spaces=(DUMMY,) * spaces.count(DUMMY))


def show_second_age(play: Play) -> None:
    if tiles := play.secrets.hidden.quick_tiles:
        play.change_modules(quick_tiles=play.position.modules.quick_tiles + tiles)
        play.secrets = replace(play.secrets, expansion=replace(play.secrets.hidden, quick_tiles=()))
        play.tell(QuickTilesShown(tiles))
