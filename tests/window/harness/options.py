# SPDX-License-Identifier: GPL-3.0-or-later
"""How an application is started."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Options:
    # en, ro, eu, it, he (right to left), a locale such as de_DE, or C for a bare machine.
    language: str = "en"
    # Of the window, in the application's pixels.
    size: tuple[int, int] | None = None
    scale: int = 1
    text_scale: float = 1
    dark: bool = False
    high_contrast: bool = False
    # Animations are on, as players have them, unless this says why they must be off.
    no_animations_because: str = ""
    # Without them, no click on a header bar closes or maximizes the window.
    window_controls: bool = True
    # The version of Orca whose rules say what is spoken: 43, 47 or 50.
    orca: int = int(os.environ.get("BOARDS_TEST_ORCA", "43"))
    # Whether the program can tell that an Orca runs. Read Aloud is heard only if it cannot.
    screen_reader: bool = True
    # Keys of our schema and their values as GVariant text, stored before the start.
    settings: Mapping[str, str] = field(default_factory=dict)
    env: Mapping[str, str] = field(default_factory=dict)
    # A program to start in place of the one in the build folder.
    command: Sequence[str] = ()
    app_id: str = "org.example.Boards"
