"""The language of the window."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from gobang_qt.core.text import render
from gobang_qt.model.preferences import Preferences


def current_language() -> str:
    return "zh" if QLocale().language() == QLocale.Language.Chinese else "en"


def tr(words: object) -> str:
    """A `Text`, a `Name` or a user's own string, as it should be shown now."""
    return render(words, lambda template: QCoreApplication.translate("gobang", template), current_language())


class Language(QObject):
    """Keeps Qt's translators in step with the preference. Widgets hear of it by `LanguageChange`."""

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        ours, qts = self._chinese = QTranslator(self), QTranslator(self)
        ours.load(":/i18n/gobang_zh_CN.qm")
        qts.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        preferences.watch(self._apply, "language")
        self._apply()

    def _apply(self) -> None:
        choice = self._preferences.language
        if choice not in ("en", "zh"):
            choice = next(
                (tag[:2] for tag in QLocale.system().uiLanguages() if tag[:2] in ("en", "zh")), "en"
            )
        QLocale.setDefault(QLocale("zh_CN" if choice == "zh" else "en_US"))
        for translator in self._chinese:
            QCoreApplication.removeTranslator(translator)
            if choice == "zh":
                QCoreApplication.installTranslator(translator)
