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


def start_two_people(test, game, **options):
    """Starts a game between two people from its card."""
    app = test.start(settings=TWO_PEOPLE | options.pop("settings", {}), **options)
    card = app.find(name=game)
    next(card.search("button", "Play")).activate()
    app.wait_for_focus("cell")
    return app
