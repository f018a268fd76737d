# SPDX-License-Identifier: GPL-3.0-or-later
"""Each limit gives its refusal, while a game between two others goes on."""

import json
import resource
import select
import time

from known_games import DRAUGHTS
from online_case import OnlineTest, clock, play, wait_until
from peer import open_socket
from websocket import ABNF


def frame(text, opcode=ABNF.OPCODE_TEXT, last=True):
    return ABNF.create_frame(text, opcode, int(last)).format()


def ping_of(size):
    return '{"type":"ping"}'.ljust(size)


def is_closed(stream):
    """For a connection that the server says nothing on."""
    poller = select.poll()
    poller.register(stream, select.POLLIN)
    return bool(poller.poll(0))


class LimitTest(OnlineTest):
    def serve(self, *flags):
        super().serve(*flags)
        self.bystanders = self.pair()
        play(self.bystanders, DRAUGHTS[:2])

    def tearDown(self):
        play(self.bystanders, DRAUGHTS[2:4])
        self.assertEqual([seat["presence"] for seat in self.bystanders[0].room["seats"]],
                         ["here", "here"])


class MessageTest(LimitTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def send(self, *frames):
        peer = self.connect()
        peer.socket.sock.sendall(b"".join(frames))
        return peer

    def fragments(self, text, size):
        return [
            frame(text[i:i + size], ABNF.OPCODE_CONT if i else ABNF.OPCODE_TEXT,
                  i + size >= len(text))
            for i in range(0, len(text), size)
        ]

    def test_a_message_may_have_1024_bytes(self):
        self.assertEqual(self.send(frame(ping_of(1024))).receive(), {"type": "pong"})
        self.assertEqual(self.send(*self.fragments(ping_of(1024), 7)).receive(), {"type": "pong"})

    def test_a_longer_one_is_refused(self):
        for size in 1025, 1026, 70000, 2000000:
            with self.subTest(size):
                self.assert_closed_with(self.send(frame(ping_of(size))), "too-big")

    def test_a_longer_one_is_refused_in_fragments(self):
        self.assert_closed_with(self.send(*self.fragments(ping_of(1025), 500)), "too-big")

    def test_fragments_without_end_are_refused(self):
        self.assert_closed_with(self.send(*self.fragments(ping_of(200000), 1000)[:-1]), "too-big")

    def test_a_huge_length_is_refused_before_its_bytes_come(self):
        self.assert_closed_with(self.send(b"\x81\xff" + (1 << 40).to_bytes(8) + b"mask"), "too-big")

    def test_a_flood_of_control_frames_is_refused(self):
        self.assert_closed_with(self.send(frame("x" * 100, ABNF.OPCODE_PING) * 2000), "too-big")

    def test_a_burst_is_answered_and_a_flood_is_refused(self):
        peer = self.send(frame(ping_of(0)) * 39)
        self.assertEqual([peer.receive()["type"] for _ in range(39)], ["pong"] * 39)
        self.assert_closed_with(self.send(frame(ping_of(0)) * 5000), "too-fast")

    def test_refused_requests_count_towards_the_rate(self):
        self.assert_closed_with(self.send(frame("rubbish") * 5000), "too-fast")

    def test_what_is_not_a_request_is_refused_and_the_connection_stays(self):
        for text in "", "[]", "{", '{"type":7}', '{"type":"chat"}', '{"a":' + "[" * 1000:
            peer = self.send(frame(text))
            self.assertEqual([message["code"] for message in peer.sync()], ["bad-message"], text)
            self.assertEqual(peer.sync(), [])

        peer = self.send(frame(ping_of(0), ABNF.OPCODE_BINARY))
        self.assertEqual(peer.receive()["code"], "bad-message")
        self.assertEqual(peer.refusal("hello", version=1, name="Twice"), "bad-message")

    def test_broken_frames_end_only_their_connection(self):
        broken = {
            "not UTF-8": frame(b"\xff\xfe"),
            "not masked": b"\x81\x02{}",
            "unknown opcode": b"\x83\x80mask",
            "reserved bit": b"\xc1\x80mask",
            "no first fragment": frame("{}", ABNF.OPCODE_CONT),
            "long control frame": b"\x89\xfe\x00\x80mask" + bytes(128),
            "short close": frame(b"\x03", ABNF.OPCODE_CLOSE),
            "unknown close": frame(b"\x00\x01\xff", ABNF.OPCODE_CLOSE),
            "reserved close": frame((1005).to_bytes(2), ABNF.OPCODE_CLOSE),
            "close": frame(b"", ABNF.OPCODE_CLOSE) + frame(ping_of(0)),
        }
        for name, data in broken.items():
            with self.subTest(name):
                peer = self.send(data + frame(b"", ABNF.OPCODE_CLOSE))
                self.assertEqual(peer.read_to_end(), [])
                self.wait_for_players(2)

    def test_a_slow_reader_is_disconnected(self):
        for i in range(20):
            self.connect("😀" * 20).enter("quick", game="italian", clock=clock(9 + i))
        reader = self.connect(buffer=16384)

        def is_disconnected():
            reader.send("lobby")
            time.sleep(0.05)
            return self.server.status()["players"] == 22

        wait_until(is_disconnected, "the output buffer to fill")
        self.assert_closed_with(reader, "too-slow")


class GuessTest(LimitTest):
    def guess_until_refused(self, **options):
        """With four guesses on each connection. Returns how many were answered."""
        for count in range(200):
            if count % 4 == 0:
                peer = self.connect(**options)
            answer = peer.refusal("watch" if count % 2 else "join", code="AAAAAA")
            if answer != "wrong-code":
                self.assertEqual(answer, "too-many-guesses")
                return count
        self.fail("Every guess was answered")

    def test_a_connection_has_five_and_then_even_the_right_code_is_refused(self):
        self.serve()
        code = self.connect().enter("invite", game="italian")["code"]
        peer = self.connect()
        for guess in *["AAAAAA"] * 6, code:
            peer.send("join", code=guess)
        self.assertEqual([message["code"] for message in peer.sync()],
                         ["wrong-code"] * 5 + ["too-many-guesses"] * 2)
        self.assertIsNone(self.connect().refusal("join", code=code))

    def test_an_address_has_thirty_over_all_its_connections(self):
        self.serve()
        self.assertGreaterEqual(self.guess_until_refused(source="127.0.0.2"), 30)
        self.assertGreaterEqual(self.guess_until_refused(source="127.0.0.3"), 30)

    def test_a_made_up_header_gives_no_more(self):
        self.serve()
        answers = [
            self.connect(source="127.0.0.2", headers={"X-Forwarded-For": f"192.0.2.{i}"})
            .refusal("join", code="AAAAAA")
            for i in range(100)
        ]
        self.assertIn("too-many-guesses", answers)


class CapacityTest(LimitTest):
    def test_a_full_server_takes_only_players_who_come_back(self):
        self.serve("--max-connections=3")
        host = self.connect()
        host.enter("invite", game="italian")
        self.assert_hello_refused("full")
        self.assert_hello_refused("full", "0" * 64)

        host.close()
        self.wait_for_players(2)
        self.connect()
        self.assertEqual(self.come_back(host).room["code"], host.room["code"])

    def test_an_address_has_only_so_many_players(self):
        self.serve("--max-per-address=2")
        first, _ = self.connect(source="127.0.0.2"), self.connect(source="127.0.0.2")
        self.assert_hello_refused("crowded", source="127.0.0.2")
        self.connect(source="127.0.0.3")
        self.connect(source="127.0.0.1")

        first.close()
        self.wait_for_players(5)
        self.connect(source="127.0.0.2")

    def test_a_proxy_says_where_a_player_is_from(self):
        self.serve("--max-per-address=1", "--behind-proxy")
        for first, same in [
            ("192.0.2.1", "198.51.100.7, 192.0.2.1"),
            ("192.0.2.2", "::ffff:192.0.2.2"),
            ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2"),
            ("2001:db8:0:2::1", "127.0.0.1,2001:db8:0:2::1"),
        ]:
            self.connect(headers={"X-Forwarded-For": first})
            self.assert_hello_refused("crowded", headers={"X-Forwarded-For": same})

    def leave_invitation(self, **options):
        n_players = self.server.status()["players"]
        peer = self.connect(**options)
        peer.enter("invite", game="italian")
        peer.close()
        self.wait_for_players(n_players)
        return peer

    def test_there_are_no_more_rooms_than_connections(self):
        self.serve("--max-connections=4")
        hosts = [self.leave_invitation() for _ in range(3)]
        late = self.connect()
        self.assertEqual(late.refusal("invite", game="italian"), "too-many-games")
        self.assertEqual(late.refusal("quick", game="italian"), "too-many-games")

        self.assertIsNone(self.come_back(hosts[0]).refusal("leave"))
        self.assertIsNone(late.refusal("invite", game="italian"))

    def test_one_address_cannot_take_all_the_rooms(self):
        self.serve("--max-per-address=2")
        hosts = [self.leave_invitation(source="127.0.0.2") for _ in range(4)]
        late = self.connect(source="127.0.0.2")
        self.assertEqual(late.refusal("invite", game="italian"), "too-many-games")
        self.assertIsNone(self.connect(source="127.0.0.3").refusal("invite", game="italian"))

        # A room counts until it is closed or its match is over.
        self.assertIsNone(self.come_back(hosts[0]).refusal("leave"))
        self.leave_invitation(source="127.0.0.2")
        self.assertEqual(late.refusal("invite", game="italian"), "too-many-games")
        friend = self.connect()
        friend.enter("join", code=hosts[1].room["code"])
        self.assertIsNone(friend.refusal("resign", **friend.place))
        self.assertIsNone(late.refusal("invite", game="italian"))

    def test_tokens_take_an_address_to_twice_its_limit_and_no_further(self):
        self.serve("--max-per-address=1")
        hosts = [self.leave_invitation() for _ in range(3)]
        for host in hosts[:2]:
            self.come_back(host, source="127.0.0.2")
        self.assert_hello_refused("crowded", hosts[2].token, source="127.0.0.2")

        # To replace one's own connection adds none.
        self.assertEqual(self.come_back(hosts[0], source="127.0.0.2").token, hosts[0].token)
        self.come_back(hosts[2])
        self.assert_hello_refused("crowded", hosts[2].token, source="127.0.0.2")

    def test_a_game_has_a_hundred_watchers(self):
        self.serve()
        room = self.bystanders[0].room["room"]
        watchers = [self.connect() for _ in range(101)]
        self.assertEqual([watcher.refusal("watch", room=room) for watcher in watchers],
                         [None] * 100 + ["too-many-watchers"])
        self.assertIsNone(watchers[0].refusal("leave"))
        self.assertIsNone(watchers[-1].refusal("watch", room=room))


class PendingConnectionTest(LimitTest):
    def open_tcp(self, source=None):
        return self.enterContext(open_socket(self.server.url, source))

    def test_an_address_has_64_connections_that_have_not_said_hello(self):
        self.serve()
        connections = [self.open_tcp("127.0.0.2") for _ in range(65)]
        wait_until(lambda: is_closed(connections[-1]), "the last to be closed")
        self.assertFalse(any(map(is_closed, connections[:-1])))
        self.connect(source="127.0.0.3")

    def test_the_oldest_of_512_is_closed(self):
        self.serve()
        connections = [self.open_tcp() for _ in range(512)]
        self.connect()
        self.assertEqual([i for i, each in enumerate(connections) if is_closed(each)], [0])

    def test_a_connection_that_never_says_hello_is_closed(self):
        self.serve()
        mute, halting, upgraded = self.open_tcp(), self.open_tcp(), self.connect(None)
        halting.sendall(b"GET /status HTTP/1.1\r\nHost: ")
        self.assertEqual((mute.recv(1), halting.recv(1)), (b"", b""))
        self.assertEqual(upgraded.read_to_end(), [])

    def test_a_server_that_runs_out_of_files_recovers(self):
        self.serve()
        pid = self.server.process.pid
        limits = resource.prlimit(pid, resource.RLIMIT_NOFILE)
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (8, limits[1]))
        connection = self.open_tcp()
        connection.sendall(b"GET /status HTTP/1.0\r\n\r\n")
        self.assertEqual(self.bystanders[0].sync() + self.bystanders[1].sync(), [])
        self.assertFalse(is_closed(connection))

        resource.prlimit(pid, resource.RLIMIT_NOFILE, limits)
        with connection.makefile("rb") as answer:
            self.assertEqual(json.loads(answer.readlines()[-1])["players"], 2)


class SilenceTest(LimitTest):
    def test_a_silent_player_is_disconnected_and_one_who_pings_is_not(self):
        self.serve("--silence-time=4")
        silent = self.connect()
        self.assertEqual(silent.welcome["silence"], 4000)

        def is_disconnected():
            time.sleep(0.1)
            for player in self.bystanders:
                player.sync()
            return is_closed(silent.socket.sock)

        wait_until(is_disconnected, "the silence to be noticed")
        self.assert_closed_with(silent, "silent")
