# SPDX-License-Identifier: GPL-3.0-or-later
"""What the server keeps, and what it does when it cannot."""

import contextlib
import hashlib
import random
import resource
import sqlite3
import time
from pathlib import Path

from known_games import DRAUGHTS, QUEEN_WINS
from online_case import OnlineTest, clock, play, wait_until
from peer import moves_of

SAVED = Path(__file__).parent / "saved"


def query(folder, sql, *values):
    with contextlib.closing(sqlite3.connect(folder / "games.db")) as database, database:
        return database.execute(sql, values).fetchall()


class CrashTest(OnlineTest):
    def test_no_acknowledged_move_is_lost_to_kill_9(self):
        chance = random.Random(20260314)
        self.serve()
        games = [self.pair(clock=clock(3600)) for _ in range(5)]

        for _ in range(12):
            for players in games:
                ply = len(players[0].moves)
                play(players, DRAUGHTS[ply:ply + chance.randrange(6)])

            # The kill falls before, among or after the writes of these.
            sent = [len(players[0].moves) for players in games]
            for players, ply in zip(games, sent):
                players[ply % 2].send("move", ply=ply, move=DRAUGHTS[ply], match=0, round=0)
            time.sleep(chance.choice([0, 0, 0.0003, 0.001, 0.003]))
            self.server.restart()

            for i, (players, ply) in enumerate(zip(games, sent)):
                for player in players:
                    player.read_to_end()
                games[i] = again = tuple(self.come_back(player) for player in players)
                self.assertGreaterEqual(len(again[0].moves), max(len(p.moves) for p in players))
                self.assertIn(again[0].moves, (DRAUGHTS[:ply], DRAUGHTS[:ply + 1]))

                again[ply % 2].send("move", ply=ply, move=DRAUGHTS[ply], match=0, round=0)
                for player in again[ply % 2], again[1 - ply % 2]:
                    player.sync()
                    self.assertEqual(player.moves, DRAUGHTS[:ply + 1])

    def test_a_draw_by_repetition_counts_positions_from_before_a_restart(self):
        self.serve()
        players = self.pair()
        play(players, DRAUGHTS[:-1])
        self.server.restart()
        players = tuple(map(self.come_back, players))
        play(players, DRAUGHTS[-1:])
        self.assertEqual(players[0].room["rounds"][0]["ending"], "repetition")

    def test_a_clock_waits_for_its_player_after_a_restart(self):
        self.serve()
        anna, bruno = players = self.pair(clock=clock(600))
        play(players, DRAUGHTS[:3])
        clocks = [seat["clock"] for seat in anna.room["seats"]]
        self.server.stop()
        self.server.restart()

        self.assertFalse(self.come_back(anna).room["running"])
        room = self.come_back(bruno).room
        self.assertTrue(room["running"])
        self.assertEqual([seat["clock"] for seat in room["seats"]], clocks)

    def test_both_lose_if_neither_comes_back_and_that_is_stored(self):
        self.serve("--away-time=1")
        anna, _ = self.pair()
        self.server.restart()
        wait_until(lambda: query(self.server.data, "SELECT 1 FROM rooms WHERE state LIKE '%0-0%'"),
                   "the result to be stored")
        self.assertEqual(self.come_back(anna).room["rounds"],
                         [{"moves": "", "result": "0-0", "ending": "absence"}])


class FailureTest(OnlineTest):
    def limit_files(self, size):
        resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE,
                         (size, resource.RLIM_INFINITY))

    def assert_move_is_not_acknowledged(self, players, watcher):
        players[0].send("move", ply=2, move=DRAUGHTS[2], match=0, round=0)
        for peer in *players, watcher:
            self.assert_closed_with(peer, "storage")
            self.assertEqual(peer.moves, DRAUGHTS[:2])
        self.assertIn("cannot keep its games", self.server.log)

    def assert_game_goes_on(self, players):
        players = tuple(map(self.come_back, players))
        self.assertEqual(players[0].moves, DRAUGHTS[:2])
        play(players, DRAUGHTS[2:4])
        self.server.restart()
        self.assertEqual(self.come_back(players[0]).moves, DRAUGHTS[:4])

    def begin(self):
        self.serve()
        players = self.pair()
        play(players, DRAUGHTS[:2])
        watcher = self.connect()
        watcher.enter("watch", room=players[0].room["room"])
        return players, watcher

    def test_a_full_disk_acknowledges_nothing_and_the_game_goes_on_later(self):
        players, watcher = self.begin()
        self.limit_files((self.server.data / "games.db-wal").stat().st_size + 100)
        self.assert_move_is_not_acknowledged(players, watcher)

        self.assert_hello_refused("storage", players[0].token)
        self.limit_files(resource.RLIM_INFINITY)
        self.assert_game_goes_on(players)

    def test_a_locked_database_does_the_same(self):
        players, watcher = self.begin()
        with contextlib.closing(sqlite3.connect(self.server.data / "games.db")) as database:
            database.execute("BEGIN IMMEDIATE")
            self.assert_move_is_not_acknowledged(players, watcher)
        self.assert_game_goes_on(players)

    def test_the_games_are_still_counted_after_a_failure(self):
        players, watcher = self.begin()
        self.limit_files((self.server.data / "games.db-wal").stat().st_size)
        self.assert_move_is_not_acknowledged(players, watcher)
        self.assertEqual(self.server.status()["games"], 1)
        self.limit_files(resource.RLIM_INFINITY)


