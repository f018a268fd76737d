# SPDX-License-Identifier: GPL-3.0-or-later
"""A client that speaks the protocol one message at a time, and shares no code with ours."""

import json
import socket
import ssl
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import websocket
from server_process import TIMEOUT

Message = dict[str, Any]


class Closed(AssertionError):
    """The server has closed the connection."""


def open_socket(url: str, source: str | None = None, buffer: int | None = None) -> socket.socket:
    """A TCP connection from the loopback address `source`, with `buffer` bytes to receive in."""
    place = urlsplit(url)
    plain = socket.socket(socket.AF_INET6 if "[" in url else socket.AF_INET)
    plain.settimeout(TIMEOUT)
    plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    if buffer is not None:
        plain.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
    if source is not None:
        plain.bind((source, 0))
    plain.connect((place.hostname, place.port))
    return plain


def moves_of(room: Message, round_: int = -1) -> list[str]:
    moves: str = room["rounds"][round_]["moves"] if room["rounds"] else ""
    return moves.split()


class Peer:
    """Has been welcomed once it is made, unless `name` is None: then it has said nothing yet.

    `room`, `lobby`, `seat`, `token` and `last`, by type, follow the messages that have been read.
    """

    def __init__(
        self,
        url: str,
        name: str | None = "Peer",
        token: str | None = None,
        *,
        source: str | None = None,
        buffer: int | None = None,
        headers: dict[str, str] | None = None,
        hello: Message | None = None,
    ) -> None:
        self.name = name
        self.hello = hello or {}
        self.last: dict[str, Message] = {}
        self.token = token
        self.seat: int | None = None
        self.room: Message = {}
        self.lobby: Message = {}
        self.close_code: int | None = None

        stream = open_socket(url, source, buffer)
        if url.startswith("wss:"):
            stream = ssl._create_unverified_context().wrap_socket(stream)
        self.socket = websocket.create_connection(
            url, TIMEOUT, socket=stream, suppress_origin=True, header=headers or {},
            skip_utf8_validation=True,
        )

        if name is not None:
            members = self.hello | ({"token": token} if token else {})
            self.send("hello", version=1, name=name, **members)
            self.welcome = self.expect("welcome")

    def close(self) -> None:
        """Drops the connection without a close frame."""
        self.socket.shutdown()

    def send(self, kind: str, **members: Any) -> None:
        self.socket.send(json.dumps({"type": kind, **members}))

    def receive(self) -> Message:
        try:
            frame = self.socket.recv_frame()
        except (websocket.WebSocketConnectionClosedException, ConnectionError) as error:
            raise Closed(f"{self.name} lost the connection") from error

        if frame.opcode == websocket.ABNF.OPCODE_CLOSE:
            self.close_code = int.from_bytes(frame.data[:2], "big")
            raise Closed(f"{self.name} was closed with {self.close_code}")
        if frame.opcode != websocket.ABNF.OPCODE_TEXT:
            return self.receive()

        message: Message = json.loads(frame.data)
        self.last[message["type"]] = message
        if message["type"] == "room":
            self.room = message
        elif message["type"] == "lobby":
            self.lobby = message
        elif message["type"] == "entered":
            self.room, self.seat, self.token = {}, message.get("seat"), message.get("token")
        return message

    def expect(self, kind: str) -> Message:
        """Reads up to the next message of a kind. An error on the way is a failure."""
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "error", f"{self.name} awaited “{kind}” and got {message}"
        return message

    def refusal(self, kind: str, **members: Any) -> str | None:
        """Sends a request, and returns the code of the error that it gets, if any."""
        self.send(kind, **members)
        errors = [message["code"] for message in self.sync() if message["type"] == "error"]
        return errors[0] if errors else None

    def sync(self) -> list[Message]:
        """Reads all that the server has sent until now."""
        messages = []
        try:
            self.send("ping")
        except ConnectionError:
            pass
        try:
            while (message := self.receive())["type"] != "pong":
                messages.append(message)
        except Closed:
            if not messages or messages[-1]["type"] != "error":
                raise
        return messages

    def read_to_end(self) -> list[Message]:
        messages = []
        try:
            while True:
                messages.append(self.receive())
        except Closed:
            return messages

    def wait_for_room(self, condition: Callable[[Message], object] = bool) -> Message:
        while not (self.room and condition(self.room)):
            self.expect("room")
        return self.room

    def wait_for_lobby(self, condition: Callable[[Message], object] = bool) -> Message:
        while not (self.lobby and condition(self.lobby)):
            self.expect("lobby")
        return self.lobby

    def wait_for(self, kind: str, condition: Callable[[Message], object] = bool) -> Message:
        """The last message of a kind, once it meets the condition."""
        while not (kind in self.last and condition(self.last[kind])):
            self.expect(kind)
        return self.last[kind]

    def look_at(self, topic: str) -> Message:
        """A topic as it is now."""
        self.do("follow", topic=topic)
        return self.last[topic]

    def do(self, kind: str, **members: Any) -> None:
        """Sends a request, and waits until it has been accepted."""
        code = self.refusal(kind, **members)
        assert code is None, f"{self.name} sent “{kind}” and got {self.last['error']}"

    def wait_for_cause(self) -> str:
        """Why the server has taken its room away."""
        error = self.expect("error")
        assert error["code"] == "no-seat", error
        cause: str = error["cause"]
        return cause

    @property
    def person(self) -> str:
        person: str = self.welcome["person"]
        return person

    def wait_for_start(self) -> Message:
        return self.wait_for_room(lambda room: room["rounds"])

    def wait_for_plies(self, count: int) -> Message:
        return self.wait_for_room(lambda room: len(moves_of(room)) >= count)

    def wait_for_result(self) -> Message:
        """Returns the last round, once it is over."""
        self.wait_for_room(lambda room: room["rounds"] and room["rounds"][-1]["result"] != "*")
        last: Message = self.room["rounds"][-1]
        return last

    def enter(self, kind: str, **members: Any) -> Message:
        """Sends "quick", "invite", "join" or "watch", and returns the room."""
        self.send(kind, **members)
        self.expect("entered")
        return self.wait_for_room()

    @property
    def moves(self) -> list[str]:
        return moves_of(self.room)

    @property
    def place(self) -> dict[str, int]:
        """The members that name the round in play."""
        return {"match": self.room["match"], "round": len(self.room["rounds"]) - 1}

    @property
    def is_white(self) -> bool:
        assert self.seat is not None
        return (sum(self.place.values()) + self.seat) % 2 == 0

    def ask(self, kind: str) -> None:
        """Sends "resign", "ready" or a request about a draw."""
        self.send(kind, **self.place)

    def move(self, move: str) -> None:
        """Plays after the moves that it has read, and waits for the acknowledgement."""
        ply = len(self.moves)
        self.send("move", ply=ply, move=move, **self.place)
        self.wait_for_plies(ply + 1)
