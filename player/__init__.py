"""The browser game, its static site and its server."""
