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

void
boards_secret_derive (char *id, gsize length, const char *secret, const char *text)
{
  g_autofree char *hash = g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) secret,
                                                     strlen (secret), text, -1);

  g_strlcpy (id, hash, length + 1);
}

gboolean
boards_secret_equal (const char *secret, const char *guess)
{
  g_autofree char *first = boards_secret_hash (secret);
  g_autofree char *second = boards_secret_hash (guess);
  int difference = 0;

  for (gsize i = 0; first[i] != '\0'; i++)
    difference |= first[i] ^ second[i];

  return difference == 0;
}
