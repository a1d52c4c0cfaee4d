"""The base game's rules, told topic by topic as they apply to one player."""

from engine.tzolkin.expansion.components import DUMMIES_WITH_QUICK
from engine.tzolkin.expansion.state import Fate
from engine.tzolkin.model.components import (
    ARCHITECTURE,
    ARCHITECTURE_VP,
    BUILDINGS,
    CHICHEN_ITZA,
    CORN_PER_VP,
    DUMMIES,
    FOOD_DAYS,
    GEARS,
    MARKET,
    MAX_WORKERS,
    MONUMENTS,
    OFFERINGS,
    PALENQUE,
    PILE_CORN,
    PYRAMIDS,
    SKULL_VP,
    SKULLS,
    TOP_LEVEL,
    WEALTH_DEALT,
)
from engine.tzolkin.model.customs import Customs
from engine.tzolkin.model.state import Player
from engine.tzolkin.model.tiles import Points
from engine.tzolkin.wording.glossary import tolls, tribes
from engine.tzolkin.wording.rulebook import exceptions
from engine.vocabulary import together
from engine.wording import Topic, chapter

_FOOD_DAYS = ", ".join(str(food_day.day) for food_day in FOOD_DAYS)
_PRICES = ", ".join(f"{block} {price}" for block, price in MARKET.items())
_SCORING_DAYS = together([str(food_day.day) for food_day in FOOD_DAYS if food_day.ends_age])
_OFFERING_VP = [offering.vp for offering in OFFERINGS.values()]
_SKULL_VP = f"{min(_OFFERING_VP)} to {max(_OFFERING_VP)}"
_BUILDING_VP = [
    effect.vp
    for tile in BUILDINGS.values()
    for effect in tile.effects
    if isinstance(effect, Points)
]
_LEADER_VP = [vp for pyramid in PYRAMIDS.values() for vp in pyramid.leader_bonus.values()]

_STRATEGY = f"""\
- Get extra workers early, at Uxmal 3. Strong players often have five by day {FOOD_DAYS[0].day}.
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


def days_of(age: int) -> tuple[int, int]:
    ends = [0, *(food_day.day for food_day in FOOD_DAYS if food_day.ends_age)]
    return ends[age - 1] + 1, ends[age]


def _introduction(player: Player) -> str:
    fate, customs = player.fate, player.customs
    passing = "You may also pass" if customs.may_pass() else "You cannot pass"
    if exceptions.picking_after_placing(customs):
        limits = f"{passing}."
    else:
        limits = f"{passing}, {'but' if customs.may_pass() else 'and'} you cannot do both."
    limits += exceptions.told(fate, exceptions.placing, exceptions.picking_after_placing)
    return f"""\
You lead a Mayan tribe for one turn of the great calendar. Most victory points (VP) wins.

Five gears carry your workers. After every round they turn one space, and the further a worker \
has ridden, the more it brings home. The art is in the timing.

On your turn, do one of these:
- Place any number of workers. Each {_landing(customs)} the lowest free space of a gear, and \
{_costing(fate)} that space's number in corn, with a little extra for several at once.
- Pick up any number of workers. Each does the action beside its space.

{limits}

Palenque gives corn and wood. Yaxchilan gives wood, stone, gold and crystal skulls. Tikal turns \
those into buildings and technology. Uxmal sells things for corn, and gives extra workers. \
Chichen Itza takes skulls for VP.

On days {_FOOD_DAYS} each worker eats {tribes.ration_text(fate)} or costs you \
{-customs.starving_vp()} VP. The last of these Food Days ends the game.

You win points in four ways:
- Climb the three temples, which score on days {_SCORING_DAYS}.
- Offer skulls at Chichen Itza, for {_SKULL_VP} VP each.
- Build: some buildings score at once, and monuments at the end.
- Keep goods: at the end, every {CORN_PER_VP} corn's worth is 1 VP.

A sound first move: press Take my turn, put one worker on Palenque and one on Yaxchilan, and \
press End turn. Let them ride two or three days. `/tzolkin learn` teaches you as you play."""


def _scoring(player: Player) -> str:
    asleep = tolls.on_level(player, ARCHITECTURE, 2)
    return f"""\
