"""The rules, told topic by topic."""

from engine.tiwanaku.components import AT_THE_TOP, CROPS, OFFERING, PAWNS, STARTING_SCORE, TERRAINS
from engine.vocabulary import together
from engine.wording import Topic, chapter, look_up

_LAWS = """\
- A region is a side-connected group of one terrain, of 1 to 5 cells.
- Two regions of one terrain never touch, even at a corner.
- A region of n cells grows the crops 1 to n, once each.
- Cells that touch, even at a corner, grow different crops."""
_OFFERINGS = ", ".join(map(str, OFFERING[1:]))
_DIVERSITY = (
    "Revealing a terrain moves your marker on its track up one, and scores a point for each of "
    f"your markers on that step. A marker at the top stays, and scores {AT_THE_TOP}."
)

_TOPICS = chapter(
    "Rules",
    Topic(
        "Introduction",
        f"""\
A hidden map gives every cell one of four terrains and a crop from 1 to 5. Uncover the terrain, \
deduce the crops, and have the most points.
{_LAWS}

On your turn, do one of these:
- Explore: move a pawn. If it stops on a hidden cell, you reveal the terrain and score for variety.
- Divine: name the crop under your pawns, one at a time. Right wins its value and a token. \
Wrong loses the true value.

Then you may offer your tokens, for up to {OFFERING[-1]} points. So points come from \
exploring, divining and offering. When all the terrain is known, everyone has their last \
guesses. Each game has a fresh map, which the bot keeps secret.""",
        "icons",
        aliases="how to play, rules, help, overview, basics, summary, learn, tutorial, goal, "
        "objective, turn, my turn, actions",
    ),
    Topic(
        "Scoring",
        f"Everyone starts on {STARTING_SCORE} points, and most points wins.\n"
        f"- Revealing a terrain scores 1 to {len(TERRAINS)}, by your diversity tracks.\n"
        f"- A right guess scores the crop's value, {min(CROPS)} to {max(CROPS)}. A wrong one "
        "loses the true value.\n"
        f"- An offering of one to five tokens scores {_OFFERINGS}.",
        "standings",
        aliases="score, points, victory points, VP, win, winning, winner, lose, standings",
    ),
    Topic(
        "Strategy",
        "- Reveal the terrains evenly, so that your markers stay level and score more.\n"
        "- Divine when the laws leave only one crop. A wrong guess costs points and shows the "
        "crop to everyone.\n"
        "- Stand pawns on several cells that you can solve, and divine them all in one turn. "
        "Nobody else can enter those cells meanwhile.\n"
        "- Save tokens for a large offering, but offer before you win a crop that you hold.\n"
        "- Before the last terrain is revealed, have your pawns on cells with no crop.",
        aliases="tips, hints, advice, tactics, plan, opening, first move, beginner, what to do",
    ),
    Topic(
        "The hidden map",
        f"{_LAWS}\nOnce all the terrain is known, the starting clues allow only one layout of "
        "crops. Look for a cell with one crop left, and a crop with one home in its region. The "
        "reserve shows how many hidden cells each terrain has.",
        "board",
        aliases="map, board, grid, region, area, zone, terrain, crop, plant, laws, adjacent, "
        "clue, deduce, deduction, logic, puzzle, solution, scenario, wheel, reserve, "
        "Pachamama",
    ),
    Topic(
        "Exploring",
        "Move a pawn, bring one in over any edge cell, or take one back, which ends your turn. A "
        "pawn steps to the side, never across a corner. It may pass over crops, must pass over "
        "your own pawns, cannot enter another's, and stops on any other cell.\n" + _DIVERSITY,
        "board",
        aliases="explore, exploration, discover, reveal, move, movement, walk, enter, place, "
        "recall, take back, pawn, meeple, worker, Quechua",
    ),
    Topic(
        "Diversity",
        f"You have a track for each terrain. {_DIVERSITY}",
        "board",
        aliases="track, marker, variety, diversity track",
    ),
    Topic(
        "Crops and terrains",
        f"The terrains are {together(TERRAINS.values())}, and any crop can grow on any of them. "
        f"The crops are {together([f'{name} ({value})' for value, name in CROPS.items()])}.",
        "icons",
        aliases=", ".join(["icons, symbols, legend, corn", *TERRAINS.values(), *CROPS.values()]),
    ),
    Topic(
        "Divining",
        "Name the crop under one of your pawns. If you are right, score its value, take its token "
        "unless you hold one, and go on with another pawn if you like. If you are wrong, lose the "
        "true value, and your action is over. Either way the true crop is placed.",
        aliases="divine, divination, guess, predict, prediction, foretell, wrong guess, "
        "mistake, penalty",
    ),
    Topic(
        "Offerings",
        f"After your action, return any of your tokens. One to five of them score {_OFFERINGS}. "
        "You never hold two of one crop.",
        aliases="offer, token, cubes, sacrifice, sets, cash in",
    ),
    Topic(
        "The end",
        "Once the last terrain is revealed, pawns move no more. From its revealer on, each player "
        "makes one guess or passes, round and round. A pass or a wrong guess puts you out. When "
        "all are out, everyone's tokens are offered. A tie shares the win.",
        aliases="end, end of the game, game end, game over, last guess, last round, final "
        "scoring, pass, tie, tiebreak",
    ),
    Topic(
        "Playing alone",
        f"This is a house rule, for `/tiwanaku new seats:1`. You have {PAWNS[1]} pawns, and all "
        "the other rules hold. Par is what the normal computer scores alone on the same map. You "
        "are told it at the start, and a score above it wins.",
        aliases="solo, solitaire, alone, one player, single player, par",
    ),
    Topic(
        "Pencil marks",
        "**Pencil marks** on your panel, or `/tiwanaku mark`, notes the crops that a cell may "
        "grow. They are drawn on your own picture, and nobody else sees them.",
        aliases="mark, pencil, notes, candidates",
    ),
)


def explain(query: str) -> list[Topic]:
    return look_up(_TOPICS, query)
