"""The rules, told topic by topic."""

from engine.language import tr
from engine.phrasing import commas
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
from engine.tikal.wording.terms import TREASURE_NAMES
from engine.wording import Topic, chapter, guide, look_up


def _topics() -> list[Topic]:
    sets = commas(map(str, SET_POINTS[1:]))
    stock = commas(
        tr("{count} of level {number}", count=count, number=number)
        for number, count in LEVELS.items()
    )

    actions = tr(
        "- Deploy a figure at the base camp or a camp of yours: {deploy} AP\n"
        "- Move a figure: 1 AP for each stone on the way, or {transfer} AP between your camps\n"
        "- Raise a temple by one: {raising} AP\n"
        "- Lift a treasure: {lift} AP\n"
        "- Swap a treasure: {swap} AP\n- Build a camp: {camp} AP\n- Post a guard: {guard} AP",
        deploy=DEPLOY,
        transfer=TRANSFER,
        raising=RAISE,
        lift=LIFT,
        swap=SWAP,
        camp=CAMP,
        guard=GUARD,
    )
    points = tr(
        "- Each temple that they guard, or where they are strongest: its value. A worker counts 1 "
        "and a leader {leader_strength}.\n"
        "- Their treasures: {sets} for one, two or three of a kind.",
        leader_strength=LEADER_STRENGTH,
        sets=sets,
    )

    return chapter(
        tr("Rules"),
        Topic(
            tr("Introduction"),
            tr(
                "You lead an expedition into the jungle, to uncover temples and lift treasures. "
                "Most points wins.\n\n"
                "On your turn, lay the next tile, and then spend up to {action_points} action "
                "points (AP):\n{actions}\n\nThree of the {tiles} tiles are volcanoes. Each starts "
                "a scoring, and one more ends the game. In a scoring everyone in turn spends "
                "{action_points} AP, and at once wins points for:\n"
                "{points}\n\nFor a first game: spread out, lift treasures early since they score "
                "every time, and build a camp once the base camp is a long walk from the new "
                "tiles.",
                action_points=ACTION_POINTS,
                actions=actions,
                tiles=len(TILES),
                points=points,
            ),
            "icons",
            aliases=tr(
                "how to play, rules, help, overview, basics, summary, learn, tutorial, goal, "
                "objective"
            ),
        ),
        Topic(
            tr("Scoring"),
            tr(
                "Most points wins. At each volcano and once more at the end, everyone has a "
                "scoring turn, and at its end wins points for:\n"
                "{points}\nTemples and treasures are kept, so they can score every time. Nothing "
                "else scores.",
                points=points,
            ),
            "standings",
            aliases=tr("score, points, victory points, VP, win, winning, winner, lose, standings"),
        ),
        Topic(
            tr("Strategy"),
            tr(
                "- Lift treasures early, since they score every time, and swap to complete your "
                "sets.\n- Lay tiles where your figures get to them cheaply and the others' do "
                "not.\n- Build a camp near where the later tiles will go. Their temples are worth "
                "more.\n- You score alone, so a majority need only last until the end of your "
                "scoring turn. Keep your leader within reach of a rich temple.\n"
                "- Raise the temples that you can hold, and guard a high one before it is taken "
                "from you."
            ),
            aliases=tr(
                "tips, hints, advice, tactics, plan, opening, first move, beginner, what to do"
            ),
        ),
        Topic(
            tr("Actions"),
            tr(
                "{action_points} AP a turn, in any order. None carry over.\n{actions}",
                action_points=ACTION_POINTS,
                actions=actions,
            ),
            aliases=tr("action points, AP, turn, my turn, cost, end turn, pass, undo"),
        ),
        Topic(
            tr("Tiles"),
            tr(
                "Tiles come in the order of the letters on their backs, A to G. Lay one beside "
                "any tile on the map, turned so that a path leads into it: at least one stone on "
                "a shared border, on either tile. A volcano needs no path. A tile that fits "
                "nowhere is discarded."
            ),
            "map",
            aliases=tr(
                "lay, place, place a tile, hex, hexagon, terrain, map, board, rotate, draw, "
                "explore, jungle, clearing, letters"
            ),
        ),
        Topic(
            tr("Figures"),
            tr(
                "You have {workers} workers and a leader, who all begin in your stock. For "
                "{deploy} AP, deploy one at the base camp or at a camp of yours. The leader moves "
                "and digs like a worker, but counts {leader_strength} towards a majority.",
                workers=WORKERS,
                deploy=DEPLOY,
                leader_strength=LEADER_STRENGTH,
            ),
            "players",
            aliases=tr(
                "deploy, worker, leader, expedition leader, explorer, expedition member, "
                "archaeologist, meeple, pawn, place a worker"
            ),
        ),
        Topic(
            tr("Moving"),
            tr(
                "Crossing a border costs 1 AP for each stone on its two edges together. A border "
                "with no stones is a wall, and nobody enters a volcano. For {transfer} AP a "
                "figure goes between any two of the base camp and your camps. Nothing blocks the "
                "way, and the bot finds the cheapest one.",
                transfer=TRANSFER,
            ),
            "map",
            aliases=tr(
                "move, movement, walk, travel, path, stones, stepping stones, steps, border, "
                "wall, transfer, teleport, shortcut, secret passage"
            ),
        ),
        Topic(
            tr("Temples"),
            tr(
                "With a figure there, pay {raising} AP to raise a temple by one, if the next "
                "level is still in stock. One figure does it once a turn, and two or more twice. "
                "The strongest player there scores its value; in a tie nobody does.\n"
                "The stock: {stock}.",
                raising=RAISE,
                stock=stock,
            ),
            "map",
            aliases=tr(
                "raise, uncover, excavate, excavation, dig, digging, level, temple level, floor, "
                "pyramid, ruins, upgrade, stock"
            ),
        ),
        Topic(
            tr("Majority"),
            tr(
                "On a temple each of your workers counts 1 and your leader {leader_strength}. You "
                "have the majority if you are stronger there than each other player, and in a tie "
                "nobody has. You need it to score the temple or to post a guard, but not to raise "
                "it.",
                leader_strength=LEADER_STRENGTH,
            ),
            "map",
            aliases=tr("strongest, strength, control, area control, influence, own, outnumber"),
        ),
        Topic(
            tr("Treasures"),
            tr(
                "With a figure there, pay {lift} AP to lift the top treasure, unseen. One figure "
                "does it once a turn, and two or more twice. There are {treasures} kinds, "
                "{copies} of each; one, two or three of a kind score {sets} at every scoring.\n"
                "For {swap} AP, swap one of yours for an opponent's, who cannot refuse. Pairs and "
                "triples cannot be split.",
                lift=LIFT,
                treasures=len(TREASURES),
                copies=COPIES,
                sets=sets,
                swap=SWAP,
            ),
            "players",
            aliases=tr(
                "lift, recover, dig treasure, dig up, excavate treasure, artifact, artefact, "
                "relic, loot, sets, pair, triple, swap, trade, exchange, steal"
            )
            + ", "
            + ", ".join(TREASURE_NAMES.values()),
        ),
        Topic(
            tr("Camps"),
            tr(
                "For {camp} AP build one of your {camps} camps on any jungle hex or emptied "
                "treasure hex that has none. You need no figure there. Only you can deploy at it "
                "or transfer to it, but anyone may walk through.",
                camp=CAMP,
                camps=CAMPS,
            ),
            aliases=tr("tent, base, base camp, build, establish, outpost"),
        ),
        Topic(
            tr("Guards"),
            tr(
                "Where you are strongest on a temple, pay {guard} AP to make one of your figures "
                "its guard. It is yours at every scoring and can no longer be raised. Your other "
                "figures there leave the game. You can do this {guards} times.",
                guard=GUARD,
                guards=GUARDS,
            ),
            aliases=tr("guardian, temple guard, post, protect, claim, lock, secure"),
        ),
        Topic(
            tr("Volcanoes and scoring"),
            tr(
                "Starting with whoever drew the volcano, each player spends {action_points} AP "
                "and then scores alone, so one temple can pay several players. Then the volcano "
                "is laid, and its drawer has an ordinary turn. After the last tile everyone has "
                "one more scoring turn. A tie shares the win.",
                action_points=ACTION_POINTS,
            ),
            aliases=tr(
                "volcano, eruption, scoring round, scoring turn, final scoring, end, end of the "
                "game, game end, game over, tie, tiebreak"
            ),
        ),
        Topic(
            tr("Icons"),
            tr(
                "A number on a border is what it costs to cross. A temple has the colour of "
                "whoever would score it now, and a player's shape with a number is their strength "
                "there."
            ),
            "icons",
            aliases=tr("symbols, legend, key, iconography, pictures"),
        ),
        Topic(
            tr("Auction"),
            tr(
                "In this variant everyone starts on {auction_purse} points, and a round opens "
                "with one tile on offer for each player. Those yet to play bid points for the "
                "next turn, with a free pick of the tiles. A pass lasts for that auction; if all "
                "pass, the first to pass plays, free. So does the round's last player. The last "
                "scoring runs from the lowest score up.",
                auction_purse=AUCTION_PURSE,
            ),
            aliases=tr("bid, bidding, variant, advanced rules, expert rules, turn order"),
        ),
    )


def explain(query: str) -> list[Topic]:
    return look_up(guide(_topics), query)
