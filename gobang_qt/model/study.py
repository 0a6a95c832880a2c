"""Changes to a game's tree and notes, which can be undone."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from string import ascii_uppercase
from typing import Any, NamedTuple

from PySide6.QtCore import QObject

from gobang_qt.core.outcome import Outcome, Side
from gobang_qt.core.record import Node, Record
from gobang_qt.model.game import GameModel
from gobang_qt.model.tree import branches


class _Assignment(NamedTuple):
    owner: object
    name: str
    old: Any
    new: Any


class _Edit(NamedTuple):
    assignments: list[_Assignment]
    before: Node  # shown when it is undone
    after: Node


class Study(QObject):
    """Works on the node that the game shows, while the game is being studied."""

    def __init__(self, game: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._done: list[_Edit] = []
        self._undone: list[_Edit] = []
        self._commenting: Node | None = None  # whose comment the last edit changed
        game.started.connect(self.forget)
        game.edited.connect(lambda: None if game.studying else self.forget())

    @property
    def node(self) -> Node:
        return self._game.shown_step.node

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def off_main_line(self) -> bool:
        return any(node.parent and node.parent.children[0] is not node for node in self.node.path())

    def play(self, *moves: str) -> None:
        """Follow these moves, and add those that are new as a variation. Raises as `Position.play` does."""
        node, position = self.node, self._game.position
        fork, shoot = node, None
        for move in moves:
            position = position.play(move)
            known = next((each for each in branches(node) if each.move == position.last_move), None)
            if shoot:
                node = node.add(position.last_move)
            elif known:
                fork = node = known
            else:
                shoot = node = Node(fork, position.last_move)
        if shoot:
            # A move after the end of a decided game is analysis, so the main line must still end there.
            decided = self._game.record.result and fork is self._game.record.root.end()
            self._edit(node, (fork, "children", [*fork.children, *([Node(fork)] if decided else []), shoot]))
        else:
            self._game.visit(node)
        self._game.moved.emit(self._game.position)

    def step_aside(self, by: int) -> None:
        """To a neighbouring variation at the nearest fork behind."""
        line = self._game.line
        for index in range(self._game.shown, 0, -1):
            siblings = branches(line[index - 1].node)
            if len(siblings) > 1:
                self._game.visit(siblings[(siblings.index(line[index].node) + by) % len(siblings)])
                return

    def promote(self) -> None:
        self._edit(self.node, *self._promotions(), *self._result_unless(False))

    def delete(self) -> None:
        node, game = self.node, self._game
        if node.parent:
            rest = [child for child in node.parent.children if child is not node]
            changes = (node.parent, "children", rest), *self._result_unless(self.off_main_line)
            self._edit(game.line[game.shown - 1].node, *changes)

    def comment(self, node: Node, text: str) -> None:
        """Typing into one comment is one edit."""
        if text != node.comment:
            if self._commenting is node:
                node.comment = self._done.pop().assignments[0].old
            self._edit(self.node, (node, "comment", text))
            self._commenting = node

    def label(self, point: str, text: str) -> None:
        labels = {at: old for at, old in (self.node.labels or {}).items() if at != point}
        self._edit(self.node, (self.node, "labels", labels | ({point: text} if text else {}) or None))

    def toggle_letter(self, point: str) -> None:
        labels = self.node.labels or {}
        free = next((letter for letter in ascii_uppercase if letter not in labels.values()), "?")
        self.label(point, "" if point in labels else free)

    def describe(self, players: dict[Side, str], headers: Mapping[str, str], result: Outcome | None) -> None:
        record, table = self._game.record, self._game.table
        kept = {key: text for key, text in {**record.headers, **headers}.items() if text}
        final = self._game.line[-1]
        seated = list(table.players)
        for side, name in players.items():
            if name != record.players.get(side, ""):
                seated[final.seat_of(side)] = replace(seated[final.seat_of(side)], name=name)
        self._edit(
            self.node,
            (record, "players", {side: name for side, name in players.items() if name}),
            (record, "headers", kept),
            (record, "result", result),
            (table, "players", tuple(seated)),
        )

    def rebuild(self, image: Record) -> None:
        """Take over a tree of the same shape as the game's."""
        node, record = image.root, self._game.record
        for old in self.node.path()[1:]:
            assert old.parent
            node = node.children[old.parent.children.index(old)]
        self._edit(node, (record, "start", image.start), (record, "root", image.root))

    def undo(self) -> None:
        self._undone.append(edit := self._done.pop())
        for owner, name, old, _ in reversed(edit.assignments):
            setattr(owner, name, old)
        self._show(edit.before)

    def redo(self) -> None:
        self._apply(self._undone.pop())

    def _promotions(self) -> Iterator[tuple[object, str, object]]:
        for node in self.node.path():
            if node.parent:
                yield node.parent, "children", sorted(node.parent.children, key=lambda each: each is not node)

    def _result_unless(self, main_line_stands: bool) -> list[tuple[object, str, object]]:
        """A recorded result belongs to the main line."""
        return [] if main_line_stands else [(self._game.record, "result", None)]

    def _edit(self, after: Node, *changes: tuple[object, str, object]) -> None:
        assignments = [_Assignment(owner, name, getattr(owner, name), new) for owner, name, new in changes]
        self._undone.clear()
        self._apply(_Edit(assignments, self.node, after))

    def _apply(self, edit: _Edit) -> None:
        for owner, name, _, new in edit.assignments:
            setattr(owner, name, new)
        self._done.append(edit)
        self._show(edit.after)

    def _show(self, node: Node) -> None:
        self._commenting = None
        self._game.visit(node, edited=True)

    def forget(self) -> None:
        """The tree has been changed from elsewhere, so no edit can be undone."""
        self._done, self._undone, self._commenting = [], [], None
