"""What playtesters did, from a server's database and from the files that they send."""

from .attempt import Attempt, Move, Rating
from .reading import read_playtests

__all__ = ["Attempt", "Move", "Rating", "read_playtests"]
