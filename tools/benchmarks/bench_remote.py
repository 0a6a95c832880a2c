"""Measure play between two programs on the loopback address: delay, spectators and dropped connections."""

import multiprocessing
import os
import random
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from multiprocessing import Queue
from statistics import median

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication
from websockets.sync.client import connect

from gobang_qt.app import Gobang
from gobang_qt.core.record import Record
from gobang_qt.gomoku.position import GomokuPosition
from gobang_qt.model.board import Board
from gobang_qt.play.actions import Move
from gobang_qt.play.invitation import Invitation
from gobang_qt.play.terms import Player, Terms
from gobang_qt.remote import protocol
from gobang_qt.remote.host import Host
from gobang_qt.remote.links import parse_link
from tools.benchmarks.heart import run_until

_LOOPBACK, _SIZE = "127.0.0.1", 20
_TIMED_MOVES, _SPECTATORS, _DROPS = 50, 50, 200
_PAUSE_MS = 60  # before each move


class Relay:
    """Passes connections on to a link's port, and cuts them when asked."""

    def __init__(self, link: str) -> None:
        self._target, self._listening = parse_link(link), socket.create_server((_LOOPBACK, 0))
        self.link = str(self._target._replace(port=self._listening.getsockname()[1]))
        self._open: list[socket.socket] = []
        self._closed = False
        self._accepting = threading.Thread(target=self._accept, daemon=True)
        self._accepting.start()

    def cut(self) -> bool:
        """Whether there was a connection."""
        ends = [self._open.pop() for _ in range(len(self._open))]  # while more may be added
        for end in ends:
            with suppress(OSError), end:
                end.shutdown(socket.SHUT_RDWR)
        return bool(ends)

    def close(self) -> None:
        self._closed = True
        with socket.create_connection(self._listening.getsockname()):  # closing would not end the `accept`
            self._accepting.join()
        self._listening.close()
        self.cut()

    def _accept(self) -> None:
        while not self._closed:
            with suppress(OSError), ExitStack() as unless_joined:
                guest = unless_joined.enter_context(self._listening.accept()[0])
                ends = [guest, socket.create_connection((_LOOPBACK, self._target.port))]
                unless_joined.pop_all()
                self._open += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._pass_on, args=pair, daemon=True).start()

    def _pass_on(self, source: socket.socket, target: socket.socket) -> None:
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(1 << 16):
                target.sendall(data)


def endless_moves(size: int) -> list[str]:
    """They fill the board without a three."""
    position = GomokuPosition(size=size)
    points = [(x, y) for y in range(size) for x in range(size)]
    black, white = (
        [position.move_at(x, y) for x, y in points if (x + 2 * y) % 4 // 2 == side] for side in (0, 1)
    )
    return [move for pair in zip(black, white, strict=False) for move in pair]


def _spectate(link: str) -> None:
    with suppress(Exception), connect(link.replace("http", "ws", 1) + "play", proxy=None) as connection:
        connection.send(protocol.encode(protocol.Hello(protocol.VERSION)))
        for _ in connection:
            pass


class _Side(QObject):
    """A window that plays each move it is handed, and notes when it has painted each."""

    def __init__(self, terms: Terms, invitation: Invitation, times: "Queue[tuple[str, int, float]]") -> None:
        super().__init__()
        self.app, self._times, self._painted = Gobang(QApplication(sys.argv[:1])), times, 0
        self.game, self._moves = self.app.models.game, endless_moves(_SIZE)
        self.after_move: Callable[[], object] = lambda: None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._move)
        self._pulse = QTimer(self, interval=50)
        self._pulse.start()
        run_until(lambda: self.app.models.opponents.complete)
        self.app.models.boards.put(Board.of_friends(Record(GomokuPosition(size=_SIZE)), terms, invitation))
        self.app.window.board.viewport().installEventFilter(self)
        self.game.moved.connect(lambda: self._pause.start() if self.game.allows(Move) else None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and (count := self.game.state.head) > self._painted:
            self._painted = count
            if self.game.allows(Move):
                QTimer.singleShot(0, lambda: self._times.put(("shown", count, time.monotonic())))
        return False

    def _move(self) -> None:
        if (count := self.game.state.head) < len(self._moves) - 1:
            self._times.put(("made", count + 1, time.monotonic()))
            self.game.submit(Move(self._moves[count]))
            self.after_move()

    def play_out(self, begins: bool) -> list[str]:
        if begins:
            self._pause.start()
        run_until(lambda: self.game.state.head == len(self._moves) - 1)
        return list(self.game.state.position.moves)


def _host(terms: Terms, links: "Queue[Invitation]", times: "Queue[tuple[str, int, float]]") -> None:
    side = _Side(terms, invitation := Host.invite(_LOOPBACK), times)
    run_until(lambda: parse_link(invitation.link).port)
    links.put(invitation)
    side.play_out(begins=True)
    run_until(lambda: False)  # its last move may still be on its way


def _guest(terms: Terms, link: str, times: "Queue[tuple[str, int, float]]") -> None:
    side = _Side(Terms(terms.players, swapped=True), Invitation(link, game=terms.uid), times)
    same = side.play_out(begins=False) == endless_moves(_SIZE)[:-1]
    times.put(("the same" if same else "different", side.game.state.head, 0))
    run_until(lambda: False)


def _watch(times: "Queue[tuple[str, int, float]]", relay: Relay, watch_link: str) -> None:
    """Spectators come after the first moves, and the connection is cut at random after the next."""
    made, delays, cuts, rng = {}, list[float](), 0, random.Random(1)
    while (news := times.get())[0] in ("made", "shown"):
        kind, count, at = news
        if kind == "made":
            made[count] = at
        elif count in made:
            delays.append(1000 * (at - made[count]))
        if kind == "shown" and count in (_TIMED_MOVES, 2 * _TIMED_MOVES):
            spectators, timed = _SPECTATORS * (count > _TIMED_MOVES), delays[-_TIMED_MOVES + 10 :]
            print(f"{spectators} spectators: median {median(timed):.0f} ms, at most {max(timed):.0f} ms")
            for _ in range(_SPECTATORS - spectators):
                threading.Thread(target=_spectate, args=(watch_link,), daemon=True).start()
                time.sleep(0.005)
        if kind == "made" and count > 2 * _TIMED_MOVES and cuts < _DROPS:
            time.sleep(rng.random() * 0.03)
            cuts += relay.cut()
    print(f"{cuts} dropped connections: the guest's {news[1]} moves and those that were made are {news[0]}")


def main() -> None:
    context, terms = multiprocessing.get_context("spawn"), Terms((Player(), Player()))
    links, times = context.Queue(), context.Queue()
    with ExitStack() as closers:

        def start(side: Callable[..., None], *arguments: object) -> None:
            os.environ["GOBANG_HOME"] = closers.enter_context(tempfile.TemporaryDirectory())
            (process := context.Process(target=side, args=(terms, *arguments, times))).start()
            closers.callback(process.join)
            closers.callback(process.kill)

        start(_host, links)
        invitation = links.get()
        relay = closers.enter_context(closing(Relay(invitation.link)))
        start(_guest, relay.link)
        _watch(times, relay, invitation.watch_link)


if __name__ == "__main__":
    main()
