/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define PARTIAL_PREFIX ".partial-"
#define FOLDER_MODE 0700
#define FILE_MODE 0600

/* Returns FALSE. */
static gboolean
fail (const char *folder, int number, GError **error)
{
  g_autofree char *name = g_filename_display_name (folder);
  GFileError code = g_file_error_from_errno (number);

  if (number == ENOSPC || number == EDQUOT)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC,
                         _ ("The disk is full. Free some space, so that games can be saved."));
  else if (number == EACCES || number == EPERM || number == EROFS)
    /* Translators: %s is the path of a folder. */
    g_set_error (error, G_FILE_ERROR, code,
                 _ ("Games cannot be saved, because this folder is read-only: %s"), name);
  else
    /* Translators: the first %s is the path of a folder, the second is the system’s reason. */
    g_set_error (error, G_FILE_ERROR, code, _ ("Games cannot be saved in “%s”: %s"), name,
                 g_strerror (number));

  return FALSE;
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

  if (g_mkdir_with_parents (folder, FOLDER_MODE) != 0)
    return fail (folder, errno, error);

  sync_folder_of (folder);
  return TRUE;
}

/* Returns 0 or an error number. */
static int
write_and_close (int fd, const char *bytes, gsize length)
{
  int number = 0;

  for (gsize done = 0; done < length && number == 0;)
    {
      gssize n_written = write (fd, bytes + done, length - done);

      if (n_written >= 0)
        done += n_written;
      else if (errno != EINTR)
        number = errno;
    }

  if (number == 0 && g_fsync (fd) != 0)
    number = errno;
  if (close (fd) != 0 && number == 0)
    number = errno;

  return number;
}

/* g_file_set_contents() would do, but what it leaves after a crash cannot be told from a user's own
 * backup, and its errors do not tell a full quota from other failures. */
gboolean
boards_disk_write (const char *path, const char *bytes, gsize length, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *partial = g_build_filename (folder, PARTIAL_PREFIX "XXXXXX", NULL);
  int number;
  int fd;

  if (!make_folder (folder, error))
    return FALSE;

  fd = g_mkstemp_full (partial, O_WRONLY | O_CLOEXEC, FILE_MODE);
  if (fd < 0)
    return fail (folder, errno, error);

  number = write_and_close (fd, bytes, length);
  if (number == 0 && g_rename (partial, path) != 0)
    number = errno;

  if (number != 0)
    {
      g_unlink (partial);
      return fail (folder, number, error);
    }

  sync_folder_of (path);
  return TRUE;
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
    return fail (folder, errno, error);

  sync_folder_of (path);
  return TRUE;
}

gboolean
boards_disk_has (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0;
}

char *
boards_disk_find_free_path (const char *folder, const char *stem, const char *extension)
{
  char *path = g_strdup_printf ("%s/%s.%s", folder, stem, extension);

  for (guint number = 2; boards_disk_has (path); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s.%u.%s", folder, stem, number, extension);
    }

  return path;
}

void
boards_disk_tidy (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, PARTIAL_PREFIX))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        g_unlink (path);
      }
}
