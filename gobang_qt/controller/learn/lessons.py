"""Taking a lesson: its steps, its card, and what it draws on the board."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QAction, QDesktopServices

from gobang_qt.controller.study.consultant import Consultant
from gobang_qt.controller.study.reasons import answered_marks
from gobang_qt.core.insight import move_name
from gobang_qt.core.position import Position
from gobang_qt.core.text import Name, Text
from gobang_qt.games import GAMES
from gobang_qt.model.board import Board
from gobang_qt.model.boards import Boards
from gobang_qt.model.game import GameModel
from gobang_qt.model.learner import Learner
from gobang_qt.model.marks import Mark, Marks, Style
from gobang_qt.model.navigation import Navigation, Page
from gobang_qt.model.notices import Tone
from gobang_qt.play.actions import Move, Undo
from gobang_qt.play.modes.lesson import LessonMode
from gobang_qt.storage.folders import lesson_folder
from gobang_qt.storage.lesson_progress import Reached
from gobang_qt.study import course
from gobang_qt.study.course import Lesson
from gobang_qt.study.hints import hint
from gobang_qt.study.lessons.lesson import ANY_MOVE, MOVE_DUE, Goal, Ink, Remark
from gobang_qt.study.lessons.routes import routes, traveller
from gobang_qt.view.board.view import BoardView
from gobang_qt.view.learn.lesson_card import Feedback, LessonCard
from gobang_qt.view.learn.requests import Requests

_STYLES = {Ink.GREEN: Style.BEST, Ink.RED: Style.DANGER, Ink.BLUE: Style.BRANCH, Ink.LABEL: Style.LABEL}


def _figures(remark: Remark | None, position: Position) -> Iterator[Mark]:
    """A dot would hide a stone or a piece, so that gets a ring."""
    diagrams = GAMES[position.game].diagrams()
    for where, ink, text in remark.figures if remark else ():
        alone = " " not in where and diagrams.points(position, where) == [where]
        if alone and ink is not Ink.LABEL and where in diagrams.contents(position):
            yield Mark(where, Style.VICTIM if ink is Ink.RED else Style.NOTED)
        else:
            yield Mark(where, _STYLES[ink], text)


def _move_due(mode: LessonMode) -> str | None:
    """None off the lesson's lines, or where any move will do."""
    return next((move for move in mode.step.next_moves(mode.played) if move != ANY_MOVE), None)


def _words(remark: Remark, mode: LessonMode) -> Name:
    position, move = (
        mode.state.position,
        _move_due(mode) if mode.state.person_seat == mode.state.step.seat else None,
    )
    en, zh = (position.notate(move, language) if move else "…" for language in ("en", "zh"))
    words = remark.words
    return replace(words, en=words.en.replace(MOVE_DUE, en), zh=words.zh.replace(MOVE_DUE, zh))


