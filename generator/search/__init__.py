"""From one order to one chart: a first draft, annealing by its penalties, and the three judges."""
