# SPDX-License-Identifier: GPL-3.0-or-later
"""Tells when a window has dealt with all the input that was sent to it. xdotool cannot."""

import ctypes
from ctypes import byref, c_int, c_long, c_ulong, c_void_p

from .program import Program

PROPERTY_NOTIFY, CLIENT_MESSAGE = 28, 33
SUBSTRUCTURE_NOTIFY_MASK, PROPERTY_CHANGE_MASK = 1 << 19, 1 << 22
BUTTONS_MASK = 0x1F00
INTERVAL = 0.003


class Event(ctypes.Structure):
    """An XClientMessageEvent with the size of any XEvent. An XPropertyEvent begins the same."""

    _fields_ = [
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("atom", c_ulong),
        ("format", c_int),
        ("data", c_long * 24),
    ]


class InputQueue:
    """GTK answers a window manager's ping in its turn among the keys and clicks."""

    def __init__(self, program: Program, window: str) -> None:
        self._program = program
        self._window = c_ulong(int(window))
        self._xlib = xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = c_void_p
        self._display = c_void_p(xlib.XOpenDisplay(None))
        self._root = c_ulong(xlib.XDefaultRootWindow(self._display))
        self._protocols, self._ping, self._title = (
            xlib.XInternAtom(self._display, name, False)
            for name in (b"WM_PROTOCOLS", b"_NET_WM_PING", b"_NET_WM_NAME")
        )
        self._n_pings = 0
        # How many titles the window has been given, up to the last wait().
        self.n_titles = 0

        # Xlib would end this process when a window that has crashed is pinged.
        self._ignore_error = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda *error: 0)
        xlib.XSetErrorHandler(self._ignore_error)
        xlib.XSelectInput(self._display, self._root, c_long(SUBSTRUCTURE_NOTIFY_MASK))
        xlib.XSelectInput(self._display, self._window, c_long(PROPERTY_CHANGE_MASK))

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)
        self._xlib.XSetErrorHandler(None)

    def wait(self) -> None:
        # The window manager holds a click back for a moment, and the ping could overtake it.
        self._program.wait_until(self._buttons_are_up, "the click to arrive", INTERVAL)

        self._n_pings += 1
        ping = Event(type=CLIENT_MESSAGE, window=self._window, atom=self._protocols, format=32)
        ping.data[:3] = self._ping, self._n_pings, self._window.value
        self._xlib.XSendEvent(self._display, self._window, False, c_long(0), byref(ping))
        self._program.wait_until(self._is_answered, "the frozen window to answer", INTERVAL)

    def _buttons_are_up(self) -> bool:
        mask = ctypes.c_uint()
        self._xlib.XQueryPointer(self._display, self._root, *[byref(c_ulong())] * 6, byref(mask))
        return not mask.value & BUTTONS_MASK

    def _is_answered(self) -> bool:
        event = Event()
        while self._xlib.XPending(self._display):
            self._xlib.XNextEvent(self._display, byref(event))
            if event.type == PROPERTY_NOTIFY and event.atom == self._title:
                self.n_titles += 1
            elif event.type == CLIENT_MESSAGE and event.data[:2] == [self._ping, self._n_pings]:
                return True
        return False
