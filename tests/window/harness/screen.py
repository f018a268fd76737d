# SPDX-License-Identifier: GPL-3.0-or-later
"""Where widgets are on the screen. GTK 4 tells only where they are in their window."""

import itertools
import re

from .desktop import Desktop
from .node import DIALOG_ROLES, Node, Rectangle

MAX_PADDING = 32
# On a page, more than this below the children and none beside them is room that they do not need.
MAX_VERTICAL_PADDING = 12


def get_active_window() -> str:
    return Desktop.get().run("xdotool", "getactivewindow", check=False).strip()


def search_windows(*conditions: str) -> list[str]:
    return Desktop.get().run("xdotool", "search", "--onlyvisible", *conditions, check=False).split()


def list_popovers() -> list[str]:
    """A popover is an X window outside the window manager's care."""
    return search_windows("--maxdepth", "1", "--class", ".")


def get_geometry(window: str | None = None) -> Rectangle:
    """Of the active window, unless another is given."""
    command = ["getwindowgeometry", "--shell"]
    command = ["getactivewindow", *command] if window is None else [*command, window]
    # xdotool counts the offset of a window manager's frame twice, but ours has no frames.
    output = Desktop.get().run("xdotool", *command)
    values = dict(line.split("=") for line in output.splitlines())
    return Rectangle(*(int(values[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")))


def find_window(window: Node) -> str:
    """Returns the X window of a top-level node."""
    if "active" in window.states:
        return get_active_window()
    return search_windows("--name", f"^{re.escape(window.name)}$")[-1]


def find_surface(node: Node, scale: int) -> tuple[Node, Rectangle]:
    """Returns the popover or window that holds a node, and its place on the screen."""
    ancestry = list(node.ancestry())
    # A popover is known only by its size.
    for popup in map(get_geometry, list_popovers()):
        for ancestor in ancestry:
            if (popup.width // scale, popup.height // scale) == ancestor.extents[2:]:
                return ancestor, popup
    return ancestry[-1], get_geometry(find_window(ancestry[-1]))


def is_in_dialog(node: Node) -> bool:
    return any(each.role in DIALOG_ROLES for each in node.ancestry())


def guess_padding(parent: Node) -> tuple[int, int]:
    """Returns how far GTK 4.22 misplaces the children of a widget: it forgets CSS padding.

    Children mostly fill their parent, so a small shift that centres them is that padding.
    """
    children = [child for child in parent.children if "showing" in child.states]
    boxes = [child.extents for child in children if child.role != "menu"]
    if not boxes:
        return 0, 0
    x, y = parent.extents.center
    x -= (min(box.x for box in boxes) + max(box.x + box.width for box in boxes)) // 2
    y -= (min(box.y for box in boxes) + max(box.y + box.height for box in boxes)) // 2
    x = x if 0 < x <= MAX_PADDING else 0
    limit = MAX_PADDING
    if x == 0 and y > MAX_VERTICAL_PADDING and not is_in_dialog(parent):
        limit = MAX_VERTICAL_PADDING
    return x, y if 0 < y <= limit else 0


def locate(node: Node, scale: int) -> Rectangle:
    """Returns the pixels of the screen that a node takes."""
    return locate_within(node, *find_surface(node, scale), scale)


def locate_within(node: Node, surface: Node, place: Rectangle, scale: int) -> Rectangle:
    """The same, for a node of a window or popover whose place is known."""
    # The contents are in the middle of the surface, within a border of even width.
    x, y = surface.extents.center
    for inner, outer in itertools.pairwise(node.ancestry()):
        if inner == surface:
            break
        padding = guess_padding(outer)
        x, y = x - padding[0], y - padding[1]
    box = node.extents
    return Rectangle(
        place.center[0] + (box.x - x) * scale,
        place.center[1] + (box.y - y) * scale,
        box.width * scale,
        box.height * scale,
    )
