"""Compares blocks' shapes, turned or mirrored."""

from ..kernel.masks import SHORT, Mask, squares

STRAIGHT, ELL, TEE, ESS, SQUARE = range(5)
SHAPES_OF_THREE, SHAPES_OF_FOUR = 2, 5


def bounds(block: Mask, stride: int) -> tuple[int, int, int, int]:
    """Top row, left column, height and width."""
    top, bottom = ((block & -block).bit_length() - 1) // stride, (block.bit_length() - 1) // stride
    left, right = stride, 0
    for square in squares(block):
        column = (square.bit_length() - 1) % stride
        left, right = min(left, column), max(right, column)
    return top, left, bottom - top + 1, right - left + 1


def joints(block: Mask, stride: int) -> tuple[int, int]:
    """Side contacts along the rows and along the columns, the fewer first: the same for equal shapes."""
    along, down = (block & block >> 1).bit_count(), (block & block >> (stride & SHORT)).bit_count()
    return min(along, down), max(along, down)


def small_shape(block: Mask, stride: int) -> int:
    """Which shape a block of three or four squares has."""
    stride &= SHORT
    fewer, more = joints(block, stride)
    if fewer != 1 or more == 1:
        return (STRAIGHT, ELL, SQUARE)[fewer]
    along, down = block & block >> 1 & block << 1, block & block >> stride & block << stride
    if along & (block >> stride | block << stride) or down & (block >> 1 | block << 1):
        return TEE
    return ELL if along | down else ESS


def shape_code(block: Mask, stride: int) -> int:
    """From 1 to 62, and the same for equal shapes. Up to four squares, it differs for different ones."""
    area = block.bit_count()
    if area <= 4:
        return area if area <= 2 else 5 * (area - 2) + small_shape(block, stride)
    fewer, more = joints(block, stride)
    return 15 + (11 * area + 5 * fewer + more) % 48


def same_shape(one: Mask, other: Mask, stride: int) -> bool:
    if one.bit_count() != other.bit_count() or joints(one, stride) != joints(other, stride):
        return False
    if one.bit_count() <= 4:
        return one.bit_count() < 4 or small_shape(one, stride) == small_shape(other, stride)
    top, left, height, width = bounds(one, stride)
    other_top, other_left, other_height, other_width = bounds(other, stride)
    for turn in range(8):
        if (other_height, other_width) != ((width, height) if turn & 4 else (height, width)):
            continue
        matched = 0
        for square in squares(one):
            row, column = divmod(square.bit_length() - 1, stride)
            row = top + height - 1 - row if turn & 1 else row - top
            column = left + width - 1 - column if turn & 2 else column - left
            if turn & 4:
                row, column = column, row
            if not other >> (other_top + row) * stride + other_left + column & 1:
                break
            matched += 1
        if matched == one.bit_count():
            return True
    return False
