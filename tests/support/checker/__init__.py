"""Confirms a step from its fields, on plain sets of squares and with only the numbers that it cites.

It shares no code with the kernel or the sentences. The opposite of each mark must show, in one look, a fault of the
kind that the step's technique can see, and the figure must be true of the board that it is drawn on.
"""
