# SPDX-License-Identifier: GPL-3.0-or-later
"""Boards itself: its board, and the four ways to move."""

import re

from .driver import Driver
from .node import Node

SQUARE_COUNT = 64


def get_square(cell: Node) -> str:
    """Returns "d1" for the cell named "d1, white queen"."""
    return cell.name.partition(",")[0]


class App(Driver):
    """A square is given as its name begins: "d1" or "22"."""

    def __enter__(self) -> "App":
        try:
            self.start()
        except BaseException:
            self.kill()
            self.close()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def cells(self) -> list[Node]:
        """Waits for a board that is shown, and returns its 64 cells."""

        def check() -> list[Node] | None:
            for grid in self.root.search("grid"):
                cells = [cell for row in grid.children for cell in row.children]
                if len(cells) == SQUARE_COUNT:
                    return cells
            return None

        return self.wait_until(check, lambda: f"a board in:\n{self.dump()}")

    def squares(self) -> dict[str, str]:
        """Returns {"d1": "white queen", "e4": "empty", ...}, without the unnamed light squares."""
        names = (cell.name.partition(", ") for cell in self.cells())
        return {square: contents for square, comma, contents in names if comma}

    def pieces(self, kind: str) -> list[str]:
        """Returns the squares whose contents begin so: "white", or "black king"."""
        return [square for square, contents in self.squares().items() if contents.startswith(kind)]

    def square(self, square: str) -> Node:
        return self.wait_until(
            lambda: next((cell for cell in self.cells() if get_square(cell) == square), None),
            f"the square {square}",
        )

    def wait_for_square(self, square: str, contents: str) -> None:
        """Waits until the rest of the square's name begins with `contents`."""
        self.wait_until(
            lambda: self.square(square).name.startswith(f"{square}, {contents}"),
            lambda: f"{contents} on {square}, in {self.squares()}",
        )

    def move_cursor(self, square: str) -> None:
        """Goes to a square with the arrow keys. The board must have the focus."""
        here, there = self.wait_for_focus("cell").extents, self.square(square).extents
        right = round((there.x - here.x) / here.width)
        down = round((there.y - here.y) / here.height)
        keys = ["Right"] * right + ["Left"] * -right + ["Down"] * down + ["Up"] * -down
        if keys:
            self.press(*keys)
        self.wait_for_focus("cell", re.compile(f"^{square},"))

    def key_move(self, *squares: str) -> None:
        """Presses Enter on each square in turn."""
        for square in squares:
            self.move_cursor(square)
            self.press("Return")

    def click_move(self, *squares: str) -> None:
        for square in squares:
            self.click(self.square(square))

    def drag_move(self, origin: str, destination: str) -> None:
        self.drag(self.square(origin), self.square(destination))

    def type_move(self, move: str) -> None:
        self.press("slash")
        self.type(move)
        self.press("Return")
