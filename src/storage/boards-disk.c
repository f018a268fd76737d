/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define MAX_LINKS 40

/* `reason` is the system's text, since a full quota has no GFileError. Returns FALSE. */
static gboolean
fail_with_reason (const char *folder, GFileError code, const char *reason, GError **error)
{
  g_autofree char *name = g_filename_display_name (folder);

  if (code == G_FILE_ERROR_NOSPC || g_str_equal (reason, g_strerror (EDQUOT)))
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC,
                         _ ("The disk is full. Free some space, so that games can be saved."));
  else if (code == G_FILE_ERROR_ACCES || code == G_FILE_ERROR_PERM || code == G_FILE_ERROR_ROFS)
    /* Translators: %s is the path of a folder. */
    g_set_error (error, G_FILE_ERROR, code,
                 _ ("Games cannot be saved, because this folder is read-only: %s"), name);
  else
    /* Translators: the first %s is the path of a folder, the second is the system’s reason. */
    g_set_error (error, G_FILE_ERROR, code, _ ("Games cannot be saved in “%s”: %s"), name, reason);

  return FALSE;
}

static gboolean
fail (const char *folder, int number, GError **error)
{
  return fail_with_reason (folder, g_file_error_from_errno (number), g_strerror (number), error);
}

/* Makes a change of names last. Some file systems cannot, and the change stands all the same. */
static void
sync_folder_of (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0)
    {
      g_fsync (fd);
      close (fd);
    }
}

static gboolean
make_folder (const char *folder, GError **error)
{
  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    return TRUE;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail (folder, errno, error);

  sync_folder_of (folder);
  return TRUE;
}

static gboolean
write_atomically (const char *path, const char *bytes, gsize length, int mode, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) cause = NULL;
  const char *colon;

  if (g_file_set_contents_full (path, bytes, (gssize) length,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                &cause))
    return TRUE;

  /* GLib's message names a temporary file, and ends with the reason. */
  colon = g_strrstr (cause->message, ": ");
  return fail_with_reason (folder, cause->code, colon != NULL ? colon + 2 : cause->message, error);
}

/* Unlike realpath(), this also follows a link whose target does not exist yet. */
static char *
follow_links (const char *start)
{
  char *path = g_strdup (start);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (path, NULL);
      g_autofree char *folder = g_path_get_dirname (path);

      if (target == NULL)
        break;

      g_free (path);
      path = g_build_filename (g_path_is_absolute (target) ? "" : folder, target, NULL);
    }

  return path;
}

static gboolean
save_local_file (const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *path = follow_links (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GStatBuf old;
  gboolean exists = g_lstat (path, &old) == 0;

  if (exists && (!S_ISREG (old.st_mode) || g_access (path, W_OK) != 0))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_ACCES,
                           _ ("This file cannot be changed. Save under another name."));
      return FALSE;
    }

  if (!write_atomically (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                         exists ? (int) (old.st_mode & 0777) : 0666, error))
    return FALSE;

  /* The new file has the user's group and umask. Some file systems have neither to set. */
  if (exists)
    {
      g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_GID, old.st_gid, 0, NULL, NULL);
      g_chmod (path, old.st_mode & 0777);
    }

  return TRUE;
}

/* g_file_replace_contents() would put a partly written file in place of the old one. Closing the
 * stream while cancelled keeps the old one. */
static gboolean
save_remote_file (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));

  if (stream == NULL)
    return FALSE;

  if (g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                 NULL, NULL, error))
    return g_output_stream_close (stream, NULL, error);

  g_cancellable_cancel (cancellable);
  g_output_stream_close (stream, cancellable, NULL);
  return FALSE;
}

gboolean
boards_disk_save_file (GFile *file, GBytes *bytes, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);
  g_return_val_if_fail (bytes != NULL, FALSE);

  return g_file_peek_path (file) != NULL ? save_local_file (g_file_peek_path (file), bytes, error)
                                         : save_remote_file (file, bytes, error);
}

gboolean
boards_disk_write (const char *path, const char *text, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return make_folder (folder, error) && write_atomically (path, text, strlen (text), 0600, error);
}

gboolean
boards_disk_move (const char *from, const char *to, GError **error)
{
  g_autofree char *from_folder = g_path_get_dirname (from);
  g_autofree char *to_folder = g_path_get_dirname (to);

  if (!make_folder (to_folder, error))
    return FALSE;

  if (g_rename (from, to) != 0)
    {
      int number = errno;

      return fail (g_access (from_folder, W_OK) != 0 ? from_folder : to_folder, number, error);
    }

  sync_folder_of (to);
  sync_folder_of (from);
  return TRUE;
}

gboolean
boards_disk_delete (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_unlink (path) != 0)
    return errno == ENOENT || fail (folder, errno, error);

  sync_folder_of (path);
  return TRUE;
}

char *
boards_disk_read (const char *path)
{
  char *text = NULL;

  /* Reading a pipe could wait for ever. */
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    g_file_get_contents (path, &text, NULL, NULL);

  return text;
}

gboolean
boards_disk_has (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0;
}

char *
boards_disk_build_path (const char *folder, const char *stem, guint number, const char *extension)
{
  return number == 1 ? g_strdup_printf ("%s/%s.%s", folder, stem, extension)
                     : g_strdup_printf ("%s/%s.%u.%s", folder, stem, number, extension);
}

char *
boards_disk_find_free_path (const char *folder, const char *stem, const char *extension)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *path = boards_disk_build_path (folder, stem, number, extension);

      if (!boards_disk_has (path))
        return g_steal_pointer (&path);
    }
}
