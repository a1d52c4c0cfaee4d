"""The rules, told topic by topic."""

from engine.tikal.components import (
    ACTION_POINTS,
    AUCTION_PURSE,
    CAMP,
    CAMPS,
    COPIES,
    DEPLOY,
    GUARD,
    GUARDS,
    LEADER_STRENGTH,
    LEVELS,
    LIFT,
    RAISE,
    SET_POINTS,
    SWAP,
    TILES,
    TRANSFER,
    TREASURES,
    WORKERS,
)
from engine.wording import Topic, chapter, look_up

_SETS = ", ".join(map(str, SET_POINTS[1:]))
_STOCK = ", ".join(f"{count} of level {number}" for number, count in LEVELS.items())

_ACTIONS = f"""\
- Deploy a figure at the base camp or a camp of yours: {DEPLOY} AP
- Move a figure: 1 AP for each stone on the way, or {TRANSFER} AP between your camps
- Raise a temple by one: {RAISE} AP
- Lift a treasure: {LIFT} AP
- Swap a treasure: {SWAP} AP
- Build a camp: {CAMP} AP
- Post a guard: {GUARD} AP"""
_POINTS = f"""\
- Each temple that they guard, or where they are strongest: its value. A worker counts 1 and a \
leader {LEADER_STRENGTH}.
- Their treasures: {_SETS} for one, two or three of a kind."""

