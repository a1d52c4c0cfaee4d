"""The rules, told topic by topic."""

from collections.abc import Iterator

from engine.tzolkin import components as c
from engine.tzolkin.expansion.components import MOST_PLAYERS
from engine.tzolkin.expansion.editions import EDITIONS, latest
from engine.tzolkin.state import Player
from engine.tzolkin.wording import expansion_guide
from engine.tzolkin.wording.spaces import space_text
from engine.tzolkin.wording.terms import LEVEL_TEXTS, amounts, tile_text
from engine.vocabulary import counted, squash
from engine.wording import Topic, look_up, points

_EDITION = EDITIONS[latest()]
_FOOD_DAYS = ", ".join(str(food_day.day) for food_day in c.FOOD_DAYS)
_SURCHARGES = ", ".join(map(str, c.SURCHARGE[2:]))
_PRICES = ", ".join(f"{block} {price}" for block, price in c.MARKET.items())

_INTRODUCTION = f"""\
You lead a Mayan tribe for one turn of the great calendar. Most victory points (VP) wins.

Five gears carry your workers. After every round they turn one space, and the further a worker \
has ridden, the more it brings home. The art is in the timing.

On your turn, do one of these:
- Place any number of workers. Each goes on the lowest free space of a gear, and costs that \
space's number in corn, with a little extra for several at once.
- Pick up any number of workers. Each does the action beside its space.

You cannot pass, and you cannot do both.

Palenque gives corn and wood. Yaxchilan gives wood, stone, gold and crystal skulls. Tikal turns \
those into buildings and technology. Uxmal sells things for corn, and gives extra workers. \
Chichen Itza takes skulls for VP.

On days {_FOOD_DAYS} each worker eats {c.RATION} corn or costs you {-c.STARVING_VP} VP, and the \
three temples reward those who have climbed them. The last of these Food Days ends the game.

A sound first move: press Take my turn, put one worker on Palenque and one on Yaxchilan, and \
press End turn. Let them ride two or three days. Until End turn you can undo anything."""

_RULES = (
    Topic("Introduction", _INTRODUCTION),
    Topic(
        "A turn",
        "You may first beg. Then either place workers or pick workers up: at least one, and never "
        "both kinds. With nobody on the gears you must place, and with nobody in hand you must "
        "pick up. Play goes clockwise from the start player, and when all have moved the gears "
        "turn.",
        "gears",
    ),
    Topic(
        "Placing",
        "A worker goes on the lowest free space of the gear you choose, or on the start space. "
        "It costs the space's number in corn. Placing 2 to 6 workers in a turn costs "
        f"{_SURCHARGES} corn extra in all. Workers earn nothing until you pick them up.",
        "gears",
    ),
    Topic(
        "Picking up",
        "Take workers back one at a time, in any order, so that what one earns can pay for the "
        "next. Each does its space's action, or a lower action of its gear for "
        f"{c.STEP_DOWN_CORN} corn a space, paid first, or nothing. From the spaces marked with a "
        "star any action of the gear is free to reach. A worker left on the last space falls off "
        "when the gears turn, and brings nothing.",
        "gears",
    ),
    Topic(
        "Begging",
        f"If you start a turn with less than {c.BEGGAR_CORN} corn you may beg it up to "
        f"{c.BEGGAR_CORN}. That angers the gods: step down in a temple of your choice. If you "
        "must place and can afford no space, you must beg. At the bottom of all three temples you "
        "cannot, so the gods take pity: one worker goes on a cheapest space for all your corn.",
        "temples",
    ),
    Topic(
        "Start space",
        "It holds one worker, and costs nothing but its share of the extra for several workers. "
        "At the end of your turn you take the corn pile, which grows by "
        f"{c.PILE_CORN} each round that nobody goes there. After the round the worker comes home "
        "and you become start player; if you already were, the next player does. You may then "
        "turn the gears two days instead of one, if your board is light side up and no player's "
        "worker stands on the next-to-last space of a gear. That turns your board dark until you "
        "next reach the top of a temple.",
        "gears",
    ),
    Topic(
        "Food Days",
        f"They end the rounds of days {_FOOD_DAYS}, or the next round if their day is jumped. "
        f"Every worker eats {c.RATION} corn, less what farms save. You feed as many as you can, "
        f"and lose {-c.STARVING_VP} VP for each one left hungry. On the first and third, the "
        "temples give the goods on and below your step. On the second and fourth they give your "
        "step's VP, and a bonus to the highest player. The second also brings new buildings.",
        "temples",
    ),
    Topic(
        "Temples",
        "Climbing earns goods and VP on Food Days. Only one player fits on a top step, and a "
        "climb with nowhere to go is lost. Arriving at the top turns your board light side up. "
        "Players who tie for highest each get half the leader's bonus. Begging and burning the "
        "jungle each cost a step.",
        "temples",
    ),
    Topic(
        "Technology",
        "Buy advances at Tikal 1 and 3. Levels 1, 2 and 3 cost "
        f"{', '.join(map(str, c.ADVANCE_BLOCKS[:-1]))} blocks of any kinds; they work at once and "
        f"add up. At level {c.TOP_LEVEL}, another advance costs "
        f"{counted(c.ADVANCE_BLOCKS[-1], 'block')} and gives the track's bonus, as often as you "
        "like. An advance from a tile is free.",
        "temples",
    ),
    Topic(
        "Buildings",
        "Build with blocks at Tikal 2 or 4, or with corn at Uxmal 4. A building's effect happens "
        "once, but farms save corn on every Food Day. Of two buildings at Tikal 4, only one gets "
        "your Architecture, and the first may pay for the second. The row is refilled after your "
        "turn.",
        "buildings",
    ),
    Topic(
        "Monuments",
        "Build one at Tikal 4, instead of buildings, at its full price. Monuments score only when "
        "the game ends, and are never replaced.",
        "buildings",
    ),
    Topic(
        "Jungle",
        "Palenque 2 to 5 each have one field per player, and a harvest uses up a tile, which you "
        "keep. At 3 to 5 the corn lies under wood: take the wood and the corn is open to whoever "
        "comes next, or burn it to get the corn now and step down in a temple.",
        "gears",
    ),
    Topic("Market", f"At Uxmal 2, buy and sell any number of blocks for corn: {_PRICES}."),
    Topic(
        "Blocks",
        "Wood, stone and gold. They pay for buildings and technology, and never run out. In corn "
        f"they are worth: {_PRICES}.",
    ),
    Topic(
        "Skulls",
        f"There are only {c.SKULLS} crystal skulls, mostly found at Yaxchilan 4. Offer one at "
        f"Chichen Itza, where each space can be used once a game, or keep it for {c.SKULL_VP} VP.",
        "gears",
    ),
    Topic(
        "Starting wealth",
        f"Everyone is dealt {c.WEALTH_DEALT} tiles and secretly keeps {c.WEALTH_KEPT}, then all "
        "receive what their tiles show. Corn lets you place several workers from the first day, "
        "so a newcomer does well to keep a pair with 6 corn or more.",
    ),
    Topic(
        "Dummies",
        f"With two players {c.DUMMIES[2]} dummy workers ride the gears, and with three "
        f"{c.DUMMIES[3]}. They go round all game and only take up spaces.",
        "gears",
    ),
    Topic(
        "Icons",
        "A number comes before its icon. Red is paid, purple is victory points, and a question "
        "mark is your choice. A pyramid is one step in that temple.",
        "icons",
    ),
    Topic(
        "Final scoring",
        f"After the last Food Day, blocks count as corn ({_PRICES}), and every {c.CORN_PER_VP} "
        f"corn is 1 VP, quarters included. A skull you hold is {c.SKULL_VP} VP. Then monuments "
        "score. A tie goes to whoever has more workers on the gears after they turn once more.",
    ),
)


