"""Everything that one search thread reads and writes, as one record."""

from typing import Annotated

import numpy as np

from gobang_master.common.engine import Limits
from gobang_master.common.jit import Ints
from gobang_master.xiangqi.geometry import ARMY, EDGE, FILES, GRID, RANKS, ROW
from gobang_master.xiangqi.weights import FEATURES, SCALES

MAX_PLY = 100
LAYERS = MAX_PLY + 4
DRAWN_PLIES = 120  # without a capture
HEIGHTS = DRAWN_PLIES + LAYERS + 4
FIRST_HEIGHT = 2  # so that there are always two earlier moves to read
MAX_MOVES = 128
KNOWN = 1 << 15
ARRIVALS = 2 * 7 * FILES * RANKS  # a side's kind of piece, and the point that it goes to


class State(Limits):
    """A ply counts from the root, and a height from the game's last capture."""

    # The board
    side: int
    height: int
    root_side: int
    board: Annotated[Ints, np.uint8, (GRID,)]
    points: Annotated[Ints, np.uint8, (EDGE,)]  # by piece; 0 once it is taken
    rows: Annotated[Ints, np.uint16, (ROW,)]  # a bit for each piece or edge
    columns: Annotated[Ints, np.uint16, (ROW,)]
    counts: Annotated[Ints, np.int64, (2, 8)]  # by side and kind
    piece_keys: Annotated[Ints, np.int64, (2, 8, GRID)]

    # By height: the position, and the move that led to it
    keys: Annotated[Ints, np.int64, (HEIGHTS,)]
    checked: Annotated[Ints, np.int64, (HEIGHTS,)]
    quiet: Annotated[Ints, np.int64, (HEIGHTS,)]  # plies since a capture
    reversible: Annotated[Ints, np.int64, (HEIGHTS,)]  # plies through which a repetition may reach
    played: Annotated[Ints, np.int64, (HEIGHTS,)]
    taken: Annotated[Ints, np.int64, (HEIGHTS,)]
    arrivals: Annotated[Ints, np.int64, (HEIGHTS,)]
    hunts: Annotated[Ints, np.int64, (2, len(ARMY))]  # scratch for the chase rule

    # The evaluation
    weights: Annotated[Ints, np.int64, (FEATURES,)]  # the opening's in the high half
    scales: Annotated[Ints, np.int64, SCALES]
    features: Annotated[Ints, np.uint16, (512,)]  # those last listed for a fitter
    known: Annotated[Ints, np.int64, (KNOWN,)]  # recent values, each under the high bits of its key
    scale: int  # of the position last evaluated

    # The search
    root_depth: int
    barred_count: int
    barred: Annotated[Ints, np.int64, (MAX_MOVES,)]  # moves that are not tried at the root
    moves: Annotated[Ints, np.int64, (LAYERS + 1, MAX_MOVES)]  # a priority above each
    killers: Annotated[Ints, np.int64, (LAYERS, 2)]
    estimates: Annotated[Ints, np.int64, (LAYERS,)]
    best_lines: Annotated[Ints, np.uint16, (LAYERS, LAYERS)]
    line_lengths: Annotated[Ints, np.int64, (LAYERS,)]
    history: Annotated[Ints, np.int16, (2, FILES * RANKS, FILES * RANKS)]
    sequels: Annotated[Ints, np.int16, (ARRIVALS, ARRIVALS)]  # by an earlier move and this one
