"""Fair starts: who places the first stones, and who then holds which colour.

While stones are placed or a colour is chosen, whoever must act holds the colour to move. So turns,
undo and the AIs need no other notion of whose turn it is. A choice is a node of the game's tree.
"""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from gobang_qt.core.position import Position
from gobang_qt.core.record import Node

PLACE_MORE = "place"  # the choice that is not a side
_PROPERTY = "SWAP"
_MORE_STONES = 2


class Opening(StrEnum):
    FREE = "free"
    SWAP2 = "swap2"
    SWAP_FIRST = "swap-first"
    BALANCED = "balanced"


class Duty(Enum):
    MOVE = auto()
    GIVEN = auto()  # the stone is there before anyone acts
    PLACE = auto()
    CHOOSE = auto()
    CHOOSE_OR_PLACE = auto()


_BEGINNINGS = {
    Opening.FREE: (Duty.MOVE, 0),
    Opening.SWAP2: (Duty.PLACE, 3),
    Opening.SWAP_FIRST: (Duty.PLACE, 1),
    Opening.BALANCED: (Duty.GIVEN, 3),
}


def choice_in(node: Node) -> str:
    """A side, `PLACE_MORE`, or nothing."""
    return "".join((node.unknown or {}).get(_PROPERTY, ()))


def add_choice(parent: Node, choice: str) -> Node:
    node = next((child for child in parent.children if choice_in(child) == choice), None) or parent.add(None)
    node.unknown = {**(node.unknown or {}), _PROPERTY: [choice]}
    return node


class Stage(NamedTuple):
    swapped: bool = False  # the second seat holds the game's first colour
    duty: Duty = Duty.MOVE
    stones: int = 0  # on the board when the placing ends

    @classmethod
    def first(cls, opening: Opening, swapped: bool) -> "Stage":
        return cls(swapped, *_BEGINNINGS[opening])

    @property
    def choosing(self) -> bool:
        return self.duty in (Duty.CHOOSE, Duty.CHOOSE_OR_PLACE)

    def after(self, node: Node, position: Position, stones: int) -> "Stage":
        """The stage at `node`, which leads to `position`."""
        if self.choosing:
            choice = choice_in(node)
            if choice == PLACE_MORE:
                return Stage(self.swapped, Duty.PLACE, stones + _MORE_STONES)
            return Stage(self.swapped ^ (choice == position.waiting)) if choice or node.move else self
        if self.duty is Duty.MOVE or not node.move:
            return self
        if stones < self.stones:
            return self._replace(swapped=self.swapped ^ (self.duty is Duty.PLACE))
        if self.duty is Duty.GIVEN:
            return Stage(self.swapped)
        may_place = stones == _BEGINNINGS[Opening.SWAP2][1]
        return Stage(self.swapped, Duty.CHOOSE_OR_PLACE if may_place else Duty.CHOOSE)
