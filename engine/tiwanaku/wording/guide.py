"""The rules, told topic by topic."""

from engine.tiwanaku import components as c
from engine.wording import Topic, look_up

_LAWS = """\
- A region is a side-connected group of one terrain, of 1 to 5 cells.
- Two regions of one terrain never touch, even at a corner.
- A region of n cells grows the crops 1 to n, once each.
- Cells that touch, even at a corner, grow different crops."""
_OFFERINGS = ", ".join(map(str, c.OFFERING[1:]))

_TOPICS = (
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

Then you may offer tokens for points. When all the terrain is known, everyone has their last \
guesses. Each game has a fresh map, which the bot keeps secret.""",
        "icons",
    ),
    Topic(
        "The hidden map",
        f"{_LAWS}\nOnce all the terrain is known, the starting clues allow only one layout of "
        "crops. Look for a cell with one crop left, and a crop with one home in its region. The "
        "reserve shows how many hidden cells each terrain has.",
        "board",
    ),
    Topic(
        "Exploring",
        "Move a pawn, bring one in over any edge cell, or take one back, which ends your turn. A "
        "pawn steps to the side, never across a corner. It may pass over crops, must pass over "
        "your own pawns, cannot enter another's, and stops on any other cell.\nRevealing a terrain "
        "moves your marker on its track up one, and scores a point for each of your markers on "
        f"that step. A marker at the top stays, and scores {c.AT_THE_TOP}.",
        "board",
    ),
    Topic(
        "Divining",
        "Name the crop under one of your pawns. If you are right, score its value, take its token "
        "unless you hold one, and go on with another pawn if you like. If you are wrong, lose the "
        "true value, and your action is over. Either way the true crop is placed.",
    ),
    Topic(
        "Offerings",
        f"After your action, return any of your tokens. One to five of them score {_OFFERINGS}. "
        "You never hold two of one crop.",
    ),
    Topic(
        "The end",
        "Once the last terrain is revealed, pawns move no more. From its revealer on, each player "
        "makes one guess or passes, round and round. A pass or a wrong guess puts you out. When "
        "all are out, everyone's tokens are offered. A tie shares the win.",
    ),
)


def explain(query: str) -> list[Topic]:
    return look_up(_TOPICS, query)
