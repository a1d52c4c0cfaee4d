"""The base game's rules, told topic by topic as they apply to one player."""

from engine.language import tr
from engine.phrasing import commas, together
from engine.tzolkin.expansion.components import DUMMIES_WITH_QUICK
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
from engine.tzolkin.model.pieces import GOODS_NAMES
from engine.tzolkin.model.state import Player
from engine.tzolkin.model.tiles import Points
from engine.tzolkin.wording.glossary import tolls, tribes
from engine.tzolkin.wording.glossary.terms import TILE_NAMES
from engine.tzolkin.wording.rulebook import exceptions
from engine.wording import Topic, chapter

_OFFERING_VP = [offering.vp for offering in OFFERINGS.values()]
_BUILDING_VP = [
    effect.vp
    for tile in BUILDINGS.values()
    for effect in tile.effects
    if isinstance(effect, Points)
]
_LEADER_VP = [vp for pyramid in PYRAMIDS.values() for vp in pyramid.leader_bonus.values()]


def _food_days() -> str:
    return commas(str(food_day.day) for food_day in FOOD_DAYS)


def _prices() -> str:
    return commas(f"{GOODS_NAMES[block]} {price}" for block, price in MARKET.items())


def scoring_days() -> str:
    return together(str(food_day.day) for food_day in FOOD_DAYS if food_day.ends_age)


def _span(amounts: list[int]) -> str:
    return tr("{least} to {most}", least=min(amounts), most=max(amounts))


def _strategy() -> str:
    return tr(
        "- Get extra workers early, at Uxmal 3. Strong players often have five by day {day}.\n"
        "- Move several workers in a turn. Placing or picking up just one is a way to wait while "
        "the others ride.\n"
        "- Keep corn for the next Food Day, and some to place with. Farms pay for themselves if "
        "built early.\n- Buy technology early and in one or two tracks, while it has time to "
        "pay.\n- Choose a monument by the middle of the game, and play towards it.\n- Look at the "
        "temples before days {scoring_days}: one step can win a leader's bonus.\n\n"
        "Four plans that work, best when nobody else follows the same one:\n"
        "- Blocks: many workers, Extraction and Yaxchilan 5, then Architecture, buildings and "
        "monuments.\n- Skulls: Theology, Yaxchilan 4 and Chichen Itza, which also climbs the "
        "temples.\n- Corn: Agriculture and the high Palenque spaces, spent on temple steps at "
        "Uxmal 1.\n- Building: few workers, a farm, and Architecture 2 before you build much.",
        day=FOOD_DAYS[0].day,
        scoring_days=scoring_days(),
    )


def days_of(age: int) -> tuple[int, int]:
    ends = [0, *(food_day.day for food_day in FOOD_DAYS if food_day.ends_age)]
    return ends[age - 1] + 1, ends[age]


def _introduction(player: Player) -> str:
    fate, customs = player.fate, player.customs
    if _places_as_usual(player):
        placing = tr(
            "- Place any number of workers. Each goes on the lowest free space of a gear, and "
            "costs that space's number in corn, with a little extra for several at once."
        )
    else:
        placing = tr(
            "- Place any number of workers. Each usually goes on the lowest free space of a gear, "
            "and usually costs that space's number in corn, with a little extra for several at "
            "once."
        )
    if exceptions.picking_after_placing(customs):
        limits = tr("You cannot pass.")
    elif customs.may_pass():
        limits = tr("You may also pass, but you cannot do both.")
    else:
        limits = tr("You cannot pass, and you cannot do both.")
    moves = [
        tr("On your turn, do one of these:"),
        placing,
        tr("- Pick up any number of workers. Each does the action beside its space."),
    ]
    paragraphs = [
        tr(
            "You lead a Mayan tribe for one turn of the great calendar. Most victory points (VP) "
            "wins."
        ),
        tr(
            "Five gears carry your workers. After every round they turn one space, and the "
            "further a worker has ridden, the more it brings home. The art is in the timing."
        ),
        "\n".join(moves),
        limits + exceptions.told(fate, exceptions.placing, exceptions.picking_after_placing),
        tr(
            "Palenque gives corn and wood. Yaxchilan gives wood, stone, gold and crystal skulls. "
            "Tikal turns those into buildings and technology. Uxmal sells things for corn, and "
            "gives extra workers. Chichen Itza takes skulls for VP."
        ),
        tr(
            "On days {days} each worker eats {ration} or costs you {vp} VP. The last of these "
            "Food Days ends the game.",
            days=_food_days(),
            ration=tribes.ration_text(fate),
            vp=-customs.starving_vp(),
        ),
        tr(
            "You win points in four ways:\n"
            "- Climb the three temples, which score on days {days}.\n"
            "- Offer skulls at Chichen Itza, for {vp} VP each.\n"
            "- Build: some buildings score at once, and monuments at the end.\n"
            "- Keep goods: at the end, every {corn} corn's worth is 1 VP.",
            days=scoring_days(),
            vp=_span(_OFFERING_VP),
            corn=CORN_PER_VP,
        ),
        tr(
            "A sound first move: press Take my turn, put one worker on Palenque and one on "
            "Yaxchilan, and press End turn. Let them ride two or three days. `/tzolkin learn` "
            "teaches you as you play."
        ),
    ]
    return "\n\n".join(paragraphs)


