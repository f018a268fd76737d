/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-secret.h"

#include <stdlib.h>

void
boards_secret_make (char *text, gsize length, const char *alphabet)
{
  for (gsize i = 0; i < length; i++)
    text[i] = alphabet[arc4random_uniform (strlen (alphabet))];

  text[length] = '\0';
}

void
boards_secret_make_hex (char *text, gsize length)
{
  boards_secret_make (text, length, "0123456789abcdef");
}

char *
boards_secret_hash (const char *token)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, token, -1);
}
