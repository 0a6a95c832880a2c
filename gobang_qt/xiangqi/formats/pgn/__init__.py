"""PGN, our own format for Xiangqi: it keeps everything in a record."""

from gobang_qt.core.game import Format
from gobang_qt.core.text import Text
from gobang_qt.xiangqi.formats.pgn.reader import EXTENSION, read
from gobang_qt.xiangqi.formats.pgn.syntax import recognises
from gobang_qt.xiangqi.formats.pgn.writer import write

PGN = Format(name=Text("PGN game record"), extension=EXTENSION, recognises=recognises, read=read, write=write)
