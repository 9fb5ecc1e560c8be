"""From a chart that is not sound to the nearest ones that are."""