class FolderTest(OnlineTest):
    def make_database(self):
        self.serve(data=self.folder)
        players = self.pair()
        self.server.stop()
        return players

    def assert_left_alone(self, words):
        before = (self.folder / "games.db").read_bytes()
        self.assert_server_fails(1, words, f"--data={self.folder}")
        self.assertEqual((self.folder / "games.db").read_bytes(), before)

    def test_only_the_hash_of_a_token_is_stored(self):
        self.serve()
        players = self.pair()
        self.server.kill()
        stored = b"".join(path.read_bytes() for path in self.server.data.iterdir())
        self.assertEqual(self.server.data.stat().st_mode & 0o777, 0o700)

        self.server.restart()
        for player in players:
            digest = hashlib.sha256(player.token.encode()).hexdigest()
            self.assertIn(digest.encode(), stored)
            self.assertNotIn(player.token.encode(), stored)
            self.assertEqual(self.connect(token=digest).receive()["code"], "no-seat")

    def test_a_room_that_both_have_left_is_deleted(self):
        self.serve()
        for player in self.pair():
            self.assertEqual(query(self.server.data, "SELECT count(*) FROM rooms"), [(1,)])
            self.assertIsNone(player.refusal("leave"))
        self.assertEqual(query(self.server.data, "SELECT count(*) FROM rooms"), [(0,)])

    def test_a_finished_match_is_kept_for_a_week(self):
        self.serve()
        recent, old = self.pair()[0], self.pair()[0]
        for player in recent, old:
            self.assertIsNone(player.refusal("resign", **player.place))
        self.server.stop()
        for player, days in (recent, 6), (old, 8):
            query(self.server.data, "UPDATE rooms SET changed = changed - ? WHERE id = ?",
                  days * 86400, player.room["room"])

        self.server.restart()
        wait_until(lambda: len(query(self.server.data, "SELECT id FROM rooms")) == 1, "a deletion")
        self.assertEqual(self.come_back(recent).room["rounds"][0]["result"], "0-1")

    def test_the_oldest_of_more_than_10000_finished_matches_is_deleted(self):
        self.serve()
        oldest = self.pair()[0]
        self.assertIsNone(oldest.refusal("resign", **oldest.place))
        self.server.stop()
        query(self.server.data, """
            INSERT INTO rooms
            WITH RECURSIVE numbers (n) AS (VALUES (1) UNION SELECT n + 1 FROM numbers LIMIT 10000)
            SELECT printf('%0*x', length(id), n), NULL, NULL, changed + 1,
                   replace(state, id, printf('%0*x', length(id), n))
            FROM numbers, rooms""")
        self.assertEqual(query(self.server.data, "SELECT count(*) FROM rooms"), [(10001,)])

        self.server.restart()
        wait_until(lambda: (oldest.room["room"],) not in
                   query(self.server.data, "SELECT id FROM rooms"), "a deletion")
        self.assertEqual(query(self.server.data, "SELECT count(*) FROM rooms"), [(10000,)])

    def test_a_second_server_cannot_share_the_folder(self):
        self.serve()
        self.assert_server_fails(1, "Another server is using it.", f"--data={self.server.data}")
        play(self.pair(), DRAUGHTS[:1])

    def test_a_folder_that_cannot_be_made(self):
        (self.folder / "file").touch()
        self.assert_server_fails(1, "cannot keep its games", f"--data={self.folder}/file/data")

    def test_a_newer_database_is_left_alone(self):
        self.make_database()
        query(self.folder, "PRAGMA user_version = 3")
        self.assert_left_alone("It is from a newer version of Boards.")

    def test_another_programs_database_is_left_alone(self):
        query(self.folder, "CREATE TABLE rooms (name)")
        self.assert_left_alone("It belongs to another program.")

    def test_a_file_that_is_no_database_is_left_alone(self):
        (self.folder / "games.db").write_text("Shopping list\n" * 100)
        self.assert_left_alone("not a database")

    def test_a_damaged_database_is_left_alone(self):
        self.make_database()
        with (self.folder / "games.db").open("r+b") as file:
            file.seek(4096)
            file.write(b"\xff" * 4096)
        self.assert_left_alone("malformed")

    def test_a_damaged_index_is_left_alone(self):
        self.make_database()
        with (self.folder / "games.db").open("r+b") as file:
            file.seek(2 * 4096)
            file.write(b"\xff" * 4096)
        self.assert_left_alone("malformed")

    def test_a_damaged_database_keeps_its_log(self):
        self.serve(data=self.folder)
        self.pair()
        self.server.kill()
        log = (self.folder / "games.db-wal").read_bytes()
        (self.folder / "games.db").write_bytes(b"")
        self.assert_left_alone("malformed")
        self.assertEqual((self.folder / "games.db-wal").read_bytes(), log)

    def test_a_damaged_room_is_reported_and_harms_no_other(self):
        self.serve()
        sound = self.pair()[0]
        changes = [
            "state = 'rubbish'",
            """state = replace(state, '"moves":""', '"moves":"d1d2 d2d3"')""",
            """state = replace(state, '"result":"*"', '"result":"1-0"')""",
            """state = replace(state, '"result":"*"', '"result":"1-0","ending":"no-pieces"')""",
            f"""state = replace(state, id, '{sound.room["room"]}')""",
        ]
        damaged = [self.pair("queen-knight")[0] for _ in changes]
        self.server.stop()
        for player, change in zip(damaged, changes):
            query(self.server.data, f"UPDATE rooms SET {change} WHERE id = ?", player.room["room"])

        self.server.restart()
        for player in damaged:
            self.assertIn(f"Room {player.room['room']} cannot be read", self.server.log)
            self.assertEqual(self.connect(token=player.token).receive()["code"], "no-seat")
        self.come_back(sound).move("22-18")
        self.assertEqual(query(self.server.data, "SELECT count(*) FROM rooms"), [(6,)])


