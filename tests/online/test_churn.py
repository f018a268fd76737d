# SPDX-License-Identifier: GPL-3.0-or-later
"""People come, go and are replaced at random while rooms and tournaments change around them.

BOARDS_TEST_STEPS sets how long it goes on.
"""

import os
import random

from online_case import OnlineTest
from peer import Closed

N_STEPS = int(os.environ.get("BOARDS_TEST_STEPS", "600"))
GAMES = ["italian", "queen-knight"]


class ChurnTest(OnlineTest):
    def setUp(self):
        super().setUp()
        self.chance = random.Random(16)
        self.teacher = self.serve_club()
        self.people = [self.member("Ada") for _ in range(5)] + [self.connect("Ada")]

    def come_again(self, index):
        """With the token or without, and whether or not the last connection has ended."""
        old = self.people[index]
        if self.chance.random() < 0.5:
            old.close()
        token = self.chance.choice([old.token, None])
        self.people[index] = self.connect(old.name, token, hello=old.hello)
        old.close()

    def look_at_tournament(self):
        """On a new connection, which has a new allowance of messages."""
        self.teacher.close()
        self.teacher = self.reconnect(self.teacher)
        return self.teacher.look_at("tournament")

    def organize(self):
        state = self.look_at_tournament().get("tournament", {})
        n_rounds = len(state.get("rounds", []))
        command = self.chance.choice(
            ["hold", "enter-all", "start-round", "set-result"] * 4
            + ["withdraw", "return", "finish", "discard", "remove-person"]
        )
        self.teacher.refusal(
            command, game=self.chance.choice(GAMES), system="round-robin",
            round=n_rounds - (command == "set-result"), board=self.chance.randrange(2),
            result=self.chance.choice(["*", "1-0", "0-1"]), entrant=self.chance.randrange(5),
            person=self.chance.choice(self.people).person,
        )
        self.teacher.do("readmit")

    def act(self, peer):
        peer.sync()
        other = self.chance.choice(self.people)
        rooms = peer.last.get("challenges", {}).get("challenges") or [other.room]
        request = self.chance.choice(
            ["quick", "challenge", "join", "watch", "decline", "leave", "leave", "resign", "ready"]
        )
        if request in ("leave", "resign", "ready"):
            rooms = [peer.room]
        peer.refusal(request, game=self.chance.choice(GAMES), person=other.person, match=0,
                     round=0, room=rooms[0].get("room", "0" * 16))

    def assert_each_open_game_has_its_players(self):
        message = self.look_at_tournament()
        rounds = message.get("tournament", {}).get("rounds")
        by_person = {peer.person: peer for peer in self.people}
        for *entrants, result in [game[:3] for game in rounds[-1]["games"]] if rounds else []:
            if result != "*" or any(message["tournament"]["entrants"][entrant].get("withdrawn")
                                    for entrant in entrants):
                continue
            for seat, entrant in enumerate(entrants):
                peer = by_person[message["people"][entrant]["person"]]
                peer.sync()
                self.assertEqual((peer.seat, peer.room["tournament"]["round"]),
                                 (seat, len(rounds) - 1))

    def test_no_entrant_is_left_without_their_board(self):
        for step in range(1, N_STEPS + 1):
            index, luck = self.chance.randrange(len(self.people)), self.chance.random()
            if luck < 0.25:
                self.organize()
            elif luck < 0.4:
                self.come_again(index)
            else:
                try:
                    self.act(self.people[index])
                except (Closed, OSError):  # Removed, or too fast
                    self.come_again(index)

            if step % 200 == 0:
                standings = self.server.standings()
                self.server.restart()
                self.assertEqual(self.server.standings(), standings)
            if step % 25 == 0:
                for index in range(len(self.people)):
                    self.come_again(index)
                self.assert_each_open_game_has_its_players()

        self.assertEqual(self.server.log, "")
