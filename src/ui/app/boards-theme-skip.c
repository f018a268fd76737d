/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-theme-skip.h"

#include <gtk/gtk.h>

#include "app/empty-theme.h"

#define THEME_PATH "/org/gtk/libgtk/theme/Default/gtk.css"

static gboolean registered;

/* Of two resources with one path the later is found. The look-up completes GTK's registration. */
static gboolean
on_display_opened (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  registered = g_getenv ("GTK_THEME") == NULL &&
               g_resources_get_info (THEME_PATH, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
  if (registered)
    empty_theme_register_resource ();
  return G_SOURCE_REMOVE;
}

/* A hook, because the display manager may not be asked for before GTK has started. */
void
boards_theme_skip_begin (void)
{
  g_autoptr (GTypeClass) manager = g_type_class_ref (GDK_TYPE_DISPLAY_MANAGER);

  g_signal_add_emission_hook (g_signal_lookup ("display-opened", G_TYPE_FROM_CLASS (manager)), 0,
                              on_display_opened, NULL, NULL);
}

void
boards_theme_skip_end (void)
{
  if (registered)
    empty_theme_unregister_resource ();
}
