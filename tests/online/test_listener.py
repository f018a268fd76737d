# SPDX-License-Identifier: GPL-3.0-or-later
"""Starting the server, and what it answers before a player is welcomed."""

import json
import os
import signal
import socket
import subprocess
import unittest
from unittest import mock

from online_case import OnlineTest
from peer import open_socket
from server_process import SERVER

UPGRADE = ("Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
           "Sec-WebSocket-Key: Qm9hcmRzIGlzIGEgZ2FtZQ==\r\n")


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


class ProgramTest(OnlineTest):
    def test_it_listens_on_loopback_and_stores_in_the_users_folder(self):
        process = self.launch(SERVER, "--port=0")
        self.assertRegex(process.stdout.readline(), r"^listening on ws://127\.0\.0\.1:\d+\n$")
        self.assertTrue((self.folder / "boards" / "server" / "games.db").is_file())
        process.send_signal(signal.SIGINT)
        self.assertEqual(self.finish(process, 0), ("", ""))

    def test_with_a_data_folder_it_needs_no_home(self):
        """As under systemd's DynamicUser, whose user may be in no database."""
        homeless = ["env", "-u", "HOME", "-u", "XDG_DATA_HOME", "unshare", "--map-user=64999"]
        if subprocess.run([*homeless, "true"], capture_output=True).returncode != 0:
            self.skipTest("user namespaces are not allowed here")

        process = self.launch(*homeless, SERVER, "--port=0", f"--data={self.folder}")
        self.assertRegex(process.stdout.readline(), "^listening on ")
        process.send_signal(signal.SIGTERM)
        self.assertEqual(self.finish(process, 0), ("", ""))

    def test_it_listens_only_where_it_is_told(self):
        self.serve("--listen=127.0.0.2")
        self.assertEqual(self.server.url, f"ws://127.0.0.2:{self.server.port}")
        self.connect()
        with socket.socket() as connection, self.assertRaises(ConnectionRefusedError):
            connection.connect(("127.0.0.3", self.server.port))

    @unittest.skipUnless(has_ipv6(), "this computer has no IPv6")
    def test_two_robots_play_over_ipv6(self):
        self.serve("--listen=::1")
        self.assertEqual(self.server.url, f"ws://[::1]:{self.server.port}")
        robots = [self.launch_robot(self.server.url, "--game=queen-knight") for _ in range(2)]
        first, second = (self.finish(robot, 0)[0] for robot in robots)
        self.assertEqual(first, second)
        self.assertRegex(first, r"\n(1-0|0-1)\n$")

    def test_help_and_version(self):
        self.assertIn("--max-connections=N", self.finish(self.launch(SERVER, "--help"), 0)[0])
        self.assertRegex(self.finish(self.launch(SERVER, "--version"), 0)[0],
                         r"^boards-server \d+\.\d+\.\d+\n$")

    def test_bad_usage(self):
        for flag, words in {
            "--colour": "--colour",
            "start": "“start” is not an option",
            "--port=65536": "--port must be a number from 0 to 65535.",
            "--port=many": "many",
            "--max-connections=0": "--max-connections must be",
            "--max-per-address=-1": "--max-per-address must be",
            "--away-time=0": "--away-time must be",
            "--silence-time=86401": "--silence-time must be",
            "--listen=everywhere": "“everywhere” is not an IP address",
            "--key=key.pem": "Give --certificate too.",
        }.items():
            with self.subTest(flag):
                self.assert_server_fails(2, words, flag)

    def test_a_port_that_is_taken(self):
        port = self.serve().port
        self.assert_server_fails(1, f"cannot listen on port {port}", f"--port={port}")


