/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-a11y-source.h"

#include "boards-a11y-bus.h"

/* Orca ignores an object that belongs to no application, so our connection has one of its own. */
#define APPLICATION_PATH "/org/a11y/atspi/accessible/root"
#define SOURCE_PATH "/org/a11y/atspi/accessible/source"
#define NULL_PATH "/org/a11y/atspi/null"
#define ACCESSIBLE "org.a11y.atspi.Accessible"

/* AT-SPI's numbers. An object of unknown role is brailled by its name alone. */
#define ROLE_UNKNOWN 67
#define ROLE_APPLICATION 75
#define STATE_SELECTED 23
#define LIVE_POLITE 1

/* As much of the interface as Orca needs. */
static const char description[] =
    "<node><interface name='" ACCESSIBLE "'>"
    "  <property name='Name' type='s' access='read'/>"
    "  <property name='Parent' type='(so)' access='read'/>"
    "  <property name='ChildCount' type='i' access='read'/>"
    "  <method name='GetRole'><arg type='u' direction='out'/></method>"
    "  <method name='GetState'><arg type='au' direction='out'/></method>"
    "  <method name='GetInterfaces'><arg type='as' direction='out'/></method>"
    "  <method name='GetAttributes'><arg type='a{ss}' direction='out'/></method>"
    "  <method name='GetRelationSet'><arg type='a(ua(so))' direction='out'/></method>"
    "</interface></node>";

static char *name;

/* Orca 50 drops events that come close together, unless their source is focused or selected. */
static GVariant *
get_reply (const char *path, const char *method)
{
  if (g_str_equal (method, "GetRole"))
    return g_variant_new ("(u)", g_str_equal (path, SOURCE_PATH) ? ROLE_UNKNOWN : ROLE_APPLICATION);
  if (g_str_equal (method, "GetState"))
    return g_variant_new_parsed ("([%u, 0],)", 1U << STATE_SELECTED);
  if (g_str_equal (method, "GetInterfaces"))
    return g_variant_new_parsed ("([%s],)", ACCESSIBLE);
  if (g_str_equal (method, "GetAttributes"))
    return g_variant_new ("(a{ss})", NULL);

  return g_variant_new ("(a(ua(so)))", NULL);
}

static void
on_method_call (GDBusConnection *bus,
                const char *sender,
                const char *path,
                const char *interface,
                const char *method,
                GVariant *parameters,
                GDBusMethodInvocation *invocation,
                gpointer data)
{
  g_dbus_method_invocation_return_value (invocation, get_reply (path, method));
}

static GVariant *
on_get_property (GDBusConnection *bus,
                 const char *sender,
                 const char *path,
                 const char *interface,
                 const char *property,
                 GError **error,
                 gpointer data)
{
  gboolean is_source = g_str_equal (path, SOURCE_PATH);

  if (g_str_equal (property, "Name"))
    return g_variant_new_string (is_source && name != NULL ? name : "");
  if (g_str_equal (property, "Parent"))
    return g_variant_new ("(so)", g_dbus_connection_get_unique_name (bus),
                          is_source ? APPLICATION_PATH : NULL_PATH);

  return g_variant_new_int32 (0);
}

static gpointer
export_objects (gpointer bus)
{
  static const GDBusInterfaceVTable vtable = { .method_call = on_method_call,
                                               .get_property = on_get_property };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (description, NULL);

  g_dbus_connection_register_object (bus, APPLICATION_PATH, node->interfaces[0], &vtable, NULL,
                                     NULL, NULL);
  g_dbus_connection_register_object (bus, SOURCE_PATH, node->interfaces[0], &vtable, NULL, NULL,
                                     NULL);
  return NULL;
}

static void
emit (const char *event, const char *kind, int detail, const char *text)
{
  static GOnce once = G_ONCE_INIT;
  GDBusConnection *bus = boards_a11y_bus_get ();

  if (bus == NULL)
    return;

  g_once (&once, export_objects, bus);
  g_dbus_connection_emit_signal (
      bus, NULL, SOURCE_PATH, "org.a11y.atspi.Event.Object", event,
      g_variant_new ("(siiva{sv})", kind, detail, 0, g_variant_new_string (text), NULL), NULL);
}

void
boards_a11y_source_announce (const char *text)
{
  g_return_if_fail (text != NULL);

  emit ("Announcement", "", LIVE_POLITE, text);
}

void
boards_a11y_source_show_in_braille (const char *text)
{
  g_return_if_fail (text != NULL);

  /* Orca 47 leaves out a name that is the same as the focused widget's. */
  g_free (name);
  name = g_strconcat (text, " ", NULL);
  emit ("PropertyChange", "accessible-name", 0, name);

  /* Orca brailles any object whose selection changes, and has nothing to say of an empty one. */
  emit ("TextSelectionChanged", "", 0, "");
}
