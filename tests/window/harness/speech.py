# SPDX-License-Identifier: GPL-3.0-or-later
"""Which messages each version of Orca would speak."""

import contextlib
from difflib import SequenceMatcher
from typing import Any, ClassVar

import pyatspi
from gi.repository import GLib

from .node import Node

FOCUS = "object:state-changed:focused"
DESCRIPTION = "object:property-change:accessible-description"
ANNOUNCEMENT = "object:announcement"
SELECTION = "object:text-selection-changed"

# What each version registers for, which a program can find out.
EVENTS = {
    43: (FOCUS, DESCRIPTION, SELECTION),
    47: (FOCUS, DESCRIPTION, SELECTION, ANNOUNCEMENT),
    50: (FOCUS, DESCRIPTION, SELECTION, ANNOUNCEMENT),
}

TOO_SIMILAR_FOR_50 = 0.85


class SpeechRecorder:
    """Keeps the announcements and new descriptions that a version of Orca speaks.

    43 speaks every new description of the focused widget, and knows no announcements. 47 (47.2 to
    47.5) speaks announcements, and never such a description. 50 speaks announcements, and such a
    description if the widget is showing and the text is unlike the one before.
    """

    # Registrations belong to the process, so they last until its last recorder stops.
    _running: ClassVar[list["SpeechRecorder"]] = []

    def __init__(self, version: int, detectable: bool) -> None:
        self.version = version
        self._events = [event for event in EVENTS[version] if detectable or event != SELECTION]
        self.sentences: list[str] = []
        self.since_focus: list[str] = []
        self.focus: Node | None = None
        # Until it is known, there is taken to be only one.
        self.application: Node | None = None
        self._descriptions: dict[Node, str] = {}

        if not self._running:
            pyatspi.Registry.registerEventListener(SpeechRecorder._dispatch, *self._events)
        elif (self._running[0].version, self._running[0]._events) != (version, self._events):
            raise AssertionError("A desktop has one Orca at a time")
        self._running.append(self)

    def stop(self) -> None:
        if self._running == [self]:
            pyatspi.Registry.deregisterEventListener(SpeechRecorder._dispatch, *self._events)
        if self in self._running:
            self._running.remove(self)

    @staticmethod
    def _dispatch(event: Any) -> None:
        for recorder in SpeechRecorder._running:
            # The program may have ended.
            with contextlib.suppress(GLib.Error):
                recorder._on_event(event)

    def _is_ours(self, event: Any) -> bool:
        """Unlike event.host_application, this asks the program nothing."""
        if self.application is None or event.source.app == self.application.accessible.app:
            return True
        # With GTK 4.8, announcements come through a second connection.
        return bool(
            event.type.major == "announcement"
            and event.source.get_process_id() == self.application.accessible.get_process_id()
        )

    def _on_event(self, event: Any) -> None:
        if event.type.major == "text-selection-changed" or not self._is_ours(event):
            return

        source = Node(event.source)
        if event.type.major == "announcement":
            self._speak(event.any_data)
        elif event.type.minor == "focused":
            if event.detail1:
                self.focus = source
                self.since_focus.clear()
            elif source == self.focus:
                self.focus = None
        elif self._accepts_description(source, event.any_data) and source == self.focus:
            self._speak(event.any_data)

    def _accepts_description(self, source: Node, text: str) -> bool:
        if self.version != 50:
            return self.version == 43

        known = self._descriptions.get(source, "")
        similarity = SequenceMatcher(None, known.lower(), text.lower()).ratio()
        if round(similarity, 2) >= TOO_SIMILAR_FOR_50:
            return False
        self._descriptions[source] = text
        return source == self.focus and "showing" in source.states

    def _speak(self, text: str) -> None:
        if text:
            self.sentences.append(text)
            self.since_focus.append(text)