class ReleasedDatabaseTest(OnlineTest):
    """Every later release has to open these whole. Add a file for a new version, and edit none."""

    def seat(self, digit):
        peer = self.connect(token=digit * 64)
        peer.wait_for_room()
        return peer

    def test_version_1(self):
        with contextlib.closing(sqlite3.connect(self.folder / "games.db")) as database:
            database.executescript((SAVED / "version-1.sql").read_text("utf-8"))
        self.serve(data=self.folder)
        self.assertEqual(self.server.log, "")
        self.assertEqual(self.server.status()["games"], 2)

        anna = self.seat("1")
        self.assertEqual((anna.room["match"], anna.room["began"]), (2, 1798178019))
        self.assertEqual((anna.room["clock"], anna.moves), (clock(600, 5), DRAUGHTS[:5]))
        self.assertEqual([(s["name"], s["clock"], s["draw"]) for s in anna.room["seats"]],
                         [("Anna", 590000, True), ("Niccolò", 580000, False)])
        play((anna, self.seat("2")), DRAUGHTS[5:7])

        carla, dario = self.seat("3"), self.seat("4")
        self.assertEqual((moves_of(carla.room, 0), carla.moves), (QUEEN_WINS, ["d1d3"]))
        play((carla, dario), ["e5d3"])
        room = self.connect().enter("watch", code="BCD234")
        self.assertEqual([done["result"] for done in room["rounds"]], ["1-0", "0-1"])

        self.assertEqual(self.connect().enter("join", code="FGH567")["seats"][0]["name"], "Elena")
        self.assertEqual(self.seat("5").room["clock"], clock(300))

        fabio = self.seat("6")
        self.assertEqual(fabio.room["rounds"],
                         [{"moves": "22-18", "result": "1-0", "ending": "resignation"}])
        self.assertEqual(fabio.room["seats"][1]["presence"], "left")

        self.seat("7")
        room = self.connect().enter("quick", game="italian", clock=clock(60))
        self.assertEqual(room["seats"][0]["name"], "Ivo")

    def test_version_1_is_upgraded_once_and_then_keeps_a_tournament(self):
        with contextlib.closing(sqlite3.connect(self.folder / "games.db")) as database:
            database.executescript((SAVED / "version-1.sql").read_text("utf-8"))
        rooms = query(self.folder, "SELECT * FROM rooms")
        self.serve("--tournament=swiss", "--entrants=4", data=self.folder)
        self.assertEqual(query(self.folder, "PRAGMA user_version"), [(2,)])
        self.assertEqual(query(self.folder, "SELECT * FROM rooms"), rooms)

        self.assertIsNone(self.member("Ugo").refusal("enter"))
        self.server.restart()
        self.assertEqual([row["name"] for row in self.server.standings()], ["Ugo"])
        self.assertEqual(self.seat("1").moves, DRAUGHTS[:5])

    def test_version_2(self):
        with contextlib.closing(sqlite3.connect(self.folder / "games.db")) as database:
            database.executescript((SAVED / "version-2.sql").read_text("utf-8"))
        teacher = self.serve_club(f"--data={self.folder}")
        self.assertEqual(self.server.log, "")
        self.assert_hello_refused("closed")
        self.assert_hello_refused("removed", hello={"name": "Anna", "key": "1" * 64})

        bruno = self.member("Bruno", key="2" * 64)
        self.assertEqual(moves_of(bruno.wait_for_room()), ["22-18"])
        bruno.do("resign", **bruno.place)
        self.assertEqual({row["name"]: row["points"] for row in self.server.standings()},
                         {"Anna": 0, "Bruno": 0, "Carla": 2, "Dario": 2})
        self.assertEqual([game["plies"] for game in self.check_games()], ["1", "1"])
        self.assertEqual(bruno.look_at("homework")["title"], "Forks")
        self.assertEqual(teacher.look_at("results")["results"],
                         [{"person": bruno.person, "name": "Bruno", "stars": "30"}])
