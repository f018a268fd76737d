# SPDX-License-Identifier: GPL-3.0-or-later
"""Matches as the server referees them."""

from known_games import DRAUGHTS, KNIGHT_WINS, QUEEN_WINS
from online_case import OnlineTest, clock, play


def ending(peer):
    last = peer.wait_for_result()
    return last["result"], last["ending"]


def go_on(players):
    place = players[0].place
    for player in players:
        player.send("ready", **place)
    for player in players:
        player.wait_for_room(lambda _: player.place != place)


class MovesTest(OnlineTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def try_move(self, peer, move, ply, **place):
        return peer.refusal("move", move=move, ply=ply, **peer.place | place)

    def test_a_whole_game_of_draughts_reaches_a_watcher_too(self):
        players = self.pair()
        watcher = self.connect()
        watcher.enter("watch", room=players[0].room["room"])
        self.assertEqual((watcher.seat, watcher.token), (None, None))

        play(players, DRAUGHTS)
        for peer in *players, watcher:
            self.assertEqual(ending(peer), ("1/2-1/2", "repetition"))
            self.assertEqual(peer.moves, DRAUGHTS)
        self.assertEqual(self.server.status()["games"], 0)

    def test_both_rounds_of_queen_vs_knight_and_a_rematch(self):
        anna, bruno = players = self.pair("queen-knight")
        play(players, QUEEN_WINS)
        self.assertEqual(ending(anna), ("1-0", "no-pieces"))
        self.assertEqual(self.server.status()["games"], 1)
        self.assertEqual(self.try_move(bruno, "d1d2", 0, round=1), "not-now")

        go_on(players)
        self.assertEqual(anna.place, {"match": 0, "round": 1})
        self.assertEqual(self.try_move(anna, "d1d2", 0), "not-now")
        play(players, KNIGHT_WINS)
        self.assertEqual([done["result"] for done in bruno.room["rounds"]], ["1-0", "0-1"])
        self.assertEqual(self.server.status()["games"], 0)

        go_on(players)
        self.assertEqual(anna.place, {"match": 1, "round": 0})
        self.assertEqual(self.try_move(anna, "d1d2", 0), "not-now")
        self.assertIsNone(self.try_move(bruno, "d1d2", 0))
        self.assertEqual(bruno.moves, ["d1d2"])

    def test_a_rematch_needs_both_and_swaps_the_sides(self):
        anna, bruno = players = self.pair(clock=clock(600))
        self.assertEqual(anna.refusal("ready", **anna.place), "not-now")
        play(players, DRAUGHTS[:4])
        anna.ask("resign")
        self.assertEqual(ending(anna), ("0-1", "resignation"))

        anna.ask("ready")
        self.assertEqual(bruno.wait_for_room(lambda room: room["seats"][0]["ready"])["match"], 0)
        go_on(players)
        self.assertEqual([seat["clock"] for seat in bruno.room["seats"]], [600000, 600000])
        self.assertEqual(anna.refusal("resign", match=0, round=0), "not-now")
        self.assertEqual(self.try_move(bruno, "22-18", 0, match=0), "not-now")
        self.assertIsNone(self.try_move(bruno, "22-18", 0))

    def test_an_illegal_move_changes_nothing(self):
        anna, bruno = players = self.pair()
        play(players, DRAUGHTS[:3])
        for move in "9-13", "14-18", "99-1", "", "d1d2", "%s%n", "\x1f\x7f", "é" * 31:
            self.assertEqual(self.try_move(bruno, move, 3), "illegal-move", move)
        self.assertEqual(anna.sync(), [])
        play(players, DRAUGHTS[3:5])
        self.assertEqual(anna.moves, DRAUGHTS[:5])

    def test_a_move_is_kept_in_full_notation(self):
        anna, _ = players = self.pair()
        play(players, [*DRAUGHTS[:24], "27:11"])
        self.assertEqual(anna.moves[-1], "27x20x11")

    def test_only_the_player_to_move_can(self):
        anna, bruno = self.pair()
        watcher, outsider = self.connect("Anna"), self.connect("Anna")
        watcher.enter("watch", room=anna.room["room"])

        for peer in bruno, watcher, outsider:
            self.assertEqual(peer.refusal("move", move="22-18", ply=0, **anna.place), "not-now")
        for kind in "resign", "offer-draw", "accept-draw", "ready":
            self.assertEqual(watcher.refusal(kind, **anna.place), "not-now")
        self.assertEqual(self.try_move(anna, "22-18", 2), "not-now")
        self.assertEqual(bruno.sync(), [])

    def test_a_repeated_move_is_acknowledged_and_not_played(self):
        anna, bruno = players = self.pair()
        play(players, DRAUGHTS[:2])
        anna.send("move", move=DRAUGHTS[0], ply=0, **anna.place)
        self.assertEqual([message["type"] for message in anna.sync()], ["room"])
        self.assertEqual(anna.moves, DRAUGHTS[:2])
        self.assertEqual(bruno.sync(), [])
        self.assertEqual(self.try_move(anna, "22-19", 0), "not-now")

    def test_a_draw_is_declined_and_then_agreed(self):
        anna, bruno = players = self.pair()
        self.assertEqual(bruno.refusal("accept-draw", **bruno.place), "not-now")
        anna.ask("offer-draw")
        bruno.wait_for_room(lambda room: room["seats"][0]["draw"])
        self.assertEqual(anna.refusal("accept-draw", **anna.place), "not-now")

        bruno.ask("decline-draw")
        anna.wait_for_room(lambda room: not room["seats"][0]["draw"])
        self.assertEqual(anna.refusal("offer-draw", **anna.place), "not-now")

        play(players, DRAUGHTS[:1])
        self.assertIsNone(anna.refusal("offer-draw", **anna.place))
        bruno.ask("accept-draw")
        self.assertEqual(ending(anna), ("1/2-1/2", "agreement"))

    def test_the_clock_starts_after_the_first_move_and_runs_out(self):
        anna, bruno = players = self.pair(clock=clock(1))
        self.assertFalse(anna.room["running"])
        play(players, DRAUGHTS[:1])
        self.assertTrue(anna.room["running"])

        self.assertEqual(ending(bruno), ("1-0", "time"))
        self.assertEqual([seat["clock"] for seat in bruno.room["seats"]], [1000, 0])
        self.assertEqual(self.try_move(bruno, DRAUGHTS[1], 1), "not-now")

    def test_a_move_earns_the_increment(self):
        anna, _ = players = self.pair(clock=clock(600, 600))
        play(players, DRAUGHTS[:2])
        self.assertIn(anna.room["seats"][1]["clock"], range(600001, 1200001))

    def test_to_leave_is_to_resign_and_give_up_the_seat(self):
        anna, bruno = self.pair("queen-knight")
        anna.send("leave")
        self.assertEqual(ending(bruno), ("0-1", "resignation"))
        self.assertEqual(bruno.room["seats"][0]["presence"], "left")
        self.assertEqual(bruno.refusal("ready", **bruno.place), "not-now")
        self.assertEqual(self.connect(token=anna.token).receive()["code"], "no-seat")

        bruno.send("leave")
        bruno.expect("left")
        self.assertEqual(bruno.refusal("watch", room=bruno.room["room"]), "no-room")
        self.assertEqual(anna.enter("quick", game="italian")["rounds"], [])

    def test_a_watcher_stays_after_the_players_leave(self):
        players = self.pair()
        watcher = self.connect()
        watcher.enter("watch", room=players[0].room["room"])
        for player in players:
            self.assertIsNone(player.refusal("leave"))
        watcher.sync()
        self.assertEqual([seat["presence"] for seat in watcher.room["seats"]], ["left", "left"])
        self.assertIsNone(watcher.refusal("leave"))


class AbsenceTest(OnlineTest):
    def test_a_token_brings_a_player_back_and_the_other_is_told(self):
        self.serve()
        anna, bruno = players = self.pair()
        play(players, DRAUGHTS[:2])
        bruno.close()
        seat = anna.wait_for_room(lambda room: room["seats"][1]["presence"] == "away")["seats"][1]
        self.assertEqual((seat["grace"], anna.welcome["away"]), (120000, 120000))
        anna.move(DRAUGHTS[2])

        again = self.connect("Another Name", bruno.token)
        again.wait_for_room()
        self.assertEqual((again.seat, again.token, again.moves), (1, bruno.token, DRAUGHTS[:3]))
        seat = anna.wait_for_room(lambda room: room["seats"][1]["presence"] == "here")["seats"][1]
        self.assertEqual((seat["name"], seat["grace"]), ("Bruno", 0))
        play((anna, again), DRAUGHTS[3:5])

    def test_a_second_connection_replaces_the_first(self):
        self.serve()
        anna, bruno = self.pair()
        again = self.come_back(anna)
        self.assert_closed_with(anna, "replaced")
        self.wait_for_players(2)
        play((again, bruno), DRAUGHTS[:2])
        self.assertEqual(bruno.room["seats"][0]["presence"], "here")

    def test_a_wrong_token_gets_no_seat_and_may_stay(self):
        self.serve()
        _, bruno = self.pair()
        peer = self.connect("Anna", "0" * 64)
        self.assertEqual(peer.receive()["code"], "no-seat")
        self.assertEqual((peer.sync(), bruno.sync()), ([], []))

    def test_a_player_who_stays_away_loses_and_can_see_it_later(self):
        self.serve("--away-time=1")
        anna, bruno = self.pair("queen-knight")
        anna.close()
        self.assertEqual(ending(bruno), ("0-1", "absence"))
        self.assertEqual(self.server.status()["games"], 0)
        self.assertEqual(ending(self.come_back(anna)), ("0-1", "absence"))

    def test_an_invitation_lapses_when_its_player_stays_away(self):
        self.serve("--away-time=1")
        host = self.connect()
        code = host.enter("invite", game="italian")["code"]
        host.close()
        self.wait_for_players(0)

        # A game that is lost after as long an absence tells us when the time is up.
        anna, bruno = self.pair()
        anna.close()
        bruno.wait_for_result()
        self.assertEqual(self.connect().refusal("join", code=code), "wrong-code")
