/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-saved-session.h"

#include "boards-address.h"
#include "boards-registry.h"

#define FILE_NAME "online.ini"
#define GROUP "Online"

static char *
dup_value (GKeyFile *file, const char *key)
{
  char *value = g_key_file_get_string (file, GROUP, key, NULL);

  return value != NULL ? value : g_strdup ("");
}

static gboolean
read_keys (BoardsSavedSession *self, GKeyFile *file)
{
  g_autofree char *address = dup_value (file, "Address");
  g_autofree char *name = dup_value (file, "Name");
  g_autofree char *token = dup_value (file, "Token");
  g_autofree char *game = dup_value (file, "Game");

  self->address = boards_address_parse (address, NULL);
  self->is_host = g_key_file_get_boolean (file, GROUP, "Host", NULL);
  self->rules = boards_registry_find_game (game, NULL);

  return self->address != NULL && boards_name_parse (name, self->name, NULL) &&
         (boards_hex_parse (token, BOARDS_TOKEN_LENGTH, self->token) || self->is_host);
}

void
boards_saved_session_load_async (BoardsStore *store,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_STORE (store));

  boards_store_read_file_async (store, FILE_NAME, callback, user_data);
}

BoardsSavedSession *
boards_saved_session_load_finish (GAsyncResult *result)
{
  g_autoptr (GObject) store = g_async_result_get_source_object (result);
  g_autofree char *text = boards_store_read_file_finish (BOARDS_STORE (store), result);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  BoardsSavedSession *self = g_new0 (BoardsSavedSession, 1);

  if (text == NULL ||
      !g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, NULL) ||
      !read_keys (self, file))
    g_clear_pointer (&self, boards_saved_session_free);

  return self;
}

void
boards_saved_session_free (BoardsSavedSession *self)
{
  g_clear_pointer (&self->address, g_uri_unref);
  g_free (self);
}

void
boards_saved_session_save_async (const BoardsSavedSession *self,
                                 BoardsStore *store,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_autofree char *address = boards_address_format (self->address);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;

  g_key_file_set_string (file, GROUP, "Address", address);
  g_key_file_set_boolean (file, GROUP, "Host", self->is_host);
  g_key_file_set_string (file, GROUP, "Name", self->name);
  g_key_file_set_string (file, GROUP, "Token", self->token);
  if (self->rules != NULL)
    g_key_file_set_string (file, GROUP, "Game", boards_rules_get_info (self->rules)->id);
  text = g_key_file_to_data (file, NULL, NULL);

  boards_store_write_file_async (store, FILE_NAME, text, callback, user_data);
}

void
boards_saved_session_delete (BoardsStore *store)
{
  g_return_if_fail (BOARDS_IS_STORE (store));

  boards_store_write_file_async (store, FILE_NAME, NULL, NULL, NULL);
}
