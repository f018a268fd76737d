# SPDX-License-Identifier: GPL-3.0-or-later
"""The games that the monkey finds in its history, opens and pastes."""

from game_files import QUEEN_WINS, format_chase, format_draughts, format_game

GAME = format_game(
    "1. 21-17 12-15 (1... 9-13 {Another way}) 2. 23-19 11-14 3. 19x12 8x15 4. 28-23 "
    "14-18 5. 22x13 9x18 6. 23-20 10-14 7. 20x11 6x15 8. 17-13 3-6 *",
    White="Ana",
    Black="Ion",
)
GAME_TITLE = "Ana – Ion"
COLLECTION = "".join(format_game("1. 22-18 10-14 *", White=f"Player {n}") for n in range(60))

FILES = {
    "game.pdn": GAME,
    "collection.pdn": COLLECTION,
    "chase.pgn": format_chase(QUEEN_WINS, QUEEN_WINS),
    "faulty.pdn": format_game("1. 22-18 10-19 (2. {", White="<b>&"),
    "letter.pdn": "Dear Ana",
    "empty.pdn": "",
}
POSITIONS = "W:W31,29:B12,20,28,1", "W:W22:B18", "8/8/8/4n3/8/8/8/4Q3 w - - 0 1"
CLIPBOARDS = *POSITIONS, GAME, COLLECTION, "W:W21,99:B1"

# Each text has the name of its file as its BoardsId.
HISTORY = {
    "chase.pgn": format_chase(QUEEN_WINS, QUEEN_WINS),
    **{
        f"kept-{n}.pdn": format_draughts("1. 22-18 10-14 0-1", f"kept-{n}", Date=f"2026.03.{n}")
        for n in range(10, 30)
    },
}
