"""Checking what people type. This door loads pydantic."""

from ..validation import Flag, Line, Table, Text, Texts, argument, folded, must_be, validated, whole_number
