"""Reads a step's sentence as a sceptical solver would, and confirms it on plain sets of squares.

It shares no code with the kernel or the sentences, and lists no footprints or placements: it only spreads, counts
and compares finished shapes. A sentence that it cannot read is rejected, so new wording must be taught to it.
"""
