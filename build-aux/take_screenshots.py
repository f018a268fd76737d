# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes the pictures that the docs and the metainfo show. See build-aux/take-screenshots."""

import re
import sys
from pathlib import Path
from typing import Any

from game_files import format_game, write
from harness import App, play
from peer import Peer

WIDE = 1010, 710
NARROW = 370, 660
OPENING = "23-19 11-14 28-23 7-11 22-18 12-15 19x12 8x15 23-20 4-7".split()
SETTINGS = {
    "best-stars": "{'queen-knight-gentle': 6, 'queen-knight-perfect': 4}",
    "wins": "{'italian-1': 3, 'italian-2': 1}",
    "help-offered": "['queen-knight', 'italian']",
}
ION = "3f0c1c1e-5a52-4c1b-9d0e-6b7a8c9d0e1f"
TWO_PEOPLE = {
    "players": f"[('', 'Ana', 'cat'), ('{ION}', 'Ion', 'fox')]",
    "opponents": f"{{'italian': 'person', 'second-player': '{ION}'}}",
}


def start(*arguments: str, **options: Any) -> App:
    return App(*arguments, no_animations_because="a picture must be the same each time", **options)


def pick_up(app: App, square: str) -> None:
    app.click_move(square)
    app.wait_until(lambda: "picked up" in app.square(square).name, "the piece to be picked up")


def show_lobby(path: Path) -> None:
    hosting = {"nickname": "'Host'", "host-address": "'127.0.0.1'", "online-game": "'italian'"}

    with start(size=WIDE, settings=hosting) as app:
        app.click("Play Online")
        app.click("Host")
        address = app.find("label", re.compile("^127")).name
        peers = [Peer(f"ws://{address}", name) for name in ("Fox", "Owl", "Hare")]
        for peer in peers:
            peer.enter("quick", game="queen-knight")
        app.find("button", re.compile("^Join: Hare"))
        app.screenshot(path)


def show_study(path: Path) -> None:
    """An annotated game, in a file whose other games leave it at different moves."""
    moves = list(OPENING)
    moves[4] += "! {White takes the centre. [%cal G1215][%csl R19]}"
    moves[5] += " (10-13 {is also played.})"
    others = [(OPENING, "1/2-1/2"), (OPENING, "0-1"), ([*OPENING[:5], "10-13"], "1-0")]
    games = [
        format_game(" ".join(line), White="Ana", Black="Ion", Event="Club evening", Result=result)
        for line, result in [(moves, "1-0"), *others]
    ]

    with start(size=(1366, 700)) as app:
        app.run_again(write(app.home.path / "club.pdn", "".join(games)))
        app.wait_for_focus("list item")
        app.press("Return")
        app.wait_for_focus("cell")
        app.press(*["ctrl+Right"] * 5, "e")
        app.find("button", re.compile("^12-15: "))
        app.screenshot(path)


def show_lesson(path: Path) -> None:
    with start(size=WIDE) as app:
        app.click(next(app.find(name="Queen vs Knight").search("button", re.compile("^Learn"))))
        app.wait_for_window("Lessons")
        app.press("Return")
        app.wait_for_text("Now you try!")
        app.screenshot(path)


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)

    with start(size=WIDE, settings=SETTINGS) as app:
        app.screenshot(folder / "home.png")

        # Two people play, so that the picture is the same each time.
        app.restart("--player=Ana", settings=TWO_PEOPLE)
        app.click(next(app.find(name="Italian Draughts").search("button", "Play")))
        app.wait_for_focus("cell")
        for move in OPENING:
            app.type_move(move)
            app.wait_for_square(re.split("[-x]", move)[0], "empty")
        pick_up(app, "27")
        app.screenshot(folder / "italian.png")

        app.restart("--game=queen-knight")
        player = play.ChasePlayer(app)
        pick_up(app, "d1")
        app.screenshot(folder / "queen-knight.png")
        app.press("Escape")
        player.play_match()
        app.screenshot(folder / "stars.png")

        main_window = app.wait_for_window()
        app.press("F1")
        app.wait_until(lambda: app.window not in (None, main_window), "the help")
        app.screenshot(folder / "help.png", app.wait_for_window())

    with start("--game=italian", size=NARROW, dark=True, settings=SETTINGS) as app:
        play.open_draughts(app)
        app.screenshot(folder / "narrow.png")

    show_lesson(folder / "lesson.png")
    show_study(folder / "study.png")
    show_lobby(folder / "lobby.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
