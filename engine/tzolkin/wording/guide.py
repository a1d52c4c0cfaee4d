"""The rules, told topic by topic."""

from collections.abc import Iterator

from engine.tzolkin import components as c
from engine.tzolkin.expansion.components import MOST_PLAYERS
from engine.tzolkin.expansion.editions import EDITIONS, latest
from engine.tzolkin.state import Player
from engine.tzolkin.tiles import Points
from engine.tzolkin.wording import expansion_guide
from engine.tzolkin.wording.spaces import space_text
from engine.tzolkin.wording.terms import LEVEL_TEXTS, amounts, effects_text, tile_text
from engine.vocabulary import counted, together
from engine.wording import Topic, chapter, look_up, points

_EDITION = EDITIONS[latest()]
_FOOD_DAYS = ", ".join(str(food_day.day) for food_day in c.FOOD_DAYS)
_SURCHARGES = ", ".join(map(str, c.SURCHARGE[2:]))
_PRICES = ", ".join(f"{block} {price}" for block, price in c.MARKET.items())
_SCORING_DAYS = together([str(it.day) for it in c.FOOD_DAYS if it.ends_age])
_SKULL_VP = "{} to {}".format(*(f(it.vp for it in c.OFFERINGS.values()) for f in (min, max)))
_BUILDING_VP = [
    it.vp for tile in c.BUILDINGS.values() for it in tile.effects if isinstance(it, Points)
]
_LEADER_VP = [vp for it in c.PYRAMIDS.values() for vp in it.leader_bonus.values()]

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

On days {_FOOD_DAYS} each worker eats {c.RATION} corn or costs you {-c.STARVING_VP} VP. The \
last of these Food Days ends the game.

You win points in four ways:
- Climb the three temples, which score on days {_SCORING_DAYS}.
- Offer skulls at Chichen Itza, for {_SKULL_VP} VP each.
- Build: some buildings score at once, and monuments at the end.
- Keep goods: at the end, every {c.CORN_PER_VP} corn's worth is 1 VP.

A sound first move: press Take my turn, put one worker on Palenque and one on Yaxchilan, and \
press End turn. Let them ride two or three days. `/tzolkin learn` teaches you as you play."""

_SCORING = f"""\
Most victory points (VP) wins. They come from:
- Temples, on days {_SCORING_DAYS}: the VP beside your step in each, and {min(_LEADER_VP)} to \
{max(_LEADER_VP)} more for being highest in one.
- Skulls offered at Chichen Itza: {_SKULL_VP} VP each, at once.
- Buildings: many of Age 2 give {min(_BUILDING_VP)} to {max(_BUILDING_VP)} VP, and Architecture 2 \
adds {c.ARCHITECTURE_VP[2]} to any.
- Monuments, at the end, each by its own rule.
- What is left at the end: 1 VP for every {c.CORN_PER_VP} corn, with blocks at the market's \
prices, and {c.SKULL_VP} VP a skull.

You lose {-c.STARVING_VP} VP for each worker unfed on a Food Day, and the bottom step of a temple \
scores less than nothing. The standings show what everyone would end on as things are."""

_STRATEGY = f"""\
- Get extra workers early, at Uxmal 3. Strong players often have five by day {c.FOOD_DAYS[0].day}.
- Move several workers in a turn. Placing or picking up just one is a way to wait while the others \
ride.
- Keep corn for the next Food Day, and some to place with. Farms pay for themselves if built early.
- Buy technology early and in one or two tracks, while it has time to pay.
- Choose a monument by the middle of the game, and play towards it.
- Look at the temples before days {_SCORING_DAYS}: one step can win a leader's bonus.

