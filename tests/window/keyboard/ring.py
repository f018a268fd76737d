# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds the focus ring on the screen."""

import ctypes
import itertools
from ctypes import c_int, c_ulong, c_void_p
from typing import NamedTuple

from harness import Rectangle

# A user's style sheet. It draws no ring, but gives any that is drawn a colour of its own.
# It also takes the shade off the edges of a pane, which would change that colour.
STYLE = """:focus, :focus *, entry, spinbutton { outline-color: #ff00ff; }
undershoot { background: none; box-shadow: none; }
"""
PIXEL_SIZE = 4
# Blue, green and red, with the unused fourth byte cleared by the mask
COLOR = b"\xff\x00\xff\x00"
Z_PIXMAP, MASK = 2, c_ulong(0xFFFFFF)


class Image(ctypes.Structure):
    """The beginning of an XImage."""

    _fields_ = [
        ("width", c_int),
        ("height", c_int),
        ("xoffset", c_int),
        ("format", c_int),
        ("data", c_void_p),
    ]


class Ring(NamedTuple):
    """The part of a ring that can be seen. `pixels` tells it from another in the same place."""

    width: int
    height: int
    pixels: int


class RingFinder:
    def __init__(self) -> None:
        self._xlib = xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = c_void_p
        xlib.XGetImage.restype = ctypes.POINTER(Image)
        self._display = c_void_p(xlib.XOpenDisplay(None))
        self._root = c_ulong(xlib.XDefaultRootWindow(self._display))

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)

    def find(self, area: Rectangle) -> Ring | None:
        x, y = max(area.x, 0), max(area.y, 0)
        width = min(area.x + area.width, self._xlib.XDisplayWidth(self._display, 0)) - x
        height = min(area.y + area.height, self._xlib.XDisplayHeight(self._display, 0)) - y
        stride = width * PIXEL_SIZE
        image = self._xlib.XGetImage(
            self._display, self._root, x, y, width, height, MASK, Z_PIXMAP
        )
        data = ctypes.string_at(image.contents.data, stride * height)
        self._xlib.XDestroyImage(image)

        first = data.find(COLOR)
        if first < 0:
            return None
        starts = range(first - first % stride, len(data) + 1, stride)
        rows = [data[start:end] for start, end in itertools.pairwise(starts)]
        rows = [row for row in rows if COLOR in row]
        left, right = min(row.find(COLOR) for row in rows), max(row.rfind(COLOR) for row in rows)
        pixels = hash((first, *(row[left:right] for row in rows)))
        return Ring((right - left) // PIXEL_SIZE + 1, len(rows), pixels)
