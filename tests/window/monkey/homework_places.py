# SPDX-License-Identifier: GPL-3.0-or-later
"""The routes to the pages of homework."""

import re

from game_files import format_game, write
from harness.words import in_any_language

from .pilot import Pilot, Route

BLOCK = format_game("1. 15-11 3-6 2. 11x2 *", BoardsHomework="Forks", FEN="W:W15:B3")
# The Robot thinks about each of these, and finds no puzzle.
SLOW = format_game("*", BoardsHomework="Slow", FEN="W:W21-31:B2-12") * 2000


def homework(pilot: Pilot) -> None:
    write(pilot.app.home.path / "homework.pdn", BLOCK)
    pilot.run_again("homework.pdn")
    pilot.expect_title("Forks")


def homework_list(pilot: Pilot) -> None:
    homework(pilot)
    pilot.press("ctrl+j")
    pilot.expect_title(in_any_language("Homework"))
    pilot.expect_widget("button", "Forks")


def homework_puzzle(pilot: Pilot) -> None:
    homework(pilot)
    pilot.press("Return")
    pilot.expect_focus("cell")


def homework_import(pilot: Pilot) -> None:
    write(pilot.app.home.path / "slow-homework.pdn", SLOW)
    pilot.run_again("slow-homework.pdn")
    pilot.expect_widget("progress bar", in_any_language("Finding the solutions…"))


def results(pilot: Pilot) -> None:
    homework(pilot)
    pilot.push(in_any_language("Results"))
    pilot.expect_title(in_any_language("Results"))


def new_homework(pilot: Pilot) -> None:
    pilot.press("ctrl+j")
    pilot.expect_title(in_any_language("Homework"))
    pilot.push(in_any_language("New Homework"))
    pilot.expect_title(in_any_language("Untitled Homework"))


def lesson_choice(pilot: Pilot) -> None:
    new_homework(pilot)
    pilot.push(in_any_language("Add Lessons or Puzzles"))
    pilot.expect_widget("menu item", in_any_language("Lessons")).activate()
    pilot.expect_title(in_any_language("Choose Lessons"))


def solution(pilot: Pilot) -> None:
    pilot.press("ctrl+e")
    pilot.expect_title(in_any_language("Edit Position"))
    pilot.push(in_any_language("Make a Puzzle"))
    pilot.expect_title(in_any_language("Enter the Solution"))


def own_homework(pilot: Pilot) -> None:
    lesson_choice(pilot)
    pilot.expect_focus("check box")
    pilot.press("space", "alt+Left")
    pilot.expect_widget("button", re.compile(": "))


PAGES: list[Route] = [homework, homework_list, homework_puzzle, homework_import, results]
PAGES += [lesson_choice, solution]
DETAILS: list[Route] = [new_homework, own_homework]
