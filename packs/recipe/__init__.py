"""What is asked of charts: recipes, floors and themes."""

from .advice import budget_advice
from .conflicts import check_pins, check_theme
from .designs import FEW_VALUES, STRONGEST_FIRST, Symmetry, design_of, orbit
from .file import MAX_COUNT, MAX_SEED, read_grade
from .floors import FLOORS, QUOTAS, Floors, Plot
from .giving_way import settle_floors
from .recipe import MAX_SIDE, MIN_SIDE, Recipe, ShelfRecipe, published_recipe_text, read_recipes, read_size, recipe_of
from .retired_techniques import with_current_techniques
from .shelf_themes import ShelfTheme
from .stated_floors import default_floors, read_floor_options, read_floor_settings
from .theme import THEME_KEYS, Theme, layout_marks, read_theme
