# SPDX-License-Identifier: GPL-3.0-or-later
"""On every page and dialog, Tab reaches each control, and each has a name, a role and a state."""

import os

from harness import WindowTest
from keyboard import Tour, list_dialog_titles, list_page_types
from monkey.places import list_details, list_places

# The names of some routes, for a short run
ONLY = os.environ.get("BOARDS_PLACES", "").split()


class KeyboardTest(WindowTest):
    def take_tour(self, size):
        self.overlook_leaks()
        reason = "the tour would wait for a thousand rings to fade in"
        tour = Tour(self.prepare(size=size, no_animations_because=reason))
        self.addCleanup(tour.close)

        for route in list_places() + list_details():
            if not ONLY or route.__name__ in ONLY:
                with self.subTest(route.__name__):
                    self.assertEqual(tour.visit(route), [])
        print(f"# {tour.n_stops} Tab stops")
        self.assertGreater(tour.n_stops, 0)
        if ONLY:
            return

        advice = "add a route to each in monkey/places.py"
        self.assertEqual(tour.page_types, list_page_types(), advice)
        self.assertEqual(list_dialog_titles() - tour.titles, set(), advice)
        self.assertLessEqual(
            {
                ("check box", "Show Danger"),
                ("check box", "Analysis"),
                ("radio button", "Eraser"),
                ("radio button", "Black to move"),
                ("radio button", "Round 2"),
                ("combo box", "Clock: No Clock"),
            },
            tour.switched,
        )

    def test_wide(self):
        self.take_tour((960, 680))

    def test_narrow(self):
        self.take_tour((360, 600))
