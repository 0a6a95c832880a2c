"""The Chinese lettering on the board and the pieces."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QPainterPath

from gobang_qt.model.preferences import Preferences

# Brush styles where the system has one, and else a serif.
_FAMILIES = ["KaiTi", "Kaiti SC", "STKaiti", "Noto Serif CJK SC", "Source Han Serif SC", "Songti SC"]


@cache
def has_chinese_font() -> bool:
    return bool(QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese))


def uses_characters(preferences: Preferences) -> bool:
    return preferences.piece_set != "symbols" and has_chinese_font()


@cache
def outline(character: str, height: int) -> QPainterPath:
    """The character's shape, centred on the origin."""
    font = QFont()
    font.setFamilies([*_FAMILIES, *font.families()])
    font.setPixelSize(height)
    font.setBold(True)
    path = QPainterPath()
    path.addText(0, 0, font, character)
    return path.translated(-path.boundingRect().center())
