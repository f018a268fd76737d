# SPDX-License-Identifier: GPL-3.0-or-later
"""The user's side is at the bottom in a game of one round. Where sides swap, White always is."""

from game_files import QUEEN_WINS, format_chase, format_draughts, get_store, wait_for_row, write
from harness import App, WindowTest
from harness.app import get_square

# The square at the top left
BLACK_BELOW, WHITE_BELOW, QUEEN_BELOW = "32", "1", "a8"
AS_BLACK = {"BoardsRobot": "1", "BoardsRobotSide": "White"}
AS_WHITE = {"BoardsRobot": "1", "BoardsRobotSide": "Black"}
ONLINE_AS_BLACK = {"BoardsOnlineSide": "Black", "White": "Ana", "Black": "Ion"}


class OrientationTest(WindowTest):
    def check(self, app: App, where: str, button: str, corner: str) -> None:
        """Waits for a button that tells the page from the one before."""
        app.find(None, button)
        with self.subTest(where):
            self.assertEqual(get_square(app.cells()[0]), corner)

    def check_stored(self, name: str, text: str, corner: str) -> None:
        app = self.prepare()
        path = write(get_store(app) / "history" / name, text)
        app.start()
        app.press("ctrl+h")
        wait_for_row(app, "")
        app.press("Return")
        self.check(app, "replay", "Analysis", corner)
        app.press("v")
        app.find(name="Game Review")
        self.check(app, "review of the replay", "Analysis", corner)

        app.restart(write(app.home.path / name, path.read_text()))
        self.check(app, "file", "Analysis", corner)

    def test_play_and_review_as_black(self) -> None:
        app = self.prepare("--game=italian")
        write(get_store(app) / "italian.pdn", format_draughts("1. 22-18 *", **AS_BLACK))
        app.start()
        self.check(app, "play", "Resign", BLACK_BELOW)
        app.click("Resign")
        app.wait_for_focus("button", "Play On")
        app.press("alt+r")
        app.click("Find Mistakes")
        self.check(app, "review", "Analysis", BLACK_BELOW)

    def test_a_stored_game_as_black(self) -> None:
        self.check_stored("a.pdn", format_draughts("1. 22-18 0-1", **AS_BLACK), BLACK_BELOW)

    def test_a_stored_game_as_white(self) -> None:
        self.check_stored("a.pdn", format_draughts("1. 22-18 0-1", **AS_WHITE), WHITE_BELOW)

    def test_a_stored_online_game_as_black(self) -> None:
        self.check_stored("a.pdn", format_draughts("1. 22-18 0-1", **ONLINE_AS_BLACK), BLACK_BELOW)

    def test_the_board_is_never_turned_where_sides_swap(self) -> None:
        app = self.prepare("--game=queen-knight")
        write(get_store(app) / "queen-knight.pgn", format_chase(QUEEN_WINS, "1. Qd2 *"))
        app.start()
        self.check(app, "play", "Hint", QUEEN_BELOW)
        app.type_move("d3")
        app.click("Find Mistakes")
        self.check(app, "review", "Analysis", QUEEN_BELOW)

        app.press("ctrl+h")
        wait_for_row(app, "^Queen vs Knight")
        app.press("Return")
        app.click("Next Round")
        self.check(app, "replay", "Previous Round", QUEEN_BELOW)

        app.restart(*get_store(app).glob("history/*.pgn"))
        wait_for_row(app, r"^1\. ")
        app.press("Down", "Return")
        self.check(app, "file", "Analysis", QUEEN_BELOW)
