"""A user at Wine's screen: keys, clicks and screenshots."""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from tools.wine import WineError
from tools.wine.prefix import Wine

_PATIENCE = 120  # seconds
_BETWEEN_KEYS = "80"  # milliseconds


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise WineError(f"Waited in vain for {what}.")
        time.sleep(0.2)


class Desktop:
    def __init__(self, wine: Wine, pictures: Path) -> None:
        self._environment, self._pictures, self._taken = wine.environment, pictures, 0
        self._application = QGuiApplication(["", "-platform", "xcb", "-display", wine.environment["DISPLAY"]])

    def turn_to(self, title: str) -> None:
        """Wait for a window whose title holds this, and give it the keyboard."""
        wait_for(f"a window called “{title}”", lambda: self._find(title))
        time.sleep(1)  # for its first picture
        self._xdotool("windowfocus", self._find(title))

    def has(self, title: str) -> bool:
        return bool(self._find(title))

    def keys(self, *names: str) -> None:
        self._xdotool("key", "--delay", _BETWEEN_KEYS, *names)

    def enter(self, text: str) -> None:
        self._xdotool("type", "--delay", _BETWEEN_KEYS, text)
        self.keys("Return")

    def click(self, title: str, x: int, y: int) -> None:
        self._xdotool("mousemove", "--window", self._find(title), str(x), str(y), "click", "1")

    def photograph(self, name: str) -> None:
        time.sleep(1)  # for animations
        self._taken += 1
        self._application.primaryScreen().grabWindow(0).save(
            str(self._pictures / f"{self._taken}-{name}.png")
        )

    def _find(self, title: str) -> str:
        windows = self._xdotool("search", "--onlyvisible", "--class", "exe").split()
        return next((each for each in windows if title in self._xdotool("getwindowname", each)), "")

    def _xdotool(self, *words: str) -> str:
        return subprocess.run(
            ["xdotool", *words], env=self._environment, capture_output=True, text=True
        ).stdout
