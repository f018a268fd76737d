# SPDX-License-Identifier: GPL-3.0-or-later
"""A desktop portal whose file chooser always fails. It prints a line when it is ready."""

from gi.repository import Gio, GLib

CAUSE = "The chooser is out of order"
METHOD = """<method name="{}">
  <arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="a{{sv}}" direction="in"/>
  <arg type="o" direction="out"/>
</method>"""
INTERFACE = f"""<node><interface name="org.freedesktop.portal.FileChooser">
  <property name="version" type="u" access="read"/>
  {METHOD.format("OpenFile")}{METHOD.format("SaveFile")}
</interface></node>"""


def fail(*arguments: Gio.DBusMethodInvocation) -> None:
    arguments[-1].return_dbus_error("org.freedesktop.portal.Error.Failed", CAUSE)


def main() -> None:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
    bus.register_object(
        "/org/freedesktop/portal/desktop", interface, fail, lambda *_: GLib.Variant("u", 4)
    )
    Gio.bus_own_name_on_connection(
        bus,
        "org.freedesktop.portal.Desktop",
        Gio.BusNameOwnerFlags.NONE,
        lambda *_: print("ready", flush=True),
    )
    GLib.MainLoop().run()


if __name__ == "__main__":
    main()
