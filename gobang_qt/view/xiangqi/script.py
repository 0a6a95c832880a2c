"""The Chinese lettering on the board and the pieces."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QPainterPath

from gobang_qt.model.language import TRADITIONAL, current_language
from gobang_qt.model.preferences import Preferences
from gobang_qt.xiangqi.pieces import PIECES, Piece, character

# Brush styles where the system has one, and else a serif.
_FAMILIES = ["KaiTi", "Kaiti SC", "STKaiti", "Noto Serif CJK SC", "Source Han Serif SC", "Songti SC"]
_TRADITIONAL_FAMILIES = ["DFKai-SB", "Kaiti TC", "BiauKai", "Noto Serif CJK TC", "Source Han Serif TC"]
# Sets in Taiwan and Hong Kong give each side its own character for every piece.
_TRADITIONAL_FACES = dict(zip(PIECES.values(), "帥仕相傌俥炮兵將士象馬車砲卒", strict=True))


@cache
def has_chinese_font() -> bool:
    systems = QFontDatabase.WritingSystem
    return any(map(QFontDatabase.families, (systems.SimplifiedChinese, systems.TraditionalChinese)))


def uses_characters(preferences: Preferences) -> bool:
    return preferences.piece_set != "symbols" and has_chinese_font()


def face(piece: Piece) -> str:
    return _TRADITIONAL_FACES[piece] if current_language() == TRADITIONAL else character(piece)


def outline(character: str, height: int) -> QPainterPath:
    """The character's shape, centred on the origin."""
    return _outline(character, height, current_language() == TRADITIONAL)


@cache
def _outline(character: str, height: int, traditional: bool) -> QPainterPath:
    font = QFont()
    font.setFamilies([*(_TRADITIONAL_FAMILIES if traditional else ()), *_FAMILIES, *font.families()])
    font.setPixelSize(height)
    font.setBold(True)
    path = QPainterPath()
    path.addText(0, 0, font, character)
    return path.translated(-path.boundingRect().center())
