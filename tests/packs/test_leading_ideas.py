import pytest

from chartwright.packs.format import leading_ideas
from chartwright.validator import Step


@pytest.mark.parametrize(
    ("hard_steps", "ideas"),
    [("sum difference difference", ["difference"]), ("sum difference", ["sum", "difference"]), ("", [])],
)
def test_the_leading_idea_has_most_steps_at_the_charts_level(hard_steps, ideas):
    uses = [("zero", "easy")] * 5 + [(name, "hard") for name in hard_steps.split()]
    steps = tuple(Step(name, level, "", (), (), ()) for name, level in uses)
    assert leading_ideas(steps, "hard") == ideas
