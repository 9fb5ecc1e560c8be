"""How Island charts are drafted, and the floors that are Island's own."""
