# SPDX-License-Identifier: GPL-3.0-or-later
"""A teacher's window hands homework to a pupil's, and follows the results."""

from game_files import format_game, write
from online import OnlineTest
from tabbing import push

HOMEWORK = format_game("1. 22x13 *", BoardsHomework="Forks", FEN="W:W22:B18")


class OnlineHomeworkTest(OnlineTest):
    def test_the_teacher_sees_the_stars_that_the_pupil_sends(self):
        self.overlook_leaks()
        teacher = self.start_player("Teacher")
        address = teacher.host()
        teacher.run_again(write(teacher.home.path / "forks.pdn", HOMEWORK))
        teacher.wait_for_focus("button", "Puzzle 1")
        push(teacher, "Hand Out to the Room")
        teacher.wait_for_speech("Everybody in the room has this homework.")
        teacher.wait_for_focus("button", "Results")
        self.assertEqual(teacher.find_all("button", "Hand Out to the Room"), [])
        teacher.press("Return")
        teacher.wait_for_text("No pupil has this homework yet.")

        ana = self.start_player("Ana")
        ana.join(address)
        push(ana, "Open Homework")
        ana.wait_for_text("Your teacher will see your name and your stars for this homework.")
        ana.press("alt+s")
        ana.wait_for_focus("button", "Puzzle 1")
        teacher.find("cell", "Ana, Puzzle 1, no stars sent")

        ana.press("Return")
        ana.wait_for_focus("cell")
        ana.type_move("22x13")
        ana.wait_for_focus("button", "Done")
        teacher.find("cell", "Ana, Puzzle 1, 3 of 3 stars")
        teacher.find("label", "Finished: 1 of 1")

        ana.press("Return")
        ana.wait_for_focus("button", "Puzzle 1")
        push(ana, "Stop Sending")
        ana.wait_for_speech("Your stars are not being sent to your teacher.")
        ana.wait_for_focus("button", "Puzzle 1")
