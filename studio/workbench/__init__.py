"""The local page for setting charts and curating packs. Its routes are private to that page."""
