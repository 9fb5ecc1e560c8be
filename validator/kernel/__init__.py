"""The deduction kernel: what both genres share."""
