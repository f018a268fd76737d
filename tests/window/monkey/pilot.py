# SPDX-License-Identifier: GPL-3.0-or-later
"""Steers the window by real keys, from any state and in any language."""

import collections
import itertools
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from game_files import get_store, write
from harness import BUILD_DIR, App, Node, screen
from harness.desktop import find_free_port
from harness.input_queue import InputQueue
from harness.node import DIALOG_ROLES, Text, text_matches
from harness.slow_file import SlowFile
from harness.words import in_any_language

from . import samples

MAX_TABS = 60
# A question is a window of its own before libadwaita 1.5, and a widget this deep in one after.
DIALOG_DEPTH = 2
LEAVING_QUESTIONS = "Leave This Game?", "Leave the Room?", "Stop Hosting?", "Save the Changes?"

T = TypeVar("T")


class Detour(Exception):
    """A step did not lead where it should, as when a file arrives in between."""


def search_dialogs(node: Node, depth: int = DIALOG_DEPTH) -> Iterator[Node]:
    for child in node.children:
        if child.role in DIALOG_ROLES and "showing" in child.states:
            yield child
        elif depth > 1:
            yield from search_dialogs(child, depth - 1)


def write_samples(app: App) -> None:
    for name, text in samples.FILES.items():
        write(app.home.path / name, text)


class Pilot:
    """Every method that sends input returns when the window has dealt with it."""

    def __init__(self, app: App) -> None:
        """Starts the application, with the files and the history that the routes open."""
        write_samples(app)
        for name, text in samples.HISTORY.items():
            write(get_store(app) / "history" / name, text)
        app.set_setting("host-address", "'127.0.0.1'")
        app.set_setting("host-port", str(find_free_port()))
        app.set_setting("nickname", "'Monkey'")
        app.start()

        self.app = app
        self.x_window = screen.get_active_window()
        self.queue = InputQueue(app, self.x_window)
        self.actions: collections.deque[str] = collections.deque(maxlen=40)
        self._window = app.wait_for_window()
        self._patience = 0.0
        self._numbers = itertools.count(1)
        self._slow_files: list[SlowFile] = []
        self._robots: list[subprocess.Popen[bytes]] = []

    def close(self) -> None:
        self.finish_slow_files()
        self._stop_robots()
        self.queue.close()

    def send(self, *words: str | int) -> None:
        self.actions.append(" ".join(map(str, ["xdotool", *words])))
        self.app.desktop.run("xdotool", *words, check=False)
        self.queue.wait()
        self.app.check_log()

    def press(self, *keys: str) -> None:
        self.send("key", *keys)

    def run_again(self, *arguments: str) -> None:
        self.actions.append(" ".join(["boards", *arguments]))
        self.queue.wait()
        if status := self.app.run_again(*arguments):
            raise AssertionError(f"boards {arguments} ended with {status}:\n{self.app.log}")

    def open_slow_file(self, text: str) -> str:
        """Returns its name."""
        name = f"slow-{next(self._numbers)}.pdn"
        self._slow_files.append(SlowFile(self.app.home.path / name, text))
        self.run_again(name)
        return name

    def finish_slow_files(self) -> None:
        while self._slow_files:
            self.actions.append(f"{self._slow_files[-1].path.name} arrives")
            self._slow_files.pop().finish()

    def start_robot(self, port: int, game: str) -> str:
        """Lets a Robot ask the window's host for a quick match, and returns its nickname."""
        name = f"Robot{next(self._numbers)}x"
        command = [str(BUILD_DIR / "src" / "cli" / "boards-cli"), "online", f"--game={game}"]
        command += ["--time=0.5", f"--name={name}", f"ws://127.0.0.1:{port}"]
        self.actions.append(" ".join(command))
        quiet = subprocess.DEVNULL
        self._robots.append(subprocess.Popen(command, env=self.app.env, stdout=quiet, stderr=quiet))
        return name

    def _stop_robots(self) -> None:
        while self._robots:
            with self._robots.pop() as robot:
                robot.kill()

    def has_title(self, title: Text) -> bool:
        command = "xdotool", "getwindowname", self.x_window
        return text_matches(title, self.app.desktop.run(*command, check=False).strip())

    def list_dialogs(self) -> list[Node]:
        """All that lies over the page, except popovers."""

        def read() -> list[list[Node]]:
            windows = self.app.root.children
            others = [window for window in windows if window != self._window]
            return [others + [dialog for window in windows for dialog in search_dialogs(window)]]

        return self.app.wait_until(read, "the windows")[0]

    def raise_top_window(self) -> None:
        """Gives the keyboard to the window in front, which a click beside it may have taken."""
        popovers = screen.list_popovers()
        windows = [each for each in screen.search_windows("--class", ".") if each not in popovers]
        if windows and windows[-1] != screen.get_active_window():
            self.send("windowactivate", windows[-1])

    def go_home(self) -> None:
        """Leaves all pages and dialogs. It presses no key that could activate a button."""

        def step() -> bool:
            dialogs = self.list_dialogs()
            if dialogs and in_any_language(*LEAVING_QUESTIONS).match(dialogs[-1].name):
                leave = in_any_language("_Leave", "S_top Hosting", "_Discard")
                for button in dialogs[-1].search("button", leave):
                    self.actions.append(f"{button} is activated")
                    # For a button that has gone, queryAction() would not raise a GLib.Error.
                    button.accessible.do_action(0)
                return False

            self.raise_top_window()
            self.press("Escape")
            if dialogs:
                return False
            if self.has_title(in_any_language("Boards")):
                return True
            self.press("alt+Left")
            return False

        self.finish_slow_files()
        self._stop_robots()
        self.app.wait_until(step, lambda: f"Escape and Back to lead home from:\n{self.app.dump()}")

    def follow(self, route: Callable[["Pilot"], T]) -> T:
        """Takes a route from home. After a detour it starts again, and waits longer each time."""
        self._patience = 2
        detours: list[Detour] = []

        def attempt() -> list[T]:
            self._patience *= 2
            self.go_home()
            # A game may have been saved back into its file.
            write_samples(self.app)
            try:
                return [route(self)]
            except Detour as detour:
                self.actions.append(f"Detour: {detour}")
                detours.append(detour)
                return []

        return self.app.wait_until(attempt, lambda: f"{detours[-1:]} in:\n{self.app.dump()}")[0]

    def expect(self, condition: Callable[[], T | None], what: object) -> T:
        deadline = time.monotonic() + self._patience

        def check() -> T | None:
            if time.monotonic() > deadline:
                raise Detour(what)
            return condition()

        return self.app.wait_until(check, str(what))

    def expect_title(self, title: Text) -> None:
        self.expect(lambda: self.has_title(title), title)

    def expect_widget(self, role: str | None, name: Text) -> Node:
        return self.expect(lambda: next(self.app.root.search(role, name), None), name)

    def expect_focus(self, role: str, name: Text = re.compile("")) -> None:
        self.expect(lambda: self._has_focus(role, name), name)

    def expect_dialog(self, name: Text) -> None:
        self.expect(lambda: any(text_matches(name, d.name) for d in self.list_dialogs()), name)

    def push(self, name: Text, role: str = "button", key: str = "Return") -> None:
        """Goes to a control with Tab, and presses a key."""
        for _ in range(MAX_TABS):
            if self._has_focus(role, name):
                return self.press(key)
            self.press("Tab")
        raise Detour(f"Tab to reach {name}")

    def _has_focus(self, role: str, name: Text) -> bool:
        focus = self.app.focus
        return focus is not None and focus.role == role and text_matches(name, focus.name)


Route = Callable[[Pilot], object]
