# SPDX-License-Identifier: GPL-3.0-or-later
"""boards-server --tournament, and the Robots that play in it.

BOARDS_TEST_ROBOTS sets how many play through the crashes.
"""

import os
import random
import signal
import sqlite3
import time
from contextlib import closing

from online_case import OnlineTest, wait_until

N_ROBOTS = int(os.environ.get("BOARDS_TEST_ROBOTS", "4"))


class UnattendedTest(OnlineTest):
    def launch_entrant(self):
        return self.launch_robot(self.server.url, "--tournament")

    def wait_for_entrants(self, count):
        wait_until(lambda: len(self.server.standings()) == count, f"{count} entrants")

    def play_through_crashes(self, game, n_rounds, *flags):
        chance = random.Random(16)
        self.serve(f"--entrants={N_ROBOTS}", f"--game={game}", *flags)
        robots = [self.launch_entrant() for _ in range(N_ROBOTS)]
        self.wait_for_entrants(N_ROBOTS)
        n_games = n_rounds * (N_ROBOTS // 2)

        def count_games():
            return sum(row["games"] for row in self.server.standings()) // 2

        # Each crash comes a little after so many results, while other games go on.
        for goal in range(0, n_games, max(2, N_ROBOTS // 3)):
            wait_until(lambda: count_games() >= goal, f"{goal} results")
            time.sleep(chance.uniform(0, 0.2))
            before = count_games()
            self.server.restart()
            self.assertGreaterEqual(count_games(), before)

        outputs = [self.finish(robot, 0)[0].split() for robot in robots]
        games = self.check_games(game)
        self.assertEqual(count_games(), n_games)
        self.assertEqual(sum(row["points"] for row in self.server.standings()), 2 * n_games)
        self.assertEqual(len({frozenset((g["White"], g["Black"])) for g in games}), n_games)
        self.assertEqual([g for g in games if "Termination" in g or "BoardsEnding" in g], [])
        self.assertEqual(sum(map(len, outputs)), 2 * sum(int(g["plies"]) + 1 for g in games))

    def test_a_round_robin_of_queen_knight_goes_on_through_kill_9(self):
        self.play_through_crashes("queen-knight", N_ROBOTS - 1, "--tournament=round-robin")

    def test_a_swiss_of_draughts_goes_on_through_kill_9(self):
        n_rounds = N_ROBOTS.bit_length() - 2
        self.play_through_crashes("italian", n_rounds, "--tournament=swiss", f"--rounds={n_rounds}")

    def test_absent_and_idle_entrants_do_not_stall_it(self):
        self.serve("--tournament=swiss", "--rounds=1", "--entrants=4", "--away-time=1",
                   "--idle-time=1")
        absent = self.member("Absent")
        absent.do("enter")
        absent.close()
        idlers = [self.member("Idle") for _ in range(3)]
        for idler in idlers:
            idler.do("enter")
        self.assertEqual(self.member("Late").refusal("enter"), "tournament-full")

        idlers[0].do("follow", topic="tournament")
        idlers[0].wait_for("tournament", lambda message: message["tournament"]["finished"])
        self.assertEqual([game["Termination"] for game in self.check_games()], ["abandoned"] * 2)

    def test_a_robot_that_is_killed_comes_back_and_one_that_is_stopped_withdraws(self):
        self.serve("--tournament=swiss", "--entrants=2")
        robot = self.launch_entrant()
        self.wait_for_entrants(1)
        robot.kill()
        self.wait_for_players(0)
        rival = self.member("Rival")
        rival.do("enter")
        rival.wait_for_start()

        robot = self.launch_entrant()
        rival.wait_for_room(lambda room: room["seats"][1 - rival.seat]["presence"] == "here")
        self.assertIn("no place", self.finish(self.launch_entrant(), 1)[1])
        robot.send_signal(signal.SIGINT)
        self.finish(robot, 1)
        self.assertEqual([(row["name"], row["points"]) for row in self.server.standings()],
                         [("Rival", 2), ("Robot", 0)])

    def test_a_robot_needs_a_tournament(self):
        self.serve()
        self.assertIn("no tournament", self.finish(self.launch_entrant(), 1)[1])

    def test_another_tournament_in_the_folder_is_left_alone(self):
        self.serve("--tournament=swiss", "--entrants=4", data=self.folder).stop()
        self.assert_server_fails(1, "another tournament", "--tournament=swiss", "--entrants=5",
                                 f"--data={self.folder}")

    def test_a_tournament_that_cannot_be_read_is_left_alone(self):
        flags = "--tournament=swiss", "--entrants=4"
        self.serve(*flags, data=self.folder).stop()
        with closing(sqlite3.connect(self.folder / "games.db")) as database, database:
            database.execute("UPDATE documents SET text = replace(text, 'italian', 'russian')")
        self.assert_server_fails(1, "cannot be read", *flags, f"--data={self.folder}")

    def test_the_same_command_carries_on_what_an_organizer_held_instead(self):
        teacher = self.serve_club("--tournament=swiss", "--entrants=4")
        teacher.do("hold", game="queen-knight", system="round-robin")
        teacher.do("enter-name", name="Ugo")
        self.server.restart()
        self.assertEqual([row["name"] for row in self.server.standings()], ["Ugo"])
        self.assertIn("--tournament is ignored", self.server.log)

    def test_bad_usage(self):
        for words, flags in [
            ("Give --tournament", ["--tournament=knockout", "--entrants=4"]),
            ("Give --tournament", ["--entrants=4"]),
            ("--entrants must be a number from 2 to 128", ["--tournament=swiss"]),
            ("--entrants must", ["--tournament=swiss", "--entrants=129"]),
            ("--rounds must", ["--tournament=swiss", "--entrants=4", "--rounds=0"]),
            ("only for a Swiss", ["--tournament=round-robin", "--entrants=4", "--rounds=2"]),
            ("chess", ["--tournament=swiss", "--entrants=4", "--game=chess"]),
            ("Only this computer", ["--announce=Club"]),
        ]:
            with self.subTest(flags):
                self.assert_server_fails(2, words, *flags)
