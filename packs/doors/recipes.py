"""What is asked of charts: recipes, floors and themes."""

from ..conflicts import check_floors, check_theme
from ..designs import Symmetry, design_of, orbit
from ..floors import FLOORS, QUOTAS, Figure, Floors
from ..former_techniques import FORMER_TECHNIQUES
from ..recipe import (
    MAX_COUNT,
    MAX_SIDE,
    MIN_SIDE,
    Recipe,
    ShelfRecipe,
    default_floors,
    published_recipe_text,
    read_grade,
    read_recipes,
    read_size,
    recipe_of,
)
from ..theme import THEME_KEYS, Theme, layout_marks, read_theme
from ..wishes import wishes_of