Most victory points (VP) wins. They come from:
- Temples, on days {_SCORING_DAYS}: the VP beside your step in each, and {min(_LEADER_VP)} to \
{max(_LEADER_VP)} more for being highest in one.
- Skulls offered at Chichen Itza: {_SKULL_VP} VP each, at once.
- Buildings: many of Age 2 give {min(_BUILDING_VP)} to {max(_BUILDING_VP)} VP, and Architecture 2 \
adds {ARCHITECTURE_VP[2]} to any{asleep}.
- Monuments, at the end, each by its own rule.
- What is left at the end: 1 VP for every {CORN_PER_VP} corn, with blocks at the market's \
prices, and {SKULL_VP} VP a skull.

You lose {-player.customs.starving_vp()} VP for each worker unfed on a Food Day, and the bottom \
step of a temple scores less than nothing. The standings show what everyone would end on as things \
are."""


def _landing(customs: Customs) -> str:
    return "usually goes on" if customs.may_skip() else "goes on"


def _costing(fate: Fate) -> str:
    """Return "costs", or "usually costs" if the player's tribe or prophecy changes space prices."""
    return "usually costs" if exceptions.told(fate, exceptions.space_prices) else "costs"


def _choice_of_moves(customs: Customs) -> str:
    if customs.may_pass():
        return "Then place workers, pick workers up or pass. You may not both place and pick up."
    limit = "" if exceptions.picking_after_placing(customs) else ", and never both kinds"
    return (
        f"Then either place workers or pick workers up: at least one{limit}. With nobody on the "
        "gears you must place, and with nobody in hand you must pick up."
    )


def _picking_up(player: Player) -> str:
    customs = player.customs
    fee = customs.step_down_fee(1, has_free_choice=False)
    terms = f" for {fee} corn a space, paid first" if fee > 0 else f", which earns you {-fee} corn"
    earned = -customs.step_down_fee(1, has_free_choice=True)
    free_choice = f"earns you {earned} corn too" if earned else "is free to reach"
    return (
        "Take workers back one at a time, in any order, so that what one earns can pay for the "
        f"next. Each does its space's action, or a lower action of its gear{terms}, or nothing. "
        f"From the spaces marked with a star any action of the gear {free_choice}. A worker left "
        f"on the last space, {customs.last_space(PALENQUE)} on a small gear and "
        f"{customs.last_space(CHICHEN_ITZA)} at Chichen Itza, falls off when the gears turn, and "
        "brings nothing."
    ) + exceptions.told(player.fate, exceptions.reach, exceptions.picking_after_placing)


def _begging(customs: Customs) -> str:
    text = (
        f"If you start a turn with less than {customs.beggar_corn()} corn you may beg it up to "
        f"{customs.beggar_corn()}. That angers the gods: step down in a temple of your choice."
    )
    if customs.may_pass():
        return f"{text} Since you may pass, you never have to beg, and the gods never take pity."
    text += (
        " If you must place and can afford no space, you must beg. At the bottom of all three "
        "temples you cannot, so the gods take pity: one worker goes on a cheapest space for all "
        "your corn."
    )
    if closed := [gear.title for gear in GEARS if not customs.pity_reaches(gear)]:
        text += f" Their pity does not reach {together(closed)}."
    return text


def _technology(customs: Customs) -> str:
    bonus = "any track's bonus" if customs.may_choose_bonus() else "the track's bonus"
    toll = customs.toll_on_free_advance()
    from_tile = f"has a toll of {tolls.price_text(toll)}" if toll else "is free"
    text = (
        f"Buy advances at Tikal 1 and 3. Levels 1, 2 and 3 cost {tribes.level_prices(customs)} of "
        f"any kinds; they work at once and add up. At level {TOP_LEVEL}, another advance costs "
        f"{tribes.bonus_price(customs)} and gives {bonus}, as often as you like. An advance from a "
        f"tile {from_tile}."
    )
    for level in range(1, TOP_LEVEL + 1):
        if not customs.level_works(level):
            text += f" For now, level {level} of every track does nothing."
    return text


def _market(player: Player) -> str:
    text = f"At Uxmal 2, buy and sell any number of blocks for corn: {_PRICES}."
    for block, price in MARKET.items():
        if (asked := player.customs.market_price(block)) != price:
            text += f" For now, buying {block} costs {asked}."
    return text + exceptions.told(player.fate, lambda customs: customs.sale_prices())


