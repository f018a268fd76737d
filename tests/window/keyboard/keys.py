# SPDX-License-Identifier: GPL-3.0-or-later
"""Presses keys without starting a process for each, as xdotool would."""

import ctypes
from ctypes import c_ulong, c_void_p


class Keys:
    def __init__(self) -> None:
        self._xlib = ctypes.CDLL("libX11.so.6")
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._xlib.XOpenDisplay.restype = c_void_p
        self._xlib.XKeysymToKeycode.restype = ctypes.c_ubyte
        self._display = c_void_p(self._xlib.XOpenDisplay(None))

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)

    def press(self, chord: str) -> None:
        """Takes the names of X keysyms, such as "Shift_L+Tab"."""
        symbols = [self._xlib.XStringToKeysym(name.encode()) for name in chord.split("+")]
        codes = [self._xlib.XKeysymToKeycode(self._display, c_ulong(each)) for each in symbols]
        for is_down, order in (True, codes), (False, codes[::-1]):
            for code in order:
                self._xtest.XTestFakeKeyEvent(self._display, code, is_down, c_ulong(0))
        self._xlib.XSync(self._display, False)
