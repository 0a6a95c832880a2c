"""Saving files, and asking before anything is lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gobang_qt.controller.files.job import Job
from gobang_qt.core.collection import Collection
from gobang_qt.core.errors import FileError
from gobang_qt.core.game import Format
from gobang_qt.core.text import Text
from gobang_qt.model.board import Board, Document, Place, stamp_of
from gobang_qt.model.boards import Boards
from gobang_qt.model.game import GameModel
from gobang_qt.model.keeper import Keeper
from gobang_qt.model.notices import Choice, Notice, Notices, Tone, Topic
from gobang_qt.model.preferences import Preferences
from gobang_qt.model.recent_files import last_folder
from gobang_qt.play.state import Phase
from gobang_qt.play.terms import TERMS_HEADER
from gobang_qt.storage import files
from gobang_qt.view.actions import Actions

MayReplace = Callable[[str, Place], bool]
"""Whether a game's board in this place may be replaced. It asks first if work would be lost."""

_SAVING = Text("Saving…")


def _only_in_memory(board: Board) -> bool:
    """Whether quitting would lose it, although it has no changes that are marked as unsaved."""
    state = board.state
    if board.autosave.current or board.document.path or board.place in (Place.PUZZLE, Place.LESSON):
        return False
    if board.place is Place.STUDY:
        return not state.terms.copy_of
    if state.record.outcome or state.phase is Phase.OVER:
        return board.unfiled
    return state.begun or state.terms.practice or bool(state.record.root.children)


class SavingController(QObject):
    def __init__(
        self,
        game: GameModel,
        boards: Boards,
        keeper: Keeper,
        notices: Notices,
        preferences: Preferences,
        commands: Actions,
        parent: QWidget,
    ) -> None:
        super().__init__(boards)
        self._boards, self._keeper, self._notices = boards, keeper, notices
        self._preferences, self._parent = preferences, parent
        self._document: Document | None = None  # the one being saved
        self._edits = 0  # made to it
        self.job = Job(self)
        self.job.progressed.connect(self._show_progress)
        self.job.stepped.connect(lambda: notices.withdraw(Topic.SAVING))
        self.job.finished.connect(self._on_finished)
        game.edited.connect(self._on_edited)
        commands.save.triggered.connect(lambda: self._start(boards.front))
        commands.save_as.triggered.connect(lambda: self._start(boards.front, elsewhere=True))

    def may_replace(self, game_id: str, place: Place) -> bool:
        self._boards.finish_typing()
        board = self._boards.get(game_id, place)
        if board and board.document is self._document and not self._wait():
            return False
        if board and board.friend_mode and board.state.in_play:
            from gobang_qt.view.dialogs.save_questions import ask_whether_to_leave

            if not ask_whether_to_leave(self._parent):
                return False
        return board is None or not board.document.modified or self._may_lose(board)

    def may_quit(self) -> bool:
        """A study without a file is not asked about if its autosave will bring it back."""
        if self.job.busy and not self._wait():
            return False
        self._keeper.secure()
        return all(
            self._may_lose(board)
            for board in self._boards
            if _only_in_memory(board)
            or (board.document.modified and (board.document.path or not board.autosave.current))
        )

    def _may_lose(self, board: Board) -> bool:
        from gobang_qt.view.dialogs.save_questions import ask_whether_to_save

        self._boards.show(board)
        document = board.document
        wanted = ask_whether_to_save(
            self._parent, document.path, study=board.place is Place.STUDY, stranded=_only_in_memory(board)
        )
        document.discarded = document.modified and wanted is False
        if wanted:
            self._start(board)
            return self._wait()
        return wanted is not None

    def _start(self, board: Board, *, elsewhere: bool = False) -> None:
        self._wait()
        self._document = board.document
        self.job.start(self._save(board, elsewhere))

    def _wait(self) -> bool:
        return self.job.wait(self._parent, _SAVING)

    async def _save(self, board: Board, elsewhere: bool) -> bool:
        from gobang_qt.view.dialogs.files import ask_file_to_save
        from gobang_qt.view.dialogs.save_questions import Reply, ask_about_format

        path, contents, game = board.document.path, board.document.contents, board.state.game
        stem: object = path.stem if path else ""
        if path and contents and contents.damaged:
            stem = Text("{name} (recovered)", name=stem)
        try:
            saved = None
            if path and contents and not elsewhere:
                if contents.format.write:
                    saved = await self._write(board, path, contents.format)
                elif ask_about_format(self._parent, path, contents.format) is Reply.CANCEL:
                    return False
            while saved is None:
                if not (path := ask_file_to_save(self._parent, last_folder(self._preferences), stem, game)):
                    return False
                saved = await self._write(board, path, files.format_for(path, game))
        except FileError as error:
            assert path
            title = Text("“{name}” could not be saved", name=path.name)
            choices = (Choice(Text("Save as…"), partial(self._save_elsewhere, board.document)),)
            self._notices.post(Topic.FAILED_SAVE, Notice(title, (error.text,), Tone.WARNING, choices))
            return False
        return saved

    def _save_elsewhere(self, document: Document) -> None:
        self._notices.withdraw(Topic.FAILED_SAVE)
        if holder := self._holder(document):
            self._start(holder, elsewhere=True)

    def _holder(self, document: Document) -> Board | None:
        """Another game of the same file may have taken a board's place since its save began."""
        return next((board for board in self._boards if board.document is document), None)

    async def _write(self, board: Board, path: Path, format: Format) -> bool | None:
        """None if the user wants another file. One that cannot hold the game does not become its own."""
        from gobang_qt.controller.files.writing import Writing, Written
        from gobang_qt.view.dialogs.save_questions import Reply

        document = board.document
        writing = Writing(
            self._parent, board, path, format, lambda: self._records(board), lambda: self._edits
        )
        written = await writing.run()
        if not isinstance(written, Written):
            return None if written is Reply.ELSEWHERE else False
        self._boards.finish_typing()
        for topic in (Topic.FAILED_SAVE, Topic.FILE):
            self._notices.withdraw(topic)
        # A puzzle or a lesson is saved as a copy, since nothing from a file can take its place.
        holder = self._holder(document) if board.place in (Place.GAME, Place.STUDY) else None
        if holder and written.contents and written.contents.index_of(holder.state.record) is not None:
            modified = self._edits != written.edits
            self._boards.attach(holder, Document(written.contents, path, stamp_of(path), modified))
        elif writing.own and not written.contents:
            document.stamp = stamp_of(path)
        title = Text("Saved as “{name}”", name=path.name)
        if written.trouble:
            self._notices.warn(Topic.PASSING, title, written.trouble)
        elif not written.contents:
            self._notices.post(Topic.PASSING, Notice(title))
        return True

    def _records(self, board: Board) -> Collection:
        self._boards.finish_typing()
        record, contents = board.state.record, board.document.contents
        record.headers = self._keeper.snapshot(board).headers
        if board.state.terms.foreign:
            del record.headers[TERMS_HEADER]  # someone else's game has no use for it
        return contents.records if contents else Collection([record])

    def _on_edited(self) -> None:
        self._edits += self._boards.front.document is self._document

    def _show_progress(self, share: float) -> None:
        choices = (Choice(Text("Cancel"), self.job.cancel),) * self.job.cancellable
        self._notices.post(Topic.SAVING, Notice(_SAVING, choices=choices, dismissible=False, progress=share))

    def _on_finished(self) -> None:
        self._document = None
        self._notices.withdraw(Topic.SAVING)
