"""What playtesters did, from a server's database and from the files that they send."""

from .attempt import Attempt, Move, Rating
from .reading import Survey, by_chart, read_playtests, survey

__all__ = ["Attempt", "Move", "Rating", "read_playtests"]
