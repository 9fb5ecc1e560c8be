"""The browser game, its static site and its server."""

from .exporting import export_html, export_site

__all__ = ["export_html", "export_site"]
