"""The mouse wheel as two actions."""

from PySide6.QtGui import QAction, QWheelEvent

_NOTCH = 120


class Wheel:
    """A touchpad sends parts of a notch, which add up."""

    def __init__(self, up: QAction, down: QAction) -> None:
        self._up, self._down, self._turned = up, down, 0

    def turn(self, event: QWheelEvent) -> None:
        self._turned += event.angleDelta().y()
        notches = int(self._turned / _NOTCH)
        self._turned -= notches * _NOTCH
        for _ in range(abs(notches)):
            (self._up if notches > 0 else self._down).trigger()
