"""Xiangqi's file formats, one module each."""

from gobang_qt.core.game import Format
from gobang_qt.xiangqi.formats.fen import FEN
from gobang_qt.xiangqi.formats.pgn import PGN

FORMATS: tuple[Format, ...] = (PGN, FEN)
