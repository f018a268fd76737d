# SPDX-License-Identifier: GPL-3.0-or-later
"""What a screen reader would be told."""

from typing import Any

import pyatspi

from .node import Node

EVENTS = ("object:state-changed:focused", "object:property-change:accessible-description")


class SpeechRecorder:
    """Keeps each new description of the widget that has the focus, which is what Orca speaks."""

    def __init__(self) -> None:
        self.sentences: list[str] = []
        self.focus: Node | None = None
        # Until it is known, there is taken to be only one.
        self.application: Node | None = None
        pyatspi.Registry.registerEventListener(self._on_event, *EVENTS)

    def stop(self) -> None:
        pyatspi.Registry.deregisterEventListener(self._on_event, *EVENTS)

    def _on_event(self, event: Any) -> None:
        # Unlike event.host_application, this asks the program nothing.
        if self.application and event.source.app != self.application.accessible.app:
            return

        source = Node(event.source)
        if event.type.minor == "focused":
            if event.detail1:
                self.focus = source
            elif source == self.focus:
                self.focus = None
        elif source == self.focus and event.any_data:
            self.sentences.append(event.any_data)
