"""A draft, what it must keep to, and what both genres' changes are made with."""
