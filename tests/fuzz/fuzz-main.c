/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib.h>

/* The build defines this as one of the targets. */
void FUZZ_TARGET (const char *bytes, gsize length);

int LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length);

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  FUZZ_TARGET ((const char *) bytes, length);

  return 0;
}
