"""The guest's socket, in a thread of its own. It comes back by itself after a dropped connection."""

import asyncio
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from gobang_qt.core.text import Text
from gobang_qt.remote import protocol
from gobang_qt.remote.links import Link
from gobang_qt.remote.protocol import Act, Closed, Hello, State, Welcome
from gobang_qt.remote.server import QUIET

CONNECT_SECONDS = 5
_FIRST_RETRY, _LONGEST_RETRY = 0.05, 2.0  # seconds

MALFORMED = Text("The other program sent something that this one cannot accept.")
_FAREWELLS = {
    "ended": Text("Your friend has ended the invitation."),
    "replaced": Text("The link was opened somewhere else, and the game goes on there."),
    "version": Text("The two programs are of versions that cannot play each other."),
}
_WATCHING = Text("This link is for watching. Open it in a browser.")
_UNKNOWN = Text("This link is not, or no longer, an invitation.")
_UNREACHABLE = Text(
    "The host does not answer. Both must be on the same network, and its firewall must let Gobang in. "
    "A host with several addresses can try another."
)


class Client:
    """`hear` is given each state, None when the connection is lost, and last a `Text` if it has ended.

    It is called from the thread. Unless `patient`, a host that has never answered ends it.
    """

    def __init__(
        self, link: Link, name: str, hear: Callable[[State | Text | None], object], *, patient: bool
    ) -> None:
        self._link, self._name, self._hear, self._patient = link, name, hear, patient
        self._unanswered: Act | None = None  # sent again after each reconnection, until the turn changes
        self._retry = _FIRST_RETRY
        self._loop = asyncio.SelectorEventLoop()  # the usual one on Windows cannot use a duplicated socket
        self._outbox: asyncio.Queue[Act] = asyncio.Queue()
        self._task = self._loop.create_task(self._keep_connected())
        threading.Thread(target=self._run, name="guest", daemon=True).start()

    def send(self, act: Act) -> None:
        with suppress(RuntimeError):  # it is closed
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, act)

    def close(self) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._task.cancel)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop), suppress(asyncio.CancelledError):
            self._hear(self._loop.run_until_complete(self._task))

    async def _keep_connected(self) -> Text:
        while True:
            try:
                return await self._converse()
            except InvalidStatus:
                return _UNKNOWN
            except (OSError, WebSocketException, ValueError):
                if not self._patient:
                    return _UNREACHABLE
            self._hear(None)
            await asyncio.sleep(self._retry)
            self._retry = min(2 * self._retry, _LONGEST_RETRY)

    async def _converse(self) -> Text:
        address, port, secret = self._link
        with socket.socket() as own:  # with a socket of its own, the library follows no redirect and no proxy
            own.setblocking(False)
            await asyncio.wait_for(self._loop.sock_connect(own, (address, port)), CONNECT_SECONDS)
            async with connect(
                f"ws://{address}:{port}/{secret}/play",
                sock=own.dup(),
                compression=None,
                open_timeout=CONNECT_SECONDS,
                ping_interval=None,
                close_timeout=0.5,
                max_size=protocol.HOST_BYTES,
                logger=QUIET,
            ) as connection:
                await connection.send(protocol.encode(Hello(protocol.VERSION, self._name)), text=True)
                sending = asyncio.create_task(self._send_all(connection))
                try:
                    return await self._listen(connection)
                finally:
                    sending.cancel()

    async def _send_all(self, connection: ClientConnection) -> None:
        with suppress(WebSocketException):
            act = self._unanswered or await self._outbox.get()
            while True:
                if act.action in protocol.RESENT:
                    self._unanswered = act
                await connection.send(protocol.encode(act), text=True)
                act = await self._outbox.get()

    async def _listen(self, connection: ClientConnection) -> Text:
        while True:
            data = await asyncio.wait_for(connection.recv(), 3 * protocol.BEAT_SECONDS)
            try:
                message = protocol.from_host(data)
            except protocol.MALFORMED:
                return MALFORMED
            match message:
                case Closed(reason):
                    return _FAREWELLS.get(reason, MALFORMED)
                case Welcome(version, role) if version != protocol.VERSION or role != "guest":
                    return _WATCHING if role != "guest" else _FAREWELLS["version"]
                case State(turn):
                    self._patient, self._retry = True, _FIRST_RETRY
                    if self._unanswered and self._unanswered.turn != turn:
                        self._unanswered = None
                    self._hear(message)
            await asyncio.sleep(1 / protocol.MESSAGES_A_SECOND)
