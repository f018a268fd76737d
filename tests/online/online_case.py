# SPDX-License-Identifier: GPL-3.0-or-later
"""What the cases that use a real server share."""

import re
import secrets
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from peer import Peer
from server_process import BUILD_DIR, FAULT, SERVER, TIMEOUT, Server, english_environment

CLI = BUILD_DIR / "src" / "cli" / "boards-cli"
SECRET = "correct horse"


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline, f"Waited {TIMEOUT:g} s for {what}"
        time.sleep(0.03)


def clock(seconds: int, increment: int = 0) -> dict[str, int]:
    return {"seconds": seconds, "increment": increment}


def play(players: tuple[Peer, Peer], moves: Iterable[str]) -> None:
    """Plays on from the last move, and returns when both players have read the new ones."""
    for move in moves:
        ply = len(players[0].moves)
        mover, other = players if players[0].is_white == (ply % 2 == 0) else players[::-1]
        mover.move(move)
        other.wait_for_plies(ply + 1)


class OnlineTest(unittest.TestCase):
    """Stops each server at the end, with its players still connected, and checks how it ended."""

    server: Server
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="boards-online-")))
        self.peers: list[Peer] = []
        self.addCleanup(self._close_peers)

    def _close_peers(self) -> None:
        for peer in self.peers:
            peer.close()

    def serve(self, *flags: str, data: Path | None = None) -> Server:
        self.server = self.enterContext(Server(*flags, data=data))
        return self.server

    def connect(self, name: str | None = "Peer", token: str | None = None, **options: Any) -> Peer:
        self.peers.append(Peer(self.server.url, name, token, **options))
        return self.peers[-1]

    def come_back(self, player: Peer, **options: Any) -> Peer:
        again = self.connect(player.name, player.token, hello=player.hello, **options)
        again.wait_for_room()
        return again

    def member(self, name: str, **hello: str) -> Peer:
        """A new person, who has a key. One from connect() has none, as in version 1.0."""
        return self.connect(name, hello={"key": secrets.token_hex(32), **hello})

    def reconnect(self, member: Peer) -> Peer:
        """The same person, without a token."""
        return self.connect(member.name, hello=member.hello)

    def serve_club(self, *flags: str) -> Peer:
        """Returns the organizer."""
        (self.folder / "secret").write_text(f"{SECRET}\n")
        self.serve(f"--secret-file={self.folder / 'secret'}", *flags)
        return self.member("Teacher", secret=SECRET)

    def check_games(self, game: str = "italian") -> list[dict[str, str]]:
        """The tags of each game of GET /games, with the "plies" that boards-cli check counts."""
        text = self.server.get("/games")
        path = self.folder / ("games.pdn" if game == "italian" else "games.pgn")
        path.write_text(text)
        output, messages = self.finish(self.launch(CLI, "check", str(path)), 0)
        self.assertEqual(messages, "")
        return [
            dict(re.findall(r'^\[(\w+) "(.*)"\]$', tags, re.MULTILINE), plies=line.split("\t")[1])
            for tags, line in zip(text.split("[Event ")[1:], output.splitlines(), strict=True)
        ]

    def pair(self, game: str = "italian", **members: Any) -> tuple[Peer, Peer]:
        """Anna, who moves first, and Bruno at a public game."""
        anna, bruno = self.connect("Anna"), self.connect("Bruno")
        anna.enter("quick", game=game, **members)
        bruno.enter("quick", game=game, **members)
        self.assertEqual(anna.wait_for_start()["room"], bruno.wait_for_start()["room"])
        return anna, bruno

    def wait_for_players(self, count: int) -> None:
        wait_until(lambda: self.server.status()["players"] == count, f"{count} players")

    def assert_closed_with(self, peer: Peer, code: str) -> None:
        """The last that it receives is this error, and then a proper close."""
        messages = peer.read_to_end()
        self.assertEqual([(m["type"], m.get("code")) for m in messages[-1:]], [("error", code)])
        self.assertTrue(messages[-1]["message"].endswith("."))
        self.assertEqual(peer.close_code, 1009 if code == "too-big" else 1008)

    def assert_hello_refused(self, code: str, token: str | None = None, **options: Any) -> None:
        peer = self.connect(None, **options)
        members = {"name": "Late"} | peer.hello | ({"token": token} if token else {})
        peer.send("hello", version=1, **members)
        self.assert_closed_with(peer, code)

    def launch(self, program: Path, *arguments: str) -> "subprocess.Popen[str]":
        """With `folder` as the user's data folder."""
        process = self.enterContext(
            subprocess.Popen(
                [str(program), *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                encoding="utf-8", env=english_environment(XDG_DATA_HOME=str(self.folder)),
            )
        )
        self.addCleanup(process.kill)
        return process

    def finish(self, process: "subprocess.Popen[str]", status: int) -> tuple[str, str]:
        """Returns its output and its messages."""
        output, messages = process.communicate(timeout=5 * TIMEOUT)
        self.assertEqual(process.returncode, status, messages)
        self.assertNotRegex(messages, FAULT)
        return output, messages

    def launch_robot(self, url: str, *options: str) -> "subprocess.Popen[str]":
        return self.launch(CLI, "online", "--name=Robot", "--time=0.01", *options, url)

    def assert_robot_fails(self, url: str, words: str) -> None:
        output, messages = self.finish(self.launch_robot(url), 1)
        self.assertEqual(output, "")
        self.assertIn(words, messages)

    def assert_server_fails(self, status: int, words: str, *flags: str) -> None:
        output, messages = self.finish(self.launch(SERVER, "--port=0", *flags), status)
        self.assertEqual(output, "")
        self.assertIn(words, messages)
