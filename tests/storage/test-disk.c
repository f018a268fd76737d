/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "boards-disk.h"
#include "storage-helpers.h"

#define OLD "The old text"
#define NEW "The new text, which is longer"
#define NOBODY 65534

static gboolean
save (const char *name, GError **error)
{
  g_autofree char *path = build_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_bytes_new_static (NEW, strlen (NEW));

  return boards_disk_save_file (file, bytes, error);
}

static void
assert_text (const char *name, const char *expected)
{
  g_autofree char *path = build_path (name);
  g_autofree char *text = boards_disk_read (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
make_link (const char *name, const char *target)
{
  g_autofree char *path = build_path (name);

  g_assert_no_errno (symlink (target, path));
}

static guint
get_mode (const char *name)
{
  g_autofree char *path = build_path (name);
  GStatBuf status;

  g_assert_no_errno (g_lstat (path, &status));
  return status.st_mode;
}

static void
set_mode (const char *name, int mode)
{
  g_autofree char *path = build_path (name);

  g_assert_no_errno (g_chmod (path, mode));
}

/* The write stops halfway, and the folder of the file is as it was. */
static void
assert_failure_changes_nothing (const char *name)
{
  g_autofree char *before = read_folder ("club");
  g_autofree char *after = NULL;
  g_autoptr (GError) error = NULL;

  limit_file_size (strlen (NEW) / 2);
  save (name, &error);
  limit_file_size (0);

  g_assert_nonnull (error);
  assert_contains (error->message, g_strerror (EFBIG));
  after = read_folder ("club");
  g_assert_cmpstr (after, ==, before);
}

static void
test_new_file (void)
{
  put_file ("club/other.pdn", OLD);
  assert_failure_changes_nothing ("club/a.pdn");
  assert_text ("club/a.pdn", NULL);

  g_assert_true (save ("club/a.pdn", NULL));
  assert_text ("club/a.pdn", NEW);
  g_assert_cmpuint (get_mode ("club/a.pdn"), ==, S_IFREG | 0644);
}

static void
test_permissions_are_kept (void)
{
  static const int modes[] = { 0600, 0664, 0777 };

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      put_file ("club/a.pdn", OLD);
      set_mode ("club/a.pdn", modes[i]);
      assert_failure_changes_nothing ("club/a.pdn");

      g_assert_true (save ("club/a.pdn", NULL));
      assert_text ("club/a.pdn", NEW);
      g_assert_cmpuint (get_mode ("club/a.pdn"), ==, S_IFREG | modes[i]);
    }
}

static void
test_symbolic_link (void)
{
  g_autofree char *inner = build_path ("inner.pdn");

  put_file ("club/a.pdn", OLD);
  make_link ("inner.pdn", "club/a.pdn");
  make_link ("outer.pdn", inner);
  assert_failure_changes_nothing ("outer.pdn");

  g_assert_true (save ("outer.pdn", NULL));
  assert_text ("club/a.pdn", NEW);
  g_assert_true (S_ISLNK (get_mode ("outer.pdn")) && S_ISLNK (get_mode ("inner.pdn")));

  remove_file ("club/a.pdn");
  g_assert_true (save ("outer.pdn", NULL));
  assert_text ("club/a.pdn", NEW);
}

static void
test_hard_link (void)
{
  g_autofree char *first = build_path ("club/a.pdn");
  g_autofree char *second = build_path ("club/b.pdn");

  put_file ("club/a.pdn", OLD);
  g_assert_no_errno (link (first, second));
  assert_failure_changes_nothing ("club/b.pdn");

  g_assert_true (save ("club/b.pdn", NULL));
  assert_text ("club/b.pdn", NEW);
  assert_text ("club/a.pdn", OLD);
}

static void
assert_refused (const char *name, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (save (name, &error));
  assert_contains (error->message, cause);
}

static void
test_not_a_file (void)
{
  g_autofree char *pipe_path = build_path ("pipe");

  put_file ("club/a.pdn", OLD);
  make_link ("loop", "loop");
  g_assert_no_errno (mkfifo (pipe_path, 0600));

  assert_refused ("club", "another name");
  assert_refused ("loop", "another name");
  assert_refused ("pipe", "another name");
  assert_refused ("missing/a.pdn", g_strerror (ENOENT));
}

static void
test_read_only (void)
{
  g_autofree char *directory = build_path (NULL);
  gboolean is_root = getuid () == 0;

  put_file ("club/a.pdn", OLD);
  put_file ("locked/a.pdn", OLD);
  set_mode ("club", 0777);
  set_mode ("club/a.pdn", 0444);
  set_mode ("locked/a.pdn", 0666);
  set_mode ("locked", 0555);

  /* No permission stops root, so the test becomes a user who can reach its own folders. */
  if (is_root)
    {
      /* Up to the folder that GLib made for this program */
      for (; strstr (directory, "/test_test-disk_") != NULL; *strrchr (directory, '/') = '\0')
        g_assert_no_errno (g_chmod (directory, 0755));
      g_assert_no_errno (setresuid (NOBODY, NOBODY, 0));
    }

  assert_refused ("club/a.pdn", "another name");
  assert_refused ("locked/a.pdn", "folder is read-only");
  assert_text ("club/a.pdn", OLD);
  assert_text ("locked/a.pdn", OLD);
  g_assert_true (save ("club/b.pdn", NULL));

  if (is_root)
    g_assert_no_errno (setresuid (0, 0, 0));
  set_mode ("locked", 0700);
}

static void
test_no_local_path (void)
{
  g_autoptr (GFile) file = g_file_new_for_uri ("resource:///a.pdn");
  g_autoptr (GBytes) bytes = g_bytes_new_static (NEW, strlen (NEW));
  g_autoptr (GError) error = NULL;

  g_assert_false (boards_disk_save_file (file, bytes, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  umask (022);

  g_test_add_func ("/disk/new-file", test_new_file);
  g_test_add_func ("/disk/permissions-are-kept", test_permissions_are_kept);
  g_test_add_func ("/disk/symbolic-link", test_symbolic_link);
  g_test_add_func ("/disk/hard-link", test_hard_link);
  g_test_add_func ("/disk/not-a-file", test_not_a_file);
  g_test_add_func ("/disk/read-only", test_read_only);
  g_test_add_func ("/disk/no-local-path", test_no_local_path);

  return g_test_run ();
}
