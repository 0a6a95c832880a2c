"""RenLib's `.lib`: a tree of moves on a 15×15 board, with comments, labels and marks."""

from gobang_qt.core.game import Evidence, Format
from gobang_qt.core.text import Text
from gobang_qt.gomoku.formats.renlib.layout import SIGNATURE
from gobang_qt.gomoku.formats.renlib.reader import read

RENLIB = Format(
    name=Text("RenLib library"),
    extension=".lib",
    recognises=lambda data: data.startswith(SIGNATURE),
    read=read,
    evidence=Evidence.BINARY,
)
