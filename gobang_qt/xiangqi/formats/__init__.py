"""Xiangqi's file formats, one module each."""

from gobang_qt.core.game import Format
from gobang_qt.xiangqi.formats.fen import FEN

FORMATS: tuple[Format, ...] = (FEN,)
