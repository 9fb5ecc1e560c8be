"""What is asked of charts: recipes, floors and themes."""

from ..advice import budget_advice
from ..conflicts import check_pins, check_theme
from ..designs import FEW_VALUES, STRONGEST_FIRST, Symmetry, design_of, orbit
from ..floors import FLOORS, QUOTAS, Figure, Floors
from ..former_techniques import FORMER_TECHNIQUES
from ..giving_way import settle_floors
from ..recipe import (
    MAX_COUNT,
    MAX_SIDE,
    MIN_SIDE,
    Recipe,
    ShelfRecipe,
    check_seed,
    default_floors,
    published_recipe_text,
    read_grade,
    read_recipes,
    read_size,
    recipe_of,
)
from ..recipe_floors import read_floor_options, read_floor_settings
from ..recipe_themes import ShelfTheme
from ..theme import THEME_KEYS, Theme, layout_marks, read_theme
from ..wishes import wishes_of
