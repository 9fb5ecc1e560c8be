import random

import pytest

from chartwright.validator.chart import MAX_SIDE
from chartwright.validator.kernel import Frame, flood, grow, squares
from chartwright.validator.kernel.masks import SHORT, flood_until, shortest_way

FRAME = Frame(9, 7)


def two_ends_of_a_maze(seed):
    stream = random.Random(seed)
    maze = sum(square for square in squares(FRAME.whole) if stream.random() < 0.7)
    largest = max((flood(square, maze, FRAME.stride) for square in squares(maze)), key=int.bit_count)
    return maze, *stream.sample(list(squares(largest)), 2)


def test_the_widest_board_has_a_short_stride():
    assert Frame(MAX_SIDE, MAX_SIDE).stride <= SHORT


@pytest.mark.parametrize("seed", range(20))
def test_the_shortest_way_joins_its_ends_and_none_is_shorter(seed):
    maze, start, goal = two_ends_of_a_maze(seed)
    way = shortest_way(start, maze, goal, FRAME.stride)
    assert way & maze == way
    assert flood(start, way, FRAME.stride) & goal
    assert not grow(start, maze, way.bit_count() - 1, FRAME.stride) & goal


@pytest.mark.parametrize("seed", range(20))
def test_a_flood_stops_at_its_goal_or_where_it_can_go_no_further(seed):
    maze, start, goal = two_ends_of_a_maze(seed)
    distance = shortest_way(start, maze, goal, FRAME.stride).bit_count()
    assert flood_until(start, maze, goal, FRAME.stride) == grow(start, maze, distance, FRAME.stride)
    assert flood_until(start, maze, FRAME.whole, FRAME.stride) == flood(start, maze, FRAME.stride)
