/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-recent-menu.h"

#include <glib/gi18n.h>

#include "boards-recent-files.h"
#include "boards-settings.h"
#include "boards-wording.h"

/* A menu is as wide as its longest label, and has to fit a narrow window. */
#define MAX_LABEL_CHARS 28

static gboolean
has_namesake (GPtrArray *files, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *other = g_file_get_basename (files->pdata[i]);

      if (files->pdata[i] != file && g_strcmp0 (name, other) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
shorten (GString *label)
{
  glong length = g_utf8_strlen (label->str, -1);
  const char *start, *end;

  if (length <= MAX_LABEL_CHARS)
    return;

  start = g_utf8_offset_to_pointer (label->str, MAX_LABEL_CHARS / 2);
  end = g_utf8_offset_to_pointer (label->str, length - (MAX_LABEL_CHARS / 2 - 1));
  g_string_insert (g_string_erase (label, start - label->str, end - start), start - label->str,
                   "…");
}

/* Files of the same name are told apart by their folders. */
static char *
make_label (GPtrArray *files, GFile *file)
{
  g_autoptr (GFile) parent = has_namesake (files, file) ? g_file_get_parent (file) : NULL;
  g_autofree char *folder = parent != NULL ? boards_name_file (parent) : NULL;
  g_autofree char *name = boards_name_file (file);
  GString *label = g_string_new (folder);

  g_string_append_printf (label, "%s%s", folder != NULL ? "/" : "", name);
  shorten (label);
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
fill (GMenu *section)
{
  g_autoptr (GPtrArray) files = boards_recent_files_list ();

  g_menu_remove_all (section);
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *label = make_label (files, files->pdata[i]);
      g_autofree char *uri = g_file_get_uri (files->pdata[i]);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "file.open-recent", "s", uri);
      g_menu_append_item (section, item);
    }
}

void
boards_recent_menu_add (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_return_if_fail (G_IS_MENU (menu));

  g_signal_connect_object (boards_settings_get_player (), "changed::recent-files",
                           G_CALLBACK (fill), section, G_CONNECT_SWAPPED);
  fill (section);
  g_menu_append_section (menu, _ ("Recent Files"), G_MENU_MODEL (section));
}