def _starting_wealth(customs: Customs) -> str:
    step_down = " You then step down in a temple." if customs.starts_a_step_down() else ""
    return (
        f"You are dealt {WEALTH_DEALT} tiles and secretly keep {customs.wealth_kept()}, then all "
        f"receive what their tiles show.{step_down} Corn lets you place several workers from the "
        "first day, so a newcomer does well to keep tiles with 6 corn or more."
    )


def topics(player: Player) -> list[Topic]:
    fate, customs = player.fate, player.customs
    ration = tribes.ration_text(fate)
    return chapter(
        "Rules",
        Topic(
            "Introduction",
            _introduction(player),
            aliases="how to play, rules, help, overview, basics, summary, learn, tutorial, goal, "
            "objective",
        ),
        Topic(
            "Scoring",
            _scoring(player),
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
            f"You may first beg. {_choice_of_moves(customs)} Play goes clockwise from the start "
            "player, and when all have moved the gears turn."
            + exceptions.told(fate, exceptions.picking_after_placing, exceptions.corn_sources),
            "gears",
            aliases="turn, my turn, move, pass, skip, actions, undo, end turn",
        ),
        Topic(
            "Placing",
            f"A worker {_landing(customs)} the lowest free space of the gear you choose, or on the "
            f"start space. It {_costing(fate)} the space's number in corn. Placing 2 to 6 workers "
            f"in a turn costs {tribes.listed(customs.surcharges()[2:])} corn extra in all. Workers "
            "earn nothing until you pick them up." + exceptions.told(fate, exceptions.placing),
            "gears",
            aliases="place, placement, put, add workers, deploy, cost, surcharge, extra cost",
        ),
        Topic(
            "Picking up",
            _picking_up(player),
            "gears",
            aliases="pick, pick up, take back, take off, remove, retrieve, recall, collect, pull, "
            "step down, step back, lower action, free choice, star, fall off, pushed off",
        ),
        Topic(
            "Gears",
            "After every round all five gears turn one space, which is one day of the calendar, "
            "and carry the workers on them to better actions. A worker earns nothing while it "
            f"waits. The game lasts {FOOD_DAYS[-1].day} days, and Age 2 begins on day "
            f"{days_of(2)[0]}. `/tzolkin forecast` shows where yours will be.",
            "gears",
            aliases="wheel, cog, dial, calendar, Tzolk'in, day, round, age, era, time, wait, ride, "
            "rotate, how long, board, city",
        ),
        Topic(
            "Workers",
            f"You begin with {customs.starting_workers()}, and can have {MAX_WORKERS}. Uxmal 3 "
            "gives one more, as does the odd tile. A new worker can be placed from your next turn, "
            f"and like the others it eats {ration} on every Food Day.",
            "gears",
            aliases="meeple, pawn, people, extra worker, more workers, new worker, hire, recruit",
        ),
        Topic(
            "Corn",
            "Corn is both money and food: it pays for placing workers and for Uxmal's actions, "
            "and feeds your workers on Food Days. Most comes from Palenque. You can also sell "
            "blocks at Uxmal 2, take the pile on the start space, or beg."
            + exceptions.told(fate, exceptions.corn_sources, exceptions.harvests),
            "gears",
            aliases="maize, money, coins, currency, cash, pay",
        ),
        Topic(
            "Begging",
            _begging(customs),
            "temples",
            aliases="beg, no corn, out of corn, broke, pity, mercy, anger, anger the gods",
        ),
        Topic(
            "Start space",
            "It holds one worker, and costs nothing but its share of the extra for several "
            "workers. At the end of your turn you take the corn pile, which grows by "
            f"{PILE_CORN} each round that nobody goes there. After the round the worker comes "
            "home and you become start player; if you already were, the next player does. You may "
            "then turn the gears two days instead of one, if your board is light side up and no "
            "player's worker is one space short of the last that it can ride to. That turns your "
            "board dark until you next reach the top of a temple.",
            "gears",
            aliases="start, start player, starting player, starting player space, first player, "
            "go first, goes first, turn order, marker, corn pile, pile, two days, double turn, "
            "accelerate, speed up, light side, dark side, flip, player board",
        ),
        Topic(
            "Food Days",
            f"They end the rounds of days {_FOOD_DAYS}, or the next round if their day is jumped. "
            f"Every worker eats {ration}, less what farms save. You feed as many as you can, and "
            f"lose {-customs.starving_vp()} VP for each one left hungry. On the first and third, "
            "the temples give the goods on and below your step. On the second and fourth they "
            "give your step's VP, and a bonus to the highest player. The second also brings new "
            "buildings."
            + exceptions.told(fate, exceptions.gaining_gold, exceptions.gaining_skulls),
            "temples",
            aliases="food, feed, fed, unfed, eat, starve, starvation, hungry, upkeep, feast, "
            "rewards, mid-age, end of age",
        ),
        Topic(
            "Temples",
            "Climbing earns goods and VP on Food Days. Only one player fits on a top step, and a "
            "climb with nowhere to go is lost. Arriving at the top turns your board light side up. "
            "Players who tie for highest each get half the leader's bonus. Begging and burning the "
            "jungle each cost a step." + exceptions.told(fate, exceptions.climbing),
            "temples",
            aliases="god, gods, god track, temple track, religion, worship, pray, climb, steps, "
            "pyramid, favour, favor, leader bonus, majority",
        ),
        Topic(
            "Technology",
            _technology(customs),
            "temples",
            aliases="tech, tech track, research, science, advance, upgrade, level, track",
        ),
        Topic(
            "Buildings",
            "Build with blocks at Tikal 2 or 4, or with corn at Uxmal 4. A building's effect "
            "happens once, but farms save corn on every Food Day. Of two buildings at Tikal 4, "
            "only one gets your Architecture, and the first may pay for the second. The row is "
            "refilled after your turn. Each age has its own deck: see Age 1 buildings and Age 2 "
            "buildings." + exceptions.told(fate, exceptions.building),
            "buildings",
            aliases="build, construct, construction, tomb, shrine, civic, row",
        ),
        Topic(
            "Monuments",
            "Build one at Tikal 4, instead of buildings, at its full price. Monuments score only "
            "when the game ends, and are never replaced. A game has only some of these:\n"
            + ", ".join(monument.name for monument in MONUMENTS.values())
            + ".",
            "buildings",
            aliases="wonder, end game bonus",
        ),
        Topic(
            "Jungle",
            "Palenque 2 to 5 each have one field per player, and a harvest uses up a tile, which "
            "you keep. At 3 to 5 the corn lies under wood: take the wood and the corn is open to "
            "whoever comes next, or burn it to get the corn now and step down in a temple."
            + exceptions.told(fate, exceptions.harvests),
            "gears",
            aliases="harvest, harvest tiles, corn tiles, wood tiles, field, plantation, forest, "
            "burn, slash and burn, chop",
        ),
        Topic(
            "Market",
            _market(player),
            aliases="trade, exchange, buy, sell, price, rate, convert, swap",
        ),
        Topic(
            "Blocks",
            "Wood, stone and gold. They pay for buildings and technology, and never run out. In "
            "corn "
            f"they are worth: {_PRICES}." + exceptions.told(fate, exceptions.gaining_gold),
            aliases="wood, stone, gold, resources, goods, materials, cubes, timber, lumber, rock",
        ),
        Topic(
            "Skulls",
            f"There are only {SKULLS} crystal skulls, mostly found at Yaxchilan 4. Offer one at "
            f"Chichen Itza, where each space can be used once a game, or keep it for {SKULL_VP} "
            "VP." + exceptions.told(fate, exceptions.gaining_skulls),
            "gears",
            aliases="crystal, crystal skull, offer, offering, sacrifice",
        ),
        Topic(
            "Starting wealth",
            _starting_wealth(customs),
            aliases="wealth, wealth tiles, starting tiles, starting resources, setup, keep, "
            "secret choice",
        ),
        Topic(
            "Dummies",
            f"With two players {DUMMIES[2]} dummy workers ride the gears, and with three "
            f"{DUMMIES[3]}. They go round all game and only take up spaces. With quick actions "
            f"there are {DUMMIES_WITH_QUICK[2]} and {DUMMIES_WITH_QUICK[3]}, and "
            f"{DUMMIES_WITH_QUICK[4]} with four players.",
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
            f"After the last Food Day, blocks count as corn ({_PRICES}), and every {CORN_PER_VP} "
            f"corn is 1 VP, quarters included. A skull you hold is {SKULL_VP} VP. Then monuments "
            "score. A tie goes to whoever has more workers on the gears after they turn once more.",
            aliases="end, end of the game, game end, game over, final score, last round, tie, "
            "tiebreak, tiebreaker, leftovers",
        ),
    )
