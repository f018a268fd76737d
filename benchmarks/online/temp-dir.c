/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "temp-dir.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/magic.h>
#include <sys/vfs.h>

#define N_SYNCS 201
#define PAGE_BYTES 4096

struct _TempDir
{
  char *path;
};

static void
fail (GError **error, const char *path, const char *reason)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", path, reason);
}

TempDir *
temp_dir_new (const char *parent, GError **error)
{
  g_autofree char *path = g_build_filename (parent, "bench-server-XXXXXX", NULL);
  struct statfs disk;
  TempDir *self;

  if (statfs (parent, &disk) == 0 && disk.f_type == TMPFS_MAGIC)
    {
      fail (error, parent, "It is in memory. Give --folder one on a disk.");
      return NULL;
    }

  if (g_mkdtemp (path) == NULL)
    {
      fail (error, parent, g_strerror (errno));
      return NULL;
    }

  self = g_new (TempDir, 1);
  self->path = g_steal_pointer (&path);
  return self;
}

void
temp_dir_free (TempDir *self)
{
  g_autoptr (GDir) dir = g_dir_open (self->path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->path, name, NULL);

      g_unlink (path);
    }

  g_rmdir (self->path);
  g_free (self->path);
  g_free (self);
}

const char *
temp_dir_get_path (TempDir *self)
{
  return self->path;
}

GArray *
temp_dir_time_syncs (TempDir *self, GError **error)
{
  static const char page[PAGE_BYTES] = "page";
  g_autofree char *path = g_build_filename (self->path, "syncs", NULL);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (GTimeSpan));
  int fd = open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);

  while (fd >= 0 && times->len < N_SYNCS)
    {
      gint64 start = g_get_monotonic_time ();
      GTimeSpan time;

      if (write (fd, page, sizeof page) < 0 || fsync (fd) != 0)
        break;

      time = g_get_monotonic_time () - start;
      g_array_append_val (times, time);
    }

  if (times->len < N_SYNCS)
    fail (error, path, g_strerror (errno));
  if (fd >= 0)
    close (fd);

  return times->len == N_SYNCS ? g_steal_pointer (&times) : NULL;
}
