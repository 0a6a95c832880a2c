"""Gomoku's file formats, one module each."""

from gobang_qt.core.game import Format

FORMATS: tuple[Format, ...] = ()
