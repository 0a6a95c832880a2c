"""The language of the window."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from gobang_qt.core.position import Position
from gobang_qt.core.text import Name, render
from gobang_qt.core.traditional import traditional
from gobang_qt.model.preferences import Preferences

TRADITIONAL = "zh-Hant"
_LOCALES = {"en": "en_US", "zh": "zh_CN", TRADITIONAL: "zh_TW"}


def _language_of(locale: QLocale) -> str:
    if locale.language() != QLocale.Language.Chinese:
        return "en"
    return TRADITIONAL if locale.script() == QLocale.Script.TraditionalHanScript else "zh"


@cache
def current_language() -> str:
    return _language_of(QLocale())


def system_languages() -> list[str]:
    """Those of ours that the user has named in the system's settings, the favourite first."""
    return [_language_of(QLocale(tag)) for tag in QLocale.system().uiLanguages() if tag[:2] in ("en", "zh")]


def tr(words: object) -> str:
    """A `Text`, a `Name` or a user's own string, as it should be shown now."""
    language = current_language()

    def translate(template: str) -> str:
        translated = QCoreApplication.translate("gobang", template)
        return traditional(translated) if language == TRADITIONAL else translated

    return render(words, translate, language)


def notated(position: Position, move: str) -> str:
    if current_language() == "en":
        return position.notate(move, "en")
    return tr(Name("", position.notate(move, "zh")))


class Language(QObject):
    """Keeps Qt's translators in step with the preference. Widgets hear of it by `LanguageChange`."""

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._translators = QTranslator(self), QTranslator(self)
        preferences.watch(self._apply, "language")
        self._apply()

    def _apply(self) -> None:
        choice = self._preferences.language
        if choice not in _LOCALES:
            choice = next(iter(system_languages()), "en")
        QLocale.setDefault(QLocale(_LOCALES[choice]))
        current_language.cache_clear()
        ours, qts = self._translators
        for translator in self._translators:
            QCoreApplication.removeTranslator(translator)
        if choice != "en":
            ours.load(":/i18n/gobang_zh_CN.qm")
            qts.load(
                f"qtbase_{_LOCALES[choice]}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            )
            for translator in self._translators:
                QCoreApplication.installTranslator(translator)
