# SPDX-License-Identifier: GPL-3.0-or-later
"""Nothing is lost: not by a crash, a new game, a bad disk or a second launch."""

import random
import re
import time

from game_files import (
    QUEEN_WINS,
    format_chase,
    format_draughts,
    get_store,
    read_moves,
    wait_for_row,
    write,
)
from harness import App, WindowTest
from harness.screen import get_active_window

MOVES = (
    "21-17 12-15 23-19 11-14 19x12 8x15 28-23 14-18 22x13 9x18 23-20 10-14 20x11 6x15 17-13 3-6"
).split()
SEED = 4
KILLS = 5
LONGEST_PAUSE = 0.03


def get_landing(ply: int) -> tuple[str, str]:
    """Returns the square that a move ends on, and what stands there then."""
    return re.split("[-x]", MOVES[ply])[-1], "black" if ply % 2 else "white"


class SavingTest(WindowTest):
    def resume(self, game: str, saves: dict[str, str]) -> App:
        app = self.prepare(f"--game={game}")
        for name, text in saves.items():
            write(get_store(app) / name, text)
        app.start()
        app.wait_for_focus("cell")
        return app

    def play(self, app: App, ply: int) -> None:
        app.type_move(MOVES[ply])
        app.wait_for_square(*get_landing(ply))

    def test_every_shown_move_outlives_a_kill(self) -> None:
        chance = random.Random(SEED)
        app = self.resume("italian", {"italian.pdn": format_draughts(f"1. {MOVES[0]} *")})
        saved = 1

        for _ in range(KILLS):
            last = saved + chance.randint(0, 2)
            for ply in range(saved, last):
                self.play(app, ply)

            square, side = get_landing(last)
            cell = app.square(square)
            app.type_move(MOVES[last])
            time.sleep(chance.uniform(0, LONGEST_PAUSE))
            shown = last + (chance.random() < 0.5 and side in cell.name)
            app.kill()

            moves = read_moves(get_store(app) / "italian.pdn")
            saved = len(moves)
            self.assertEqual(moves, MOVES[:saved])
            self.assertGreaterEqual(saved, shown)

            app.restart("--game=italian")
            app.wait_for_focus("cell")
            app.wait_for_square(*get_landing(saved - 1))

    def test_each_game_resumes_with_all_that_it_had(self) -> None:
        clocks = {"BoardsWhiteClock": "250000", "BoardsBlackClock": "400000"}
        saves = {
            "queen-knight.pgn": format_chase(QUEEN_WINS, "1. Qd2 *"),
            "italian.pdn": format_draughts("1. 21-17 *", TimeControl="600+0", **clocks),
        }
        app = self.resume("queen-knight", saves)
        chase = get_store(app) / "queen-knight.pgn"
        app.press("h")
        app.wait_until(lambda: '[BoardsHelped "1"]' in chase.read_text(), "the hint to be saved")

        self.assertEqual(app.run_again("--game=italian"), 0)
        app.wait_for_window("Italian Draughts")
        self.play(app, 1)
        app.kill()

        app.restart("--game=italian")
        app.find("label", "Two Players")
        app.find("label", re.compile(r"^[56]:\d\d$"))
        app.find("label", re.compile(r"^[34]:\d\d$"))
        app.press("ctrl+z")
        app.wait_for_square("12", "black man")
        app.wait_for_square("17", "white man")

        self.assertEqual(app.run_again("--game=queen-knight"), 0)
        app.find("label", "Round 2 of 2 · Perfect Robot")
        app.type_move("d3")
        app.wait_for_text("Total: 4 of 6 stars")
        app.wait_for_text("A match sets no record if you undo a move or take a hint.")

    def test_a_new_game_keeps_the_old_one_in_the_history(self) -> None:
        app = self.resume("italian", {"italian.pdn": format_draughts("1. 21-17 *")})
        self.play(app, 1)
        app.press("ctrl+n")
        app.wait_for_square("17", "empty")
        app.press("ctrl+h")
        wait_for_row(app, "Two Players.*Not finished")
        (kept,) = (get_store(app) / "history").iterdir()
        self.assertEqual(read_moves(kept), MOVES[:2])

    def test_play_goes_on_where_nothing_can_be_written(self) -> None:
        app = self.prepare(settings={"opponents": "{'queen-knight': 'person'}"})
        # Unlike a folder's permissions, a file in its place stops the superuser too.
        write(get_store(app), "")
        app.start()
        app.press("ctrl+n")
        app.wait_for_focus("cell")

        for square, piece in ("d2", "white queen"), ("f7", "black knight"), ("d5", "white queen"):
            app.type_move(square)
            app.wait_for_square(square, piece)

        app.wait_for_speech("d5")
        self.assertEqual(" ".join(app.spoken).count("You can go on playing."), 1)

    def test_a_damaged_save_is_set_aside(self) -> None:
        damaged = format_draughts("1. 21-17 12-")
        app = self.resume("queen-knight", {"italian.pdn": damaged})
        app.wait_for_speech("This saved game is damaged.")
        self.assertEqual(app.run_again("--game=italian"), 0)
        app.wait_for_window("Italian Draughts")
        self.play(app, 0)

        (kept,) = get_store(app).glob("*/italian-*.pdn")
        self.assertEqual(kept.read_text(), damaged)
        app.wait_for_speech(kept.name)
        self.assertEqual(read_moves(get_store(app) / "italian.pdn")[0], MOVES[0])

    def test_two_programs_that_share_a_home_lose_no_move(self) -> None:
        self.overlook_leaks()
        first = self.resume("italian", {"italian.pdn": format_draughts(f"1. {MOVES[0]} *")})
        env = first.desktop.start_session() | {"XDG_DATA_HOME": str(first.home.data_dir)}
        second = self.start("--game=italian", env=env)
        second.wait_for_focus("cell")
        for ply in range(1, 13):
            self.play(second, ply)
        second.quit()

        first.wait_for_focus("cell")
        first.type_move("9-13")
        first.wait_for_square("13", "black man")
        first.quit()

        store = get_store(first)
        self.assertEqual(read_moves(store / "italian.pdn"), [MOVES[0], "9-13"])
        self.assertEqual([read_moves(path) for path in store.glob("history/*")], [MOVES[:13]])

    def test_a_second_launch_raises_the_first_window(self) -> None:
        app = self.start("--game=italian")
        window = get_active_window()
        app.desktop.run("xdotool", "windowminimize", "--sync", window)
        app.wait_until(lambda: get_active_window() != window, "the window to go")

        self.assertEqual(app.run_again(), 0)
        app.wait_until(lambda: get_active_window() == window, "the window to come back")
        self.assertEqual([frame.name for frame in app.root.children], ["Italian Draughts"])
