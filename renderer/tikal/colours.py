"""Tikal's own colours, beside the house palette."""

from renderer.palette import pinned

GROUND = {
    "base": pinned("#6B5632"),
    "jungle": pinned("#24492F"),
    "temple": pinned("#3B5A35"),
    "treasure": pinned("#574113"),
    "volcano": pinned("#5C2C24"),
}
STONE = pinned("#E6D2A8")
MASONRY = pinned("#C9BFA8")
GOLD = pinned("#FFC23C")
JADE = pinned("#62BD74")
