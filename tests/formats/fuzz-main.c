/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz-targets.h"

/* The build defines FUZZ_TARGET as one of the targets. */

int LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length);

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  FUZZ_TARGET ((const char *) bytes, length);

  return 0;
}
