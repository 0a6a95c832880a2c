"""Everything that one search thread reads and writes, as one record."""

from typing import Annotated

import numpy as np

from gobang_master.common.engine import Limits
from gobang_master.common.jit import Ints
from gobang_master.gomoku.patterns import SHAPES

MAX_WIDTH = 20
MAX_POINTS = MAX_WIDTH**2
MAX_PLY = 120
LAYERS = MAX_PLY + 4
THREAT_ROW = 512  # the points, and zeros for vector reads past the last one
MARGIN = 5  # edge codes before a line's first point
SPAN = 2 * MAX_WIDTH  # the row length of tables that are indexed by the step between two points
NO_STEP = SPAN * MAX_WIDTH + MAX_WIDTH  # the middle of such a table
THREAT_BITS = 16
VALUE_BITS = 24
NO_POINT = -1


class State(Limits):
    """A point is `y * width + x`. Ply n has layer n, so taking a move back restores nothing but `lines`."""

    # The layers
    threats: Annotated[Ints, np.uint8, (LAYERS * 2 * THREAT_ROW,)]  # by ply, colour and point
    shapes: Annotated[Ints, np.int32, (LAYERS * MAX_POINTS,)]  # by ply and point; White's in the high half
    all_threats: Annotated[Ints, np.int64, (LAYERS, 2)]  # the union over the board, by colour
    values: Annotated[Ints, np.int64, (LAYERS, 2)]  # the sum of the points' two packed values, by colour
    keys: Annotated[Ints, np.int64, (LAYERS,)]
    played: Annotated[Ints, np.int64, (LAYERS + 2,)]  # the two moves before ply n are at n and n + 1
    lines: Annotated[Ints, np.int64, (6 * MAX_WIDTH,)]  # every row, column and diagonal, two bits a point

    # The game
    width: int
    points: int
    reach: int
    renju: int
    root_colour: int
    root_vacancies: int

    # Geometry, by point and direction
    line_of: Annotated[Ints, np.uint8, (MAX_POINTS, 4)]
    bit_of: Annotated[Ints, np.uint8, (MAX_POINTS, 4)]
    point_steps: Annotated[Ints, np.int64, (4,)]
    spread: Annotated[Ints, np.int16, (MAX_POINTS,)]  # y * SPAN + x
    bearing: Annotated[Ints, np.int8, (SPAN * SPAN,)]  # by step: the direction if within a five, else -1
    stone_keys: Annotated[Ints, np.int64, (2, MAX_POINTS)]

    # Patterns and weights. Only Black in renju uses the second row of `ratings` and `defence`.
    patterns: Annotated[Ints, np.uint8, (4 ** (2 * MARGIN),)]
    ratings: Annotated[Ints, np.int64, (2, SHAPES)]  # threats, value to the mover, value to the waiter
    attack: Annotated[Ints, np.int16, (2, SHAPES)]  # when calm, and under threat
    defence: Annotated[Ints, np.int16, (2, 2, SHAPES)]
    nearness: Annotated[Ints, np.int16, (2, SPAN * SPAN)]  # to the mover's last stone, and the waiter's
    initiative: Annotated[Ints, np.int16, (2, 256)]  # by all the mover's threats, and the waiter's

    # The search
    barred: Annotated[Ints, np.uint8, (MAX_POINTS,)]  # non-zero points are not tried at the root
    moves: Annotated[Ints, np.int32, (LAYERS, MAX_POINTS)]
    listed: Annotated[Ints, np.uint8, (MAX_POINTS,)]  # scratch, all zero between uses
    history: Annotated[Ints, np.int32, (2, MAX_POINTS)]
    killers: Annotated[Ints, np.int64, (LAYERS,)]
    estimates: Annotated[Ints, np.int64, (LAYERS,)]
    best_lines: Annotated[Ints, np.int16, (LAYERS, LAYERS)]
    line_lengths: Annotated[Ints, np.int64, (LAYERS,)]