class HttpTest(OnlineTest):
    def setUp(self):
        super().setUp()
        # The suppression of libsoup's own leak needs whole stacks.
        options = f"{os.environ.get('ASAN_OPTIONS', '')}:fast_unwind_on_malloc=0"
        with mock.patch.dict(os.environ, ASAN_OPTIONS=options):
            self.serve()

    def ask(self, request, headers=""):
        """Returns the status, the headers and the body. No answer has the status 0."""
        with open_socket(self.server.url) as stream, stream.makefile("rb") as answer:
            stream.sendall(f"{request} HTTP/1.1\r\nHost: boards\r\n{headers}\r\n".encode("latin-1"))
            first = answer.readline().split()
            head = b"".join(iter(lambda: answer.readline().strip(), b""))
            status = int(first[1]) if first else 0
            return status, head.decode(), answer.read().decode() if status in (200, 404) else ""

    def test_status_counts_players_and_games_in_progress(self):
        self.assertEqual(self.server.status(), {"players": 0, "games": 0, "protocol": 1})
        self.pair()
        self.connect().enter("quick", game="italian")
        self.connect(None)

        status, head, body = self.ask("GET /status?now")
        self.assertEqual((status, json.loads(body)["players"], json.loads(body)["games"]),
                         (200, 3, 1))
        self.assertIn("Content-Type: application/json", head)
        self.assertNotIn("Access-Control", head)

    def test_a_browser_is_told_what_this_is(self):
        status, _, body = self.ask("GET /")
        self.assertEqual(status, 404)
        self.assertIn("This is a Boards server.", body)
        self.assertEqual(self.ask("POST /status", "Content-Length: 0\r\n")[0], 405)

    def test_a_web_page_cannot_connect(self):
        self.assertEqual(self.ask("GET /", UPGRADE)[0], 101)
        self.assertEqual(self.ask("GET /behind/a/proxy", UPGRADE)[0], 101)
        for origin in "Origin: https://example.org", "origin: null", "Origin: http://boards":
            self.assertEqual(self.ask("GET /", f"{UPGRADE}{origin}\r\n")[0], 403, origin)
            self.assertNotEqual(self.ask("GET /status", f"{UPGRADE}{origin}\r\n")[0], 101, origin)

    def test_no_compression_is_agreed(self):
        status, head, _ = self.ask("GET /",
                                   f"{UPGRADE}Sec-WebSocket-Extensions: permessage-deflate\r\n")
        self.assertEqual(status, 101)
        self.assertNotIn("deflate", head)

    def test_odd_requests_get_no_websocket_and_do_no_harm(self):
        for request, headers in [
            ("GET *", ""), ("OPTIONS *", ""), ("CONNECT boards:1", ""), ("GET /%00%ff/../..", ""),
            ("GET //", ""), ("GET ws:", ""), ("\xff\x00", ""), ("GET /status?%zz&=&&", ""),
            ("HEAD /", UPGRADE), ("GET /", "Upgrade: h2c\r\n"),
            ("GET /", UPGRADE.replace("13", "8")), ("GET /", UPGRADE.replace("Qm9h", "")),
            ("GET /", UPGRADE.replace("Connection: Upgrade\r\n", "")),
            ("GET /status", "Range: bytes=5-1,-0,900-\r\n"),
            ("GET /status", "Range: bytes=0-999\r\n"),
            ("GET /status", "Range: bytes=-999\r\n"), ("GET /status", "Content-Length: x\r\n"),
            ("GET /status", "Transfer-Encoding: gzip\r\n"), ("GET /", f"Long: {'x' * 200000}\r\n"),
        ]:
            with self.subTest(request=request, headers=headers[:200]):
                self.assertNotEqual(self.ask(request, headers)[0], 101)
                self.assertEqual(self.server.status()["players"], 0)


class HelloTest(OnlineTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def assert_first_is_refused(self, code, kind, **members):
        peer = self.connect(None)
        peer.send(kind, **members)
        self.assert_closed_with(peer, code)

    def test_hello_comes_first(self):
        self.assert_first_is_refused("bad-message", "quick", game="italian")
        self.assert_first_is_refused("bad-message", "hello", version=1, name="A", token="short")

    def test_another_version_is_refused_whatever_else_it_says(self):
        for version in 0, 2, "1", None:
            self.assert_first_is_refused("version", "hello", version=version, name={"new": "form"})

    def test_a_nickname_is_short_and_hides_nothing(self):
        for name in "", "  ", "x" * 21, "a\nb", "a\x1b[2J", "\u202eannA", "\u200d", 7:
            with self.subTest(name):
                self.assert_first_is_refused("bad-name", "hello", version=1, name=name)

    def test_a_nickname_stays_text(self):
        for name in "<b>&amp;</b>", "%s%n", '"],"x":"\\', "');DROP TABLE rooms", "👩‍🚀 Zoë 李":
            host, follower = self.connect(name), self.connect()
            self.assertEqual(host.enter("quick", game="italian")["seats"][0]["name"], name)
            follower.send("lobby")
            self.assertEqual(follower.wait_for_lobby()["invitations"][0]["seats"], [{"name": name}])

            self.server.restart()
            self.assertEqual(self.come_back(host).room["seats"][0]["name"], name)
            self.server.restart()
