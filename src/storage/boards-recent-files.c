/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-recent-files.h"

#include "boards-settings.h"

#define KEY "recent-files"

void
boards_recent_files_add (GFile *file)
{
  g_auto (GStrv) earlier = g_settings_get_strv (boards_settings_get_player (), KEY);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;
  const char *uris[BOARDS_MAX_RECENT_FILES + 1] = { uri };
  guint count = 1;

  if (uri == NULL || g_strcmp0 (uri, earlier[0]) == 0)
    return;

  for (guint i = 0; earlier[i] != NULL && count < BOARDS_MAX_RECENT_FILES; i++)
    if (!g_str_equal (earlier[i], uri))
      uris[count++] = earlier[i];
  g_settings_set_strv (boards_settings_get_player (), KEY, uris);
}

GPtrArray *
boards_recent_files_list (void)
{
  g_auto (GStrv) uris = g_settings_get_strv (boards_settings_get_player (), KEY);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; uris[i] != NULL && i < BOARDS_MAX_RECENT_FILES; i++)
    g_ptr_array_add (files, g_file_new_for_uri (uris[i]));
  return files;
}
