"""The three judges, each with its table of genres: the rule checker, deduction and CP-SAT."""

from .deduction import Notify, compile_kernel, grade, prepare_for, solve, summaries, techniques
from .hints import next_steps
from .kernels import bit_width, fastest, interpreted, is_compiled, kernel_programs
from .ladders import LADDERS, waived_rules
from .proof import is_only_answer, prove
from .rules import check
