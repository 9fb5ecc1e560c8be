"""The PDF booklet."""
