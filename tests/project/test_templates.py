# SPDX-License-Identifier: GPL-3.0-or-later
"""What must hold in every template of the window."""

from xml.etree import ElementTree

from project import SOURCE_DIR, ProjectTest


class TemplatesTest(ProjectTest):
    def test_a_label_that_wraps_and_ellipsizes_has_room_for_its_ellipsis(self):
        labels = [
            (path.name, label)
            for path in (SOURCE_DIR / "src").rglob("*.ui")
            for label in ElementTree.parse(path).iterfind(".//object[@class='GtkLabel']")
            if {"wrap", "ellipsize"} <= {each.get("name") for each in label.findall("property")}
        ]

        self.assertTrue(labels)
        for name, label in labels:
            self.assertIsNotNone(label.find("style/class[@name='few-lines']"), name)
