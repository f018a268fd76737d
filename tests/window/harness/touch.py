# SPDX-License-Identifier: GPL-3.0-or-later
"""A small touch screen under Wayland: Mutter without a display, and its remote desktop service."""

import atexit
import functools
import re
import time
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib

from . import screen
from .app import App
from .desktop import Desktop
from .driver import DRAG_STEPS
from .node import Node, Rectangle, Text, text_matches
from .program import Program
from .waiting import TIMEOUT, wait_until

SCREEN = Rectangle(0, 0, 360, 600)
SOCKET = "wayland-test"
REMOTE_DESKTOP = "org.gnome.Mutter.RemoteDesktop"
SCREEN_CAST = "org.gnome.Mutter.ScreenCast"

KEY_E = 18
KEY_LEFTCTRL = 29

SWIPE_X = 20
MARGIN = 20
# GTK takes the speed of a swipe from the movements of its last 150 ms.
KINETIC_SECONDS = 0.2

Point = tuple[int, int]


class TouchScreen:
    """There is one to a process, and it ends with the Desktop. Fingers are numbered from 0."""

    @staticmethod
    @functools.cache
    def get() -> "TouchScreen":
        return TouchScreen()

    def __init__(self) -> None:
        desktop = Desktop.get()
        self._bus = desktop.bus
        env = [f"XDG_{kind}_HOME={desktop.folder}" for kind in ("CACHE", "CONFIG", "DATA")]
        # A window that is still growing into its place would get a touch at another point.
        env.append("MUTTER_DEBUG_DISABLE_ANIMATIONS=1")
        options = f"--headless --no-x11 --sm-disable --wayland-display={SOCKET}"
        monitor = f"--virtual-monitor={SCREEN.width}x{SCREEN.height}"
        compositor = desktop.spawn("env", *env, "mutter", *options.split(), monitor)
        # Mutter 43 never finishes an orderly exit while it has a remote desktop session.
        atexit.register(compositor.kill)
        wait_until((desktop.folder / SOCKET).exists, "the compositor")

        self._session = wait_until(
            lambda: self._call(REMOTE_DESKTOP, "", "CreateSession"), "the remote desktop"
        )
        session_id = Gio.DBusProxy.new_sync(
            *(self._bus, Gio.DBusProxyFlags.NONE, None),
            *(REMOTE_DESKTOP, self._session, f"{REMOTE_DESKTOP}.Session"),
        ).get_cached_property("SessionId")
        link = GLib.Variant("(a{sv})", [{"remote-desktop-session-id": session_id}])
        cast = wait_until(
            lambda: self._call(SCREEN_CAST, "", "CreateSession", link), "the screen cast"
        )

        # A touch names the stream of a monitor. One that is added after the start never runs, and
        # so needs no PipeWire.
        self._call(REMOTE_DESKTOP, self._session, "Start")
        any_monitor = GLib.Variant("(sa{sv})", ("", {}))
        self._stream = self._call(SCREEN_CAST, cast, "RecordMonitor", any_monitor)

        # A device is plugged in by its first event, which a running program would miss. Without a
        # keyboard, no window becomes active.
        self.press_keys(KEY_LEFTCTRL)
        self.press(SCREEN.center)
        self.release()

    def press_keys(self, *codes: int) -> None:
        """Presses keys together. The codes are the kernel's."""
        for pressed in True, False:
            for code in codes:
                self._notify("KeyboardKeycode", "(ub)", code, pressed)

    def press(self, point: Point, finger: int = 0) -> None:
        self._notify("TouchDown", "(sudd)", self._stream, finger, *point)

    def move(self, point: Point, finger: int = 0) -> None:
        self._notify("TouchMotion", "(sudd)", self._stream, finger, *point)

    def release(self, finger: int = 0) -> None:
        self._notify("TouchUp", "(u)", finger)

    def slide(self, start: Point, end: Point) -> None:
        """Presses the first finger and moves it, without releasing it."""
        (x0, y0), (x1, y1) = start, end
        self.press(start)
        for step in range(1, DRAG_STEPS + 1):
            self.move((x0 + (x1 - x0) * step // DRAG_STEPS, y0 + (y1 - y0) * step // DRAG_STEPS))

    def _notify(self, event: str, signature: str, *values: object) -> None:
        self._call(REMOTE_DESKTOP, self._session, f"Notify{event}", GLib.Variant(signature, values))

    def _call(self, service: str, session: str, method: str, arguments: Any = None) -> str:
        """Calls a method of a session, or of the service itself if `session` is empty.

        Returns the path of the object that it makes, if any.
        """
        path = session or "/" + service.replace(".", "/")
        interface = f"{service}.Session" if session else service
        reply = self._bus.call_sync(
            *(service, path, interface, method, arguments),
            *(None, Gio.DBusCallFlags.NONE, int(TIMEOUT * 1000)),
        ).unpack()
        return str(reply[0]) if reply else ""


class TouchApp(App):
    """Clicks and drags with a finger. Each window fills the screen, and xdotool cannot reach it."""

    def __init__(self, *arguments: str | Path, **options: Any) -> None:
        self.touch = TouchScreen.get()
        env = {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": SOCKET, "DISPLAY": ""}
        options["env"] = env | options.get("env", {})
        super().__init__(*arguments, **options)

    def start(self) -> None:
        Program.start(self)
        self.wait_for_window()

    def wait_for_window(self, title: Text = re.compile("")) -> Node:
        """Waits until a window of that title is active, and so shown, and fills the screen."""

        def check() -> Node | None:
            window = self.window
            ready = window and text_matches(title, window.name) and window.extents[2:] == SCREEN[2:]
            return window if ready else None

        return self.wait_until(check, lambda: f"the window {title!r} in:\n{self.dump()}")

    def locate(self, node: Node) -> Rectangle:
        """Returns the place of a widget on the screen, once it has stopped moving."""
        window = list(node.ancestry())[-1]
        places: list[Rectangle | None] = [None]

        def check() -> Rectangle | None:
            places.append(screen.locate_within(node, window, SCREEN, 1) if node.shown else None)
            return places[-1] if places[-1] == places[-2] else None

        return self.wait_until(check, f"{node} to be shown")

    def tap(self, point: Point, finger: int = 0) -> None:
        self.touch.press(point, finger)
        self.touch.release(finger)

    def swipe(self, start: Point, end: Point) -> None:
        """Brings the finger to rest before it is lifted, so that nothing scrolls on by itself."""
        self.touch.slide(start, end)
        time.sleep(KINETIC_SECONDS)
        self.touch.move(end)
        self.touch.release()

    def scroll_to(self, node: Node) -> None:
        """Swipes from the bottom of the screen until the middle of a widget below it is in view."""
        start = SWIPE_X, SCREEN.height - MARGIN

        def check() -> bool:
            below = self.locate(node).center[1] - SCREEN.height
            if below > -MARGIN:
                self.swipe(start, (SWIPE_X, max(MARGIN, start[1] - below - 3 * MARGIN)))
            return below <= -MARGIN

        self.wait_until(check, f"{node} to come into view")

    def click(self, target: Node | str, button: int = 1) -> None:
        node = self.find("button", target) if isinstance(target, str) else target
        self.scroll_to(node)
        self.tap(self.locate(node).center)

    def drag(self, source: Node, target: Node, drop: bool = True) -> None:
        self.touch.slide(self.locate(source).center, self.locate(target).center)
        if drop:
            self.drop()

    def drop(self) -> None:
        self.touch.release()
