# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests of files share: the file chooser, and the games that a user keeps."""

import contextlib
import re
import resource
from collections.abc import Iterator
from pathlib import Path

from harness import BUILD_DIR, App, Node
from harness.home import UNINSTALLED_ENV

# The options of an application that is to meet full_disk()
IGNORING_FILE_LIMIT = {
    "command": ["sh", "-c", 'trap "" XFSZ; exec "$@"', "sh", str(BUILD_DIR / "src/ui/boards")],
    "env": UNINSTALLED_ENV,
}
QUEEN_KNIGHT_START = "8/8/8/4n3/8/8/8/3Q4 w - - 0 1"
QUEEN_WINS = "1. Qd2 Nf7 2. Qd5 Nh8 3. Qf5 Ng6 4. Qxg6 1-0"


def format_game(moves: str, **tags: str) -> str:
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n"


def format_draughts(moves: str, match: str = "draughts", **tags: str) -> str:
    """A stored game, of two people unless the tags name a Robot."""
    return format_game(moves, GameType="22", BoardsFormat="1", BoardsId=match, **tags)


def format_chase(*rounds: str, **tags: str) -> str:
    """A stored match of Queen vs Knight against the Perfect Robot."""
    tags |= {"Variant": "Queen vs Knight", "SetUp": "1", "FEN": QUEEN_KNIGHT_START}
    tags |= {"BoardsFormat": "1", "BoardsId": "chase", "BoardsRobot": "perfect"}
    return "".join(
        format_game(moves, BoardsRobotSide=side, **tags)
        for moves, side in zip(rounds, ["Black", "White"])
    )


def get_store(app: App) -> Path:
    return app.home.data_dir / "boards"


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@contextlib.contextmanager
def full_disk(app: App, room: int) -> Iterator[None]:
    """A limit on the size of files stands in for a full disk, once its signal is ignored."""
    before = resource.prlimit(app.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(app.pid, resource.RLIMIT_FSIZE, (room, before[1]))
    yield
    resource.prlimit(app.pid, resource.RLIMIT_FSIZE, before)


def read_moves(path: Path) -> list[str]:
    """The moves of a file of draughts that has no variations."""
    text = re.sub(r"\[.*\]|\{.*\}|(1-0|0-1)\s*$", "", path.read_text(encoding="utf-8"))
    return re.findall(r"\d+(?:[-x]\d+)+", text)


def choose_file(app: App, title: str, path: Path) -> str:
    """Answers the file chooser of that title, and returns the name that it suggested."""
    # GTK 4.8 never tells assistive tools that a dialog is active, so the window manager is asked.
    command = "xdotool", "getactivewindow", "getwindowname"
    app.wait_until(lambda: app.desktop.run(*command, check=False).strip() == title, title)
    chooser = app.root.children[-1]
    app.press("ctrl+l")
    entry = app.wait_until(
        lambda: next((node for node in chooser.search("text") if "focused" in node.states), None),
        "the focus in the chooser's entry",
    )
    suggestion = entry.text
    app.desktop.set_clipboard(str(path))
    app.press("ctrl+a", "ctrl+v")
    app.wait_until(lambda: entry.text == str(path), "the path in the chooser")
    app.press("Return")
    return suggestion


def save_as(app: App, name: str) -> tuple[Path, str]:
    """Returns the file that was saved, and the name that was suggested for it."""
    path = app.home.path / name
    suggestion = choose_file(app, "Save As", path)
    app.wait_for_speech(f"Saved as “{name}”")
    return path, suggestion


def click_labelled(app: App, label: str) -> None:
    """Clicks a button of a dialog or a toast, whose label GTK 4.8 repeats in its name."""
    app.click(app.find("button", re.compile(rf"\b{label}$")))


def open_menu_item(app: App, *names: str) -> Node:
    """Takes the name of an item of the main menu, after that of its submenu if it has one."""
    app.press("F10")
    for submenu in names[:-1]:
        app.find("menu item", submenu).activate()
    return app.find("menu item", names[-1])


def paste(app: App, text: str) -> None:
    app.desktop.set_clipboard(text)
    app.press("ctrl+v")


def wait_for_clipboard(app: App, text: str) -> None:
    app.wait_until(
        lambda: app.desktop.get_clipboard() == text,
        lambda: f"{text!r}, not {app.desktop.get_clipboard()!r}, in the clipboard",
    )


def wait_for_row(app: App, pattern: str) -> Node:
    """Waits until a row whose name has the pattern has the focus."""
    return app.wait_for_focus("list item", re.compile(pattern, re.DOTALL))