Four plans that work, best when nobody else follows the same one:
- Blocks: many workers, Extraction and Yaxchilan 5, then Architecture, buildings and monuments.
- Skulls: Theology, Yaxchilan 4 and Chichen Itza, which also climbs the temples.
- Corn: Agriculture and the high Palenque spaces, spent on temple steps at Uxmal 1.
- Building: few workers, a farm, and Architecture 2 before you build much."""


def _deck(age: int, aliases: str) -> Topic:
    lines = [
        f"- {it.name}{f' ×{it.copies}' * (it.copies > 1)}: {amounts(it.cost)} → "
        f"{effects_text(it.effects)}"
        for it in c.BUILDINGS.values()
        if it.age == age
    ]
    first, last = _days_of(age)
    head = (
        f"These {len(c.STACKS[age])} are shuffled, and {c.BUILDING_ROW} at a time are on offer "
        f"from day {first} to day {last}. The expansion's are under New buildings."
    )
    return Topic(f"Age {age} buildings", "\n".join([head, *lines]), aliases=aliases)


def _days_of(age: int) -> tuple[int, int]:
    ends = [0, *(it.day for it in c.FOOD_DAYS if it.ends_age)]
    return ends[age - 1] + 1, ends[age]


_RULES = chapter(
    "Rules",
    Topic(
        "Introduction",
        _INTRODUCTION,
        aliases="how to play, rules, help, overview, basics, summary, learn, tutorial, goal, "
        "objective",
    ),
    Topic(
        "Scoring",
        _SCORING,
        "standings",
        aliases="score, points, victory points, VP, win, winning, winner, lose, standings",
    ),
    Topic(
        "Strategy",
        _STRATEGY,
        aliases="tips, hints, advice, tactics, plan, opening, first move, beginner, what to do",
    ),
    Topic(
        "A turn",
        "You may first beg. Then either place workers or pick workers up: at least one, and never "
        "both kinds. With nobody on the gears you must place, and with nobody in hand you must "
        "pick up. Play goes clockwise from the start player, and when all have moved the gears "
        "turn.",
        "gears",
        aliases="turn, my turn, move, pass, skip, actions, undo, end turn",
    ),
    Topic(
        "Placing",
        "A worker goes on the lowest free space of the gear you choose, or on the start space. "
        "It costs the space's number in corn. Placing 2 to 6 workers in a turn costs "
        f"{_SURCHARGES} corn extra in all. Workers earn nothing until you pick them up.",
        "gears",
        aliases="place, placement, put, add workers, deploy, cost, surcharge, extra cost",
    ),
    Topic(
        "Picking up",
        "Take workers back one at a time, in any order, so that what one earns can pay for the "
        "next. Each does its space's action, or a lower action of its gear for "
        f"{c.STEP_DOWN_CORN} corn a space, paid first, or nothing. From the spaces marked with a "
        "star any action of the gear is free to reach. A worker left on the last space falls off "
        "when the gears turn, and brings nothing.",
        "gears",
        aliases="pick, pick up, take back, take off, remove, retrieve, recall, collect, pull, "
        "step down, step back, lower action, free choice, star, fall off, pushed off",
    ),
    Topic(
        "Gears",
        "After every round all five gears turn one space, which is one day of the calendar, and "
        "carry the workers on them to better actions. A worker earns nothing while it waits. "
        f"The game lasts {c.FOOD_DAYS[-1].day} days, and Age 2 begins on day {_days_of(2)[0]}. "
        "`/tzolkin forecast` shows where yours will be.",
        "gears",
        aliases="wheel, cog, dial, calendar, Tzolk'in, day, round, age, era, time, wait, ride, "
        "rotate, how long, board, city",
    ),
    Topic(
        "Workers",
        f"You begin with {c.STARTING_WORKERS}, and can have {c.MAX_WORKERS}. Uxmal 3 gives one "
        "more, as does the odd tile. A new worker can be placed from your next turn, and like "
        f"the others it eats {c.RATION} corn on every Food Day.",
        "gears",
        aliases="meeple, pawn, people, extra worker, more workers, new worker, hire, recruit",
    ),
    Topic(
        "Corn",
        "Corn is both money and food: it pays for placing workers and for Uxmal's actions, and "
        "feeds your workers on Food Days. Most comes from Palenque. You can also sell blocks at "
        "Uxmal 2, take the pile on the start space, or beg.",
        "gears",
        aliases="maize, money, coins, currency, cash, pay",
    ),
    Topic(
        "Begging",
        f"If you start a turn with less than {c.BEGGAR_CORN} corn you may beg it up to "
        f"{c.BEGGAR_CORN}. That angers the gods: step down in a temple of your choice. If you "
        "must place and can afford no space, you must beg. At the bottom of all three temples you "
        "cannot, so the gods take pity: one worker goes on a cheapest space for all your corn.",
        "temples",
        aliases="beg, no corn, out of corn, broke, pity, mercy, anger, anger the gods",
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
        aliases="start, start player, starting player, starting player space, first player, "
        "go first, goes first, turn order, marker, corn pile, pile, two days, double turn, "
        "accelerate, speed up, light side, dark side, flip, player board",
    ),
    Topic(
        "Food Days",
        f"They end the rounds of days {_FOOD_DAYS}, or the next round if their day is jumped. "
        f"Every worker eats {c.RATION} corn, less what farms save. You feed as many as you can, "
        f"and lose {-c.STARVING_VP} VP for each one left hungry. On the first and third, the "
        "temples give the goods on and below your step. On the second and fourth they give your "
        "step's VP, and a bonus to the highest player. The second also brings new buildings.",
        "temples",
        aliases="food, feed, fed, unfed, eat, starve, starvation, hungry, upkeep, feast, "
        "rewards, mid-age, end of age",
    ),
    Topic(
        "Temples",
        "Climbing earns goods and VP on Food Days. Only one player fits on a top step, and a "
        "climb with nowhere to go is lost. Arriving at the top turns your board light side up. "
        "Players who tie for highest each get half the leader's bonus. Begging and burning the "
        "jungle each cost a step.",
        "temples",
        aliases="god, gods, god track, temple track, religion, worship, pray, climb, steps, "
        "pyramid, favour, favor, leader bonus, majority",
    ),
    Topic(
        "Technology",
        "Buy advances at Tikal 1 and 3. Levels 1, 2 and 3 cost "
        f"{', '.join(map(str, c.ADVANCE_BLOCKS[:-1]))} blocks of any kinds; they work at once and "
        f"add up. At level {c.TOP_LEVEL}, another advance costs "
        f"{counted(c.ADVANCE_BLOCKS[-1], 'block')} and gives the track's bonus, as often as you "
        "like. An advance from a tile is free.",
        "temples",
        aliases="tech, tech track, research, science, advance, upgrade, level, track",
    ),
    Topic(
        "Buildings",
        "Build with blocks at Tikal 2 or 4, or with corn at Uxmal 4. A building's effect happens "
        "once, but farms save corn on every Food Day. Of two buildings at Tikal 4, only one gets "
        "your Architecture, and the first may pay for the second. The row is refilled after your "
        "turn. Each age has its own deck: see Age 1 buildings and Age 2 buildings.",
        "buildings",
        aliases="build, construct, construction, tomb, shrine, civic, row",
    ),
    Topic(
        "Monuments",
        "Build one at Tikal 4, instead of buildings, at its full price. Monuments score only when "
        "the game ends, and are never replaced. A game has only some of these:\n"
        + ", ".join(it.name for it in c.MONUMENTS.values())
        + ".",
        "buildings",
        aliases="wonder, end game bonus",
    ),
    Topic(
        "Jungle",
        "Palenque 2 to 5 each have one field per player, and a harvest uses up a tile, which you "
        "keep. At 3 to 5 the corn lies under wood: take the wood and the corn is open to whoever "
        "comes next, or burn it to get the corn now and step down in a temple.",
        "gears",
        aliases="harvest, harvest tiles, corn tiles, wood tiles, field, plantation, forest, "
        "burn, slash and burn, chop",
    ),
    Topic(
        "Market",
        f"At Uxmal 2, buy and sell any number of blocks for corn: {_PRICES}.",
        aliases="trade, exchange, buy, sell, price, rate, convert, swap",
    ),
    Topic(
        "Blocks",
        "Wood, stone and gold. They pay for buildings and technology, and never run out. In corn "
        f"they are worth: {_PRICES}.",
        aliases="wood, stone, gold, resources, goods, materials, cubes, timber, lumber, rock",
    ),
    Topic(
        "Skulls",
        f"There are only {c.SKULLS} crystal skulls, mostly found at Yaxchilan 4. Offer one at "
        f"Chichen Itza, where each space can be used once a game, or keep it for {c.SKULL_VP} VP.",
        "gears",
        aliases="crystal, crystal skull, offer, offering, sacrifice",
    ),
    Topic(
        "Starting wealth",
        f"Everyone is dealt {c.WEALTH_DEALT} tiles and secretly keeps {c.WEALTH_KEPT}, then all "
        "receive what their tiles show. Corn lets you place several workers from the first day, "
        "so a newcomer does well to keep a pair with 6 corn or more.",
        aliases="wealth, wealth tiles, starting tiles, starting resources, setup, keep, "
        "secret choice",
    ),
    Topic(
        "Dummies",
        f"With two players {c.DUMMIES[2]} dummy workers ride the gears, and with three "
        f"{c.DUMMIES[3]}. They go round all game and only take up spaces.",
        "gears",
        aliases="dummy workers, neutral, neutral workers, blockers, two players, three "
        "players, 2 players, 3 players",
    ),
    Topic(
        "Icons",
        "A number comes before its icon. Red is paid, purple is victory points, and a question "
        "mark is your choice. A pyramid is one step in that temple.",
        "icons",
        aliases="symbols, legend, key, iconography, pictures",
    ),
    Topic(
        "Final scoring",
        f"After the last Food Day, blocks count as corn ({_PRICES}), and every {c.CORN_PER_VP} "
        f"corn is 1 VP, quarters included. A skull you hold is {c.SKULL_VP} VP. Then monuments "
        "score. A tie goes to whoever has more workers on the gears after they turn once more.",
        aliases="end, end of the game, game end, game over, final score, last round, tie, "
        "tiebreak, tiebreaker, leftovers",
    ),
)


_SPACE_TEXTS = {space: space_text(space, Player()) for space in c.SPACES.values()}
_GEAR_ALIASES = {
    c.PALENQUE: "green gear, corn gear, fish, fishing",
    c.YAXCHILAN: "resource gear, mountain, quarry, mine",
    c.TIKAL: "red gear, building gear",
    c.UXMAL: "yellow gear, commerce",
    c.CHICHEN_ITZA: "blue gear, big gear, skull gear, cenote",
}
_TRACK_ALIASES = {
    c.AGRICULTURE: "agronomy, corn tech",
    c.EXTRACTION: "resource extraction, resource tech",
    c.ARCHITECTURE: "building tech, discount",
    c.THEOLOGY: "skull tech",
}


def _board_topics() -> Iterator[Topic]:
    for gear, aliases in _GEAR_ALIASES.items():
        lines = (f"{space}: {text}" for space, text in _SPACE_TEXTS.items() if space.gear == gear)
        yield Topic(gear.title, "\n".join(lines), "gears", aliases)
    for track, levels in LEVEL_TEXTS.items():
        steps = zip(("Level 1", "Level 2", "Level 3", "Bonus"), levels, strict=True)
        text = "\n".join(f"{name}: {text}" for name, text in steps)
        yield Topic(track.title, text, "temples", _TRACK_ALIASES[track])
    for temple, pyramid in c.PYRAMIDS.items():
        aliases = f"{pyramid.colour}, {pyramid.colour} temple, {pyramid.colour} god"
        yield Topic(temple.title, _pyramid_text(pyramid), "temples", aliases)
    yield _deck(1, "age 1, age I, age one, first age, deck, building decks, list of buildings")
    yield _deck(2, "age 2, age II, age two, second age, second deck, later buildings")
    farms = (it for it in c.BUILDINGS.values() if it.kind == "farm")
    lines = (f"- {it.name}, Age {it.age}: {effects_text(it.effects)}" for it in farms)
    head = "These buildings save corn on every Food Day, and they add up."
    yield Topic("Farms", "\n".join([head, *lines]), "buildings")


def _details() -> Iterator[Topic]:
    for tile in _EDITION.constructions.values():
        yield Topic(tile.name, _tile_text(tile.id), tile.id)
    for space, text in _SPACE_TEXTS.items():
        yield Topic(space.title, f"A worker picked up from {space}: {text}.", "gears", str(space))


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


_TOPICS = (
    *_RULES,
    *chapter("Gears, temples and tiles", *_board_topics()),
    *_details(),
    *expansion_guide.topics(_EDITION),
)


def explain(query: str) -> list[Topic]:
    return look_up(_TOPICS, query)
