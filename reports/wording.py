"""Figures as the report and the booklet say them."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def percent(share: float) -> str:
    """Never rounds some down to none, or nearly all up to all."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def first_of(names: Sequence[str], most: int, separator: str = ", ") -> str:
    return separator.join(names[:most]) + f" and {len(names) - most} more" * (len(names) > most)


def number_range(numbers: Sequence[int]) -> str:
    return "–".join(map(str, dict.fromkeys((*numbers[:1], *numbers[-1:]))))
