# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads the middle of the X screen, cheaply enough to do so while a program starts."""

import ctypes

Z_PIXMAP = 2
ALL_PLANES = ctypes.c_ulong(-1)


class ScreenProbe:
    def __init__(self) -> None:
        self._xlib = ctypes.CDLL("libX11.so.6")
        for function in "XOpenDisplay", "XDefaultRootWindow", "XGetImage":
            getattr(self._xlib, function).restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._xlib.XOpenDisplay(None))
        self._root = ctypes.c_void_p(self._xlib.XDefaultRootWindow(self._display))
        self._x = self._xlib.XDisplayWidth(self._display, 0) // 2
        self._y = self._xlib.XDisplayHeight(self._display, 0) // 2

    def read_color(self) -> int:
        area = self._x, self._y, 1, 1
        image = ctypes.c_void_p(
            self._xlib.XGetImage(self._display, self._root, *area, ALL_PLANES, Z_PIXMAP)
        )
        color = int(self._xlib.XGetPixel(image, 0, 0))
        self._xlib.XDestroyImage(image)
        return color
