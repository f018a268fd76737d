# SPDX-License-Identifier: GPL-3.0-or-later
"""wss://, with the server's own certificate and behind a proxy."""

import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor

from known_games import DRAUGHTS
from online_case import OnlineTest, clock, play
from peer import Peer, open_socket
from tcp_proxy import Proxy

NOT_BOARDS = "is not a Boards server. Check the port, and whether the address begins with wss://."


class TlsTest(OnlineTest):
    def certify(self, name, subject="IP:127.0.0.1", authority=None):
        """Returns the paths of a certificate and of its key."""
        paths = self.folder / f"{name}.pem", self.folder / f"{name}.key"
        subprocess.run(
            ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
             "-nodes", "-days", "2", "-subj", f"/CN={name}", "-addext", f"subjectAltName={subject}",
             "-out", paths[0], "-keyout", paths[1],
             *(["-CA", authority[0], "-CAkey", authority[1]] if authority else [])],
            check=True, capture_output=True,
        )
        return paths

    def trust(self, *pairs):
        (self.folder / "boards").mkdir()
        (self.folder / "boards" / "trusted.pem").write_text(
            "".join(certificate.read_text() for certificate, _ in pairs)
        )

    def serve_with(self, pair):
        self.serve(f"--certificate={pair[0]}", f"--key={pair[1]}")

    def assert_robots_play(self, url):
        for robot in [self.launch_robot(url, "--game=queen-knight") for _ in range(2)]:
            output, messages = self.finish(robot, 0)
            self.assertEqual((output.split().count("1-0"), messages), (2, ""))

    def test_a_game_is_played_and_resumed(self):
        self.serve_with(self.certify("server"))
        self.assertEqual(self.server.url, f"wss://127.0.0.1:{self.server.port}")
        anna, bruno = self.pair()
        play((anna, bruno), DRAUGHTS[:10])
        anna.close()
        play((self.come_back(anna), bruno), DRAUGHTS[10:20])
        self.assertEqual(self.server.status(), {"players": 2, "games": 1, "protocol": 1})

    def test_the_limits_hold(self):
        self.serve_with(self.certify("server"))
        peer = self.connect()
        peer.send("ping", padding="x" * 100000)
        self.assert_closed_with(peer, "too-big")

    def test_a_reader_who_falls_behind_gets_every_message_later(self):
        self.serve_with(self.certify("server"))
        for i in range(20):
            self.connect("😀" * 20).enter("quick", game="italian", clock=clock(9 + i))
        reader = self.connect(buffer=16384)
        for _ in range(36):
            reader.send("lobby")
        self.wait_for_players(21)
        self.assertEqual([len(message["invitations"]) for message in reader.sync()], [20] * 36)

    def open_tcp(self, source=None):
        return self.enterContext(open_socket(self.server.url, source))

    def assert_player_gets_past(self, connection):
        """A handshake that was held up would end only after `connection` had timed out."""
        self.connect()
        connection.setblocking(False)
        self.assertRaises(BlockingIOError, connection.recv, 1)

    def test_silent_connections_do_not_hold_up_a_player(self):
        self.serve_with(self.certify("server"))
        self.assert_player_gets_past([self.open_tcp() for _ in range(300)][0])

    def test_stalled_handshakes_do_not_hold_up_another_address(self):
        self.serve_with(self.certify("server"))
        connections = [self.open_tcp(f"127.0.0.{2 + i % 2}") for i in range(128)]
        for connection in connections:
            connection.sendall(b"\x16\x03")
        self.assert_player_gets_past(connections[0])

    def test_the_handshakes_of_one_address_take_turns(self):
        self.serve_with(self.certify("server"))
        stalled = [self.open_tcp("127.0.0.2") for _ in range(4)]
        for connection in stalled:
            connection.sendall(b"\x16\x03")
        with ThreadPoolExecutor(12) as pool:
            peers = pool.map(lambda _: self.connect(source="127.0.0.2"), range(12))
            stalled[0].close()
            self.assertEqual([peer.welcome["version"] for peer in peers], [1] * 12)

    def test_a_handshake_that_is_cut_short_does_no_harm(self):
        self.serve_with(self.certify("server"))
        self.open_tcp().sendall(b"\x16\x03")
        with open_socket(self.server.url) as connection:
            connection.sendall(b"\x16\x03\x01\x00\x04junk")
        self.assertEqual(self.connect().sync(), [])

    def test_the_key_may_be_in_the_certificates_file(self):
        both = self.folder / "both.pem"
        both.write_text("".join(path.read_text() for path in self.certify("server")))
        self.serve(f"--certificate={both}")
        self.assertEqual(self.connect().welcome["version"], 1)

    def test_a_certificate_that_cannot_be_used(self):
        for path in self.folder / "missing.pem", self.certify("keyless")[0]:
            self.assert_server_fails(1, "The certificate cannot be used", f"--certificate={path}")

    def test_an_unknown_certificate_is_refused(self):
        self.serve_with(self.certify("server"))
        self.assert_robot_fails(self.server.url, "is not trusted")
        self.trust(self.certify("another"))
        self.assert_robot_fails(self.server.url, "is not trusted")

    def test_a_trusted_certificate_for_another_name_is_refused(self):
        pair = self.certify("server", "DNS:boards.example")
        self.trust(pair)
        self.serve_with(pair)
        self.assert_robot_fails(self.server.url, "is not trusted")

    def test_a_trusted_certificate_is_accepted(self):
        pair = self.certify("server")
        self.trust(self.certify("another"), pair)
        self.serve_with(pair)
        self.assert_robots_play(self.server.url)

    def test_a_trusted_authority_is_accepted(self):
        authority = self.certify("school", "DNS:school.example")
        self.trust(authority)
        self.serve_with(self.certify("server", "DNS:localhost", authority))
        self.assert_robots_play(f"wss://localhost:{self.server.port}")

    def test_behind_a_proxy(self):
        pair = self.certify("proxy")
        self.trust(pair)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*pair)
        self.serve("--behind-proxy", "--max-per-address=1")
        url = self.enterContext(Proxy(self.server.port, context)).url
        self.assert_robots_play(url + "/boards")

        self.peers += [Peer(url, source="127.0.0.2"), Peer(url, source="127.0.0.3")]
        self.assert_hello_refused("crowded", headers={"X-Forwarded-For": "127.0.0.2"})

    def test_wss_to_a_plain_server_says_what_is_wrong(self):
        self.assert_robot_fails(f"wss://{self.serve().address}", NOT_BOARDS)

    def test_ws_to_an_encrypted_server_says_what_is_wrong(self):
        self.serve_with(self.certify("server"))
        self.assert_robot_fails(f"ws://127.0.0.1:{self.server.port}", NOT_BOARDS)