def _board_topics() -> Iterator[Topic]:
    texts = {space: space_text(space, Player()) for space in c.SPACES.values()}
    for gear in c.GEARS:
        lines = (f"{space}: {text}" for space, text in texts.items() if space.gear == gear)
        yield Topic(gear.title, "\n".join(lines), "gears")
    for track, levels in LEVEL_TEXTS.items():
        steps = zip(("Level 1", "Level 2", "Level 3", "Bonus"), levels, strict=True)
        yield Topic(track.title, "\n".join(f"{name}: {text}" for name, text in steps), "temples")
    for temple, pyramid in c.PYRAMIDS.items():
        yield Topic(temple.title, _pyramid_text(pyramid), "temples")
    for tile in _EDITION.constructions.values():
        yield Topic(tile.name, _tile_text(tile.id), tile.id)
    for space, text in texts.items():
        yield Topic(space.title, f"A worker picked up from {space}: {text}.", "gears")


def _pyramid_text(pyramid: c.Pyramid) -> str:
    lines = [f"The {pyramid.colour} temple."]
    for step, vp in reversed(pyramid.vp.items()):
        goods = f", {amounts(pyramid.goods[step])}" if step in pyramid.goods else ""
        lines.append(f"Step {points(step)}: {points(vp)} VP{goods}")
    bonuses = ", ".join(f"{vp} VP after Age {age}" for age, vp in pyramid.leader_bonus.items())
    return "\n".join([*lines, f"Leader: {bonuses}"])


def _tile_text(tile: str) -> str:
    it, building = _EDITION.constructions[tile], _EDITION.buildings.get(tile)
    what = f"Age {building.age} building" if building else "Monument"
    what += " of Tribes & Prophecies" * (tile not in c.CONSTRUCTIONS)
    gives = {players: tile_text(tile, players) for players in (*c.MONUMENTS_IN_PLAY, MOST_PLAYERS)}
    text = "; ".join(f"with {players} players, {text}" for players, text in gives.items())
    if len(set(gives.values())) == 1:
        text = gives[max(gives)]
    fine_print = f" {expansion_guide.TILES[tile]}" if tile in expansion_guide.TILES else ""
    return f"{what}, {it.kind}. Costs {amounts(it.cost)}.\nGives: {text}.{fine_print}"


_TOPICS = (*_RULES, *_board_topics(), *expansion_guide.topics(_EDITION))
_ALIASES = {squash(name): squash(space.title) for name, space in c.SPACES.items()} | {
    pyramid.colour: temple.word for temple, pyramid in c.PYRAMIDS.items()
}


def explain(query: str) -> list[Topic]:
    return look_up(_TOPICS, _ALIASES.get(squash(query), query))
