/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gtk/gtk.h>

#include "boards-theme-skip.h"

#define GTK_THEME_PATH "/org/gtk/libgtk/theme/Default/gtk.css"
#define ICON_FOLDER "/org/gtk/libgtk/icons/scalable/actions"
#define STYLE_FOLDER "/org/example/Boards/css"

/* GTK does not document that it searches this folder. */
static void
test_icons_are_found (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_auto (GStrv) files = g_resources_enumerate_children (ICON_FOLDER, 0, NULL);

  g_assert_true (g_strv_contains ((const char *const *) files, "boards-help-symbolic.svg"));
  g_assert_true (gtk_icon_theme_has_icon (theme, "boards-help-symbolic"));
  g_assert_true (gtk_icon_theme_has_icon (theme, APP_ID));
}

static void
test_every_style_sheet_is_imported (void)
{
  g_auto (GStrv) files = g_resources_enumerate_children (STYLE_FOLDER, 0, NULL);
  g_autoptr (GBytes) imports = g_resources_lookup_data (STYLE_FOLDER "/style.css", 0, NULL);

  g_assert_cmpuint (g_strv_length (files), >, 1);
  for (guint i = 0; files[i] != NULL; i++)
    {
      g_autofree char *import = g_strdup_printf ("@import url(\"%s\");", files[i]);

      if (!g_str_equal (files[i], "style.css") &&
          strstr (g_bytes_get_data (imports, NULL), import) == NULL)
        g_test_fail_printf ("style.css lacks %s", import);
    }
}

static gboolean
gtk_theme_has_rules (void)
{
  g_autoptr (GBytes) theme = g_resources_lookup_data (GTK_THEME_PATH, 0, NULL);

  return strchr (g_bytes_get_data (theme, NULL), ';') != NULL;
}

static void
test_gtk_theme_is_skipped_only_at_the_start (void)
{
  g_assert_false (gtk_theme_has_rules ());
  boards_theme_skip_end ();
  g_assert_true (gtk_theme_has_rules ());
}

int
main (int argc, char **argv)
{
  g_unsetenv ("GTK_THEME");
  boards_theme_skip_begin ();
  gtk_test_init (&argc, &argv, NULL);

  g_test_add_func ("/resources/gtk-theme-is-skipped-only-at-the-start",
                   test_gtk_theme_is_skipped_only_at_the_start);
  g_test_add_func ("/resources/icons-are-found", test_icons_are_found);
  g_test_add_func ("/resources/every-style-sheet-is-imported", test_every_style_sheet_is_imported);

  return g_test_run ();
}
