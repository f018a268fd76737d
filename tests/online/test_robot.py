# SPDX-License-Identifier: GPL-3.0-or-later
"""boards-cli online."""

import base64
import hashlib
import re
import signal
import socket

from online_case import CLI, OnlineTest, clock
from server_process import TIMEOUT
from tcp_proxy import Proxy


class MatchTest(OnlineTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def assert_same_match(self, robots, game="italian"):
        """Both print one match, which is legal and over. Returns their messages."""
        outputs, messages = zip(*(self.finish(robot, 0) for robot in robots))
        self.assertEqual(outputs[0], outputs[1])

        rounds = re.findall(r"(.+?)^(1-0|0-1|1/2-1/2)\n", outputs[0], re.DOTALL | re.MULTILINE)
        self.assertEqual("".join(f"{moves}{result}\n" for moves, result in rounds), outputs[0])
        self.assertEqual(len(rounds), 1 if game == "italian" else 2)

        tags = "" if game == "italian" else (
            '[Variant "Queen vs Knight"]\n[SetUp "1"]\n[FEN "8/8/8/4n3/8/8/8/3Q4 w - - 0 1"]\n\n'
        )
        path = self.folder / ("match.pdn" if game == "italian" else "match.pgn")
        path.write_text("".join(f"{tags}{moves}{result}\n\n" for moves, result in rounds))
        checked = self.finish(self.launch(CLI, "check", str(path)), 0)[0]
        self.assertEqual([line.split("\t")[1:3] for line in checked.splitlines()],
                         [[str(len(moves.split())), result] for moves, result in rounds])
        return "".join(messages)

    def meet_robot(self, **members):
        """The Robot has White."""
        robot = self.launch_robot(self.server.url)
        peer = self.connect("Anna")
        peer.send("lobby")
        peer.wait_for_lobby(lambda lobby: lobby["invitations"])
        peer.enter("quick", game="italian", **members)
        peer.wait_for_plies(1)
        return robot, peer

    def test_two_robots_play_each_game(self):
        for game in "italian", "queen-knight":
            robots = [self.launch_robot(self.server.address, f"--game={game}") for _ in range(2)]
            self.assertEqual(self.assert_same_match(robots, game), "")
        self.assertEqual(self.server.status()["games"], 0)

    def test_an_opponent_who_never_moves_loses(self):
        self.serve("--idle-time=1")
        robot = self.launch_robot(self.server.url)
        self.wait_for_players(1)
        idler = self.connect()
        idler.enter("quick", game="italian")
        self.assertEqual(idler.wait_for_result()["ending"], "absence")
        self.assertEqual(self.finish(robot, 0)[0].split()[1:], ["1-0"])

    def test_each_move_is_printed_at_once(self):
        robot, peer = self.meet_robot(clock=clock(600))
        self.assertEqual(robot.stdout.readline(), peer.moves[0] + "\n")
        peer.ask("resign")
        self.assertEqual(self.finish(robot, 0), ("1-0\n", ""))

    def test_a_match_goes_on_through_kill_9(self):
        due = [4, 11, 18]

        def kill_when_due(data):
            # The proxy waits meanwhile, so the match cannot end before the kill.
            if due and re.search(rb'"moves":"([-x0-9]+ ){%d}' % due[0], data):
                due.pop(0)
                self.server.restart()
            return False

        proxy = self.enterContext(Proxy(self.server.port, should_cut=kill_when_due))
        robots = [self.launch_robot(proxy.url) for _ in range(2)]
        self.assertIn("Trying to connect again", self.assert_same_match(robots))
        self.assertEqual(due, [])

    def test_a_match_goes_on_when_acknowledgements_are_lost(self):
        due = [b'"moves":"d1', b'"result":"1-0"', b'"result":"1-0","ending":"no-pieces"},{']

        def should_cut(data):
            # With the other Robot in the first seat, no move comes together with our token.
            return bool(due and b"token" not in data and due[0] in data and due.pop(0))

        proxy = self.enterContext(Proxy(self.server.port, should_cut=should_cut))
        first = self.launch_robot(self.server.url, "--game=queen-knight")
        self.wait_for_players(1)
        second = self.launch_robot(proxy.url, "--game=queen-knight")
        messages = self.assert_same_match([first, second], "queen-knight")
        self.assertEqual(proxy.n_cuts, 3)
        self.assertIn("Robot 2 has lost the connection.", messages)
        self.assertIn("Robot 2 is back.", messages)

    def test_a_server_that_stops_answering_is_connected_to_again(self):
        self.serve("--silence-time=2")
        robot = self.launch_robot(self.server.url, "--game=queen-knight")
        self.wait_for_players(1)
        self.server.process.send_signal(signal.SIGSTOP)
        try:
            self.assertIn("There is no answer from", robot.stderr.readline())
        finally:
            self.server.process.send_signal(signal.SIGCONT)
        self.assert_same_match([robot, self.launch_robot(self.server.url, "--game=queen-knight")],
                               "queen-knight")

    def test_an_interrupted_robot_resigns(self):
        robot, peer = self.meet_robot()
        robot.send_signal(signal.SIGINT)
        self.assertIn("stopped before the end", self.finish(robot, 1)[1])
        self.assertEqual(peer.wait_for_result()["ending"], "resignation")
        self.assertEqual(peer.room["seats"][0]["presence"], "left")

    def test_an_opponent_who_stays_away_loses(self):
        self.serve("--away-time=1")
        robot, peer = self.meet_robot()
        peer.close()
        output, messages = self.finish(robot, 0)
        self.assertEqual(output.split(), [*peer.moves, "1-0"])
        self.assertIn("Anna has lost the connection.", messages)

    def test_a_server_that_has_lost_the_game(self):
        robot, _ = self.meet_robot()
        self.server.kill()
        self.server.data = self.folder / "empty"
        self.server.restart()
        self.assertIn("The server no longer has your game.", self.finish(robot, 1)[1])


class ErrorTest(OnlineTest):
    def assert_answer_gives(self, words, answer):
        """Plays a server that sends answer(key), given the key that accepts the WebSocket."""
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.settimeout(TIMEOUT)
            robot = self.launch_robot(f"127.0.0.1:{listener.getsockname()[1]}")
            with listener.accept()[0] as connection:
                key = re.search(rb"(?i)Sec-WebSocket-Key: (\S+)", connection.recv(4096))[1]
                digest = hashlib.sha1(key + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest()
                connection.sendall(answer(base64.b64encode(digest)))
                self.assertIn(words, self.finish(robot, 1)[1])

    def assert_message_gives(self, words, text):
        self.assert_answer_gives(words, lambda key: (
            b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Accept: %s\r\n\r\n\x81%c%s" % (key, len(text), text.encode())
        ))

    def test_a_wrong_address(self):
        for address in "http://127.0.0.1", "127.0.0.1:99999", "two words", "":
            self.assert_robot_fails(address, "That is not an address.")

    def test_nobody_listening(self):
        with socket.socket() as unused:
            unused.bind(("127.0.0.1", 0))
            address = f"127.0.0.1:{unused.getsockname()[1]}"
            self.assert_robot_fails(address, f"Nobody is listening at {address}.")

    def test_a_full_server(self):
        self.serve("--max-connections=1")
        self.connect()
        self.assert_robot_fails(self.server.url, "The server is full.")

    def test_another_version(self):
        for text in (
            '{"type":"error","code":"version","message":"Words that are never shown"}',
            '{"type":"welcome","version":2,"away":1000,"silence":1000}',
            "Hello",
        ):
            self.assert_message_gives("The server has another version of Boards.", text)

    def test_another_kind_of_server(self):
        for answer in (
            b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n",
            b"HTTP/1.1 302 Found\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n",
            b"SSH-2.0-Server\r\n\r\n",
        ):
            self.assert_answer_gives("is not a Boards server.", lambda _: answer)

    def test_a_missing_or_bad_nickname(self):
        address = self.serve().address
        self.assertIn("--name", self.finish(self.launch(CLI, "online", address), 2)[1])
        self.assertIn("A nickname needs",
                      self.finish(self.launch(CLI, "online", "--name= ", address), 1)[1])
