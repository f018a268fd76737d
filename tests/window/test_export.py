# SPDX-License-Identifier: GPL-3.0-or-later
"""The board as an SVG or PNG picture."""

from xml.etree import ElementTree

from game_files import open_menu_item, save_as
from harness import WindowTest


class ExportTest(WindowTest):
    def test_pictures(self) -> None:
        self.overlook_leaks()
        app = self.start("--position=W:WK22:B1")
        app.wait_for_square("22", "white king")

        open_menu_item(app, "Print and Export", "Export as SVG…").activate()
        svg, suggestion = save_as(app, "board.svg")
        self.assertEqual(suggestion, "Diagram.svg")
        self.assertEqual(ElementTree.parse(svg).getroot().get("viewBox"), "0 0 600 600")
        self.assertIn("<path", svg.read_text())

        open_menu_item(app, "Print and Export", "Export as PNG…").activate()
        png, _ = save_as(app, "board.png")
        self.assertEqual(app.desktop.run("identify", "-format", "%wx%h", str(png)), "1200x1200")

        def get_brightness(x: int, y: int) -> float:
            patch = ("-crop", f"60x60+{x - 30}+{y - 30}", "-format", "%[fx:mean]", "info:")
            return float(app.desktop.run("convert", str(png), "-alpha", "off", *patch))

        # The white king on 22, the empty square 23, and the black man on 1
        self.assertGreater(get_brightness(530, 810), get_brightness(810, 810))
        self.assertGreater(get_brightness(810, 810), get_brightness(110, 110))