_TOPICS = chapter(
    "Rules",
    Topic(
        "Introduction",
        f"""\
You lead an expedition into the jungle, to uncover temples and lift treasures. Most points wins.

On your turn, lay the next tile, and then spend up to {ACTION_POINTS} action points (AP):
{_ACTIONS}

Three of the {len(TILES)} tiles are volcanoes. Each starts a scoring, and one more ends the \
game. In a scoring everyone in turn spends {ACTION_POINTS} AP, and at once wins points for:
{_POINTS}

For a first game: spread out, lift treasures early since they score every time, and build a camp \
once the base camp is a long walk from the new tiles.""",
        "icons",
        aliases="how to play, rules, help, overview, basics, summary, learn, tutorial, goal, "
        "objective",
    ),
    Topic(
        "Scoring",
        "Most points wins. At each volcano and once more at the end, everyone has a scoring turn, "
        f"and at its end wins points for:\n{_POINTS}\nTemples and treasures are kept, so they can "
        "score every time. Nothing else scores.",
        "standings",
        aliases="score, points, victory points, VP, win, winning, winner, lose, standings",
    ),
    Topic(
        "Strategy",
        "- Lift treasures early, since they score every time, and swap to complete your sets.\n"
        "- Lay tiles where your figures get to them cheaply and the others' do not.\n"
        "- Build a camp near where the later tiles will go. Their temples are worth more.\n"
        "- You score alone, so a majority need only last until the end of your scoring turn. Keep "
        "your leader within reach of a rich temple.\n"
        "- Raise the temples that you can hold, and guard a high one before it is taken from you.",
        aliases="tips, hints, advice, tactics, plan, opening, first move, beginner, what to do",
    ),
    Topic(
        "Actions",
        f"{ACTION_POINTS} AP a turn, in any order. None carry over.\n{_ACTIONS}",
        aliases="action points, AP, turn, my turn, cost, end turn, pass, undo",
    ),
    Topic(
        "Tiles",
        "Tiles come in the order of the letters on their backs, A to G. Lay one beside any tile on "
        "the map, turned so that a path leads into it: at least one stone on a shared border, on "
        "either tile. A volcano needs no path. A tile that fits nowhere is discarded.",
        "map",
        aliases="lay, place, place a tile, hex, hexagon, terrain, map, board, rotate, draw, "
        "explore, jungle, clearing, letters",
    ),
    Topic(
        "Figures",
        f"You have {WORKERS} workers and a leader, who all begin in your stock. For {DEPLOY} "
        "AP, deploy one at the base camp or at a camp of yours. The leader moves and digs like a "
        f"worker, but counts {LEADER_STRENGTH} towards a majority.",
        "players",
        aliases="deploy, worker, leader, expedition leader, explorer, expedition member, "
        "archaeologist, meeple, pawn, place a worker",
    ),
    Topic(
        "Moving",
        "Crossing a border costs 1 AP for each stone on its two edges together. A border with no "
        f"stones is a wall, and nobody enters a volcano. For {TRANSFER} AP a figure goes between "
        "any two of the base camp and your camps. Nothing blocks the way, and the bot finds the "
        "cheapest one.",
        "map",
        aliases="move, movement, walk, travel, path, stones, stepping stones, steps, border, "
        "wall, transfer, teleport, shortcut, secret passage",
    ),
    Topic(
        "Temples",
        f"With a figure there, pay {RAISE} AP to raise a temple by one, if the next level is "
        "still in stock. One figure does it once a turn, and two or more twice. The strongest "
        f"player there scores its value; in a tie nobody does.\nThe stock: {_STOCK}.",
        "map",
        aliases="raise, uncover, excavate, excavation, dig, digging, level, temple level, "
        "floor, pyramid, ruins, upgrade, stock",
    ),
    Topic(
        "Majority",
        f"On a temple each of your workers counts 1 and your leader {LEADER_STRENGTH}. You have "
        "the majority if you are stronger there than each other player, and in a tie nobody has. "
        "You need it to score the temple or to post a guard, but not to raise it.",
        "map",
        aliases="strongest, strength, control, area control, influence, own, outnumber",
    ),
    Topic(
        "Treasures",
        f"With a figure there, pay {LIFT} AP to lift the top treasure, unseen. One figure does "
        f"it once a turn, and two or more twice. There are {len(TREASURES)} kinds, {COPIES} of "
        f"each; one, two or three of a kind score {_SETS} at every scoring.\nFor {SWAP} AP, swap "
        "one of yours for an opponent's, who cannot refuse. Pairs and triples cannot be split.",
        "players",
        aliases="lift, recover, dig treasure, dig up, excavate treasure, artifact, artefact, "
        "relic, loot, sets, pair, triple, swap, trade, exchange, steal, " + ", ".join(TREASURES),
    ),
    Topic(
        "Camps",
        f"For {CAMP} AP build one of your {CAMPS} camps on any jungle hex or emptied treasure "
        "hex that has none. You need no figure there. Only you can deploy at it or transfer to it, "
        "but anyone may walk through.",
        aliases="tent, base, base camp, build, establish, outpost",
    ),
    Topic(
        "Guards",
        f"Where you are strongest on a temple, pay {GUARD} AP to make one of your figures its "
        "guard. It is yours at every scoring and can no longer be raised. Your other figures there "
        f"leave the game. You can do this {GUARDS} times.",
        aliases="guardian, temple guard, post, protect, claim, lock, secure",
    ),
    Topic(
        "Volcanoes and scoring",
        f"Starting with whoever drew the volcano, each player spends {ACTION_POINTS} AP and then "
        "scores alone, so one temple can pay several players. Then the volcano is laid, and its "
        "drawer has an ordinary turn. After the last tile everyone has one more scoring turn. "
        "A tie shares the win.",
        aliases="volcano, eruption, scoring round, scoring turn, final scoring, end, end of "
        "the game, game end, game over, tie, tiebreak",
    ),
    Topic(
        "Icons",
        "A number on a border is what it costs to cross. A temple has the colour of whoever would "
        "score it now, and a player's shape with a number is their strength there.",
        "icons",
        aliases="symbols, legend, key, iconography, pictures",
    ),
    Topic(
        "Auction",
        f"In this variant everyone starts on {AUCTION_PURSE} points, and a round opens with "
        "one tile on offer for each player. Those yet to play bid points for the next turn, with "
        "a free pick of the tiles. A pass lasts for that auction; if all pass, the first to pass "
        "plays, free. So does the round's last player. "
        "The last scoring runs from the lowest score up.",
        aliases="bid, bidding, variant, advanced rules, expert rules, turn order",
    ),
)


def explain(query: str) -> list[Topic]:
    return look_up(_TOPICS, query)
