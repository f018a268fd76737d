/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-robot-identity.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "boards-paths.h"
#include "boards-secret.h"

#define FOLDER_NAME "robots"

/* Opens the first of a nickname's files that no other process has locked, or returns -1. */
static int
lock_file (const char *name)
{
  g_autofree char *user_dir = boards_dup_user_dir ();
  g_autofree char *folder = g_build_filename (user_dir, FOLDER_NAME, NULL);
  g_autofree char *hash = boards_secret_hash (name);

  g_mkdir_with_parents (folder, 0700);

  for (guint i = 1;; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%.16s-%u.key", folder, hash, i);
      int file = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

      if (file < 0 || flock (file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return file;
      close (file);
    }
}

BoardsRobotIdentity *
boards_robot_identity_take (const char *name)
{
  BoardsRobotIdentity *self = g_new0 (BoardsRobotIdentity, 1);
  char text[BOARDS_TOKEN_LENGTH + 1] = "";

  self->file = lock_file (name);
  if (self->file >= 0 && read (self->file, text, BOARDS_TOKEN_LENGTH) > 0 &&
      boards_hex_parse (text, BOARDS_TOKEN_LENGTH, self->seed))
    return self;

  boards_secret_make_hex (self->seed, BOARDS_TOKEN_LENGTH);
  if (self->file >= 0 && pwrite (self->file, self->seed, BOARDS_TOKEN_LENGTH, 0) < 0)
    g_debug ("The Robot’s key cannot be kept: %s", g_strerror (errno));

  return self;
}

void
boards_robot_identity_free (BoardsRobotIdentity *self)
{
  if (self->file >= 0)
    close (self->file);
  g_free (self);
}
