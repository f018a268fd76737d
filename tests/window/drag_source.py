# SPDX-License-Identifier: GPL-3.0-or-later
"""A window from which its argument can be dragged: as a file if it names one, else as text."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})

from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402


def main(argument: str) -> None:
    if Path(argument).exists():
        uri = Gio.File.new_for_path(argument).get_uri()
        media_type, data = "text/uri-list", f"{uri}\r\n"
    else:
        media_type, data = "text/plain;charset=utf-8", argument

    content = Gdk.ContentProvider.new_for_bytes(media_type, GLib.Bytes.new(data.encode()))
    label = Gtk.Label(label="Drag")
    label.add_controller(Gtk.DragSource(content=content))
    Gtk.Window(title="Drag Source", child=label, default_width=200, default_height=200).present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(sys.argv[1])
