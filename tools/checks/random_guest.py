"""A friend for the kill test and the soak, who joins over the loopback address and answers at random."""

import random

from gobang_qt.remote import links
from gobang_qt.remote.client import Client
from gobang_qt.remote.protocol import Act, State


def host_on_loopback_only() -> None:
    vars(links)["own_addresses"] = lambda: {"127.0.0.1": "loopback"}


class RandomGuest:
    """With the chance `whims`, it does something else that it may, such as asking for a draw."""

    def __init__(self, link: str, seed: int, whims: float = 0) -> None:
        self.link, self._random, self._whims = link, random.Random(seed), whims
        self._client = Client(links.parse_link(link), "Guest", self._hear, patient=True)

    def close(self) -> None:
        self._client.close()

    def _hear(self, state: object) -> None:
        if not isinstance(state, State):
            return
        view, choose = state.view, self._random.choice
        if view.actions and self._random.random() < self._whims:
            self._client.send(Act(state.turn, choose(view.actions), "hello"))
        if view.answers:
            self._client.send(
                Act(state.turn, "move" if "move" in view.actions else "choose", choose(view.answers))
            )
