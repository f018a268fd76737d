# SPDX-License-Identifier: GPL-3.0-or-later
"""Goes to each place, and round its controls with Tab and Shift+Tab."""

import re
import time

from game_files import write
from harness import App, Node
from monkey.pilot import Pilot, Route

from . import reading, ring
from .keys import Keys
from .view import View, Widget

OPPOSITE_KEYS = {"Tab": "Shift_L+Tab", "Shift_L+Tab": "Tab"}
# GTK hides the ring this long after the last key.
RING_SECONDS = 3
# A ring may lie inside its widget, and the edge of a pane may cut off one that lies outside.
RING_TOLERANCE = 6
INTERVAL = 0.004


class Fault(Exception):
    """The keys did something else than they should."""


class Tour:
    """Takes an application that is not started yet."""

    def __init__(self, app: App) -> None:
        write(app.home.config_dir / "gtk-4.0" / "gtk.css", ring.STYLE)
        app.env["G_MESSAGES_DEBUG"] = "Boards"
        self._app = app
        self._pilot = Pilot(app)
        self._keys = Keys()
        self._rings = ring.RingFinder()
        self._last_ring: ring.Ring | None = None
        # What has been checked so far
        self.page_types: set[str] = set()
        self.titles: set[str] = set()
        self.switched: set[tuple[str, str]] = set()
        self.n_stops = 0

    def close(self) -> None:
        self._keys.close()
        self._rings.close()
        self._pilot.close()

    def visit(self, route: Route) -> list[str]:
        """Returns the faults of a place."""
        self._pilot.follow(route)
        self.page_types.add(re.findall(r"Showing (\w+)", self._app.log)[-1])
        return self._app.wait_until(self._check_if_unchanged, "the controls to stay the same")[0]

    def _check_if_unchanged(self) -> list[list[str]]:
        """An opponent's move or the end of a toast changes the controls, and spoils a check."""
        view = View(self._app)
        self.titles.add(view.top.name)
        faults = [
            *reading.find_name_faults(view),
            *reading.find_role_faults(view),
            *reading.find_order_faults(view),
        ]
        try:
            for key in OPPOSITE_KEYS:
                self._go_round(view, key)
            if not faults:
                self._switch_all(view)
        except Fault as fault:
            faults.append(str(fault))

        nodes = [control.node for control in view.controls]
        if faults and nodes != [control.node for control in View(self._app).controls]:
            return []
        return [faults]

    def _press(self, *keys: str) -> None:
        for key in keys:
            self._keys.press(key)
        self._pilot.queue.wait()

    def _go_round(self, view: View, key: str) -> None:
        focus = self._app.wait_for_focus()
        here = view.find_control(focus)
        if here is None:
            raise Fault(f"The focus is on {focus}, which is none of {view.controls}")

        self._last_ring = self._rings.find(view.place)
        controls = view.controls if key == "Tab" else view.controls[::-1]
        start = controls.index(here) + 1
        for there in controls[start:] + controls[:start]:
            self._press(key)
            focus = there.node
            if there.composite or "focused" not in focus.states:
                focus = self._app.wait_for_focus()
                if view.find_control(focus) != there:
                    raise Fault(f"{key} goes from {here} to {focus}, and not to {there}")
            self._wait_for_ring(view, there, focus, key)
            self.n_stops += 1
            here = there

    def _wait_for_ring(self, view: View, control: Widget, focus: Node, key: str) -> None:
        """A whole ring on the screen also shows that the control has been scrolled into view."""
        # The board draws its own cursor, and a menu fills the item.
        if control.role in ("cell", "menu item"):
            self._last_ring = None
            return

        *_, width, height = focus.extents
        pane = reading.find_pane(control)
        if "expandable" in control.states or (pane and height > pane.node.extents.height):
            height = 0
        deadline = time.monotonic() + RING_SECONDS
        seen = None

        def check() -> bool:
            nonlocal deadline, seen
            if time.monotonic() > deadline:
                self._press(OPPOSITE_KEYS[key], key)
                deadline = time.monotonic() + RING_SECONDS
            seen = self._rings.find(view.place)
            if seen is None or (seen == self._last_ring and len(view.controls) > 1):
                return "focused" not in focus.states
            return min(seen.width - width, seen.height - height) >= -RING_TOLERANCE

        try:
            self._app.wait_until(check, interval=INTERVAL)
        except AssertionError as error:
            raise Fault(f"After {key}, {control} of {width}×{height} has {seen}") from error
        self._last_ring = seen

    def _switch_all(self, view: View) -> None:
        """Changes each state that has not been changed yet on this tour, and changes it back."""
        for control in view.controls:
            if (control.role, control.name) in self.switched:
                continue
            if control.role == "check box":
                self._switch(view, control, "checked")
            elif control.role == "combo box":
                self._choose_from_list(view, control)
            elif "expandable" in control.states:
                self._switch(view, control, "expanded")
            elif control.role == "radio button":
                self._choose_another(view, reading.list_group(control))

    def _switch(self, view: View, control: Widget, state: str) -> None:
        node = self._tab_to(view, control)
        for _ in range(2):
            was_set = state in node.states
            self._press("space")
            self._app.wait_until(
                lambda: (state in node.states) != was_set, f"Space to change {state} of {control}"
            )
        self.switched.add((control.role, control.name))

    def _choose_from_list(self, view: View, control: Widget) -> None:
        """A combo box says its choice in its name, and selects that row of its list."""
        node = self._tab_to(view, control)
        self._press("space")
        _, choices, *_ = self._app.wait_for_focus("list item").ancestry()
        rows = choices.children
        (chosen,) = (row for row in rows if "selected" in row.states)
        names, old = [row.name for row in rows], rows.index(chosen)
        if not control.name.endswith(f": {names[old]}"):
            raise Fault(f"{control} has {chosen} selected")
        self._press("Escape")

        for index in (old + 1) % len(rows), old:
            self._app.wait_for_focus("combo box")
            self._press("space")
            self._app.wait_for_focus("list item")
            self._press("Home", *["Down"] * index, "Return")
            self._app.wait_until(
                lambda: node.name.endswith(f": {names[index]}"), f"{control} to say {names[index]}"
            )
        self._app.wait_for_focus("combo box")
        self.switched.add((control.role, control.name))

    def _choose_another(self, view: View, group: list[Widget]) -> None:
        chosen = next(radio for radio in group if "checked" in radio.states)
        for radio in next(radio for radio in group if radio != chosen), chosen:
            if "checked" in self._tab_to(view, radio).states:
                raise Fault(f"{radio} stays checked when another is chosen")
            self._press("space")
            # A choice may put new widgets in place of the old.
            self._app.wait_until(
                lambda: "checked" in self._app.wait_for_focus(radio.role, radio.name).states,
                f"{radio} to be checked",
            )
        self.switched.update((radio.role, radio.name) for radio in group)

    def _tab_to(self, view: View, control: Widget) -> Node:
        for _ in range(2 * len(view.controls)):
            focus = self._app.wait_for_focus()
            if (focus.role, focus.name) == (control.role, control.name):
                return focus
            self._press("Tab")
        raise Fault(f"Tab does not come to {control}")
