# SPDX-License-Identifier: GPL-3.0-or-later
"""No input on any page crashes the window, freezes it or loses a game."""

import os

from harness import WindowTest
from monkey import Monkey, list_places

SEED = int(os.environ.get("BOARDS_MONKEY_SEED", "1"))
STEPS = int(os.environ.get("BOARDS_MONKEY_STEPS", "3000"))


class MonkeyTest(WindowTest):
    def test_random_input_on_every_page(self) -> None:
        self.overlook_leaks()
        app = self.prepare(window_controls=False)
        monkey = Monkey(app, SEED)
        monkey.run(STEPS)

        print(f"# Seed {SEED}, {monkey.steps.total()} steps: {dict(monkey.steps)}")
        self.assertCountEqual(monkey.steps, [route.__name__ for route in list_places()])
