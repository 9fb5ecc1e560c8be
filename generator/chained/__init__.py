"""How Chained Block charts are drafted, and the floors that are its own."""
