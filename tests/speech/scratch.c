/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scratch.h"

#include <ftw.h>
#include <stdio.h>

#define MAX_OPEN_FOLDERS 8

static char *folder;

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return remove (path);
}

int
run_tests_in_scratch (void)
{
  int status;

  /* Not G_TEST_OPTION_ISOLATE_DIRS, whose paths are too long for a socket. */
  folder = g_dir_make_tmp ("boards-XXXXXX", NULL);
  g_assert_nonnull (folder);
  g_setenv ("HOME", folder, TRUE);
  g_setenv ("XDG_CACHE_HOME", scratch_path ("cache"), TRUE);
  g_setenv ("XDG_CONFIG_HOME", scratch_path ("config"), TRUE);
  g_setenv ("XDG_DATA_HOME", scratch_path ("data"), TRUE);
  g_setenv ("XDG_RUNTIME_DIR", folder, TRUE);
  g_setenv ("SPEECHD_CMD", scratch_path ("no-such-command"), TRUE);
  g_unsetenv ("SPEECHD_ADDRESS");
  g_assert_cmpstr (g_get_user_runtime_dir (), ==, folder);

  status = g_test_run ();
  nftw (folder, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
  return status;
}

const char *
scratch_path (const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  return g_intern_string (path);
}
