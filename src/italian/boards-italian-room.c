/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-room.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "boards-error.h"

#define MEMORY_FIELD "MemAvailable:"

void
italian_set_folder_error (GError **error, const char *folder, int code)
{
  g_autofree char *name = g_filename_display_name (folder);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code),
               /* Translators: the first %s is a folder, and the second the system's reason. */
               _ ("Nothing can be saved in “%s”: %s"), name, g_strerror (code));
}

void
italian_set_memory_error (GError **error)
{
  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_TOO_LARGE,
                       _ ("There is not enough memory. Close other programs and try again."));
}

gboolean
italian_prepare_folder (const char *folder, GError **error)
{
  if (g_mkdir_with_parents (folder, 0700) == 0 && g_access (folder, W_OK) == 0)
    return TRUE;

  italian_set_folder_error (error, folder, errno);
  return FALSE;
}

static guint64
measure_disk (const char *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autoptr (GFileInfo) info =
      g_file_query_filesystem_info (file, G_FILE_ATTRIBUTE_FILESYSTEM_FREE, NULL, NULL);

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_FILESYSTEM_FREE))
    return G_MAXUINT64;

  return g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_FILESYSTEM_FREE);
}

static guint64
measure_memory (void)
{
  g_autofree char *text = NULL;
  const char *field;

  if (!g_file_get_contents ("/proc/meminfo", &text, NULL, NULL))
    return G_MAXUINT64;

  field = strstr (text, MEMORY_FIELD);
  return field != NULL ? g_ascii_strtoull (field + strlen (MEMORY_FIELD), NULL, 10) * 1024
                       : G_MAXUINT64;
}

ItalianRoom
italian_room_measure (const char *folder)
{
  return (ItalianRoom){ measure_disk (folder), measure_memory () };
}

gboolean
italian_room_check (ItalianRoom available, ItalianRoom needed, const char *folder, GError **error)
{
  if (available.disk < needed.disk)
    {
      g_autofree char *name = g_filename_display_name (folder);
      g_autofree char *lacking = g_format_size (needed.disk - available.disk);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                   /* Translators: the first %s is a folder, and the second a size: “120 MB”. */
                   _ ("There is not enough space in “%s”. Free another %s and try again."), name,
                   lacking);
      return FALSE;
    }

  if (available.memory < needed.memory)
    {
      italian_set_memory_error (error);
      return FALSE;
    }

  return TRUE;
}
