"""The host's socket, in a thread of its own. It knows secrets, roles and limits, but no game."""

import asyncio
import hmac
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from importlib.resources import files
from typing import Literal

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from gobang_qt.core.errors import GobangError
from gobang_qt.core.text import Text
from gobang_qt.core.traditional import traditional
from gobang_qt.remote import protocol
from gobang_qt.remote.protocol import Act, Beat, Closed, Hello, Welcome

MOST_SPECTATORS, MOST_SOCKETS, MOST_SOCKETS_OF_A_STRANGER = 60, 200, 20
_GREETING_SECONDS = 5
_PAGE = {"": ("page.html", "html"), "page.css": ("page.css", "css")}
_PAGE |= {name: (name, "javascript") for name in ("page.js", "board.js", "words.js")}
_TRADITIONAL_WORDS = "traditional.js"
_PAGE[_TRADITIONAL_WORDS] = _PAGE["words.js"]
_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self' ws:"
QUIET = logging.Logger("websockets", logging.CRITICAL)  # a stranger's bad request is no news

Role = Literal["guest", "spectator"]


class _Peer:
    """It is sent only the latest state, so a slow one costs no memory."""

    def __init__(self, connection: ServerConnection, role: Role) -> None:
        self.connection, self.role, self.news = connection, role, asyncio.Event()
        self.farewell: Closed | None = None

    def dismiss(self, farewell: Closed) -> None:
        self.farewell = farewell
        self.news.set()


