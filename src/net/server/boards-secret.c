/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-secret.h"

#include <errno.h>
#include <sys/random.h>

void
boards_secret_make (char *text, gsize length, const char *alphabet)
{
  gsize n_letters = strlen (alphabet);
  gsize n_made = 0;

  while (n_made < length)
    {
      guint8 bytes[64];
      gssize n_bytes = getrandom (bytes, sizeof bytes, 0);

      if (n_bytes < 0 && errno != EINTR)
        g_error ("The kernel gives no random numbers: %s", g_strerror (errno));

      /* The highest bytes would favour the first letters. */
      for (gssize i = 0; i < n_bytes && n_made < length; i++)
        if (bytes[i] < 256 - 256 % n_letters)
          text[n_made++] = alphabet[bytes[i] % n_letters];
    }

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
