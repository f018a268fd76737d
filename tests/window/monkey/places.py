# SPDX-License-Identifier: GPL-3.0-or-later
"""The route from home to each page and dialog. A route ends by seeing that it has arrived."""

import re

from game_files import write
from harness import screen
from harness.home import has_online
from harness.words import in_any_language

from . import homework_places, online_places, samples, tournament_places
from .pilot import Pilot, Route


def home(pilot: Pilot) -> None:
    pilot.expect_title(in_any_language("Boards"))


def chase(pilot: Pilot) -> None:
    pilot.run_again("--game=queen-knight")
    pilot.expect_title(in_any_language("Queen vs Knight"))


def draughts(pilot: Pilot) -> None:
    pilot.run_again("--game=italian")
    pilot.expect_title(in_any_language("Italian Draughts"))


def result(pilot: Pilot) -> None:
    pilot.run_again("--position=W:W22:B18")
    pilot.expect_focus("cell")
    pilot.press("slash", *"22x13", "Return")
    pilot.expect_focus("button", in_any_language("Play Again"))


def study(pilot: Pilot) -> None:
    pilot.run_again("game.pdn")
    pilot.expect_title(samples.GAME_TITLE)


def review(pilot: Pilot) -> None:
    study(pilot)
    pilot.press("v")
    pilot.expect_widget(None, in_any_language("Game Review"))
    # Its end moves the controls below it.
    pilot.expect(lambda: not any(pilot.app.root.search("progress bar")), "the review to end")


def analysis(pilot: Pilot) -> None:
    study(pilot)
    pilot.press("a")
    pilot.expect_widget("label", in_any_language("Best Lines", "Thinking… Depth %u"))


def collection(pilot: Pilot) -> None:
    # The monkey may have deleted its games.
    write(pilot.app.home.path / "collection.pdn", samples.COLLECTION)
    pilot.run_again("collection.pdn")
    pilot.expect_title("collection.pdn")


def explorer(pilot: Pilot) -> None:
    collection(pilot)
    pilot.expect_focus("list item", re.compile(r"1\. "))
    pilot.press("Return")
    pilot.expect_title("Player 0 – ?")
    pilot.press("e")
    pilot.expect_widget("button", re.compile("22-18: "))


def filters(pilot: Pilot) -> None:
    """With the bars of the conditions and of the selected games."""
    collection(pilot)
    pilot.press("ctrl+f", "Tab", "space", "Tab", "5", "Return")
    pilot.expect_focus("list item", re.compile(r"6\. "))
    pilot.press("space")
    pilot.expect_widget("button", in_any_language("Select None"))


def loading(pilot: Pilot) -> None:
    name = pilot.open_slow_file(samples.COLLECTION)
    pilot.expect_title(name)


def history(pilot: Pilot) -> None:
    pilot.press("ctrl+h")
    pilot.expect_title(in_any_language("History"))


def editor(pilot: Pilot) -> None:
    pilot.press("ctrl+e")
    pilot.expect_title(in_any_language("Edit Position"))


def puzzle_list(pilot: Pilot) -> None:
    pilot.push(in_any_language("Puzzles"))
    pilot.expect_title(in_any_language("Puzzles"))


def puzzle(pilot: Pilot) -> None:
    puzzle_list(pilot)
    pilot.press("Return")
    pilot.expect_title(in_any_language("Puzzle %u"))


def lesson(pilot: Pilot) -> None:
    help_window(pilot)
    pilot.push(in_any_language("Lesson: %s"))
    pilot.expect_focus("cell")


def course(pilot: Pilot) -> None:
    lesson(pilot)
    pilot.press("alt+Left")
    pilot.expect_title(in_any_language("Lessons"))


def endgame_list(pilot: Pilot) -> None:
    options(pilot)
    pilot.push(in_any_language("Endings"))
    pilot.expect_title(in_any_language("Endings"))


def endgame(pilot: Pilot) -> None:
    endgame_list(pilot)
    pilot.press("Return")
    pilot.expect_title(in_any_language("Two Kings Against One"))
    pilot.expect_focus("cell")