class Server:
    """`hear` is given each message of the guest, and None when it has gone. It is called from the thread."""

    def __init__(
        self, address: str, port: int, secrets: dict[Role, str], hear: Callable[[Hello | Act | None], object]
    ) -> None:
        """Port 0 is any free one. Raises `GobangError`."""
        try:
            listening = socket.create_server((address, port))
        except (OSError, OverflowError, TypeError) as error:
            raise GobangError(
                Text("The program cannot listen at {address}: {error}", address=address, error=str(error))
            ) from error
        self.port: int = listening.getsockname()[1]
        self._secrets, self._hear, self._state = secrets, hear, b""
        self._peers: set[_Peer] = set()
        self._guest: _Peer | None = None
        self._sockets: dict[ServerConnection, str | None] = {}  # with its address, until it shows a secret
        # The usual loop on Windows stops listening for good when one connection fails as it is accepted.
        self._loop, self._closing = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listening,), name="host", daemon=True)
        self._thread.start()

    def publish(self, state: bytes) -> None:
        self._call(self._publish, state)

    def close(self, *, ended: bool) -> None:
        """If the invitation has not `ended`, the guests keep trying to come back."""
        self._call(self._close, ended)
        self._thread.join(1)

    def _call(self, call: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # it is closed
            self._loop.call_soon_threadsafe(call, *arguments)

    def _publish(self, state: bytes) -> None:
        self._state = state
        for peer in sorted(self._peers, key=lambda peer: peer is not self._guest):
            peer.news.set()

    def _close(self, ended: bool) -> None:
        for peer in self._peers if ended else ():
            peer.dismiss(Closed("ended"))
        self._closing.set()

    def _run(self, listening: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listening))

    async def _serve(self, listening: socket.socket) -> None:
        sockets = self._sockets

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                address = sockets[self] = (self.remote_address or [""])[0]
                if (
                    len(sockets) > MOST_SOCKETS
                    or list(sockets.values()).count(address) > MOST_SOCKETS_OF_A_STRANGER
                ):
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                sockets.pop(self, None)
                super().connection_lost(exc)

        server = await serve(
            self._attend,
            sock=listening,
            create_connection=Counted,
            process_request=self._admit,
            compression=None,
            server_header=None,
            open_timeout=_GREETING_SECONDS,
            ping_interval=protocol.BEAT_SECONDS,
            ping_timeout=2 * protocol.BEAT_SECONDS,
            close_timeout=0.5,
            max_size=protocol.GUEST_BYTES,
            logger=QUIET,
        )
        await self._closing.wait()
        server.server.close()
        for _ in range(50):  # for the last state and the farewells to go out
            if any(peer.farewell for peer in self._peers):
                await asyncio.sleep(0.01)
        for connection in list(sockets):
            connection.transport.abort()
        server.close()
        await server.wait_closed()

    def _role(self, request: Request) -> tuple[Role | None, str]:
        secret, _, file = request.path.partition("?")[0].removeprefix("/").partition("/")
        given = secret.encode(errors="replace")
        return next(
            (role for role, own in self._secrets.items() if hmac.compare_digest(given, own.encode())), None
        ), file

    def _admit(self, connection: ServerConnection, request: Request) -> Response | None:
        role, file = self._role(request)
        if role and file == "play":
            self._sockets[connection] = None
            return None
        if not (role and file in _PAGE):
            return connection.respond(
                HTTPStatus.NOT_FOUND,
                "This link is not, or no longer, an invitation.\n这个链接不是邀请，或邀请已经结束。\n",
            )
        if not (file or request.path.partition("?")[0].endswith("/")):  # the page names its files relatively
            moved = connection.respond(HTTPStatus.FOUND, "")
            moved.headers["Location"] = f"/{self._secrets[role]}/"
            return moved
        name, kind = _PAGE[file]
        body = files(__package__).joinpath("page", name).read_bytes()
        if file == _TRADITIONAL_WORDS:
            body = traditional(body.decode()).encode()
        headers = {
            "Content-Type": f"text/{kind}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Content-Security-Policy": _POLICY,
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-store",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    async def _attend(self, connection: ServerConnection) -> None:
        assert connection.request
        peer = _Peer(connection, self._role(connection.request)[0] or "spectator")
        with suppress(ConnectionClosed, TimeoutError):
            hello = self._parse(peer, await asyncio.wait_for(connection.recv(), _GREETING_SECONDS))
            if not isinstance(hello, Hello) or hello.version != protocol.VERSION:
                peer.dismiss(Closed("version" if isinstance(hello, Hello) else "malformed"))
            elif peer.role == "spectator" and len(self._peers - {self._guest}) >= MOST_SPECTATORS:
                peer.dismiss(Closed("full"))
            if peer.farewell or not isinstance(hello, Hello):
                await connection.send(protocol.encode(peer.farewell), text=True)
            else:
                await self._keep(peer, hello)

    async def _keep(self, peer: _Peer, hello: Hello) -> None:
        """The guest's newest connection has the seat, since an old one may be a sleeping phone's."""
        self._peers.add(peer)
        if peer.role == "guest":
            if self._guest:
                self._guest.dismiss(Closed("replaced"))
            self._guest = peer
            self._hear(hello)
        telling = asyncio.create_task(self._tell(peer))
        try:
            async for data in peer.connection:
                if (message := self._parse(peer, data)) and peer is self._guest and not peer.farewell:
                    self._hear(message)
                await asyncio.sleep(1 / protocol.MESSAGES_A_SECOND)
        finally:
            telling.cancel()
            self._peers.remove(peer)
            if peer is self._guest:
                self._guest = None
                self._hear(None)

    async def _tell(self, peer: _Peer) -> None:
        send, sent = peer.connection.send, b""
        with suppress(ConnectionClosed):
            await send(protocol.encode(Welcome(protocol.VERSION, peer.role)), text=True)
            while True:
                peer.news.clear()
                news, sent = self._state is not sent, self._state
                await send(sent if news else protocol.encode(Beat()), text=True)
                if peer.farewell and sent is self._state:
                    await send(protocol.encode(peer.farewell), text=True)
                    await peer.connection.close()
                with suppress(TimeoutError):
                    await asyncio.wait_for(peer.news.wait(), protocol.BEAT_SECONDS)

    def _parse(self, peer: _Peer, data: str | bytes) -> Hello | Act | None:
        try:
            message: Hello | Act = protocol.from_guest(data)
        except protocol.MALFORMED:
            peer.dismiss(Closed("malformed"))
            return None
        return message
