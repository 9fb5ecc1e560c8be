"""Addresses of the report's own views."""

from urllib.parse import quote, urlencode

from .selection import Placed


def sheet_address(**filters: str) -> str:
    return f"#/charts?{urlencode(filters)}"


def chart_address(placed: Placed) -> str:
    return f"#/chart/{quote(placed.entry.id, safe='')}"


def section_address(section: str, view: str = "") -> str:
    return f"#/{view}?at={section}"
