/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-data.h"

#include "boards-italian-resources.h"

gconstpointer
italian_get_data (const char *name, gsize *size)
{
  g_autofree char *path = g_strconcat ("/italian/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (boards_italian_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  /* The files are not compressed, so this points into the program itself. */
  return g_bytes_get_data (bytes, size);
}
