"""Writes a review into a game, as comments and variations."""

from collections.abc import Callable, Sequence

from gobang_qt.core.insight import move_name
from gobang_qt.core.outcome import SIDE_NAMES
from gobang_qt.core.record import Node
from gobang_qt.core.text import Text
from gobang_qt.study.grades import GRADES, Graded, Review
from gobang_qt.study.review_marks import LINE_MARK, MARK

_VARIATION_PLIES = 8  # a line is cut to this length unless it is a proven win or loss


def annotate(nodes: Sequence[Node], review: Review, say: Callable[[Text], str]) -> None:
    """`nodes` hold the reviewed moves. An earlier review is replaced; all that the user wrote stays."""
    nodes = [node for node in nodes if node.move is not None]
    played = set(nodes)
    for index, (node, graded) in enumerate(zip(nodes, review.moves, strict=True)):
        _remove_earlier_review(node, played)
        if graded.grade.is_error:
            _add_comment(node, MARK, say(_verdict(graded)))
            _add_variation(node, graded, say)
        if graded.reason:
            _add_comment(node, MARK, say(graded.reason.words))
        if index == review.turning_point:
            _add_comment(node, MARK, say(Text("The turning point of the game.")))
    if nodes:
        first, second = (SIDE_NAMES[side] for side in review.moves[0].position.sides)
        a, b = map(round, review.accuracy)
        words = Text("Accuracy: {first} {a}%, {second} {b}%.", first=first, a=a, second=second, b=b)
        _add_comment(nodes[-1], MARK, say(words))


def _verdict(graded: Graded) -> Text:
    return Text(
        "{grade}: the winning chance falls from {before}% to {after}%. {best} was better.",
        grade=GRADES[graded.grade],
        before=round(100 * graded.win_before),
        after=round(100 * graded.win_after),
        best=move_name(graded.position, graded.best),
    )


def _add_comment(node: Node, mark: str, words: str) -> None:
    node.comment += ("\n" if node.comment else "") + mark + words


def _add_variation(played: Node, graded: Graded, say: Callable[[Text], str]) -> None:
    parent, line = played.parent, graded.line
    if parent is None or any(child.move == graded.best for child in parent.children):
        return
    node = parent.add(graded.best)
    node.setup = played.setup
    for move in line.moves[1 : _VARIATION_PLIES if line.mate is None else None]:
        node = node.add(move)
    _add_comment(node, LINE_MARK, say(Text("The review's line ends here.")))


def _remove_earlier_review(node: Node, played: set[Node]) -> None:
    lines = node.comment.split("\n")
    node.comment = "\n".join(line for line in lines if not line.startswith(MARK))
    if parent := node.parent:
        parent.children[1:] = [
            child for child in parent.children[1:] if child in played or not _is_review_line(child)
        ]


def _is_review_line(first: Node) -> bool:
    """Whether a review added this variation, and nobody has added to it since."""
    *before, last = nodes = list(first.walk())
    bare = all(len(node.children) == 1 and not node.comment for node in before)
    marked = last.comment.startswith(LINE_MARK) and "\n" not in last.comment
    return bare and marked and not any(node.labels for node in nodes)
