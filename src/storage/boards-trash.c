/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-trash.h"

#include <string.h>

#include "boards-disk.h"
#include "boards-history-entry.h"

#define FOLDER "deleted"
#define LIFETIME (30 * G_TIME_SPAN_DAY)

/* A file here is named TIME-NAME: when it was deleted, in microseconds, and its name before. */
#define NAME_PATTERN "^[0-9]{16}-.*\\.p[dg]n$"

static gint64
get_time (const char *name)
{
  return g_ascii_strtoll (name, NULL, 10);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) b, *(char *const *) a);
}

static GPtrArray *
list_names (const char *directory)
{
  g_autofree char *folder = g_build_filename (directory, FOLDER, NULL);
  g_autoptr (GRegex) pattern = g_regex_new (NAME_PATTERN, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_regex_match (pattern, name, 0, NULL))
      g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, compare_newest_first);
  return names;
}

gboolean
boards_trash_add (const char *directory, const char *path, GError **error)
{
  g_autoptr (GPtrArray) names = list_names (directory);
  g_autofree char *name = g_path_get_basename (path);
  /* The order holds even if the clock has been set back. */
  gint64 earliest = names->len > 0 ? get_time (names->pdata[0]) + 1 : 0;
  gint64 now = g_get_real_time ();
  g_autofree char *to = g_strdup_printf ("%s/" FOLDER "/%016" G_GINT64_FORMAT "-%s", directory,
                                         MAX (now, earliest), name);

  return !boards_disk_has (path) || boards_disk_move (path, to, error);
}

gboolean
boards_trash_restore (const char *directory, GError **error)
{
  g_autoptr (GPtrArray) names = list_names (directory);
  g_autofree char *history = g_build_filename (directory, BOARDS_HISTORY_FOLDER, NULL);
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  char *name;
  char *dot;

  if (names->len == 0)
    return TRUE;

  name = names->pdata[0];
  from = g_build_filename (directory, FOLDER, name, NULL);

  /* The match may have been played on and archived again in the meantime. */
  dot = strrchr (name, '.');
  *dot = '\0';
  to = boards_disk_find_free_path (history, strchr (name, '-') + 1, dot + 1);

  return boards_disk_move (from, to, error);
}

guint
boards_trash_expire (const char *directory)
{
  g_autoptr (GPtrArray) names = list_names (directory);
  guint n_left = 0;

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (directory, FOLDER, names->pdata[i], NULL);

      if (g_get_real_time () - get_time (names->pdata[i]) <= LIFETIME ||
          !boards_disk_delete (path, NULL))
        n_left++;
    }

  return n_left;
}
