"""The light and dark themes."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from gobang_qt.model.language import TRADITIONAL, current_language
from gobang_qt.model.preferences import Preferences


@dataclass(frozen=True)
class Colours:
    window: str
    bar: str
    card: str
    border: str
    hover: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    accent_wash: str
    warning: str
    warning_wash: str


LIGHT = Colours(
    window="#f2efe7",
    bar="#fbfaf6",
    card="#ffffff",
    border="#e0dbcf",
    hover="#e9e5da",
    text="#26231f",
    muted="#6f695d",
    faint="#b3ada0",
    accent="#2a7564",
    on_accent="#ffffff",
    accent_wash="#e2f0eb",
    warning="#b8392b",
    warning_wash="#fdeeeb",
)
DARK = Colours(
    window="#1d1c1a",
    bar="#262523",
    card="#2d2c29",
    border="#42403b",
    hover="#3b3935",
    text="#ece8df",
    muted="#aaa497",
    faint="#6d695f",
    accent="#62bda5",
    on_accent="#10231e",
    accent_wash="#27403a",
    warning="#f5988a",
    warning_wash="#432b27",
)

_STYLE = Template("""
QMenuBar, QToolBar { background: $bar; border: none; }
QMenuBar { padding: 2px 6px 0 6px; }
QMenuBar::item { padding: 4px 9px; border-radius: 5px; background: transparent; }
QMenuBar::item:selected { background: $hover; }
QToolBar { padding: 2px 8px 5px 8px; spacing: 1px; border-bottom: 1px solid $border; }
QToolBar::separator { background: $border; width: 1px; margin: 6px 5px; }
QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 4px 5px; background: transparent; }
QToolButton:hover, QToolButton:pressed { background: $hover; }
QToolButton:focus { border-color: $accent; }
QToolButton::menu-indicator { image: none; }
QToolButton[filled="true"] { background: $window; padding: 4px 0; }
QToolButton[filled="true"]:hover { background: $hover; }
QToolButton[tool="true"]:checked { background: $accent_wash; border-color: $accent; }
QFrame[card] QTabBar::tab { padding: 3px 6px; color: $muted; border: none; border-bottom: 2px solid $border; }
QFrame[card] QTabBar::tab:selected { color: $text; border-bottom-color: $accent; }
QFrame#rail { background: $bar; border-right: 1px solid $border; }
QFrame#rail QToolButton { color: $muted; border-radius: 9px; padding: 5px 0 3px 0; }
QFrame#rail QToolButton:checked { color: $text; background: $accent_wash; }
*[tile="true"] { background: $card; border: 1px solid $border; border-radius: 10px; }
*[tile="true"]:hover { border-color: $accent; background: $bar; }
*[tile="true"][marked="true"] { border: 2px solid $accent; }
*[tile="true"]:focus { border: 2px solid $text; }
QFrame[card] QPlainTextEdit#comment { background: $window; border-radius: 6px; }
QFrame[card] QListView::item { padding: 3px 2px; border-radius: 5px; }
QFrame[card] QListView::item:hover, QFrame[card] QListView::item:selected { background: $accent_wash; }
QFrame[card] QListView::item:selected { color: $text; }
QMenu { background: $card; border: 1px solid $border; padding: 5px; }
QMenu::item { padding: 4px 22px 4px 8px; border-radius: 5px; }
QMenu::item:selected { background: $accent_wash; color: $text; }
QMenu::item:disabled { background: transparent; color: $faint; }
QMenu::indicator { left: 5px; width: 13px; height: 13px; }
QMenu::separator { background: $border; height: 1px; margin: 4px 6px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QDialogButtonBox QPushButton { min-width: 52px; }
QStatusBar::item { border: none; }
QLabel[role="muted"] { color: $muted; }
QLabel[role="accent"] { color: $accent; }
QLabel[role="caption"] { background: $accent; color: $on_accent; border-radius: 6px; padding: 2px 10px; }
QLabel[role="warning"] { color: $warning; }
QFrame[card] { background: $card; border: 1px solid $border; border-radius: 10px; padding: 1px; }
QFrame[card="active"] { border: 2px solid $accent; padding: 0; }
QFrame[card="good"] { background: $accent_wash; border-color: $accent_wash; }
QFrame[card="warning"] { background: $warning_wash; border-color: $warning_wash; }
QFrame[card] QAbstractScrollArea, QFrame[card] QScrollArea QWidget { background: transparent; border: none; }
QFrame[card] QScrollArea QFrame#feedback { background: $window; border-radius: 8px; }
QFrame[card] QScrollArea QFrame#feedback[tone="good"] { background: $accent_wash; }
QFrame[card] QScrollArea QFrame#feedback[tone="warning"] { background: $warning_wash; }
QPushButton::menu-indicator { image: none; }
QPushButton { background: $card; border: 1px solid $border; border-radius: 6px; }
QPushButton { padding: 5px 13px; outline: 0; }
QPushButton:hover { background: $hover; }
QPushButton:default, QPushButton[role="usual"] { background: $accent; color: $on_accent; }
QPushButton:focus { border: 2px solid $text; padding: 4px 12px; text-decoration: underline; }
QPushButton:disabled { background: $window; color: $faint; border-color: $border; }
QProgressBar { background: $border; border: none; border-radius: 2px; max-height: 4px; }
QProgressBar::chunk { background: $accent; border-radius: 2px; }
QScrollBar:vertical { background: transparent; width: 8px; }
QScrollBar:horizontal { background: transparent; height: 8px; }
QScrollBar::handle { background: $faint; border-radius: 4px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page, QAbstractScrollArea::corner { background: none; }
QToolTip { background: $card; color: $text; border: 1px solid $border; padding: 4px; }
""")

# Without these, Han characters may be drawn in their Japanese forms.
_CHINESE_FONTS = ["Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei UI"]
_TRADITIONAL_FONTS = ["Noto Sans CJK TC", "Source Han Sans TC", "PingFang TC", "Microsoft JhengHei UI"]
_SMALLEST_POINT_SIZE = 10


def colours() -> Colours:
    """The theme in use."""
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Set a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.setStyleSheet("/**/")  # polishes it again; `style()` would load every widget class


def _palette(theme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (theme.card, (role.Base, role.ToolTipBase)),
        (theme.bar, (role.AlternateBase,)),
        (theme.text, texts),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    return palette


class Theme(QObject):
    """Dresses the application as the preference, or else the system, asks."""

    def __init__(self, application: QApplication, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._application, self._preferences = application, preferences
        self._font = font = application.font()
        self._family = font.family()
        font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINT_SIZE))
        application.styleHints().colorSchemeChanged.connect(self._apply)
        preferences.watch(self._apply, "theme", "language")
        self._apply()

    def _apply(self) -> None:
        system = DARK if self._application.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT
        theme = {"light": LIGHT, "dark": DARK}.get(self._preferences.theme, system)
        first = _TRADITIONAL_FONTS if current_language() == TRADITIONAL else []
        self._font.setFamilies([self._family, *first, *_CHINESE_FONTS])
        # Where a Chinese font draws English too, its quotation marks would each be a character wide.
        self._font.setFeature(QFont.Tag("pwid"), int(current_language() == "en"))
        self._application.setFont(self._font)
        self._application.setPalette(_palette(theme))
        self._application.setStyleSheet(_STYLE.substitute(asdict(theme)))
