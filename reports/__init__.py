"""The report, the booklet and the other exports."""