def players(pilot: Pilot) -> None:
    pilot.press("ctrl+u")
    pilot.expect_title(in_any_language("Who Is Playing?"))


def new_player(pilot: Pilot) -> None:
    players(pilot)
    pilot.push(in_any_language("Add a Player"))
    pilot.expect_title(in_any_language("New Player"))


def preferences(pilot: Pilot) -> None:
    pilot.press("ctrl+comma")
    pilot.expect_dialog(in_any_language("Preferences"))


def shortcuts(pilot: Pilot) -> None:
    pilot.press("ctrl+question")
    pilot.expect_dialog(in_any_language("Keyboard Shortcuts"))


def help_window(pilot: Pilot) -> None:
    pilot.press("F1")
    pilot.expect_dialog(in_any_language("How to Play"))


def tags_form(pilot: Pilot) -> None:
    study(pilot)
    pilot.press("ctrl+i")
    pilot.expect_dialog(in_any_language("Game Details"))


def home_after_a_game(pilot: Pilot) -> None:
    pilot.run_again("--position=W:W21-32:B1-12")
    pilot.expect_focus("cell")
    pilot.press("slash", *"22", "minus", *"18", "Return", "alt+Left")
    pilot.expect_focus("button", in_any_language("Continue"))


def main_menu(pilot: Pilot) -> None:
    draughts(pilot)
    pilot.press("F10")
    pilot.expect_focus("menu item")


def options(pilot: Pilot) -> None:
    """Only a narrow window keeps them behind a button."""
    home(pilot)
    button = in_any_language("Side, Clock and Opening")
    if pilot.app.find_all("check box", button):
        pilot.push(button, "check box")
    pilot.expect_widget("combo box", in_any_language("Clock", then=": "))


def clocks(pilot: Pilot) -> None:
    options(pilot)
    pilot.push(in_any_language("Clock", then=": "), "combo box")
    pilot.expect_focus("list item")


def timed_draughts(pilot: Pilot) -> None:
    clocks(pilot)
    pilot.press("End", "Return")
    pilot.expect_focus("combo box")
    pilot.press("ctrl+n")
    pilot.expect_widget("timer", re.compile(""))


def play_from_here(pilot: Pilot) -> None:
    study(pilot)
    pilot.push(in_any_language("Play From Here"))
    pilot.expect_focus("button", in_any_language("_Play"))


def numbered_opening(pilot: Pilot) -> None:
    options(pilot)
    for title in "Clock", "Opening":
        pilot.push(in_any_language(title, then=": "), "combo box")
        pilot.expect_focus("list item")
        pilot.press("End", "Return")
        pilot.expect_focus("combo box")
    pilot.expect_widget("spin button", in_any_language("Number"))


def play_a_round(pilot: Pilot, queen: str, move: str) -> None:
    pilot.run_again(f"--position=8/8/8/4n3/8/8/8/{queen} w - - 0 1")
    pilot.expect_focus("cell")
    pilot.press("slash", *move, "Return")
    pilot.expect_focus("button", in_any_language("Next Round"))


def mistakes(pilot: Pilot) -> None:
    play_a_round(pilot, "3Q4", "d3")
    pilot.push("Find Mistakes")
    pilot.expect_widget("button", in_any_language("Next Mistake"))


def rounds(pilot: Pilot) -> None:
    play_a_round(pilot, "4Q3", "e5")
    pilot.press("Return")
    pilot.expect_focus("button", in_any_language("Play Again"))
    pilot.push("Find Mistakes")
    pilot.expect_widget("radio button", in_any_language("Round %u"))


def game_details(pilot: Pilot) -> None:
    study(pilot)
    pilot.push(re.compile(samples.GAME_TITLE))


def projector(pilot: Pilot) -> None:
    study(pilot)
    pilot.press("F11")
    button = pilot.expect_widget("button", in_any_language("Leave Projector View"))
    pilot.expect(lambda: screen.locate(button, 1).y > 1000, "the window to fill the screen")


