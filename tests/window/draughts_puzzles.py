# SPDX-License-Identifier: GPL-3.0-or-later
"""The draughts puzzles that follow First Steps. Their order changes when they are graded again."""

from typing import NamedTuple

from harness import SOURCE_DIR

DATA = SOURCE_DIR / "src" / "italian" / "data" / "puzzles.inc"


class Puzzle(NamedTuple):
    id: str
    solution: str


def list_draughts_puzzles() -> list[Puzzle]:
    rows = [line for line in DATA.read_text().splitlines() if line.startswith("PUZZLE (")]
    return [Puzzle(row.removeprefix("PUZZLE (").split(",")[0], row.split('"')[3]) for row in rows]
