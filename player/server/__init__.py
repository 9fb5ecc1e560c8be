"""The server behind `chartwright play`: the player, its ranking and its playtests."""

from .app import create_app
from .moderation import list_entries, remove
from .serving import Addresses, serve

__all__ = ["create_app", "serve"]
