"""Checking what people type. This door loads pydantic."""

from ..json_files import json_table
from ..validation import (
    Flag,
    Line,
    Table,
    Text,
    Texts,
    argument,
    folded,
    must_be,
    validated,
    whole_argument,
    whole_number,
)
