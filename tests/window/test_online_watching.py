# SPDX-License-Identifier: GPL-3.0-or-later
"""Going in and out of a game that others play."""

from harness.tree_reader import reading_the_tree
from online import OnlineTest

WATCH = "Watch: Fox – Owl, Italian Draughts"


class OnlineWatchingTest(OnlineTest):
    def test_watch_and_back_while_a_screen_reader_reads(self):
        server = self.start_server()
        for name in "Fox", "Owl":
            self.connect_peer(server.url, name).enter("quick", game="italian")
        ana = self.start_player("Ana")
        ana.join(server.address)

        with reading_the_tree():
            for _ in range(15):
                ana.find("button", WATCH).activate()
                ana.wait_for_window("Italian Draughts")
                ana.press("alt+Left")
                ana.wait_for_window("Lobby")
