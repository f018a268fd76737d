# SPDX-License-Identifier: GPL-3.0-or-later
"""What the move list shows of an annotated game, and choosing its moves by pointer."""

import re

from game_files import paste, write
from harness import App, WindowTest, screen

GAME = """[FEN "B:W21,22,23:B9,10"]
{White holds on. [%csl G22]}
17... 10-14 $2 {[%clk 0:09:58] Too hasty.} (17... 10-13! {Better.} 18. 21-17 $15)
18. 22-19!? {[%eval 0.2]} 9-13 * 19. 19x10 $18 *
"""
TOP_MARGIN = 8
ROW_HEIGHT = 23


def click_row(app: App, row: int, x: int) -> None:
    place = screen.locate(app.find(name="Move List"), app.options.scale)
    y = TOP_MARGIN + row * ROW_HEIGHT + ROW_HEIGHT // 2
    app.desktop.run("xdotool", "mousemove", place.x + x, place.y + y, "click", 1)


class MoveListTest(WindowTest):
    def test_comments_are_plain_and_lead_to_their_moves(self) -> None:
        self.overlook_leaks()
        app = self.prepare("game.pdn")
        write(app.home.path / "game.pdn", GAME)
        app.start()
        app.wait_for_focus("cell")
        moves = app.find("text", "Moves")
        self.assertEqual(
            moves.text.replace("\xa0", " "),
            "White holds on.\n17.\t…\t10-14?\nToo hasty.\n(17… 10-13! Better. 18. 21-17 =+)\n"
            "18.\t22-19!?\t9-13*\n19.\t19x10 +−",
        )

        click_row(app, 2, 50)
        app.wait_for_square("14", "black man")
        app.wait_for_speech(re.compile("Too hasty"))
        click_row(app, 0, 50)
        app.wait_for_square("10", "black man")

        # A move number, and then the space at the end of a row
        click_row(app, 4, 20)
        app.wait_for_square("19", "white man")
        app.wait_for_square("9", "black man")
        click_row(app, 1, moves.extents.width - 5)
        app.wait_for_square("22", "white man")
        app.wait_for_square("14", "black man")
        self.assertNotIn("[%", " ".join(app.spoken))

        paste(app, "Posizione: Bianco pedine 21,22,27 - Nero pedine 5,10,11")
        app.wait_for_text(re.compile("like W:W21,22,K30:B1,K9"))

    def test_a_game_opens_with_its_moves_in_view_without_animations(self) -> None:
        app = self.start(no_animations_because="they hide a wrong first scroll")
        app.run_again(write(app.home.path / "game.pdn", GAME))
        moves = app.find("text", "Moves")
        app.wait_until(lambda: moves.extents.height > 0, "the list to be laid out")
        click_row(app, 2, 50)
        app.wait_for_speech(re.compile("Too hasty"))