class LessonsController(QObject):
    def __init__(
        self,
        game: GameModel,
        boards: Boards,
        navigation: Navigation,
        learner: Learner,
        marks: Marks,
        consultant: Consultant,
        card: LessonCard,
        view: BoardView,
        requests: Requests,
        first_lesson: QAction,
    ) -> None:
        super().__init__(game)
        self._game, self._boards, self._navigation, self._learner = game, boards, navigation, learner
        self._marks, self._consultant, self._card, self._view = marks, consultant, card, view
        self._hinted = False  # in this position
        requests.lesson.connect(self._take_up)
        requests.own_lessons.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(lesson_folder())))
        first_lesson.triggered.connect(lambda: self._start(course.built_in(learner.game_id)[0], 0))
        card.back.connect(lambda: self._step_by(-1))
        card.again.connect(lambda: self._step_by(0))
        card.hint.connect(self._hint)
        card.onward.connect(self._go_on)
        game.outdated.connect(consultant.cancel)
        game.progress_changed.connect(self._present)

    def _take_up(self, lesson: Lesson) -> None:
        step = self._learner.reached().get(lesson.id, Reached()).step
        self._start(lesson, step if 0 <= step < len(lesson.steps) else 0)

    def _start(self, lesson: Lesson, index: int) -> None:
        self._learner.reach(lesson, Reached(index))
        self._boards.put(Board.new_lesson(lesson, index))
        self._focus()  # again, since leaving a page gives the board the keyboard

    def _focus(self) -> None:
        button = self._card.main_button
        (button if button.isEnabled() else self._view).setFocus()

    def _step_by(self, steps: int) -> None:
        if mode := self._game.board.lesson_mode:
            self._start(mode.lesson, mode.index + steps)

    def _go_on(self) -> None:
        if (mode := self._game.board.lesson_mode) is None:
            return
        if mode.wrong:
            self._game.submit(Undo())
        elif mode.index + 1 < len(mode.lesson.steps):
            self._step_by(1)
        else:
            self._learner.reach(mode.lesson, Reached(finished=True))
            if following := self._learner.next_lesson(mode.lesson):
                self._take_up(following)
            else:
                self._boards.close(self._game.board)
                self._navigation.browse(Page.COURSE)

    def _present(self) -> None:
        if (mode := self._game.board.lesson_mode) is None:
            return
        card, step, position = self._card, mode.step, mode.state.position
        last, self._hinted = mode.index + 1 == len(mode.lesson.steps), False
        if mode.done and last:
            self._learner.reach(mode.lesson, Reached(finished=True))
        feedback, marks = self._feedback(mode, last=last)
        if not mode.played:
            marks += _figures(step.say, position)
        diagrams = GAMES[position.game].diagrams()
        marks += (
            Mark(at, Style.VICTIM if at in diagrams.contents(position) else Style.STAR)
            for at in sorted(mode.targets)
        )
        self._marks.show(self, marks)
        card.show_step(mode.lesson, mode.index, words := _words(step.say, mode), done=mode.done)
        card.show_feedback(feedback)
        card.hint_button.setEnabled(self._game.allows(Move))
        card.again_button.setEnabled(bool(mode.played))
        onward = Text("Next")
        if last:
            onward = (
                Text("Next lesson") if self._learner.next_lesson(mode.lesson) else Text("Back to the course")
            )
        card.offer(
            Text("Try again") if mode.wrong else onward,
            enabled=mode.wrong or mode.done or step.goal is Goal.SEE,
        )
        if not self._navigation.page:
            self._focus()
        self._view.announce(*(feedback[:2] if feedback else () if mode.played else (words,)))

    def _feedback(self, mode: LessonMode, *, last: bool) -> tuple[Feedback | None, list[Mark]]:
        step, ruling, position = mode.step, mode.ruling, mode.state.position
        if ruling and not ruling.right:
            marks = [
                *_figures(ruling.remark, position),
                *answered_marks(ruling.reason, position),
            ]
            words = ruling.remark.words if ruling.remark else ruling.reason and ruling.reason.words
            return Feedback(Text("Not that way"), words, Tone.WARNING), marks
        if mode.done and (step.goal is not Goal.SEE or step.done or last):
            title = (
                Text("Lesson finished!")
                if last
                else Text("Remember")
                if step.goal is Goal.SEE
                else Text("Well done!")
            )
            return Feedback(title, step.done.words if step.done else "", Tone.GOOD), [
                *_figures(step.done, position)
            ]
        if step.goal is Goal.SEE or not mode.played:
            return None, []
        waiting = not self._game.allows(Move)
        onward = Text("Play it out to the end.") if step.goal is Goal.FINISH else Text("Right so far. Go on.")
        return Feedback(Text("Thinking…") if waiting else onward), []

    def _hint(self) -> None:
        if (mode := self._game.board.lesson_mode) is None:
            return
        step, position, move = mode.step, mode.state.position, _move_due(mode)
        self._view.setFocus()
        if step.hint and not (self._hinted or mode.played):
            self._hinted = True
            self._card.show_feedback(Feedback(Text("Hint"), words := _words(step.hint, mode)))
            self._marks.show(step.hint, [*_figures(step.hint, position)])
            self._view.announce(words)
        elif move:
            self._show_move(move)
        elif step.goal is Goal.REACH:
            ways = routes(position, point) if (point := traveller(step, mode.played)) else ()
            if way := next((move for target, move in ways if target in mode.targets), None):
                self._show_move(way)
        else:
            self._consultant.ask(
                lambda analyst, cancel: hint(analyst, position, cancel).move, self._show_move
            )

    def _show_move(self, move: str) -> None:
        words = Text("Try {move}", move=move_name(self._game.state.position, move))
        self._card.show_feedback(Feedback(words))
        self._marks.show(self._card, [Mark(move, Style.BEST)])
        self._view.announce(words)
