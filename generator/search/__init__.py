"""From one order to one chart: a first draft, a walk that anneals it, and the three judges."""

from .loading import compile_search, is_search_compiled
from .making import make_chart
