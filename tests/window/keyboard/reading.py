# SPDX-License-Identifier: GPL-3.0-or-later
"""Faults in the names, roles and order of a view's widgets."""

import itertools
import re
from collections.abc import Iterator

from .view import CONTROL_ROLES, View, Widget

BAD_TEXTS = {
    "a class name": re.compile(r"\b(Gtk|Adw|Boards)[A-Z]"),
    "a mnemonic": re.compile(r"_\w"),
    "the same words twice": re.compile(r"^\s*(\w.+)\s+\1\s*$"),
}
# What takes the focus only to be read, or to be moved through with the arrow keys
TEXT_ROLES = {"label", "image", "panel", "grouping", "scroll pane"}
TRUE_ROLES = CONTROL_ROLES | TEXT_ROLES | {"cell", "list item", "text", "entry", "spin button"}


def find_name_faults(view: View) -> Iterator[str]:
    for widget in view.top.walk():
        for fault, pattern in BAD_TEXTS.items():
            if pattern.search(widget.name) and widget.node.shown:
                yield f"The name of {widget} has {fault}"

    # Orca reads what is round a control too, and the widgets that label or describe each.
    for widget in {outer for control in view.controls for outer in control.ancestry()}:
        for text in [widget.node.description, *(label.name for label in widget.node.labels)]:
            for fault, pattern in BAD_TEXTS.items():
                if pattern.search(text):
                    yield f"{widget} is read with {text!r}, which has {fault}"

    for control in view.controls:
        if not control.name.strip():
            yield f"{control} has no name"
        # Only for a button does Orca leave out such a description.
        elif control.role != "button" and control.node.description == control.name:
            yield f"{control} has its name as its description too"
        # Orca takes the label of a radio button for that of its group.
        if control.role == "radio button" and control.name in [n.name for n in control.node.labels]:
            yield f"{control} is read twice, being labelled with its name"
        for outer in itertools.islice(control.ancestry(), 1, None):
            if outer.role in CONTROL_ROLES and outer.name == control.name:
                yield f"{control} is read twice, being inside {outer}"


def find_role_faults(view: View) -> Iterator[str]:
    for control in view.controls:
        if control.role not in TRUE_ROLES:
            yield f"{control} has a role that does not say what it is"
        if control.role == "button" and control.node.is_toggle:
            yield f"{control} is a toggle whose state Orca does not speak on GTK 4.8"
        if control.role == "radio button":
            checked = [each for each in list_group(control) if "checked" in each.states]
            if len(checked) != 1:
                yield f"The group of {control} has {checked} checked"


def list_group(radio: Widget) -> list[Widget]:
    siblings = radio.parent.children if radio.parent else []
    return [sibling for sibling in siblings if sibling.role == radio.role]


def find_order_faults(view: View) -> Iterator[str]:
    """The next control is to the right, which may be at the top of a new column, or lower down."""
    places = [(control, (control.composite or control).node.extents) for control in view.controls]
    for (first, a), (second, b) in itertools.pairwise(places):
        # What is scrolled out of sight lies behind the controls outside its pane.
        before, after = find_pane(first), find_pane(second)
        if before != after:
            if before and before not in second.ancestry():
                a = a._replace(y=before.node.extents.y, height=0)
            if after and after not in first.ancestry():
                b = b._replace(y=after.node.extents.y)
        is_inside = first in second.ancestry() or a == b
        is_right, is_lower = b.center[0] > a.x + a.width, b.center[1] > a.y + a.height
        if not (is_inside or is_right or is_lower):
            yield f"{second} at {b} comes after {first} at {a}"


def find_pane(control: Widget) -> Widget | None:
    return next((outer for outer in control.ancestry() if outer.role == "scroll pane"), None)
