# SPDX-License-Identifier: GPL-3.0-or-later
"""How players find each other: quick match, private codes and the lobby."""

import json

from online_case import OnlineTest, clock, play


class PairingTest(OnlineTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def wait(self, kind="quick", name="Peer", **members):
        peer = self.connect(name)
        peer.enter(kind, **{"game": "italian"} | members)
        return peer


class QuickMatchTest(PairingTest):
    def test_two_players_get_a_seat_and_a_token_each(self):
        anna, bruno = self.pair()
        self.assertEqual((anna.seat, bruno.seat), (0, 1))
        self.assertRegex(anna.token + bruno.token, "^[0-9a-f]{128}$")
        self.assertNotEqual(anna.token, bruno.token)
        self.assertEqual([seat["name"] for seat in anna.room["seats"]], ["Anna", "Bruno"])
        self.assertEqual(anna.room["rounds"], [{"moves": "", "result": "*"}])
        self.assertNotIn(bruno.token, json.dumps([anna.room, anna.sync()]))

    def test_another_game_or_clock_does_not_match(self):
        first = self.wait(clock=clock(300, 3))
        for members in ({"game": "queen-knight"}, {"clock": clock(300)}, {"clock": clock(0)}):
            self.assertEqual(self.wait(**members).room["rounds"], [], members)
        self.assertEqual(self.wait(clock=clock(300, 3)).room["room"], first.room["room"])

    def test_a_player_who_names_no_clock_takes_the_oldest_invitation(self):
        first = self.wait(clock=clock(60, 1))
        self.wait(clock=clock(600))
        room = self.wait().room
        self.assertEqual((room["room"], room["clock"]), (first.room["room"], clock(60, 1)))

    def test_a_player_who_waits_with_no_clock_takes_the_next_one(self):
        first = self.wait()
        self.wait(clock=clock(60, 1))
        self.assertEqual(first.wait_for_start()["clock"], clock(60, 1))
        self.assertEqual([seat["clock"] for seat in first.room["seats"]], [60000, 60000])

    def test_any_clock_still_suits_after_a_restart(self):
        first = self.wait()
        self.server.restart()
        first = self.come_back(first)
        self.assertEqual(self.wait(clock=clock(60, 1)).room["room"], first.room["room"])
        self.assertEqual(first.wait_for_start()["clock"], clock(60, 1))

    def test_nobody_is_paired_with_a_player_who_is_away(self):
        first = self.wait()
        first.close()
        self.wait_for_players(0)
        self.assertEqual(self.connect().refusal("join", room=first.room["room"]), "no-room")

        second = self.wait()
        self.assertEqual(second.room["rounds"], [])
        self.assertEqual(self.come_back(first).room["room"], second.wait_for_start()["room"])

    def test_a_withdrawn_invitation_is_gone(self):
        first = self.wait()
        first.send("leave")
        first.expect("left")
        self.assertEqual(self.connect().refusal("join", room=first.room["room"]), "no-room")
        self.assertEqual(self.connect(token=first.token).receive()["code"], "no-seat")

    def test_one_connection_has_one_room(self):
        first = self.wait()
        self.assertEqual(first.refusal("quick", game="italian"), "not-now")
        self.assertEqual(first.refusal("join", room=first.room["room"]), "not-now")

    def test_what_cannot_be_played_is_refused(self):
        peer = self.connect()
        self.assertEqual(peer.refusal("quick", game="go"), "unknown-game")
        self.assertEqual(peer.refusal("quick", game="queen-knight", clock=clock(60)), "bad-message")
        self.assertEqual(peer.refusal("quick", game="italian", clock=clock(-1)), "bad-message")


class OpeningTest(PairingTest):
    MOVES = ["21-17", "12-15", "23-19"]

    def test_the_server_plays_it_and_the_next_move_is_free(self):
        anna, bruno = self.pair(opening="28", clock=clock(420, 4))
        self.assertIs(anna.welcome["openings"], True)
        self.assertEqual((anna.room["opening"], anna.room["drawn"]), ("28", 28))
        self.assertEqual((anna.moves, anna.room["running"]), (self.MOVES, False))
        play((anna, bruno), ["11-14"])
        self.assertEqual((anna.room["running"], anna.room["seats"][1]["clock"]), (True, 420000))

    def test_only_the_same_choice_matches(self):
        first = self.wait(clock=clock(0), opening="table-A")
        for members in {"clock": clock(0)}, {"opening": "table-B"}, {"opening": "3"}:
            self.assertEqual(self.wait(**members).room["rounds"], [], members)
        self.assertEqual(self.wait(opening="table-A").room["room"], first.room["room"])

    def test_a_player_who_names_nothing_takes_any(self):
        self.wait(clock=clock(60), opening="28")
        self.assertEqual(self.wait().moves, self.MOVES)
        self.wait()
        self.assertEqual(self.wait(clock=clock(60), opening="28").moves, self.MOVES)

    def test_the_lobby_has_the_table_and_then_the_number(self):
        first, onlooker = self.wait(opening="table-D"), self.connect()
        onlooker.send("lobby")
        self.assertEqual(onlooker.expect("lobby")["invitations"][0]["opening"], "table-D")
        drawn = self.connect().enter("join", room=first.room["room"])["drawn"]
        self.assertIn(drawn, [6, 9, 36, 55, 69, 77, 109, 157])
        lobby = onlooker.wait_for_lobby(lambda lobby: lobby["watchable"])
        self.assertEqual(lobby["watchable"][0]["opening"], str(drawn))

    def test_choice_and_number_outlast_a_restart_and_a_rematch_repeats_it(self):
        first = self.wait("invite", opening="table-B")
        self.server.restart()
        second = self.connect()
        drawn = second.enter("join", code=first.room["code"])["drawn"]
        moves = second.moves
        self.server.restart()

        players = self.come_back(first), self.come_back(second)
        players[0].ask("resign")
        for player in players:
            player.wait_for_result()
            player.ask("ready")
        room = players[0].wait_for_room(lambda room: room["match"] == 1)
        self.assertEqual((room["opening"], room["drawn"]), ("table-B", drawn))
        self.assertEqual((players[0].moves, len(moves)), (moves, 3))

    def test_an_unknown_opening_is_refused(self):
        peer = self.connect()
        for opening in "175", "table-E", "", 28, None:
            self.assertEqual(peer.refusal("quick", game="italian", opening=opening), "bad-message")
        self.assertEqual(peer.refusal("invite", game="queen-knight", opening="1"), "bad-message")


class PrivateGameTest(PairingTest):
    def test_the_code_seats_a_friend_however_it_is_typed(self):
        host = self.wait("invite")
        code = host.room["code"]
        self.assertRegex(code, "^[BCDFGHJKMNPQRSTVWXZ2-9]{6}$")
        self.assertEqual(self.connect().refusal("watch", code=code), "not-begun")

        friend = self.connect()
        friend.enter("join", code=f" {code[:3].lower()}-{code[3:]}")
        host.wait_for_start()
        play((host, friend), ["22-18"])

        self.assertEqual(self.connect().refusal("join", code=code), "taken")
        self.assertEqual(self.connect().enter("watch", code=code)["rounds"][0]["moves"], "22-18")

    def test_nothing_but_the_code_reaches_it(self):
        host = self.wait("invite")
        outsider, room = self.connect(), host.room["room"]

        def assert_hidden():
            for kind in "join", "watch":
                self.assertEqual(outsider.refusal(kind, room=room), "no-room")
                self.assertEqual(outsider.refusal(kind, code="AAAAAA"), "wrong-code")
                self.assertEqual(outsider.refusal(kind, room=room, code=""), "bad-code")
            outsider.send("lobby")
            lobby = outsider.expect("lobby")
            self.assertEqual((lobby["invitations"], lobby["watchable"]), ([], []))

        assert_hidden()
        self.connect().enter("join", code=host.room["code"])
        assert_hidden()

    def test_a_quick_match_does_not_take_it(self):
        self.wait("invite")
        self.assertEqual(self.wait().room["rounds"], [])

    def test_a_friend_may_join_while_its_owner_is_away(self):
        host = self.wait("invite")
        host.close()
        self.wait_for_players(0)
        room = self.connect().enter("join", code=host.room["code"])
        self.assertEqual(room["seats"][0]["presence"], "away")
        self.assertEqual(len(self.come_back(host).room["rounds"]), 1)


class LobbyTest(PairingTest):
    def follow(self):
        peer = self.connect()
        peer.send("lobby")
        return peer

    def test_it_shows_players_invitations_and_games(self):
        follower = self.follow()
        anna, bruno = self.pair("queen-knight")
        carla = self.wait(name="Carla", clock=clock(300, 3))

        follower.wait_for_lobby(lambda lobby: lobby["games"] and lobby["invitations"])
        self.assertEqual(follower.lobby, {
            "type": "lobby", "players": 4, "games": 1,
            "invitations": [{"room": carla.room["room"], "game": "italian", "clock": clock(300, 3),
                             "seats": [{"name": "Carla"}]}],
            "watchable": [{"room": anna.room["room"], "game": "queen-knight", "clock": clock(0),
                           "seats": [{"name": "Anna"}, {"name": "Bruno"}]}],
        })

        bruno.ask("resign")
        carla.close()
        self.assertEqual(
            follower.wait_for_lobby(lambda lobby: lobby["players"] == 3 and not lobby["games"]),
            {"type": "lobby", "players": 3, "games": 0, "invitations": [], "watchable": []},
        )

    def test_a_listed_invitation_can_be_taken_once(self):
        room = self.wait().room["room"]
        self.assertEqual(len(self.connect().enter("join", room=room)["rounds"]), 1)
        self.assertEqual(self.connect().refusal("join", room=room), "taken")

    def test_it_lists_the_oldest_invitations_and_the_newest_games(self):
        games = [self.pair("queen-knight")[0].room["room"] for _ in range(23)]
        invitations = [self.wait(clock=clock(60 + i)).room["room"] for i in range(23)]

        lobby = self.follow().wait_for_lobby()
        self.assertEqual((lobby["players"], lobby["games"]), (70, 23))
        self.assertEqual([room["room"] for room in lobby["invitations"]], invitations[:20])
        self.assertEqual([room["room"] for room in lobby["watchable"]], games[:2:-1])

    def test_it_goes_only_to_those_who_asked_and_are_not_at_a_game(self):
        anna, _ = self.pair()
        anna.send("lobby")
        anna.sync()
        idle, follower = self.connect(), self.follow()

        self.connect()
        follower.wait_for_lobby(lambda lobby: lobby["players"] == 5)
        self.assertEqual((anna.sync(), idle.sync()), ([], []))

        anna.send("leave")
        self.assertEqual(anna.expect("lobby")["players"], 5)

    def test_many_followers_get_the_listing_in_turns(self):
        crowd = [self.follow() for _ in range(130)]
        self.wait(name="Carla")
        for follower in crowd:
            lobby = follower.wait_for_lobby(lambda lobby: lobby["invitations"])
            self.assertEqual(lobby["players"], 131)
