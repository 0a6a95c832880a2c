"""A game as books print it: numbered moves, comments, and variations in brackets."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from gobang_qt.core.decisions import choice_in, declared_in, offers_in, opening_rule_in
from gobang_qt.core.opening_rule import ChooseColour, OpeningRule
from gobang_qt.core.outcome import SIDE_NAMES, result_text
from gobang_qt.core.position import Position
from gobang_qt.core.record import Node, Record
from gobang_qt.core.stage import Stage
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.language import notated, tr
from gobang_qt.play.state import Step
from gobang_qt.play.tree import branches
from gobang_qt.study.opening import opening_of, opening_title
from gobang_qt.study.review_marks import unmarked
from gobang_qt.view.looks import LOOKS
from gobang_qt.view.widgets import unbroken
from gobang_qt.view.wording import move_number


class Kind(Enum):
    MOVE = auto()
    COMMENT = auto()
    OPEN = auto()
    CLOSE = auto()


class Passage(NamedTuple):
    kind: Kind
    text: str
    step: Step
    depth: int  # 0 on the main line


class _After(NamedTuple):
    """What follows a step is still to be written."""

    step: Step
    depth: int
    interrupted: bool


def title(record: Record) -> str:
    names = [record.players.get(side, "") for side in record.start.sides]
    return " – ".join(name or "?" for name in names) if any(names) else record.headers.get("Title", "")


def result(record: Record) -> str:
    return result_text(record.outcome, record.start.sides).replace("1/2", "½").strip("*")


def occasion(record: Record) -> str:
    event, number, site, date = (record.headers.get(name, "") for name in ("Event", "Round", "Site", "Date"))
    number = tr(Text("Round {number}", number=number)) if number.isdecimal() else number
    return " · ".join(filter(None, (event, number, site, date)))


def opening(record: Record) -> str:
    found, rule = opening_of(record), _opening_rule(record)
    return " · ".join(map(tr, filter(None, (found and opening_title(found), rule.steps and rule.title))))


def _opening_rule(record: Record) -> OpeningRule:
    return GAMES[record.start.game].opening_rule(opening_rule_in(record.root))


def passages(record: Record, unfolded: Collection[Node] | None = None) -> Iterator[Passage]:
    """The whole tree, or else only the children of the `unfolded` nodes."""
    root = Step(record.root, record.root.apply(record.start), 0, Stage(remaining=_opening_rule(record).steps))
    pending: list[Passage | _After] = [_After(root, 0, True), *_comment(root, 0)]
    while pending:
        task = pending.pop()
        if isinstance(task, Passage):
            yield task
            continue
        before, depth, interrupted = task
        children = [before.then(node) for node in branches(before.node)]
        if children and unfolded is not None and before.node not in unfolded:
            yield Passage(Kind.MOVE, "…", children[0], depth)
        elif children:
            main, *others = children
            tasks = [*_step(root.position, before, main, depth, numbered=interrupted)]
            for other in others:
                tasks += [
                    Passage(Kind.OPEN, "(", other, depth + 1),
                    *_step(root.position, before, other, depth + 1, numbered=True),
                    _After(other, depth + 1, bool(other.node.comment)),
                    Passage(Kind.CLOSE, ")", other, depth + 1),
                ]
            pending += reversed([*tasks, _After(main, depth, bool(others or main.node.comment))])


def _comment(step: Step, depth: int) -> Iterator[Passage]:
    if step.node.comment:
        yield Passage(Kind.COMMENT, " ".join(unmarked(step.node.comment).split()), step, depth)


def _step(
    start: Position, last: Step, step: Step, depth: int, *, numbered: bool
) -> Iterator[Passage | _After]:
    if (move := step.node.move) and (before := step.position.previous):
        reply = LOOKS[start.game].in_rounds and before.to_move is not start.sides[0]
        number = f"{move_number(start, step.number)}{'…' if reply else '.'}" if numbered or not reply else ""
        yield Passage(Kind.MOVE, unbroken(number + notated(before, move)), step, depth)
    elif decision := _decision(last, step):
        yield Passage(Kind.MOVE, f"[{tr(decision)}]", step, depth)
    yield from _comment(step, depth)


def _decision(last: Step, step: Step) -> Text | None:
    choice, due = choice_in(step.node), last.stage.due
    if choice and isinstance(due, ChooseColour):
        if due.alternative and choice == due.alternative.id:
            return due.alternative.label
        return Text("no swap") if choice == last.actor else Text("swap")
    if side := next((side for side in step.position.sides if side == choice), None):
        return Text("takes {side}", side=SIDE_NAMES[side])
    if count := declared_in(step.node):
        return Text("declares {count}", count=count)
    offers = offers_in(step.node)
    return Text("offers {moves}", moves=" ".join(offers).upper()) if offers else None
