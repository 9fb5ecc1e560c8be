"""What the floors measure in both genres."""

from .pace import decided_before_idea, jumps, marks_in_order, opened_by_what_ifs