def _scoring(player: Player) -> str:
    asleep = tolls.on_level(player, ARCHITECTURE, 2)
    return tr(
        "Most victory points (VP) wins. They come from:\n"
        "- Temples, on days {scoring_days}: the VP beside your step in each, and {leader_vp} more "
        "for being highest in one.\n"
        "- Skulls offered at Chichen Itza: {offering_vp} VP each, at once.\n"
        "- Buildings: many of Age 2 give {building_vp} VP, and Architecture 2 adds "
        "{architecture_vp} to any{remark}.\n"
        "- Monuments, at the end, each by its own rule.\n"
        "- What is left at the end: 1 VP for every {corn_per_vp} corn, with blocks at the "
        "market's prices, and {skull_vp} VP a skull.\n\n"
        "You lose {starving_vp} VP for each worker unfed on a Food Day, and the bottom step of a "
        "temple scores less than nothing. The standings show what everyone would end on as things "
        "are.",
        scoring_days=scoring_days(),
        leader_vp=_span(_LEADER_VP),
        offering_vp=_span(_OFFERING_VP),
        building_vp=_span(_BUILDING_VP),
        architecture_vp=ARCHITECTURE_VP[2],
        remark=asleep,
        corn_per_vp=CORN_PER_VP,
        skull_vp=SKULL_VP,
        starving_vp=-player.customs.starving_vp(),
    )


def _places_as_usual(player: Player) -> bool:
    """Return whether neither tribe nor prophecy changes where a worker goes, or what that costs."""
    return not exceptions.told(player.fate, exceptions.placing)


def _placing(player: Player) -> str:
    if _places_as_usual(player):
        where = tr(
            "A worker goes on the lowest free space of the gear you choose, or on the start "
            "space. It costs the space's number in corn."
        )
    else:
        where = tr(
            "A worker usually goes on the lowest free space of the gear you choose, or on the "
            "start space. It usually costs the space's number in corn."
        )
    extra = tr(
        "Placing 2 to 6 workers in a turn costs {prices} corn extra in all. Workers earn nothing "
        "until you pick them up.",
        prices=tribes.listed(player.customs.surcharges()[2:]),
    )
    return f"{where} {extra}" + exceptions.told(player.fate, exceptions.placing)


def _choice_of_moves(customs: Customs) -> str:
    if customs.may_pass():
        return tr(
            "Then place workers, pick workers up or pass. You may not both place and pick up."
        )
    if exceptions.picking_after_placing(customs):
        choice = tr("Then either place workers or pick workers up: at least one.")
    else:
        choice = tr(
            "Then either place workers or pick workers up: at least one, and never both kinds."
        )
    return f"{choice} " + tr(
        "With nobody on the gears you must place, and with nobody in hand you must pick up."
    )


def _picking_up(player: Player) -> str:
    customs = player.customs
    sentences = [
        tr(
            "Take workers back one at a time, in any order, so that what one earns can pay for "
            "the next."
        )
    ]
    if (fee := customs.step_down_fee(1, has_free_choice=False)) > 0:
        sentences.append(
            tr(
                "Each does its space's action, or a lower action of its gear for {corn} corn a "
                "space, paid first, or nothing.",
                corn=fee,
            )
        )
    else:
        sentences.append(
            tr(
                "Each does its space's action, or a lower action of its gear, which earns you "
                "{corn} corn, or nothing.",
                corn=-fee,
            )
        )
    if earned := -customs.step_down_fee(1, has_free_choice=True):
        sentences.append(
            tr(
                "From the spaces marked with a star any action of the gear earns you {corn} corn "
                "too.",
                corn=earned,
            )
        )
    else:
        sentences.append(
            tr("From the spaces marked with a star any action of the gear is free to reach.")
        )
    sentences.append(
        tr(
            "A worker left on the last space, {small_end} on a small gear and {big_end} at "
            "Chichen Itza, falls off when the gears turn, and brings nothing.",
            small_end=customs.last_space(PALENQUE),
            big_end=customs.last_space(CHICHEN_ITZA),
        )
    )
    return " ".join(sentences) + exceptions.told(
        player.fate, exceptions.reach, exceptions.picking_after_placing
    )


