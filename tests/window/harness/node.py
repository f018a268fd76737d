# SPDX-License-Identifier: GPL-3.0-or-later
"""A widget, as assistive tools see it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import pyatspi

# One name for what GTK and AT-SPI have called differently over the years.
ROLE_NAMES = {
    "push button": "button",
    "toggle button": "button",
    "table": "grid",
    "table row": "row",
    "table cell": "cell",
}
DIALOG_ROLES = "dialog", "alert", "alert dialog"

# A string must be equal; a compiled pattern must be found somewhere.
Text = str | re.Pattern[str]


def text_matches(wanted: Text, text: str) -> bool:
    if isinstance(wanted, re.Pattern):
        return wanted.search(text) is not None
    return wanted == text


class Rectangle(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def center(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2


class Node:
    """Every property is read from the application each time."""

    def __init__(self, accessible: Any) -> None:
        self.accessible = accessible

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self.accessible == other.accessible

    def __hash__(self) -> int:
        return hash(self.accessible)

    def __repr__(self) -> str:
        return f"<{self.role} {self.name!r}>"

    @property
    def role(self) -> str:
        role = str(self.accessible.get_role_name())
        return ROLE_NAMES.get(role, role)

    @property
    def name(self) -> str:
        return self.accessible.get_name() or ""

    @property
    def description(self) -> str:
        return self.accessible.get_description() or ""

    @property
    def text(self) -> str:
        """What an entry or a label holds."""
        text = self.accessible.queryText()
        return str(text.getText(0, text.characterCount))

    @property
    def states(self) -> set[str]:
        """AT-SPI's names, such as focused, sensitive, selected, checked and pressed."""
        return {state.value_nick for state in self.accessible.get_state_set().get_states()}

    @property
    def is_toggle(self) -> bool:
        """True for a GtkToggleButton that opens no popover. GTK 4.8 tells only while it is down."""
        states = self.states
        is_toggle = self.accessible.get_role_name() == "toggle button" or "pressed" in states
        return is_toggle and "has-popup" not in states

    @property
    def labels(self) -> list["Node"]:
        """The widgets that label or describe this one, which a screen reader reads with it."""
        return [
            Node(relation.get_target(index))
            for relation in self.accessible.get_relation_set()
            if relation.get_relation_type().value_nick in ("labelled-by", "described-by")
            for index in range(relation.get_n_targets())
        ]

    @property
    def _is_widget(self) -> bool:
        """False for the application, and for the pages of a stack."""
        return "Component" in self.accessible.get_interfaces()

    @property
    def extents(self) -> Rectangle:
        """Relative to the contents of the window, in the application's pixels."""
        if not self._is_widget:
            return Rectangle(0, 0, 0, 0)
        box = self.accessible.get_extents(pyatspi.WINDOW_COORDS)
        return Rectangle(box.x, box.y, box.width, box.height)

    @property
    def parent(self) -> "Node | None":
        parent = self.accessible.get_parent()
        return None if parent is None else Node(parent)

    @property
    def children(self) -> list["Node"]:
        count = self.accessible.get_child_count()
        children = map(self.accessible.get_child_at_index, range(count))
        return [Node(child) for child in children if child is not None]

    @property
    def shown(self) -> bool:
        """False for a widget on another page of a stack, say. Scrolling does not count.

        GTK 4.22 leaves these out of the tree. GTK 4.8, which calls only windows “showing”, keeps
        them and their extents, but they contain no point.
        """
        if not self._is_widget:
            return any(child.shown for child in self.children)
        if "showing" in self.states:
            return self.extents.width > 0
        return bool(self.accessible.contains(*self.extents.center, pyatspi.WINDOW_COORDS))

    def walk(self) -> Iterator["Node"]:
        """Yields all that is below this node, shown or not, in reading order."""
        for child in self.children:
            yield child
            yield from child.walk()

    def ancestry(self) -> Iterator["Node"]:
        """Yields this node and those around it, ending with its window."""
        node: Node | None = self
        while node is not None and node.role != "application":
            yield node
            node = node.parent

    def search(
        self, role: str | None = None, name: Text | None = None, hidden: bool = False
    ) -> Iterator["Node"]:
        """Yields the widgets below that match. They are all shown, unless `hidden` is set."""
        for node in self.walk():
            if (
                (role is None or node.role == role)
                and (name is None or text_matches(name, node.name))
                and (hidden or node.shown)
            ):
                yield node

    def activate(self, action: int = 0) -> None:
        """Acts as an assistive tool would, without pointer or keyboard."""
        if not self.accessible.queryAction().doAction(action):
            raise AssertionError(f"{self} refused to act")

    def dump(self, indent: str = "") -> str:
        """The named widgets from here down, for a person to read."""
        line = ""
        if (self.name or self.description) and self.shown:
            focus = " FOCUSED" if "focused" in self.states else ""
            line = f"{indent}{self!r} {self.description}".rstrip() + focus + "\n"
            indent += "  "
        return line + "".join(child.dump(indent) for child in self.children)
