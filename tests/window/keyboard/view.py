# SPDX-License-Identifier: GPL-3.0-or-later
"""The controls that are shown, read from the accessible tree without moving the focus."""

import itertools
from collections.abc import Iterator

from harness import App, Node, screen
from harness.node import DIALOG_ROLES

# These are controls whether or not they say that they can take the focus.
CONTROL_ROLES = {"button", "check box", "radio button", "combo box", "menu item", "link", "slider"}
# These can take the focus, but pass it on if they hold a control.
CONTAINER_ROLES = {"scroll pane", "list", "panel"}
# Each is one Tab stop, and arrow keys move inside it.
COMPOSITE_ROLES = {"grid", "tool bar"}
# These are one Tab stop too, though they scroll with their page.
LONG_LISTS = {"Players Here"}


class Widget:
    """A node as it was when it was read. Of the alike members of a composite, it has the first."""

    def __init__(self, node: Node, parent: "Widget | None" = None) -> None:
        self.node, self.parent = node, parent
        self.role, self.name, self.states = node.role, node.name, node.states
        # A list of games or choices scrolls by itself. Other lists are a part of a long page.
        outer = [widget.role for widget in itertools.islice(self.ancestry(), 3)]
        self.is_long_list = self.role == "list" and (
            "scroll pane" in outer or self.name in LONG_LISTS
        )
        self.is_composite = self.is_long_list or self.role in COMPOSITE_ROLES
        is_row = parent is not None and parent.role == "grid"
        members = node.children[:1] if self.is_composite or is_row else node.children
        self.children = [Widget(child, self) for child in members]

    def __repr__(self) -> str:
        return f"<{self.role} {self.name[:60]!r}>"

    def ancestry(self) -> Iterator["Widget"]:
        yield self
        if self.parent is not None:
            yield from self.parent.ancestry()

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def composite(self) -> "Widget | None":
        return next((widget for widget in self.ancestry() if widget.is_composite), None)

    def list_controls(self) -> list["Widget"]:
        """Returns those from here down that are shown and sensitive, in the tree's order."""
        if "sensitive" not in self.states and self.role in CONTROL_ROLES | {"list item"}:
            return []
        # A combo box holds a copy of the chosen row.
        children = [] if self.role == "combo box" else self.children
        if self._holds_answers():
            children = sorted(children, key=lambda answer: answer.node.extents.y)
        inner = [control for child in children for control in child.list_controls()]
        if self.role in CONTAINER_ROLES and inner:
            return inner
        is_control = self.role in CONTROL_ROLES or "focusable" in self.states
        if is_control and not self.is_composite and self.node.shown and not self._closes_window():
            return [self, *inner]
        return inner

    def _holds_answers(self) -> bool:
        """Where a question's buttons do not fit in a row, libadwaita puts the last at the top."""
        is_in_question = any(widget.role == "alert" for widget in self.ancestry())
        return is_in_question and all(child.role == "button" for child in self.children)

    def _closes_window(self) -> bool:
        """GTK keeps the buttons of a title bar out of the Tab order."""
        return self.role == "button" and self.node.description == "Close the window"


def is_popover(node: Node) -> bool:
    """A popover has no role of its own, but follows the button that opens it."""
    first = node.parent.children[0] if node.parent else node
    return first != node and first.role in ("button", "combo box")


class View:
    """The popover, dialog or window that has the keyboard."""

    def __init__(self, app: App) -> None:
        focus = app.wait_for_focus()
        popovers = screen.list_popovers()
        ancestry = list(focus.ancestry())
        is_top = is_popover if popovers else lambda node: node.role in DIALOG_ROLES
        top = next(filter(is_top, ancestry), ancestry[-1])
        # One that a row opens follows no button.
        if popovers and top == ancestry[-1]:
            top = screen.find_surface(focus, app.options.scale)[0]
        self.place = screen.get_geometry(popovers[-1] if popovers else None)
        self.top = Widget(top)
        self.controls = self.top.list_controls()

    def find_control(self, focus: Node) -> Widget | None:
        """Returns the control that a focused node is, or that stands for it in a composite."""
        ancestry = list(focus.ancestry())
        for control in self.controls:
            composite = control.composite
            if composite is None:
                if control.node == focus:
                    return control
            elif composite.node in ancestry and control.role == focus.role:
                is_row_button = composite.is_long_list and control.role == "button"
                if not is_row_button or control.name == focus.name:
                    return control
        return None
