# SPDX-License-Identifier: GPL-3.0-or-later
"""The history: what it says of each match, replaying, saving and deleting."""

from game_files import (
    QUEEN_WINS,
    click_labelled,
    format_chase,
    format_draughts,
    get_store,
    read_moves,
    save_as,
    wait_for_row,
    write,
)
from harness import App, WindowTest

ROBOT = {"BoardsRobot": "1", "BoardsRobotSide": "White"}
MATCHES = {
    "chase.pgn": format_chase(QUEEN_WINS, QUEEN_WINS, Date="2026.03.14", Time="09:30:00"),
    "won.pdn": format_draughts("1. 22-18 10-14 0-1", "won", Date="2026.03.13", **ROBOT),
    "left.pdn": format_draughts("1. 21-17 *", "left", Date="2026.03.12"),
}
RESTORE = "Restore Deleted Game"


def make_games(count: int) -> dict[str, str]:
    return {
        f"game-{n}.pdn": format_draughts("1. 21-17 *", f"game-{n}", Date=f"{2000 + n}.01.01")
        for n in range(count)
    }


class HistoryTest(WindowTest):
    def start_with_history(self, matches: dict[str, str]) -> App:
        app = self.start()
        for name, text in matches.items():
            write(get_store(app) / "history" / name, text)
        app.press("ctrl+h")
        app.wait_for_window("History")
        app.resize(360, 600)
        return app

    def wait_for_files(self, app: App, *names: str) -> None:
        folder = get_store(app) / "history"
        app.wait_until(lambda: {path.name for path in folder.iterdir()} == set(names), str(names))

    def test_a_finished_game_arrives(self) -> None:
        app = self.start()
        app.click("History")
        app.wait_for_focus(name="No Games Yet")

        self.assertEqual(app.run_again("--position=W:W22:B18"), 0)
        app.wait_for_focus("cell")
        app.type_move("22x13")
        app.wait_for_focus("button", "Play Again")
        app.press("alt+Left")
        wait_for_row(app, r"^Italian Draughts\. .*Robot.*You won")

    def test_rows_and_replay(self) -> None:
        self.overlook_leaks()
        app = self.start_with_history(MATCHES)
        wait_for_row(
            app,
            r"^Queen vs Knight\. Perfect Robot · 03/14/2026 09:30\. "
            r"Round 1: You won\nRound 2: The Robot won\. 6 of 6 stars",
        )

        app.press("Return")
        app.find("label", "Round 1 of 2")
        app.press("ctrl+End")
        app.wait_for_square("g6", "white queen")
        app.click("Next Round")
        app.find("label", "Round 2 of 2")
        app.wait_for_square("d1", "white queen")
        app.find("button", "Previous Round")

        app.press("alt+Left")
        wait_for_row(app, "^Queen vs Knight")
        app.press("Down")
        wait_for_row(app, r"03/13/2026.*You won\.$")
        app.press("Down")
        wait_for_row(app, r"Two Players.*Not finished\.$")

        app.press("ctrl+s")
        path, _ = save_as(app, "kept.pdn")
        self.assertEqual(read_moves(path), ["21-17"])

    def test_deleting_can_be_undone(self) -> None:
        app = self.start_with_history(MATCHES)
        wait_for_row(app, "^Queen vs Knight")
        app.press("Down")
        row = wait_for_row(app, "03/13/2026")
        app.click(next(row.search("button", "Delete")))
        self.wait_for_files(app, "chase.pgn", "left.pdn")
        wait_for_row(app, "Not finished")
        click_labelled(app, "Undo")
        self.wait_for_files(app, *MATCHES)

        wait_for_row(app, "")
        app.press("Delete", "Delete", "Delete")
        self.wait_for_files(app)
        app.wait_for_focus(name="No Games Yet")
        app.press("ctrl+z", "ctrl+z", "ctrl+z")
        self.wait_for_files(app, *MATCHES)
        wait_for_row(app, "")
        for name, text in MATCHES.items():
            self.assertEqual((get_store(app) / "history" / name).read_text(), text)

    def test_quickly_deleted_games_come_back_after_a_crash(self) -> None:
        app = self.start_with_history(make_games(8))
        wait_for_row(app, "")
        self.assertEqual(app.find_all("button", RESTORE), [])
        app.hold("Delete", 8)
        self.wait_for_files(app)
        app.kill()

        app.restart()
        app.press("ctrl+h")
        app.click(RESTORE)
        wait_for_row(app, "")
        app.hold("ctrl+z", 7)
        self.wait_for_files(app, *make_games(8))
        app.wait_for_absence("button", RESTORE)
        for name, text in make_games(8).items():
            self.assertEqual((get_store(app) / "history" / name).read_text(), text)

    def test_leaving_while_the_list_is_pulled_past_its_top(self) -> None:
        app = self.start_with_history(make_games(40))
        wait_for_row(app, "")
        # GTK lets it spring back 50 ms later, and needs it to be realized then.
        for _ in range(3):
            app.scroll(app.find("list", "History"), -3, then="ctrl+e")
            app.wait_for_window("Edit Position")
            app.press("alt+Left")
            wait_for_row(app, "")

    def test_a_new_game_is_of_the_kind_that_was_last_played(self) -> None:
        app = self.prepare("--game=italian")
        text = format_chase("1. Qd2 Nf7 *")
        chase = write(get_store(app) / "queen-knight.pgn", text)
        app.start()
        app.wait_for_focus("cell")
        app.press("ctrl+h")
        app.wait_for_window("History")

        app.press("ctrl+n")
        app.wait_for_focus("cell")
        self.assertEqual(app.wait_for_window().name, "Italian Draughts")
        app.quit()
        self.assertEqual(chase.read_text(), text)
        self.assertEqual(list(get_store(app).glob("history/*.pgn")), [])

    def test_a_damaged_entry_opens_as_far_as_it_goes(self) -> None:
        app = self.start_with_history({"<b>&.pdn": format_draughts("1. 22-18 10-19 *")})
        wait_for_row(app, r"^<b>&\.pdn\. .*damaged")
        app.press("Return")
        app.wait_for_speech("Line 5, column 10: ")
        app.press("ctrl+End")
        app.wait_for_square("18", "white man")

    def test_the_wheel_turns_while_the_rows_change(self) -> None:
        app = self.prepare()
        history = get_store(app) / "history"
        for number in range(30):
            write(history / f"{number}.pdn", format_draughts("1. 21-17 *", str(number)))
        app.start()
        app.press("ctrl+h")
        wait_for_row(app, "Not finished")
        app.scroll(app.find("list", "History"), 1)

        for button in 4, 5, 4, 5, 4, 5:
            wheel = "click", "--delay", 2, "--repeat", 40, button
            app.desktop.run("xdotool", "key", "Delete", *wheel)
        app.wait_until(lambda: len(list(history.iterdir())) == 24, "six games to go")
        app.check_log()
