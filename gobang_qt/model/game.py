"""The game on the board."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from gobang_qt.core.clock import Clocks
from gobang_qt.core.outcome import Outcome, Side
from gobang_qt.core.position import Position
from gobang_qt.core.record import Node, Record
from gobang_qt.model.opening import Duty, Stage, add_choice
from gobang_qt.model.table import Player, Players, Table
from gobang_qt.model.tree import is_step


class Step(NamedTuple):
    node: Node
    position: Position
    number: int = 0  # of moves so far
    stage: Stage = Stage()

    def then(self, node: Node) -> "Step":
        position, number = node.apply(self.position), self.number + bool(node.move)
        return Step(node, position, number, self.stage.after(node, position, number))

    def seat_of(self, side: Side) -> int:
        return self.position.sides.index(side) ^ self.stage.swapped


class GameModel(QObject):
    """A record, its table, and two places on its main `line`.

    `head` is where play stands: undo moves it back, and leaves the later steps for redo.
    `shown` is the step on the board: looking back does not disturb the game.
    While the game is studied, nobody has a turn, `line` may be any variation, and the two places are one.

    Signals:
        started: another game is on the board.
        moved(Position): a move was played.
        ended(Outcome): play has just brought a result.
        edited: something that a file would hold has changed.
        updated: anything has changed, these included.
        ticked: a clock shows another second.
    """

    started = Signal()
    moved = Signal(object)
    ended = Signal(object)
    edited = Signal()
    updated = Signal()
    ticked = Signal()

    def __init__(self, record: Record, table: Table, parent: QObject) -> None:
        super().__init__(parent)
        self.start(record, table)

    def start(self, record: Record, table: Table, *, paused: bool = False) -> None:
        self.record, self.table, self.paused = record, table, paused
        self._flipped = False
        self.held = False  # the last move is waiting for the coach, and nobody may answer it yet
        self.played = False  # as opposed to opened and looked through
        self._withdrawn: Outcome | None = None  # a result that was undone, kept for redo
        self.line: list[Step] = []
        self._lay_line(record.root)
        self.head = self.shown = max(0, len(self.line) - 1 - (0 if record.result else table.undone))
        self._left_at = self.head  # where play stood when the study began
        self._set_clocks(table.spent)
        self.started.emit()
        self.updated.emit()

    @property
    def studying(self) -> bool:
        return self.table.studying

    @property
    def position(self) -> Position:
        return self.line[self.head].position

    @property
    def stage(self) -> Stage:
        return self.line[self.head].stage

    @property
    def shown_step(self) -> Step:
        return self.line[self.shown]

    @property
    def looking_back(self) -> bool:
        return self.shown != self.head

    @property
    def outcome(self) -> Outcome | None:
        return (None if self.studying else self.record.result) or self.position.outcome

    @property
    def in_play(self) -> bool:
        return self.outcome is None and not self.studying

    def seat_of(self, side: Side) -> int:
        return self.line[self.head].seat_of(side)

    def side_of(self, seat: int) -> Side:
        return self.position.sides[seat ^ self.stage.swapped]

    def player(self, side: Side) -> Player:
        return self.table.players[self.seat_of(side)]

    @property
    def people(self) -> list[Side]:
        """The sides that people play."""
        return [side for side in self.position.sides if not self.player(side).ai]

    @property
    def near_side(self) -> Side:
        """Whose end of the board is at the bottom: the only person's, or else the first colour's."""
        side = self.people[0] if len(self.people) == 1 else self.position.sides[0]
        return self.position.other(side) if self._flipped else side

    @property
    def awaits_person(self) -> bool:
        turn = self.studying or (self.position.to_move in self.people and not self.held)
        return self.outcome is None and turn

    @property
    def begun(self) -> bool:
        """Whether there is anything to lose. An AI's opening move is not."""
        return any(map(self._rests_at, range(len(self.line) - 1)))

    def snapshot(self, names: dict[Side, str]) -> Record:
        """The record as a file should hold it. `names` stand unless a finished game has its own."""
        if not self.studying and (self.outcome is None or not self.record.players):
            self.record.players = names
        table = replace(self.table, undone=self._steps_after_play(), spent=round(self.clocks.spent, 1))
        self.record.headers["Table"] = table.to_json()
        return self.record

    def play(self, move: str) -> None:
        """Play at the head, as the main line. Raises `IllegalMove` or `MalformedMove`."""
        before = self.line[self.head]
        move = before.position.play(move).last_move or move
        node = before.node.child(move) or before.node.add(move)
        node.seconds_left = self.clocks.after_move() if before.stage.duty is Duty.MOVE else None
        self._advance(node)

    def choose(self, choice: str) -> None:
        """Answer a swap opening's question."""
        self._advance(add_choice(self.line[self.head].node, choice))

    def _advance(self, node: Node) -> None:
        node.promote()
        self._lay_line(node)
        if not self.looking_back or self.shown > self.head:
            self.shown = self.head + 1
        self.head += 1
        self._withdrawn, self.played = None, True
        self.record.result = self.position.outcome
        self._set_clocks()
        self._announce(moved=bool(node.move))

    def conclude(self, outcome: Outcome) -> None:
        """End the game away from the board: by resignation, agreement or time."""
        if self.head < len(self.line) - 1:
            # The main line must end here; the moves taken back become a variation.
            self.line[self.head].node.add(None).promote()
            del self.line[self.head + 1 :]
        self.shown = self.head
        self.clocks.set_running(False)
        self.record.result, self._withdrawn, self.played = outcome, None, True
        self._announce()

    @property
    def can_undo(self) -> bool:
        return self._undo_target() is not None

    @property
    def can_redo(self) -> bool:
        return self.outcome is None and (self.head < len(self.line) - 1 or self._withdrawn is not None)

    def undo(self) -> None:
        if (target := self._undo_target()) is not None:
            self.return_to(target)

    def redo(self) -> None:
        if not self.can_redo:
            return
        last = len(self.line) - 1
        target = next((index for index in range(self.head + 1, last) if self._rests_at(index)), last)
        if target == last and (self.head == last or not self._rests_at(last)):
            self.record.result, self._withdrawn = self._withdrawn, None
        self._move_head(target)

    def return_to(self, index: int) -> None:
        """Take the game up again from any step of the line."""
        self._withdrawn = self.record.result or self._withdrawn
        self.record.result = None
        self.table.assisted = True
        self._move_head(index)

    def show(self, index: int) -> None:
        self.shown = max(0, min(index, len(self.line) - 1))
        self.head = self.shown if self.studying else self.head
        self.updated.emit()

    def visit(self, node: Node, *, edited: bool = False) -> None:
        """Study any node of the tree. `edited` says that the tree has just been changed."""
        self.head = self.shown = self._lay_line(node)
        if edited:
            self.edited.emit()
        self.updated.emit()

    def set_studying(self, studying: bool) -> None:
        if studying == self.studying:
            return
        if studying:
            self.table.assisted |= (self.begun or self.table.puzzle) and self.outcome is None
            self._left_at, self.head = self.head, self.shown
        else:
            self._lay_line(self.record.root)
            self.head = self.shown = len(self.line) - 1 - self._steps_after_play()
            self._withdrawn = None
            self._set_clocks(self.clocks.spent)
        self.table.studying, self.held = studying, False
        self.paused = not studying and (bool(self.table.control) or not self.awaits_person)
        self.updated.emit()

    def flip(self) -> None:
        self._flipped = not self._flipped
        self.updated.emit()

    def assist(self) -> None:
        """Note that the players were helped, if the game is still open."""
        if self.record.result is None and not self.table.assisted:
            self.table.assisted = True
            self.updated.emit()

    def hold(self) -> None:
        self.held = self.table.assisted = True

    def release(self) -> None:
        self.held = False
        self.updated.emit()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self.updated.emit()

    def seat(self, players: Players) -> None:
        self.table.puzzle &= players[1].ai == self.table.players[1].ai  # only Master defends one
        self.table.players = players
        if self.outcome is None:
            self.edited.emit()
        self.updated.emit()

    def _steps_after_play(self) -> int:
        """How far the main line goes on beyond the head of the game, as opposed to that of a study."""
        if not self.studying:
            return len(self.line) - 1 - self.head
        steps = sum(map(is_step, self.record.root.end().path()[1:]))
        return 0 if self.record.result else max(0, steps - self._left_at)

    def _lay_line(self, through: Node) -> int:
        """Make `line` run through the node, and give its index. Steps that stay are not made anew."""
        root, *nodes = through.path()
        if not self.line or self.line[0].node is not root:
            stage = Stage.first(self.table.opening, self.table.swapped)
            self.line = [Step(root, root.apply(self.record.start), 0, stage)]
        steps = [node for node in through.end().path()[1:] if is_step(node)]
        for at, node in enumerate(steps, 1):
            if at >= len(self.line) or self.line[at].node is not node:
                self.line[at:] = [self.line[at - 1].then(node)]
        del self.line[len(steps) + 1 :]
        return sum(map(is_step, nodes))

    def _undo_target(self) -> int | None:
        if self.record.result and self._rests_at(self.head):
            return self.head  # only the resignation, agreement or loss on time is taken back
        earlier = (index for index in reversed(range(self.head)) if self._rests_at(index))
        return next(earlier, self.head if self.record.result and not self.position.outcome else None)

    def _rests_at(self, index: int) -> bool:
        """Whether undo and redo stop here: against an AI, only on the person's turn."""
        step = self.line[index]
        by_ai = len(self.people) == 1 and self.table.players[step.seat_of(step.position.to_move)].ai
        return not by_ai and step.stage.duty is not Duty.GIVEN and step.position.outcome is None

    def _move_head(self, index: int) -> None:
        self.head = self.shown = index
        self.paused = self.paused or not self.people  # or the AIs would play straight on
        self._set_clocks()
        self._announce()

    def _set_clocks(self, spent: float = 0) -> None:
        banked = dict.fromkeys(self.position.sides, float(self.table.control.total))
        for step in self.line[: self.head + 1]:
            if step.node.move and step.node.seconds_left is not None:
                banked[step.position.waiting] = step.node.seconds_left
        self.clocks = Clocks(self.table.control, banked, self.position.to_move, spent)

    def _announce(self, *, moved: bool = False) -> None:
        self.held = False
        self.edited.emit()  # first, so that a move is saved before it is seen or heard
        if moved:
            self.moved.emit(self.position)
        if self.outcome:
            self.ended.emit(self.outcome)
        self.updated.emit()
