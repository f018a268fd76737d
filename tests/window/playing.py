# SPDX-License-Identifier: GPL-3.0-or-later
"""Chooses moves for a test, by showing the board in the window to boards-cli."""

import os
import re
import subprocess

from harness import BUILD_DIR

PAST_A_ROUND = re.compile("^(Next Round|Play Again)$")
TWO_PEOPLE = {"opponents": "{'italian': 'person', 'queen-knight': 'person'}"}


def ask_cli(*arguments):
    command = [BUILD_DIR / "src" / "cli" / "boards-cli", *arguments]
    env = os.environ | {"BOARDS_PKGDATADIR": str(BUILD_DIR / "src" / "italian")}
    return subprocess.run(command, check=True, capture_output=True, text=True, env=env).stdout


def best_chase_move(app, turn):
    """Returns the two squares of the best move for "w" or "b"."""
    letters = {app.pieces("white queen")[0]: "Q", app.pieces("black knight")[0]: "n"}
    ranks = ("".join(letters.get(file + rank, "1") for file in "abcdefgh") for rank in "87654321")
    board = re.sub("1+", lambda run: str(len(run[0])), "/".join(ranks))
    move = ask_cli("best", "--game=queen-knight", f"{board} {turn} - - 0 1").split()[0]
    return move[:2], move[2:]


def draughts_position(app, turn):
    sides = {"white": [], "black": []}
    for square, contents in app.squares().items():
        if contents.startswith(("white", "black")):
            sides[contents[:5]].append(("K" if "king" in contents else "") + square)
    return f"{turn}:W{','.join(sides['white'])}:B{','.join(sides['black'])}"


def wait_for_turn(app, piece_left=None):
    """Waits for the Robot's reply. Returns False if the round is over instead."""
    if piece_left:
        app.wait_until(piece_left, "our own move to show")

    def check():
        focus = app.focus
        if focus and focus.role == "button" and PAST_A_ROUND.match(focus.name):
            return "over"
        return "ours" if app.find_all("label", "Your turn") else None

    return app.wait_until(check, "our turn, or the end") == "ours"


def play_chase_round(app, turn, enter_move):
    """Plays perfectly to the end of the round, and returns the button that goes on."""
    colour = "white" if turn == "w" else "black"
    going = wait_for_turn(app)
    while going:
        origin, target = best_chase_move(app, turn)
        enter_move(origin, target)
        going = wait_for_turn(app, lambda origin=origin: origin not in app.pieces(colour))
    return app.wait_for_focus("button", PAST_A_ROUND)


def start_two_people(test, game, **options):
    """Starts a game between two people from its card."""
    app = test.start(settings=TWO_PEOPLE | options.pop("settings", {}), **options)
    card = app.find(name=game)
    next(card.search("button", "Play")).activate()
    app.wait_for_focus("cell")
    return app