def _begging(customs: Customs) -> str:
    text = tr(
        "If you start a turn with less than {beggar_corn} corn you may beg it up to "
        "{beggar_corn}. That angers the gods: step down in a temple of your choice.",
        beggar_corn=customs.beggar_corn(),
    )
    if customs.may_pass():
        return f"{text} " + tr(
            "Since you may pass, you never have to beg, and the gods never take pity."
        )
    text += " " + tr(
        "If you must place and can afford no space, you must beg. At the bottom of all three "
        "temples you cannot, so the gods take pity: one worker goes on a cheapest space for all "
        "your corn."
    )
    if closed := [gear.title for gear in GEARS if not customs.pity_reaches(gear)]:
        text += " " + tr("Their pity does not reach {closed}.", closed=together(closed))
    return text


def _technology(customs: Customs) -> str:
    text = tr(
        "Buy advances at Tikal 1 and 3. Levels 1, 2 and 3 cost {prices} of any kinds; they work "
        "at once and add up.",
        prices=tribes.level_prices(customs),
    )
    price = tribes.bonus_price(customs)
    if customs.may_choose_bonus():
        text += " " + tr(
            "At level {top}, another advance costs {price} and gives any track's bonus, as often "
            "as you like.",
            top=TOP_LEVEL,
            price=price,
        )
    else:
        text += " " + tr(
            "At level {top}, another advance costs {price} and gives the track's bonus, as often "
            "as you like.",
            top=TOP_LEVEL,
            price=price,
        )
    if toll := customs.toll_on_free_advance():
        text += " " + tr(
            "An advance from a tile has a toll of {price}.", price=tolls.price_text(toll)
        )
    else:
        text += " " + tr("An advance from a tile is free.")
    for level in range(1, TOP_LEVEL + 1):
        if not customs.level_works(level):
            text += " " + tr("For now, level {level} of every track does nothing.", level=level)
    return text


def _market(player: Player) -> str:
    text = tr("At Uxmal 2, buy and sell any number of blocks for corn: {prices}.", prices=_prices())
    for block, price in MARKET.items():
        if (asked := player.customs.market_price(block)) != price:
            text += " " + tr(
                "For now, buying {block} costs {asked}.", block=GOODS_NAMES[block], asked=asked
            )
    return text + exceptions.told(player.fate, lambda customs: customs.sale_prices())


def _starting_wealth(customs: Customs) -> str:
    step_down = " " + tr("You then step down in a temple.") if customs.starts_a_step_down() else ""
    return tr(
        "You are dealt {wealth_dealt} tiles and secretly keep {wealth_kept}, then all receive "
        "what their tiles show.{step_down} Corn lets you place several workers from the first "
        "day, so a newcomer does well to keep tiles with 6 corn or more.",
        wealth_dealt=WEALTH_DEALT,
        wealth_kept=customs.wealth_kept(),
        step_down=step_down,
    )


