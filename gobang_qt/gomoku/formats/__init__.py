"""Gomoku's file formats, one module each."""

from gobang_qt.core.game import Format
from gobang_qt.gomoku.formats.board_dump import BOARD_DUMP
from gobang_qt.gomoku.formats.sgf import SGF
from gobang_qt.gomoku.formats.wb import WB

FORMATS: tuple[Format, ...] = (SGF, WB, BOARD_DUMP)
