"""Chained Block in print."""
