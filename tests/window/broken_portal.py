# SPDX-License-Identifier: GPL-3.0-or-later
"""A desktop portal whose file chooser gives no file. It prints a line when it is ready."""

from gi.repository import Gio, GLib

METHOD = """<method name="{}">
  <arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="a{{sv}}" direction="in"/>
  <arg type="o" direction="out"/>
</method>"""
INTERFACES = f"""<node><interface name="org.freedesktop.portal.FileChooser">
  <property name="version" type="u" access="read"/>
  {METHOD.format("OpenFile")}{METHOD.format("SaveFile")}
</interface><interface name="org.freedesktop.portal.Inhibit">
  <property name="version" type="u" access="read"/>
  <method name="CreateMonitor">
    <arg type="s" direction="in"/><arg type="a{{sv}}" direction="in"/>
    <arg type="o" direction="out"/>
  </method>
</interface></node>"""


def answer(*arguments: Gio.DBusMethodInvocation) -> None:
    call = arguments[-1]
    sender = call.get_sender()
    token = call.get_parameters().unpack()[-1].get("handle_token", "monitor")
    request = f"/org/freedesktop/portal/desktop/request/{sender[1:].replace('.', '_')}/{token}"
    call.return_value(GLib.Variant("(o)", (request,)))

    # GTK asks for a monitor as it starts, and warns if there is none.
    if call.get_method_name() != "CreateMonitor":
        response = GLib.Variant("(ua{sv})", (0, {"uris": GLib.Variant("as", [])}))
        call.get_connection().emit_signal(
            sender, request, "org.freedesktop.portal.Request", "Response", response
        )


def main() -> None:
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for interface in Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces:
        bus.register_object(
            "/org/freedesktop/portal/desktop", interface, answer, lambda *_: GLib.Variant("u", 4)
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
