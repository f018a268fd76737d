/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-identity.h"

#include "boards-protocol.h"
#include "boards-secret.h"

#define FILE_NAME "online.key"

void
boards_identity_load_async (BoardsStore *store, GAsyncReadyCallback callback, gpointer user_data)
{
  boards_store_read_file_async (store, FILE_NAME, callback, user_data);
}

char *
boards_identity_load_finish (GAsyncResult *result)
{
  g_autoptr (GObject) store = g_async_result_get_source_object (result);
  g_autofree char *text = boards_store_read_file_finish (BOARDS_STORE (store), result);
  char *seed = g_malloc (BOARDS_TOKEN_LENGTH + 1);

  if (!boards_hex_parse (text, BOARDS_TOKEN_LENGTH, seed))
    {
      boards_secret_make_hex (seed, BOARDS_TOKEN_LENGTH);
      boards_store_write_file_async (BOARDS_STORE (store), FILE_NAME, seed, NULL, NULL);
    }

  return seed;
}
