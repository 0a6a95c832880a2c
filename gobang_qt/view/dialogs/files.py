"""The dialogs that pick a file, and the question before changes to one are lost."""

import sys
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gobang_qt.core.game import Game
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.language import tr


def _filter(name: Text, *extensions: str) -> str:
    return f"{tr(name)} ({' '.join(f'*{extension}' for extension in extensions)})"


def _run(dialog: QFileDialog) -> Path | None:
    accepted = dialog.exec()
    dialog.deleteLater()
    return Path(dialog.selectedFiles()[0]) if accepted else None


def _ask_existing(window: QWidget, title: Text, folder: Path, usual: str) -> Path | None:
    dialog = QFileDialog(window, tr(title), str(folder))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([usual, _filter(Text("All files"), "")])
    return _run(dialog)


def ask_file_to_open(window: QWidget, folder: Path) -> Path | None:
    extensions = dict.fromkeys(format.extension for game in GAMES.values() for format in game.formats)
    return _ask_existing(window, Text("Open a game"), folder, _filter(Text("Game files"), *extensions))


def ask_music_file(window: QWidget) -> Path | None:
    audio = _filter(Text("Audio files"), ".mp3", ".ogg", ".opus", ".flac", ".wav", ".m4a", ".aac", ".wma")
    return _ask_existing(window, Text("Choose your own music"), Path.home(), audio)


def ask_program(window: QWidget) -> Path | None:
    programs = _filter(Text("Programs"), ".exe" if sys.platform == "win32" else "")
    return _ask_existing(window, Text("Choose a Gomocup, UCI or UCCI engine"), Path.home(), programs)


def ask_file_to_save(window: QWidget, folder: Path, stem: str, game: Game) -> Path | None:
    extensions = {
        _filter(format.name, format.extension): format.extension for format in game.formats if format.write
    }
    dialog = QFileDialog(window, tr(Text("Save the game")), str(folder))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(extensions))
    dialog.setDefaultSuffix(game.formats[0].extension)
    dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(extensions[name]))
    dialog.selectFile((stem or f"{tr(game.name)} {datetime.now():%Y-%m-%d %H%M}") + game.formats[0].extension)
    return _run(dialog)


def ask_whether_to_save(window: QWidget, path: Path) -> bool | None:
    """None if the user would rather stay with the game."""
    answers = QMessageBox.StandardButton
    box = QMessageBox(window)
    box.setWindowTitle(tr(Text("Gobang")))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(tr(Text("Save your changes to “{name}”?", name=path.name)))
    box.setStandardButtons(answers.Save | answers.Discard | answers.Cancel)
    box.setDefaultButton(answers.Save)
    answer = answers(box.exec())
    box.deleteLater()
    return {answers.Save: True, answers.Discard: False}.get(answer)
