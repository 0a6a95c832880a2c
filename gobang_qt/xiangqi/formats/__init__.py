"""Xiangqi's file formats, one module each."""

from gobang_qt.core.game import Format
from gobang_qt.xiangqi.formats.dhtmlxq import DHTMLXQ
from gobang_qt.xiangqi.formats.fen import FEN
from gobang_qt.xiangqi.formats.move_list import MOVE_LIST
from gobang_qt.xiangqi.formats.pgn import PGN
from gobang_qt.xiangqi.formats.xqf import XQF

FORMATS: tuple[Format, ...] = (PGN, XQF, DHTMLXQ, MOVE_LIST, FEN)