def topics(player: Player) -> list[Topic]:
    fate, customs = player.fate, player.customs
    ration = tribes.ration_text(fate)
    return chapter(
        tr("Rules"),
        Topic(
            tr("Introduction"),
            _introduction(player),
            aliases=tr(
                "how to play, rules, help, overview, basics, summary, learn, tutorial, goal, "
                "objective"
            ),
        ),
        Topic(
            tr("Scoring"),
            _scoring(player),
            "standings",
            aliases=tr("score, points, victory points, VP, win, winning, winner, lose, standings"),
        ),
        Topic(
            tr("Strategy"),
            _strategy(),
            aliases=tr(
                "tips, hints, advice, tactics, plan, opening, first move, beginner, what to do"
            ),
        ),
        Topic(
            tr("A turn"),
            tr(
                "You may first beg. {choice_of_moves} Play goes clockwise from the start player, "
                "and when all have moved the gears turn.",
                choice_of_moves=_choice_of_moves(customs),
            )
            + exceptions.told(fate, exceptions.picking_after_placing, exceptions.corn_sources),
            "gears",
            aliases=tr("turn, my turn, move, pass, skip, actions, undo, end turn"),
        ),
        Topic(
            tr("Placing"),
            _placing(player),
            "gears",
            aliases=tr("place, placement, put, add workers, deploy, cost, surcharge, extra cost"),
        ),
        Topic(
            tr("Picking up"),
            _picking_up(player),
            "gears",
            aliases=tr(
                "pick, pick up, take back, take off, remove, retrieve, recall, collect, pull, "
                "step down, step back, lower action, free choice, star, fall off, pushed off"
            ),
        ),
        Topic(
            tr("Gears"),
            tr(
                "After every round all five gears turn one space, which is one day of the "
                "calendar, and carry the workers on them to better actions. A worker earns "
                "nothing while it waits. The game lasts {days} days, and Age 2 begins on day "
                "{first_day}. `/tzolkin forecast` shows where yours will be.",
                days=FOOD_DAYS[-1].day,
                first_day=days_of(2)[0],
            ),
            "gears",
            aliases=tr(
                "wheel, cog, dial, calendar, Tzolk'in, day, round, age, era, time, wait, ride, "
                "rotate, how long, board, city"
            ),
        ),
        Topic(
            tr("Workers"),
            tr(
                "You begin with {starting_workers}, and can have {max_workers}. Uxmal 3 gives one "
                "more, as does the odd tile. A new worker can be placed from your next turn, and "
                "like the others it eats {ration} on every Food Day.",
                starting_workers=customs.starting_workers(),
                max_workers=MAX_WORKERS,
                ration=ration,
            ),
            "gears",
            aliases=tr(
                "meeple, pawn, people, extra worker, more workers, new worker, hire, recruit"
            ),
        ),
        Topic(
            tr("Corn"),
            tr(
                "Corn is both money and food: it pays for placing workers and for Uxmal's "
                "actions, and feeds your workers on Food Days. Most comes from Palenque. You can "
                "also sell blocks at Uxmal 2, take the pile on the start space, or beg."
            )
            + exceptions.told(fate, exceptions.corn_sources, exceptions.harvests),
            "gears",
            aliases=tr("maize, money, coins, currency, cash, pay"),
        ),
        Topic(
            tr("Begging"),
            _begging(customs),
            "temples",
            aliases=tr("beg, no corn, out of corn, broke, pity, mercy, anger, anger the gods"),
        ),
        Topic(
            tr("Start space"),
            tr(
                "It holds one worker, and costs nothing but its share of the extra for several "
                "workers. At the end of your turn you take the corn pile, which grows by "
                "{pile_corn} each round that nobody goes there. After the round the worker comes "
                "home and you become start player; if you already were, the next player does. You "
                "may then turn the gears two days instead of one, if your board is light side up "
                "and no player's worker is one space short of the last that it can ride to. That "
                "turns your board dark until you next reach the top of a temple.",
                pile_corn=PILE_CORN,
            ),
            "gears",
            aliases=tr(
                "start, start player, starting player, starting player space, first player, go "
                "first, goes first, turn order, marker, corn pile, pile, two days, double turn, "
                "accelerate, speed up, light side, dark side, flip, player board"
            ),
        ),
        Topic(
            tr("Food Days"),
            tr(
                "They end the rounds of days {food_days}, or the next round if their day is "
                "jumped. Every worker eats {ration}, less what farms save. You feed as many as "
                "you can, and lose {starving_vp} VP for each one left hungry. On the first and "
                "third, the temples give the goods on and below your step. On the second and "
                "fourth they give your step's VP, and a bonus to the highest player. The second "
                "also brings new buildings.",
                food_days=_food_days(),
                ration=ration,
                starving_vp=-customs.starving_vp(),
            )
            + exceptions.told(fate, exceptions.gaining_gold, exceptions.gaining_skulls),
            "temples",
            aliases=tr(
                "food, feed, fed, unfed, eat, starve, starvation, hungry, upkeep, feast, rewards, "
                "mid-age, end of age"
            ),
        ),
        Topic(
            tr("Temples"),
            tr(
                "Climbing earns goods and VP on Food Days. Only one player fits on a top step, "
                "and a climb with nowhere to go is lost. Arriving at the top turns your board "
                "light side up. Players who tie for highest each get half the leader's bonus. "
                "Begging and burning the jungle each cost a step."
            )
            + exceptions.told(fate, exceptions.climbing),
            "temples",
            aliases=tr(
                "god, gods, god track, temple track, religion, worship, pray, climb, steps, "
                "pyramid, favour, favor, leader bonus, majority"
            ),
        ),
        Topic(
            tr("Technology"),
            _technology(customs),
            "temples",
            aliases=tr("tech, tech track, research, science, advance, upgrade, level, track"),
        ),
        Topic(
            tr("Buildings"),
            tr(
                "Build with blocks at Tikal 2 or 4, or with corn at Uxmal 4. A building's effect "
                "happens once, but farms save corn on every Food Day. Of two buildings at Tikal "
                "4, only one gets your Architecture, and the first may pay for the second. The "
                "row is refilled after your turn. Each age has its own deck: see Age 1 buildings "
                "and Age 2 buildings."
            )
            + exceptions.told(fate, exceptions.building),
            "buildings",
            aliases=tr("build, construct, construction, tomb, shrine, civic, row"),
        ),
        Topic(
            tr("Monuments"),
            tr(
                "Build one at Tikal 4, instead of buildings, at its full price. Monuments score "
                "only when the game ends, and are never replaced. A game has only some of these:"
            )
            + "\n"
            + commas(TILE_NAMES[tile] for tile in MONUMENTS)
            + ".",
            "buildings",
            aliases=tr("wonder, end game bonus"),
        ),
        Topic(
            tr("Jungle"),
            tr(
                "Palenque 2 to 5 each have one field per player, and a harvest uses up a tile, "
                "which you keep. At 3 to 5 the corn lies under wood: take the wood and the corn "
                "is open to whoever comes next, or burn it to get the corn now and step down in a "
                "temple."
            )
            + exceptions.told(fate, exceptions.harvests),
            "gears",
            aliases=tr(
                "harvest, harvest tiles, corn tiles, wood tiles, field, plantation, forest, burn, "
                "slash and burn, chop"
            ),
        ),
        Topic(
            tr("Market"),
            _market(player),
            aliases=tr("trade, exchange, buy, sell, price, rate, convert, swap"),
        ),
        Topic(
            tr("Blocks"),
            tr(
                "Wood, stone and gold. They pay for buildings and technology, and never run out. "
                "In corn they are worth: {prices}.",
                prices=_prices(),
            )
            + exceptions.told(fate, exceptions.gaining_gold),
            aliases=tr(
                "wood, stone, gold, resources, goods, materials, cubes, timber, lumber, rock"
            ),
        ),
        Topic(
            tr("Skulls"),
            tr(
                "There are only {skulls} crystal skulls, mostly found at Yaxchilan 4. Offer one "
                "at Chichen Itza, where each space can be used once a game, or keep it for "
                "{skull_vp} VP.",
                skulls=SKULLS,
                skull_vp=SKULL_VP,
            )
            + exceptions.told(fate, exceptions.gaining_skulls),
            "gears",
            aliases=tr("crystal, crystal skull, offer, offering, sacrifice"),
        ),
        Topic(
            tr("Starting wealth"),
            _starting_wealth(customs),
            aliases=tr(
                "wealth, wealth tiles, starting tiles, starting resources, setup, keep, secret "
                "choice"
            ),
        ),
        Topic(
            tr("Dummies"),
            tr(
                "With two players {two} dummy workers ride the gears, and with three {three}. "
                "They go round all game and only take up spaces. With quick actions there are "
                "{quick_two} and {quick_three}, and {quick_four} with four players.",
                two=DUMMIES[2],
                three=DUMMIES[3],
                quick_two=DUMMIES_WITH_QUICK[2],
                quick_three=DUMMIES_WITH_QUICK[3],
                quick_four=DUMMIES_WITH_QUICK[4],
            ),
            "gears",
            aliases=tr(
                "dummy workers, neutral, neutral workers, blockers, two players, three players, 2 "
                "players, 3 players"
            ),
        ),
        Topic(
            tr("Icons"),
            tr(
                "A number comes before its icon. Red is paid, purple is victory points, and a "
                "question mark is your choice. A pyramid is one step in that temple."
            ),
            "icons",
            aliases=tr("symbols, legend, key, iconography, pictures"),
        ),
        Topic(
            tr("Final scoring"),
            tr(
                "After the last Food Day, blocks count as corn ({prices}), and every "
                "{corn_per_vp} corn is 1 VP, quarters included. A skull you hold is {skull_vp} "
                "VP. Then monuments score. A tie goes to whoever has more workers on the gears "
                "after they turn once more.",
                prices=_prices(),
                corn_per_vp=CORN_PER_VP,
                skull_vp=SKULL_VP,
            ),
            aliases=tr(
                "end, end of the game, game end, game over, final score, last round, tie, "
                "tiebreak, tiebreaker, leftovers"
            ),
        ),
    )
