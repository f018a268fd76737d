# SPDX-License-Identifier: GPL-3.0-or-later
"""Random batches of input, as xdotool commands.

A batch either types or activates, never both, and activates only once. So nothing that was typed
is sent, and no file chooser or link is gone through, before the monkey has looked at the window.
"""

import functools
import random
from collections.abc import Callable
from dataclasses import dataclass, field

from harness import Rectangle

LEFT, RIGHT, WHEEL_UP, WHEEL_DOWN = 1, 3, 4, 5
# A drag nearer to the edge would resize the window, and one on the header bar would move it.
MARGIN, HEADER_HEIGHT = 14, 56

# Ctrl+Q and Ctrl+W are in none of these lists.
MOVING = "Left Right Up Down Tab Tab Tab shift+Tab Home End Page_Up Page_Down".split()
COMMANDS = (
    "Escape Delete BackSpace ctrl+z ctrl+shift+z ctrl+c ctrl+a ctrl+f "
    "shift+Up shift+Down "
    "ctrl+shift+c ctrl+Left ctrl+Right ctrl+Up ctrl+Down ctrl+Home ctrl+End"
).split()
LEAVING = (
    "F11 ctrl+Page_Up ctrl+Page_Down ctrl+shift+f "
    "alt+Left alt+Left F10 F10 F10 ctrl+n ctrl+h ctrl+e ctrl+u ctrl+l ctrl+o ctrl+s F1 ctrl+comma "
    "ctrl+question ctrl+g ctrl+shift+s ctrl+p ctrl+j"
).split()
LETTERS = "n n N f h h d r R m p w b u i j k U K c a e l v x X t y 0 1 2 3 4 slash".split()
LETTERS += "g g G V s exclam question".split()
COMMANDS += "F2 shift+Delete ctrl+shift+Up ctrl+Return".split()
LEAVING += "ctrl+i ctrl+m".split()
MOVES = "22-18 21-17 23-19 10-14 12-15 31x8 d2 d4 d3 c6 f7 e5 99 22 ?e4".split()


@dataclass
class Batch:
    # It may put text in an entry, or open a menu that can.
    types: bool = False
    words: list[str] = field(default_factory=list)
    n_inputs: int = 0

    def press(self, *keys: str, delay_ms: int = 2) -> "Batch":
        return self.add("key", "--delay", delay_ms, *keys, n_inputs=len(keys))

    def add(self, *words: str | int, n_inputs: int = 1) -> "Batch":
        self.words += map(str, words)
        self.n_inputs += n_inputs
        return self


class Inputs:
    """What is chosen depends on the seed alone. Only the points depend on the window."""

    def __init__(self, chance: random.Random, measure_window: Callable[[], Rectangle]) -> None:
        self._chance = chance
        self._measure_window = functools.cache(measure_window)

    def choose(self) -> list[Batch]:
        self._measure_window.cache_clear()
        weights = {
            self._press_keys: 6,
            self._press_letters: 4,
            self._hold_key: 2,
            self._activate: 4,
            self._click: 6,
            self._scroll: 2,
            self._drag: 2,
            self._open_context_menu: 1,
            self._type_move: 1,
            self._play_move: 1.5,
            self._paste: 0.5,
        }
        return self._chance.choices(list(weights), list(weights.values()))[0]()

    def _choose_keys(self, keys: list[str], most: int) -> list[str]:
        return self._chance.choices(keys, k=self._chance.randint(1, most))

    def _add_keys(self, batch: Batch, most: int) -> list[Batch]:
        keys = self._choose_keys(MOVING + COMMANDS, most)
        if self._chance.random() < 0.15:
            keys.insert(self._chance.randrange(len(keys)), self._chance.choice(LEAVING))
        return [batch.press(*keys)]

    def _choose_point(self, top: int = MARGIN) -> tuple[int, int]:
        x, y, width, height = self._measure_window()
        return (
            x + round(self._chance.uniform(MARGIN, width - MARGIN)),
            y + round(self._chance.uniform(top, height - MARGIN)),
        )

    def _press_keys(self) -> list[Batch]:
        return self._add_keys(Batch(), 24)

    def _press_letters(self) -> list[Batch]:
        return [Batch(types=True).press(*self._choose_keys(LETTERS + MOVING, 20))]

    def _hold_key(self) -> list[Batch]:
        key = self._chance.choice(self._chance.choice([MOVING, COMMANDS, COMMANDS, LETTERS]))
        repeats = self._chance.randint(8, 20)
        return [Batch(types=key in LETTERS).press(*[key] * repeats, delay_ms=20)]

    def _activate(self) -> list[Batch]:
        batch = Batch().press(*self._choose_keys(MOVING, 8))
        return self._add_keys(batch.press(self._chance.choice(["Return", "space"])), 8)

    def _click(self) -> list[Batch]:
        count = self._chance.choice([1, 1, 1, 2])
        batch = Batch().add("mousemove", *self._choose_point(), n_inputs=0)
        batch.add("click", "--delay", 10, "--repeat", count, LEFT, n_inputs=count)
        return self._add_keys(batch, 8)

    def _scroll(self) -> list[Batch]:
        count, wheel = self._chance.randint(1, 10), self._chance.choice([WHEEL_UP, WHEEL_DOWN])
        batch = Batch().add("mousemove", *self._choose_point(), n_inputs=0)
        batch.add("click", "--delay", 4, "--repeat", count, wheel, n_inputs=count)
        return self._add_keys(batch, 8)

    def _drag(self) -> list[Batch]:
        # A drag can carry text from one entry to another.
        batch = Batch(types=True)
        batch.add("mousemove", *self._choose_point(HEADER_HEIGHT), "mousedown", LEFT)
        for _ in range(3):
            batch.add("sleep", "0.01", "mousemove", *self._choose_point(), n_inputs=0)
        return [batch.add("mouseup", LEFT, n_inputs=0)]

    def _open_context_menu(self) -> list[Batch]:
        if self._chance.random() < 0.5:
            return [Batch(types=True).press("Menu")]
        point = self._choose_point()
        return [Batch(types=True).add("mousemove", *point, "click", "--delay", 10, RIGHT)]

    def _type_move(self) -> list[Batch]:
        keys = ["minus" if key == "-" else key for key in self._chance.choice(MOVES)]
        return [Batch(types=True).press("slash", *keys), Batch().press("Return")]

    def _play_move(self) -> list[Batch]:
        """N goes to a piece that can move, and then to a square that it can reach."""
        return [
            batch
            for _ in range(2)
            for batch in (
                Batch(types=True).press(*self._choose_keys(["n"], 4)),
                Batch().press("Return"),
            )
        ]

    def _paste(self) -> list[Batch]:
        return [Batch(types=True).press("ctrl+v")]
