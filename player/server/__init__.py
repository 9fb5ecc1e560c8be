"""The server behind `chartwright play`: the player, its ranking and its playtests."""

from .app import create_app
from .serving import serve

__all__ = ["create_app", "serve"]
