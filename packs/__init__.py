"""Recipes, packs and curation files."""
