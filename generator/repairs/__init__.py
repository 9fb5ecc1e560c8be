"""From a chart that is not sound to the nearest ones that are."""

from .repairing import checked_theme
