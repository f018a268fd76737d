/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-style.h"

#include <gtk/gtk.h>

#define STYLE_FOLDER "/org/example/Boards/css/"

void
boards_style_load (void)
{
  g_auto (GStrv) names =
      g_resources_enumerate_children (STYLE_FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
      g_autofree char *path = g_strconcat (STYLE_FOLDER, names[i], NULL);

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}
