# SPDX-License-Identifier: GPL-3.0-or-later
"""Eyes and hands for any GTK 4 program."""

import hashlib
import re
import time
from pathlib import Path

from . import screen
from .node import Node, Text, text_matches
from .program import Program
from .speechd import Reading
from .waiting import deliver_events

DRAG_STEPS = 6
REPEAT_MS = 30
# Two pictures this far apart that are the same show that drawing has come to rest.
STILL_SECONDS = 0.3


def containing(text: Text) -> Text:
    return re.compile(re.escape(text)) if isinstance(text, str) else text


class Driver(Program):
    """Methods named find and wait_for wait until they succeed, or fail and show the widgets.

    A name is matched whole, or by a compiled pattern. Other text need only be contained.
    """

    def start(self) -> None:
        """Returns when the window has the keyboard, and the size that was asked for."""
        super().start()
        self.wait_for_window()
        if self.options.size:
            self.resize(*self.options.size)

    def dump(self) -> str:
        return "".join(window.dump() for window in self.root.children)

    def find_all(self, role: str | None = None, name: Text | None = None) -> list[Node]:
        """Looks once, in every window, at the widgets that are shown."""
        return self.wait_until(lambda: [list(self.root.search(role, name))], "the widgets")[0]

    def find(self, role: str | None = None, name: Text | None = None) -> Node:
        return self.wait_until(
            lambda: next(self.root.search(role, name), None),
            lambda: f"{role or 'a widget'} {name!r} in:\n{self.dump()}",
        )

    def wait_for_absence(self, role: str | None = None, name: Text | None = None) -> None:
        self.wait_until(lambda: not any(self.root.search(role, name)), f"{role} {name!r} to go")

    def wait_for_text(self, text: Text) -> Node:
        """Waits for a widget, such as a label, whose name contains the text."""
        return self.find(name=containing(text))

    @property
    def window(self) -> Node | None:
        """The window that has the keyboard."""
        return next((window for window in self.root.children if "active" in window.states), None)

    def wait_for_window(self, title: Text = re.compile("")) -> Node:
        """Waits until a window of that title has the keyboard and is laid out."""

        def check() -> Node | None:
            window = self.window
            ready = window and text_matches(title, window.name) and window.shown
            return window if ready and screen.get_active_window() else None

        return self.wait_until(check, lambda: f"the window {title!r} in:\n{self.dump()}")

    @property
    def focus(self) -> Node | None:
        deliver_events()
        latest, window = self._speech.focus, self.window
        if window is None:
            return None
        # Each window has a focused widget, even without the keyboard.
        if latest and "focused" in latest.states and window in latest.ancestry():
            return latest
        return next((node for node in window.walk() if "focused" in node.states), None)

    def wait_for_focus(self, role: str | None = None, name: Text = re.compile("")) -> Node:
        def check() -> Node | None:
            node = self.focus
            found = node and role in (None, node.role) and text_matches(name, node.name)
            return node if found else None

        return self.wait_until(check, lambda: f"the focus on {role} {name!r} in:\n{self.dump()}")

    @property
    def spoken(self) -> list[str]:
        """The messages that the Orca of the options would speak. It may be cleared."""
        deliver_events()
        return self._speech.sentences

    @property
    def spoken_since_focus(self) -> list[str]:
        """Those that came after the focus last moved, which cuts speech off."""
        deliver_events()
        return self._speech.since_focus

    def wait_for_speech(self, text: Text) -> str:
        return self.wait_until(
            lambda: next((s for s in self.spoken if text_matches(containing(text), s)), None),
            lambda: f"{text!r} among {self.spoken}",
        )

    def wait_for_reading(self, text: Text) -> Reading:
        """Waits until Read Aloud is reading something with that text in it."""

        def check() -> Reading | None:
            now = self.speechd.speaking
            return now if now and text_matches(containing(text), now.text) else None

        return self.wait_until(check, lambda: f"{text!r} aloud, after {self.speechd.readings}")

    def wait_for_silence(self) -> None:
        self.wait_until(lambda: not self.speechd.speaking, "Read Aloud to stop")

    def press(self, *keys: str) -> None:
        """Presses keys named as xdotool does: "Return", "slash", "ctrl+shift+z"."""
        self.desktop.run("xdotool", "key", *keys)

    def hold(self, key: str, repeats: int = 30) -> None:
        """Presses a key as often and as fast as a keyboard repeats it."""
        self.desktop.run("xdotool", "key", "--delay", REPEAT_MS, *[key] * repeats)

    def type(self, text: str) -> None:
        self.desktop.run("xdotool", "type", "--", text)

    def click(self, target: Node | str, button: int = 1) -> None:
        """Clicks the middle of a widget, or of the button of that name."""
        node = self.find("button", target) if isinstance(target, str) else target
        self.desktop.run("xdotool", "mousemove", *self._aim(node), "click", button)

    def scroll(self, target: Node, notches: int, then: str = "") -> None:
        """Turns the wheel down, or up for negative `notches`, and presses a key with no pause."""
        wheel = "click", "--repeat", abs(notches), "--delay", 1, 5 if notches > 0 else 4
        key = ["key", "--delay", "1", then] if then else []
        self.desktop.run("xdotool", "mousemove", *self._aim(target), *wheel, *key)

    def drag(self, source: Node, target: Node, drop: bool = True) -> None:
        (x0, y0), (x1, y1) = self._aim(source), self._aim(target)
        self.desktop.run("xdotool", "mousemove", x0, y0, "mousedown", 1)
        for step in range(1, DRAG_STEPS + 1):
            x, y = x0 + (x1 - x0) * step // DRAG_STEPS, y0 + (y1 - y0) * step // DRAG_STEPS
            self.desktop.run("xdotool", "mousemove", x, y)
        if drop:
            self.drop()

    def drop(self) -> None:
        self.desktop.run("xdotool", "mouseup", 1)

    def resize(self, width: int, height: int) -> None:
        """Fails if the window refuses to be that small."""
        window = screen.get_active_window()
        size = width * self.options.scale, height * self.options.scale
        self.desktop.run("xdotool", "windowmove", window, 0, 0, "windowsize", window, *size)
        self.wait_until(
            lambda: screen.get_geometry(window)[2:] == size,
            lambda: f"the size {size}, not {screen.get_geometry(window)[2:]}",
        )
        # The contents are smaller than the window by its border.
        contents = self.wait_for_window()
        self.wait_until(lambda: 0 <= width - contents.extents.width < 16, "the new width")
        self.wait_until(lambda: 0 <= height - contents.extents.height < 16, "the new height")

    def screenshot(self, path: str | Path, node: Node | None = None) -> None:
        """Saves a picture of a widget, or of the first window with all that lies over it."""
        x, y, width, height = screen.locate(node or self.root.children[0], self.options.scale)
        crop = f"{width}x{height}{x:+}{y:+}"
        digests = [b""]

        def is_still() -> bool:
            time.sleep(STILL_SECONDS)
            self.desktop.run(
                *("import", "-silent", "-window", "root", "-crop", crop, "+repage", "-strip"),
                f"png24:{path}",
            )
            digests.append(hashlib.sha256(Path(path).read_bytes()).digest())
            return digests[-1] == digests[-2]

        self.wait_until(is_still, "the picture to keep still")

    def _aim(self, node: Node) -> tuple[int, int]:
        """Returns the middle of a widget on the screen, once it has stopped moving."""
        points: list[tuple[int, int] | None] = [None]

        def check() -> tuple[int, int] | None:
            points.append(screen.locate(node, self.options.scale).center if node.shown else None)
            return points[-1] if points[-1] == points[-2] else None

        return self.wait_until(check, f"{node} to be shown")
