"""Gobang for the desktop. Programs import `gobang_qt.api`; everything else is private."""
