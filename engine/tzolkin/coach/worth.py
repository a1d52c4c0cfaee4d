"""Roughly what one of each thing is worth, in points. It only puts reasons in order."""

WORTH = {
    "monuments": 12.0,
    "workers": 6.0,
    "feeding": 4.0,
    "buildings": 4.0,
    "lead": 3.5,
    "levels": 3.0,
    "skulls": 3.0,
    "steps": 2.5,
    "aims": 2.0,
    "gold": 1.3,
    "points": 1.0,
    "stone": 1.0,
    "blocks": 1.0,
    "wood": 0.7,
    "riders": 0.5,
    "corn": 0.4,
    "free workers": 0.3,
}
