/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-saved-session.h"

#include <glib/gstdio.h>

#include "boards-address.h"
#include "boards-paths.h"
#include "boards-registry.h"

#define GROUP "Online"

static char *
dup_path (void)
{
  g_autofree char *folder = boards_dup_user_dir ();

  return g_build_filename (folder, "online.ini", NULL);
}

static char *
dup_value (GKeyFile *file, const char *key)
{
  char *value = g_key_file_get_string (file, GROUP, key, NULL);

  return value != NULL ? value : g_strdup ("");
}

static gboolean
read_ticket (BoardsSavedSession *self, GKeyFile *file)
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

BoardsSavedSession *
boards_saved_session_load (void)
{
  g_autofree char *path = dup_path ();
  g_autoptr (GKeyFile) file = g_key_file_new ();
  BoardsSavedSession *self = g_new0 (BoardsSavedSession, 1);

  if (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL) || !read_ticket (self, file))
    g_clear_pointer (&self, boards_saved_session_free);

  return self;
}

void
boards_saved_session_free (BoardsSavedSession *self)
{
  g_clear_pointer (&self->address, g_uri_unref);
  g_free (self);
}

gboolean
boards_saved_session_save (const BoardsSavedSession *self, GError **error)
{
  g_autofree char *folder = boards_dup_user_dir ();
  g_autofree char *path = dup_path ();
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

  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents_full (
      path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

void
boards_saved_session_delete (void)
{
  g_autofree char *path = dup_path ();

  g_unlink (path);
}
