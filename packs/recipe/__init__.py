"""What is asked of charts: recipes, floors and themes."""

from .advice import budget_advice
from .conflicts import check_pins, check_theme
from .designs import Symmetry, design_of, motif_places, orbit, symmetry_of
from .file import MAX_COUNT, MAX_SEED, read_grade
from .floors import FLOORS, QUOTAS, Floors, Plot
from .giving_way import LIFTED_BY_MOTIF, Plan, settle_floors
from .motifs import FEWEST_COPIES, MOTIFS, OTHER_MOTIF, motif_of, motif_turns
from .published_designs import usual_designs
from .recipe import MAX_SIDE, MIN_SIDE, Recipe, ShelfRecipe, published_recipe_text, read_recipes, read_size, recipe_of
from .retired_techniques import with_current_techniques
from .stated_floors import default_floors, read_floor_options, read_floor_settings
from .theme import MAX_BEST_OF, PREFERENCES, THEME_KEYS, Theme, layout_marks, needed_steps, read_theme
