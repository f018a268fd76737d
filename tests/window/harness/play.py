# SPDX-License-Identifier: GPL-3.0-or-later
"""Plays against the Robot in any language, by reading the board and asking boards-cli."""

import re
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

from .app import App
from .home import BUILD_DIR

QUEEN, KNIGHT = 0, 1


def format_chase(squares: list[str], turn: int, move_number: int) -> str:
    """Returns the FEN of the queen and the knight on these squares."""
    letters = dict(zip(squares, "Qn"))
    ranks = ("".join(letters.get(file + rank, ".") for file in "abcdefgh") for rank in "87654321")
    board = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(ranks))
    return f"{board} {'wb'[turn]} - - 0 {move_number}"


def is_over(app: App) -> bool:
    """When a round or a game ends, the focus goes to the button that goes on."""
    focus = app.focus
    return focus is not None and focus.role == "button"


class ChasePlayer:
    """Plays Queen vs Knight perfectly. Make it while the pieces are on their first squares."""

    def __init__(
        self,
        app: App,
        make_move: Callable[[str, str], None] | None = None,
        cli: Sequence[str | Path] = (BUILD_DIR / "src" / "cli" / "boards-cli",),
    ) -> None:
        self._app = app
        self._make_move = make_move or (lambda origin, target: app.type_move(origin + target))
        self._cli = cli
        squares = app.squares()
        self._names = [squares[square].partition(",")[0] for square in ("d1", "e5")]

    def play_match(self) -> None:
        """Returns with the result of the second round on the screen."""
        self.play_round(QUEEN)
        self._app.press("Return")
        self._app.wait_for_focus("cell")
        self.play_round(KNIGHT)

    def play_round(self, side: int) -> None:
        before = ["d1", "e5"]
        squares = before if side == QUEEN else self._wait_for_robot(before, QUEEN)
        move_number = 1
        while squares:
            position = format_chase(squares, side, move_number)
            command = [*self._cli, "best", "--game=queen-knight", position]
            move = subprocess.check_output(command, env=self._app.env, text=True)
            self._make_move(move[:2], move[2:4])
            squares[side] = move[2:4]
            squares = self._wait_for_robot(squares, 1 - side)
            move_number += 1

    def _wait_for_robot(self, before: list[str], robot: int) -> list[str]:
        """Returns both squares once the Robot has moved, or none if the round is over."""
        squares: list[str] = []

        def check() -> bool:
            board = self._app.squares()
            found = [[s for s in board if board[s].startswith(name)] for name in self._names]
            if found[1 - robot] == [before[1 - robot]] and len(found[robot]) == 1:
                if found[robot] != [before[robot]]:
                    squares.extend(found[QUEEN] + found[KNIGHT])
            return bool(squares) or is_over(self._app)

        self._app.wait_until(check, lambda: f"the Robot to answer {before}:\n{self._app.dump()}")
        return squares


def read_board(app: App) -> dict[str, str]:
    """Returns the name of what stands on each square, without any marks."""
    return {square: contents.partition(",")[0] for square, contents in app.squares().items()}


def open_draughts(app: App) -> dict[str, str]:
    """Plays 22-18 from the start, and returns the board once the Robot has answered."""
    start = read_board(app)
    white, black = start["22"], start["1"]
    app.type_move("22-18")

    def check() -> dict[str, str] | None:
        board = read_board(app)
        men = [int(square) for square in board if board[square] == black]
        return board if board["18"] == white and len(men) == 12 and max(men) > 12 else None

    return app.wait_until(check, "the Robot to answer 22-18")
