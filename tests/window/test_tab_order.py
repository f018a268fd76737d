# SPDX-License-Identifier: GPL-3.0-or-later
"""Tab and Shift+Tab are never trapped: they go round the page and its header bar."""

from harness import App, WindowTest

MOST_STOPS = 40


class TabOrderTest(WindowTest):
    def assert_goes_round(self, app: App, *names: str) -> None:
        """From the present focus, each key comes back to it and passes widgets of these names."""
        for key in "Tab", "shift+Tab":
            stops = [app.wait_for_focus()]
            while len(stops) == 1 or stops[-1] != stops[0]:
                self.assertLess(len(stops), MOST_STOPS, stops)
                app.press(key)
                stops.append(
                    app.wait_until(
                        lambda: focus if (focus := app.focus) != stops[-1] else None,
                        lambda: f"{key} to go on from {stops}",
                    )
                )
            self.assertLessEqual({"Main Menu", *names}, {stop.name for stop in stops})

    def test_home(self) -> None:
        app = self.start()
        app.wait_for_focus("button", "Play")
        self.assert_goes_round(app, "History", "Opponent: Perfect Robot", "Clock: No Clock")

    def test_a_match_with_a_counter_and_the_editor(self) -> None:
        app = self.start("--game=queen-knight")
        app.wait_for_focus("cell")
        self.assert_goes_round(app, "Back", "Hint", "Move List")
        app.press("ctrl+e")
        app.wait_for_window("Edit Position")
        app.wait_for_focus("cell")
        self.assert_goes_round(app, "Back", "Eraser", "Study")
