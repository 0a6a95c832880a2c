"""A game's tree as the window shows it, which is without the nodes that say nothing."""

from itertools import islice

from gobang_qt.core.record import Node
from gobang_qt.model.opening import choice_in


def is_step(node: Node) -> bool:
    return bool(node.move or node.setup or node.comment or node.labels or choice_in(node))


def branches(node: Node) -> list[Node]:
    """The steps that can follow `node`."""
    found, pending = [], node.children[::-1]
    while pending:
        child = pending.pop()
        if is_step(child):
            found.append(child)
        else:
            pending += reversed(child.children)
    return found


def exceeds(root: Node, nodes: int) -> bool:
    return next(islice(root.walk(), nodes, None), None) is not None
