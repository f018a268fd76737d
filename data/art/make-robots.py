#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Draws each Robot in each mood: make-robots.py ROBOTS-FOLDER OUTPUT...

An output is named ROBOT-MOOD.svg. ROBOT.svg shows the Robot when it is calm. For any other mood,
the shapes of moods/MOOD.svg replace those in its group "face", which gives them place and colour.
"""

import sys
from pathlib import Path
from xml.etree import ElementTree


def draw(folder: Path, output: Path) -> None:
    robot, mood = output.stem.split("-")
    drawing = ElementTree.parse(folder / f"{robot}.svg")
    if mood != "calm":
        (face,) = drawing.findall("*[@id='face']")
        face[:] = list(ElementTree.parse(folder / "moods" / f"{mood}.svg").getroot())
    drawing.write(output)


if __name__ == "__main__":
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    for name in sys.argv[2:]:
        draw(Path(sys.argv[1]), Path(name))
