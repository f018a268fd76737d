# SPDX-License-Identifier: GPL-3.0-or-later
"""No input on any page crashes the window, freezes it or loses a game."""

import os
import re

from harness import WindowTest
from monkey import Monkey, list_places
from monkey.monkey import block_table_making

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

    def test_it_cannot_make_tables(self) -> None:
        app = self.prepare()
        block_table_making(app)
        app.start()
        app.press("ctrl+comma")
        app.find("button", "Make Tables")

        for n_failed, button in enumerate(app.find_all("button", "Make Tables"), 1):
            app.wait_until(lambda: "sensitive" in button.states, "the other job to end")
            button.activate()
            app.wait_until(
                lambda: len(app.find_all("label", re.compile("Nothing can be saved"))) == n_failed,
                "the job to fail",
            )
