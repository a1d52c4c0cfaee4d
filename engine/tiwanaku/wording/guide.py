"""The rules, told topic by topic."""

from engine.language import tr
from engine.phrasing import commas, together
from engine.tiwanaku.components import AT_THE_TOP, CROPS, OFFERING, PAWNS, STARTING_SCORE, TERRAINS
from engine.wording import Topic, chapter, guide, look_up


def _topics() -> list[Topic]:
    laws = tr(
        "- A region is a side-connected group of one terrain, of 1 to 5 cells.\n"
        "- Two regions of one terrain never touch, even at a corner.\n"
        "- A region of n cells grows the crops 1 to n, once each.\n"
        "- Cells that touch, even at a corner, grow different crops."
    )
    offerings = commas(map(str, OFFERING[1:]))
    diversity = tr(
        "Revealing a terrain moves your marker on its track up one, and scores a point for each "
        "of your markers on that step. A marker at the top stays, and scores {at_the_top}.",
        at_the_top=AT_THE_TOP,
    )

    return chapter(
        tr("Rules"),
        Topic(
            tr("Introduction"),
            tr(
                "A hidden map gives every cell one of four terrains and a crop from 1 to 5. "
                "Uncover the terrain, deduce the crops, and have the most points.\n"
                "{laws}\n\nOn your turn, do one of these:\n- Explore: move a pawn. If it stops on "
                "a hidden cell, you reveal the terrain and score for variety.\n"
                "- Divine: name the crop under your pawns, one at a time. Right wins its value "
                "and a token. Wrong loses the true value.\n\n"
                "Then you may offer your tokens, for up to {offering} points. So points come from "
                "exploring, divining and offering. When all the terrain is known, everyone has "
                "their last guesses. Each game has a fresh map, which the bot keeps secret.",
                laws=laws,
                offering=OFFERING[-1],
            ),
            "icons",
            aliases=tr(
                "how to play, rules, help, overview, basics, summary, learn, tutorial, goal, "
                "objective, turn, my turn, actions"
            ),
        ),
        Topic(
            tr("Scoring"),
            tr(
                "Everyone starts on {starting_score} points, and most points wins.\n"
                "- Revealing a terrain scores 1 to {terrains}, by your diversity tracks.\n"
                "- A right guess scores the crop's value, {least} to {most}. A wrong one loses "
                "the true value.\n- An offering of one to five tokens scores {offerings}.",
                starting_score=STARTING_SCORE,
                terrains=len(TERRAINS),
                least=min(CROPS),
                most=max(CROPS),
                offerings=offerings,
            ),
            "standings",
            aliases=tr("score, points, victory points, VP, win, winning, winner, lose, standings"),
        ),
        Topic(
            tr("Strategy"),
            tr(
                "- Reveal the terrains evenly, so that your markers stay level and score more.\n"
                "- Divine when the laws leave only one crop. A wrong guess costs points and shows "
                "the crop to everyone.\n"
                "- Stand pawns on several cells that you can solve, and divine them all in one "
                "turn. Nobody else can enter those cells meanwhile.\n"
                "- Save tokens for a large offering, but offer before you win a crop that you "
                "hold.\n- Before the last terrain is revealed, have your pawns on cells with no "
                "crop."
            ),
            aliases=tr(
                "tips, hints, advice, tactics, plan, opening, first move, beginner, what to do"
            ),
        ),
        Topic(
            tr("The hidden map"),
            tr(
                "{laws}\nOnce all the terrain is known, the starting clues allow only one layout "
                "of crops. Look for a cell with one crop left, and a crop with one home in its "
                "region. The reserve shows how many hidden cells each terrain has.",
                laws=laws,
            ),
            "board",
            aliases=tr(
                "map, board, grid, region, area, zone, terrain, crop, plant, laws, adjacent, "
                "clue, deduce, deduction, logic, puzzle, solution, scenario, wheel, reserve, "
                "Pachamama"
            ),
        ),
        Topic(
            tr("Exploring"),
            tr(
                "Move a pawn, bring one in over any edge cell, or take one back, which ends your "
                "turn. A pawn steps to the side, never across a corner. It may pass over crops, "
                "must pass over your own pawns, cannot enter another's, and stops on any other "
                "cell."
            )
            + "\n"
            + diversity,
            "board",
            aliases=tr(
                "explore, exploration, discover, reveal, move, movement, walk, enter, place, "
                "recall, take back, pawn, meeple, worker, Quechua"
            ),
        ),
        Topic(
            tr("Diversity"),
            tr("You have a track for each terrain. {diversity}", diversity=diversity),
            "board",
            aliases=tr("track, marker, variety, diversity track"),
        ),
        Topic(
            tr("Crops and terrains"),
            tr(
                "The terrains are {terrains}, and any crop can grow on any of them. The crops are "
                "{crops}.",
                terrains=together(TERRAINS.values()),
                crops=together([f"{name} ({value})" for value, name in CROPS.items()]),
            ),
            "icons",
            aliases=", ".join(
                [tr("icons, symbols, legend, corn"), *TERRAINS.values(), *CROPS.values()]
            ),
        ),
        Topic(
            tr("Divining"),
            tr(
                "Name the crop under one of your pawns. If you are right, score its value, take "
                "its token unless you hold one, and go on with another pawn if you like. If you "
                "are wrong, lose the true value, and your action is over. Either way the true "
                "crop is placed."
            ),
            aliases=tr(
                "divine, divination, guess, predict, prediction, foretell, wrong guess, mistake, "
                "penalty"
            ),
        ),
        Topic(
            tr("Offerings"),
            tr(
                "After your action, return any of your tokens. One to five of them score "
                "{offerings}. You never hold two of one crop.",
                offerings=offerings,
            ),
            aliases=tr("offer, token, cubes, sacrifice, sets, cash in"),
        ),
        Topic(
            tr("The end"),
            tr(
                "Once the last terrain is revealed, pawns move no more. From its revealer on, "
                "each player makes one guess or passes, round and round. A pass or a wrong guess "
                "puts you out. When all are out, everyone's tokens are offered. A tie shares the "
                "win."
            ),
            aliases=tr(
                "end, end of the game, game end, game over, last guess, last round, final "
                "scoring, pass, tie, tiebreak"
            ),
        ),
        Topic(
            tr("Playing alone"),
            tr(
                "This is a house rule, for `/tiwanaku new seats:1`. You have {pawns} pawns, and "
                "all the other rules hold. Par is what the normal computer scores alone on the "
                "same map. You are told it at the start, and a score above it wins.",
                pawns=PAWNS[1],
            ),
            aliases=tr("solo, solitaire, alone, one player, single player, par"),
        ),
        Topic(
            tr("Pencil marks"),
            tr(
                "**Pencil marks** on your panel, or `/tiwanaku mark`, notes the crops that a cell "
                "may grow. They are drawn on your own picture, and nobody else sees them."
            ),
            aliases=tr("mark, pencil, notes, candidates"),
        ),
    )


def explain(query: str) -> list[Topic]:
    return look_up(guide(_topics), query)
