# SPDX-License-Identifier: GPL-3.0-or-later
"""A tournament that has an organizer."""

from known_games import DRAUGHTS, KNIGHT_WINS, QUEEN_WINS
from online_case import OnlineTest, clock, play


def wait_for_board(player, round_=0):
    return player.wait_for_room(lambda room: room.get("tournament", {}).get("round") == round_)


class RoundTest(OnlineTest):
    def setUp(self):
        super().setUp()
        self.teacher = self.serve_club()

    def hold(self, *names, **settings):
        self.teacher.do("hold", **{"game": "italian", "system": "round-robin"} | settings)
        players = [self.member(name) for name in names]
        self.teacher.do("enter-all")
        return players

    def begin(self, **settings):
        """The two players of a tournament's only game, White first."""
        players = self.hold("Anna", "Bruno", **settings)
        self.teacher.do("start-round", round=0)
        return sorted(players, key=lambda player: (wait_for_board(player), player.seat)[1])

    def points(self):
        return {row["name"]: row["points"] for row in self.server.standings()}

    def test_a_server_without_a_tournament(self):
        self.assertEqual((self.server.standings(), self.server.get("/games")), ([], ""))
        self.assertEqual(self.teacher.refusal("enter"), "no-tournament")

    def test_a_round_fetches_each_player_from_wherever_they_are(self):
        playing, watching, waiting, away = players = self.hold("A", "B", "C", "D")
        friend = self.connect("Friend")
        for peer in playing, friend:
            peer.enter("quick", game="italian")
        watching.enter("watch", room=friend.room["room"])
        waiting.enter("quick", game="italian")
        away.close()
        self.wait_for_players(5)

        for _ in range(2):
            self.teacher.do("start-round", round=0)
        self.assertEqual(friend.wait_for_cause(), "called-away")
        players[3] = self.reconnect(away)
        for player in players:
            player.sync()
            self.assertEqual(player.room["seats"][player.seat]["name"], player.name)
            self.assertEqual(player.room["tournament"]["round"], 0)
        self.assertEqual(self.server.status()["games"], 2)
        self.assertEqual(self.teacher.refusal("start-round", round=1), "tournament-changed")

        for player in players:
            player.refusal("resign", **player.place)
            self.assertEqual(player.refusal("ready", **player.place), "not-now")
        old_room = playing.room["room"]
        self.teacher.do("start-round", round=1)
        wait_for_board(playing, 1)

        # These were on their way as the round began.
        self.assertEqual(playing.refusal("resign", room=old_room, **playing.place), "not-now")
        playing.do("leave", room=old_room)
        self.assertEqual(wait_for_board(playing, 1)["rounds"][0]["result"], "*")
        self.assertEqual(sum(self.points().values()), 4)

    def test_a_round_ends_the_challenges_of_its_players(self):
        anna, bruno = self.hold("Anna", "Bruno")
        guest, host = self.member("Guest"), self.member("Host")
        room = anna.enter("challenge", person=guest.person, game="italian")["room"]
        host.enter("challenge", person=bruno.person, game="italian")
        self.teacher.do("start-round", round=0)
        self.assertEqual(wait_for_board(anna)["room"], wait_for_board(bruno)["room"])
        self.assertEqual(guest.refusal("join", room=room), "no-room")
        self.assertEqual(guest.last["challenges"]["challenges"], [])
        self.assertEqual(host.wait_for_cause(), "unavailable")

    def test_withdrawing_one_who_never_came_is_a_forfeit(self):
        anna, bruno = self.hold("Anna", "Bruno")
        bruno.close()
        self.wait_for_players(2)
        self.teacher.do("start-round", round=0)
        self.teacher.do("withdraw", entrant=1)
        anna.wait_for_result()
        self.assertEqual(self.points(), {"Anna": 2, "Bruno": 0})
        self.assertEqual([game.get("Termination") for game in self.check_games()], ["abandoned"])

    def test_a_result_and_its_game_last_through_kill_9(self):
        players = self.begin()
        play(players, DRAUGHTS[:4])
        self.server.restart()
        white, black = players = [self.reconnect(player) for player in players]
        for player in players:
            wait_for_board(player)
        play(players, DRAUGHTS[4:6])
        white.do("resign", **white.place)
        self.server.restart()

        self.assertEqual(self.server.standings(), [
            {"rank": 1, "name": black.name, "points": 2, "games": 1},
            {"rank": 2, "name": white.name, "points": 0, "games": 1},
        ])
        [game] = self.check_games()
        self.assertEqual([game[tag] for tag in ("White", "Black", "Round", "Result", "plies")],
                         [white.name, black.name, "1", "0-1", "6"])

        teacher = self.reconnect(self.teacher)
        teacher.do("finish")
        teacher.do("set-result", round=0, board=0, result="1/2-1/2")
        [game] = self.check_games()
        self.assertEqual([game[tag] for tag in ("Result", "Termination", "plies")],
                         ["1/2-1/2", "adjudication", "6"])
        teacher.do("games", round=0)
        self.assertEqual(teacher.last["games"]["text"], self.server.get("/games"))

    def test_two_rounds_of_queen_knight_are_one_game(self):
        white, black = players = self.begin(game="queen-knight")
        play(players, QUEEN_WINS)
        self.assertEqual(self.server.get("/games"), "")
        for player in players:
            player.do("ready", **player.place)
        white.sync()
        play(players, KNIGHT_WINS)

        self.assertEqual(self.points(), {white.name: 2, black.name: 0})
        self.assertEqual(
            [[game[tag] for tag in ("Round", "White", "Result", "MatchResult")]
             for game in self.check_games("queen-knight")],
            [["1.1", white.name, "1-0", "1-0"], ["1.2", black.name, "0-1", "0-1"]],
        )

    def test_a_projector_follows_the_boards(self):
        white, black = self.begin(clock=clock(600), opening="28")
        self.assertEqual((len(white.moves), white.room["drawn"]), (3, 28))
        [board] = self.teacher.look_at("boards")["boards"]
        self.assertEqual((board["room"], board["move"], board["black"]),
                         (white.room["room"], white.moves[-1], 600000))
        black.do("resign", **black.place)
        self.teacher.wait_for("boards", lambda message: "room" not in message["boards"][0])

    def test_a_result_ends_a_game_and_clearing_it_begins_another(self):
        white, black = players = self.begin()
        play(players, DRAUGHTS[:2])
        self.teacher.do("set-result", round=0, board=0, result="0-1")
        self.assertEqual([player.wait_for_cause() for player in players], ["called-off"] * 2)
        self.assertEqual([(game["Result"], game["plies"]) for game in self.check_games()],
                         [("0-1", "2")])

        self.teacher.do("set-result", round=0, board=0, result="*")
        black.expect("entered")
        self.assertEqual(wait_for_board(black)["rounds"], [{"moves": "", "result": "*"}])
        self.assertEqual(self.teacher.refusal("hold", game="italian", system="swiss"),
                         "tournament-changed")
        self.teacher.do("discard")
        self.assertEqual(black.wait_for_cause(), "called-off")
        self.server.restart()
        self.assertEqual((self.server.standings(), self.server.status()["games"]), ([], 0))

    def test_withdrawing_or_being_removed_resigns(self):
        white, black = self.begin()
        own = [p["person"] for p in white.look_at("tournament")["people"]].index(white.person)
        self.assertEqual(white.refusal("withdraw", entrant=1 - own), "not-organizer")
        self.assertEqual(white.refusal("enter", person=black.person), "not-organizer")
        white.do("withdraw", entrant=own)
        self.assertEqual(black.wait_for_result()["result"], "0-1")
        self.teacher.do("remove-person", person=black.person)
        entrants = self.teacher.look_at("tournament")["tournament"]["entrants"]
        self.assertEqual([entrant["withdrawn"] for entrant in entrants], [True, True])
        self.assertEqual(self.points(), {white.name: 0, black.name: 2})

    def test_a_club_with_one_computer(self):
        self.hold()
        for name in "Teacher", 'Ugo "U"', "Teacher":
            self.teacher.do("enter-name", name=name)
        self.assertEqual(self.teacher.refusal("enter-name", name=" "), "bad-message")
        old_id = self.teacher.look_at("tournament")["id"]
        self.teacher.do("hold", game="queen-knight", system="round-robin")
        self.assertEqual(self.teacher.refusal("discard", id=old_id), "tournament-changed")

        for round_ in range(3):
            self.teacher.do("start-round", round=round_)
            self.teacher.do("set-result", round=round_, board=0, result="1/2-1/2")
        self.assertEqual(self.points(), {"Teacher": 2, 'Ugo "U"': 2, "Teacher 2": 2})
        games = self.check_games("queen-knight")
        self.assertEqual([(game["Round"], game["plies"]) for game in games],
                         [("1", "0"), ("2", "0"), ("3", "0")])

        self.assertEqual(self.teacher.refusal("rename", entrant=1, name=" "), "bad-message")
        self.assertEqual(self.teacher.refusal("rename", entrant=3, name="E"), "tournament-changed")
        self.teacher.do("rename", entrant=1, name="Eva")
        games = self.check_games("queen-knight")
        names = [game[side] for game in games for side in ("White", "Black")]
        self.assertEqual(names.count("Eva"), 2)
