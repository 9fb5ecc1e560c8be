"""A labelled line on a chart's page."""

from chartwright.validator.notations import Document


def fact(label: str, value: str, note: str = "", *, missed: bool = False) -> Document:
    return {"label": label, "value": value, "note": note, "missed": missed}
