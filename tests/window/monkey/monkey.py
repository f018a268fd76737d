# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives random input on each page in turn, while things happen to the window from outside."""

import collections
import random
from pathlib import Path

from game_files import get_store, write
from harness import App, Rectangle, screen
from harness.tree_reader import reading_the_tree
from harness.words import LANGUAGES, in_any_language

from . import places, samples
from .inputs import Batch, Inputs
from .pilot import Pilot, Route

MAX_STEPS_IN_A_VISIT = 200
DISTURBANCE_CHANCE = 0.2

# The monkey closes every other dialog at once: a file chooser leads out of its home folder, and
# About has links.
SAFE_DIALOGS = (
    "Game Details",
    *("Preferences", "Keyboard Shortcuts", "How to Play", "Reset all stars?", "Resign This Game?"),
    *("White Offers a Draw", "Black Offers a Draw", "Leave This Game?", "Stop Hosting?"),
    "Play From Here",
)

# Were a link followed after all, it would only leave a file that fails the run.
BROWSER = """[Desktop Entry]
Type=Application
Name=Browser
Exec=touch followed-a-link
"""
DEFAULT_APPLICATIONS = "[Default Applications]\n" + "".join(
    f"x-scheme-handler/{scheme}=browser.desktop\n" for scheme in ("http", "https", "mailto")
)


def block_table_making(app: App) -> None:
    """Makes each Make Tables fail at once, with a folder in place of the first file."""
    (app.home.data_dir / "boards" / "italian-5.tables").mkdir(parents=True)


def read_all(folder: Path) -> bytes | None:
    """Returns nothing if a file was moved meanwhile."""
    try:
        return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    except FileNotFoundError:
        return None


class Monkey:
    """Takes an application that is not started yet, and that has no window controls.

    A seed fixes the input, but not how it falls among animations and the Robot's moves.
    """

    def __init__(self, app: App, seed: int) -> None:
        self._app = app
        self._seed = seed
        # The keys, clicks, notches of the wheel and drags of the visits to each place
        self.steps: collections.Counter[str] = collections.Counter()

        write(app.home.data_dir / "applications" / "browser.desktop", BROWSER)
        write(app.home.config_dir / "mimeapps.list", DEFAULT_APPLICATIONS)
        block_table_making(app)

    def run(self, n_steps: int) -> None:
        """Visits every place at least once. A failure gives the seed and the last actions."""
        self._pilot = Pilot(self._app)
        try:
            with reading_the_tree():
                self._tour(n_steps)
        except Exception as error:
            actions = "\n".join(self._pilot.actions)
            raise AssertionError(
                f"BOARDS_MONKEY_SEED={self._seed} BOARDS_MONKEY_STEPS={n_steps} failed at step "
                f"{self.steps.total()}, after:\n{actions}\n\n{error}"
            ) from error
        finally:
            self._pilot.close()

    def _tour(self, n_steps: int) -> None:
        chance = random.Random(self._seed)
        routes = places.list_places()
        share = min(n_steps // len(routes) + 1, MAX_STEPS_IN_A_VISIT)

        while self.steps.total() < n_steps:
            for route in chance.sample(routes, len(routes)):
                self._visit(route, share, random.Random(chance.getrandbits(64)))

        # Each route begins with keys that must have an effect. This does the same for the last.
        self._pilot.follow(places.history)

    def _visit(self, route: Route, n_steps: int, chance: random.Random) -> None:
        place, inputs = route.__name__, Inputs(chance, self._measure_active_window)
        self._pilot.actions.append(f"On the way to {place}")
        self._pilot.follow(route)
        self._pilot.actions.append(f"Arrived at {place}")

        goal = self.steps[place] + n_steps
        while self.steps[place] < goal:
            for batch in inputs.choose():
                self._send(batch)
                self.steps[place] += batch.n_inputs
            if chance.random() < DISTURBANCE_CHANCE:
                self._disturb(chance)

        self._check_files()

    def _measure_active_window(self) -> Rectangle:
        try:
            return screen.get_geometry()
        except (AssertionError, KeyError):
            # A dialog has just closed.
            self._pilot.queue.wait()
            return screen.get_geometry(self._pilot.x_window)

    def _send(self, batch: Batch) -> None:
        pilot = self._pilot
        self._app.wait_until(self._close_unsafe_dialog, "Escape to close a dialog")

        # What is typed on Play Online could be taken for an address. So nothing is typed there,
        # and if that page may have come in between, it is closed before anything is activated.
        n_titles = pilot.queue.n_titles
        if batch.types and pilot.has_title(in_any_language("Play Online")):
            pilot.press(*["Tab"] * batch.n_inputs)
            return

        pilot.send(*batch.words)
        if batch.types and pilot.queue.n_titles != n_titles:
            pilot.go_home()

    def _close_unsafe_dialog(self) -> bool:
        """Returns true if there was none."""
        safe = in_any_language(*SAFE_DIALOGS)
        if all(safe.match(dialog.name) for dialog in self._pilot.list_dialogs()):
            return True

        self._pilot.raise_top_window()
        self._pilot.press("Escape")
        return False

    def _disturb(self, chance: random.Random) -> None:
        pilot = self._pilot
        match chance.choice(["language", "language", "file", "file", "slow", "size", "other"]):
            case "language":
                language = chance.choice(LANGUAGES)
                pilot.actions.append(f"The language becomes {language}")
                self._app.set_setting("language", repr(language))
            case "file":
                names = [*samples.FILES, "missing.pdn"]
                pilot.run_again(*chance.sample(names, chance.choice([1, 1, 2])))
            case "slow":
                pilot.finish_slow_files()
                pilot.open_slow_file(chance.choice(list(samples.FILES.values())))
            case "size":
                size = chance.randint(360, 1200), chance.randint(400, 900)
                pilot.send("windowsize", pilot.x_window, *size)
            case _:
                pilot.finish_slow_files()
                pilot.actions.append("The clipboard changes")
                self._app.desktop.set_clipboard(chance.choice(samples.CLIPBOARDS))

    def _check_files(self) -> None:
        def list_lost() -> list[str]:
            stored = read_all(get_store(self._app)) or b""
            tags = {name: f'[BoardsId "{Path(name).stem}"]' for name in samples.HISTORY}
            return [name for name, tag in tags.items() if tag.encode() not in stored]

        self._app.wait_until(lambda: not list_lost(), lambda: f"the lost games {list_lost()}")
        if (self._app.home.path / "followed-a-link").exists():
            raise AssertionError("The monkey followed a link")
        if (self._app.home.data_dir / "boards" / "italian-6").exists():
            raise AssertionError("The monkey made endgame tables")