def file_problems(pilot: Pilot) -> None:
    pilot.run_again("faulty.pdn")
    pilot.expect_widget("button", in_any_language("Problems in the File"))
    # The toast that tells of them lies over the buttons of a narrow window.
    pilot.push(in_any_language("Close"))


def list_of_problems(pilot: Pilot) -> None:
    file_problems(pilot)
    pilot.push(in_any_language("Problems in the File"))
    pilot.expect(screen.list_popovers, "the list of problems")


def toast(pilot: Pilot) -> None:
    history(pilot)
    pilot.expect_focus("list item")
    pilot.press("Delete")
    pilot.expect_widget("button", in_any_language("Undo"))


def error(pilot: Pilot) -> None:
    pilot.run_again("letter.pdn")
    pilot.expect_focus("button", in_any_language("_OK"))


def question(pilot: Pilot) -> None:
    preferences(pilot)
    pilot.push(in_any_language("Reset Stars"))
    pilot.expect_dialog(in_any_language("Reset all stars?"))


def unsaved_work(pilot: Pilot) -> None:
    study(pilot)
    pilot.expect_focus("cell")
    pilot.press("slash", *"24", "minus", *"20", "Return", "alt+Left")
    pilot.expect_dialog(in_any_language("Save the Changes?"))


def about(pilot: Pilot) -> None:
    main_menu(pilot)
    pilot.press("Up")
    pilot.expect_focus("menu item", in_any_language("_About Boards"))
    pilot.press("Return")
    pilot.expect(pilot.list_dialogs, "About")
    pilot.expect_focus("button")


def solved_step(pilot: Pilot) -> None:
    chase(pilot)
    lesson(pilot)
    pilot.press("slash", *"d6", "Return")
    pilot.expect_focus("button", in_any_language("Next Step"))


def own_mistakes(pilot: Pilot) -> None:
    play_a_round(pilot, "3Q4", "d3")
    pilot.press("alt+Left")
    puzzle_list(pilot)
    pilot.expect_widget("button", in_any_language("Your Mistakes"))


def exercise(pilot: Pilot) -> None:
    help_window(pilot)
    pilot.push(in_any_language("Try It"))
    pilot.expect_focus("cell")


def printing(pilot: Pilot) -> None:
    study(pilot)
    pilot.press("ctrl+p")
    pilot.expect_dialog(in_any_language("Print or Save as PDF"))


def puzzle_choice(pilot: Pilot) -> None:
    puzzle_list(pilot)
    pilot.press("ctrl+p")
    pilot.expect_focus("check box", in_any_language("Puzzle %u"))


def worksheet(pilot: Pilot) -> None:
    puzzle_choice(pilot)
    pilot.press("space", "ctrl+p")
    pilot.expect_dialog(in_any_language("Print or Save as PDF"))


PAGES: list[Route] = [home, chase, draughts, result, study, review, analysis, collection, loading]
PAGES += [history, players, new_player, editor, puzzle_list, puzzle, course, lesson]
PAGES += [endgame_list, endgame]
PAGES += homework_places.PAGES
DIALOGS: list[Route] = [preferences, shortcuts, help_window]
DIALOGS += [tags_form]
ONLINE_PAGES = online_places.PAGES + tournament_places.PAGES

# What the places above can also show. The monkey comes to these by chance, or keeps away.
DETAILS: list[Route] = [home_after_a_game, main_menu, options, clocks, timed_draughts]
DETAILS += [mistakes, rounds, projector]
DETAILS += [printing, puzzle_choice, worksheet]
DETAILS += [game_details, file_problems, list_of_problems, error, question, about, exercise, toast]
DETAILS += [unsaved_work]
DETAILS += [solved_step, own_mistakes]
DETAILS += [play_from_here, numbered_opening]
DETAILS += [filters, explorer]
DETAILS += homework_places.DETAILS
ONLINE_DETAILS = online_places.DETAILS + tournament_places.DETAILS


def list_places() -> list[Route]:
    return PAGES + DIALOGS + (ONLINE_PAGES if has_online() else [])


def list_details() -> list[Route]:
    return (ONLINE_DETAILS if has_online() else []) + DETAILS
