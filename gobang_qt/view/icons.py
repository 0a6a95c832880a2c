"""Line icons, drawn on a 24-unit grid in the theme's colours."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from gobang_qt.view.theme import colours

_NOTE = "M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1-5 0a2.5 2.5 0 1 1 5 0M19 16a2.5 2.5 0 1 1-5 0a2.5 2.5 0 1 1 5 0"
_PATHS = {
    "new": "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM12 8.5v7M8.5 12h7",
    "open": "M3.5 18V6.5q0-1.5 1.5-1.5h4l2 2.5h6q1.5 0 1.5 1.5v2M3.5 19l3-8h15l-3 8z",
    "save": "M6 4h10l4 4v10q0 2-2 2H6q-2 0-2-2V6q0-2 2-2zM8 4v5h6V4M8 20v-6h8v6",
    "undo": "M8.5 5L4 9.5L8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
    "redo": "M15.5 5L20 9.5L15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
    "restart": "M19.5 13a7.6 7.6 0 1 1-2-6.2L19.5 9M19.5 4v5h-5",
    "first-move": "M20.5 12a8.5 8.5 0 1 1-17 0a8.5 8.5 0 1 1 17 0M10 9.8l2.5-1.8v8",
    "opponent": "M16 8a4 4 0 1 1-8 0a4 4 0 1 1 8 0M4.5 20q1-5 7.5-5t7.5 5",
    "music": _NOTE,
    "music-off": _NOTE + "M3 3l18 18",
    "to-start": "M7 6v12M17 6l-6 6l6 6",
    "back": "M15 6l-6 6l6 6",
    "forward": "M9 6l6 6l-6 6",
    "up": "M6 15l6-6l6 6",
    "to-end": "M17 6v12M7 6l6 6l-6 6",
    "flip": "M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5",
    "game": "M5 5h14v14H5zM5 12h14M12 5v14",
    "play": "M8 5.5v13l10.5-6.5z",
    "stop": "M7 7h10v10H7z",
    "move": "M12 4v16M4 12h16M9.5 6.5L12 4l2.5 2.5M9.5 17.5L12 20l2.5-2.5"
    "M6.5 9.5L4 12l2.5 2.5M17.5 9.5L20 12l-2.5 2.5",
    "study": "M7 4v16M7 9q0 5 10 5v6M4.5 4h5M4.5 20h5M14.5 20h5",
    "hint": "M9.5 17.5h5M10.5 20.5h3M9.5 14.5c0-1.5-3-2.5-3-5.5a5.5 5.5 0 0 1 11 0c0 3-3 4-3 5.5z",
    "close": "M7 7l10 10M17 7L7 17",
}
_PIXELS = 72  # sharp at 18 px up to 400%


def icon(name: str) -> QIcon:
    return _icon(name, colours().muted, colours().faint)


@cache
def _icon(name: str, normal: str, disabled: str) -> QIcon:
    result = QIcon()
    for mode, colour in ((QIcon.Mode.Normal, normal), (QIcon.Mode.Disabled, disabled)):
        svg = (
            f'<svg viewBox="0 0 24 24"><path d="{_PATHS[name]}" fill="none" stroke="{colour}"'
            ' stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"/></svg>'
        )
        pixmap = QPixmap(_PIXELS, _PIXELS)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            QSvgRenderer(svg.encode()).render(painter)
        result.addPixmap(pixmap, mode)
    return result
