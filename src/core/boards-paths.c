/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-paths.h"

static const char *
getenv_or (const char *variable, const char *fallback)
{
  const char *value = g_getenv (variable);

  return value != NULL && *value != '\0' ? value : fallback;
}

const char *
boards_get_locale_dir (void)
{
  return getenv_or ("BOARDS_LOCALEDIR", LOCALEDIR);
}

const char *
boards_get_data_dir (void)
{
  return getenv_or ("BOARDS_PKGDATADIR", PKGDATADIR);
}

char *
boards_dup_user_dir (void)
{
  return g_build_filename (g_get_user_data_dir (), "boards", NULL);
}
