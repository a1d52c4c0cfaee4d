"""Tikal's own colours, beside the house palette."""

from renderer.palette import rgb

GROUND = {
    "base": rgb("#6B5632"),
    "jungle": rgb("#24492F"),
    "temple": rgb("#3B5A35"),
    "treasure": rgb("#574113"),
    "volcano": rgb("#5C2C24"),
}
STONE = rgb("#E6D2A8")
MASONRY = rgb("#C9BFA8")
GOLD = rgb("#FFC23C")
JADE = rgb("#62BD74")
