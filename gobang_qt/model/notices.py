"""What the message card has to say."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from PySide6.QtCore import QObject, Signal

from gobang_qt.core.text import Text


class Topic(Enum):
    """Each topic holds one notice at a time. The card shows the earliest topic in this list."""

    EXPLANATION = auto()  # of the point under the pointer
    PASSING = auto()  # gone with the next change on the board
    FAILED_SAVE = auto()
    LOADING = auto()
    FILE = auto()
    ENGINE = auto()
    STORAGE = auto()
    REVIEW = auto()
    ADVICE = auto()
    LOOKING_BACK = auto()
    COACH = auto()
    PUZZLE = auto()
    OPPONENT = auto()
    RESULT = auto()
    CAUTION = auto()
    PAUSE = auto()
    OPENING = auto()
    THREATS = auto()
    PLUGINS = auto()
    WELCOME = auto()


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    WARNING = "warning"


@dataclass(frozen=True)
class Choice:
    label: Text
    action: Callable[[], object]


@dataclass(frozen=True)
class Notice:
    title: Text
    body: tuple[object, ...] = ()  # lines, for `tr`
    tone: Tone = Tone.PLAIN
    choices: tuple[Choice, ...] = ()  # the usual one first
    dismissible: bool = True
    progress: float | None = None  # from 0 to 1


class Notices(QObject):
    """Signals: `changed`, and `dismissed(Topic)` when the user closes one."""

    changed = Signal()
    dismissed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._notices: dict[Topic, Notice] = {}
        self._unread: list[Notice] = []  # troubles with storage wait their turn, since each matters

    @property
    def current(self) -> Notice | None:
        return next((self._notices[topic] for topic in Topic if topic in self._notices), None)

    def post(self, topic: Topic, notice: Notice) -> None:
        if notice.tone is Tone.WARNING:
            self._notices.pop(Topic.PASSING, None)  # or it would hide the warning
        shown = self._notices.get(topic)
        if topic is Topic.STORAGE and shown and shown != notice and shown not in self._unread:
            self._unread.append(shown)
        self._notices[topic] = notice
        self.changed.emit()

    def warn(self, topic: Topic, title: Text, *body: object) -> None:
        self.post(topic, Notice(title, body, Tone.WARNING))

    def withdraw(self, topic: Topic) -> None:
        if self._notices.pop(topic, None):
            if topic is Topic.STORAGE and self._unread:
                self._notices[topic] = self._unread.pop()
            self.changed.emit()

    def dismiss(self) -> None:
        topic = next((topic for topic in Topic if topic in self._notices), None)
        if topic and self._notices[topic].dismissible:
            self.withdraw(topic)
            self.dismissed.emit(topic)
