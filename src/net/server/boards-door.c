/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-door.h"

#include "boards-json.h"

#define KIND "door"
#define KEEP_OUT_SECONDS 3600

struct _BoardsDoor
{
  BoardsDatabase *database;
  gboolean is_closed;
  GHashTable *members;  /* A set of the ids and passes that may come in while it is closed */
  GHashTable *kept_out; /* From a pass to the end of its time, in seconds since 1970 */
};

static guint
get_date (void)
{
  return g_get_real_time () / G_TIME_SPAN_SECOND;
}

static gboolean
restore (JsonObject *document, gpointer data)
{
  BoardsDoor *self = data;
  char id[BOARDS_PERSON_ID_LENGTH + 1];
  guint until;

  self->is_closed = boards_json_get_flag (document, "closed");

  for (guint i = 0; i < boards_json_count_items (document, "members"); i++)
    if (boards_json_read_hex (boards_json_get_item (document, "members", i), "id",
                              BOARDS_PERSON_ID_LENGTH, id, NULL))
      g_hash_table_add (self->members, g_strdup (id));

  for (guint i = 0; i < boards_json_count_items (document, "removed"); i++)
    {
      JsonObject *object = boards_json_get_item (document, "removed", i);

      if (boards_json_read_hex (object, "id", BOARDS_PERSON_ID_LENGTH, id, NULL) &&
          boards_json_read_number (object, "until", G_MAXUINT, &until, NULL))
        g_hash_table_insert (self->kept_out, g_strdup (id), GUINT_TO_POINTER (until));
    }

  return TRUE;
}

static void
save (BoardsDoor *self)
{
  g_autoptr (JsonObject) document = json_object_new ();
  GHashTableIter iter;
  gpointer id, until;

  boards_json_set_flag (document, "closed", self->is_closed);

  for (g_hash_table_iter_init (&iter, self->members); g_hash_table_iter_next (&iter, &id, NULL);)
    json_object_set_string_member (boards_json_add_item (document, "members"), "id", id);

  for (g_hash_table_iter_init (&iter, self->kept_out); g_hash_table_iter_next (&iter, &id, &until);)
    {
      JsonObject *object = boards_json_add_item (document, "removed");

      json_object_set_string_member (object, "id", id);
      json_object_set_int_member (object, "until", GPOINTER_TO_UINT (until));
    }

  boards_database_put_object (self->database, KIND, "", document);
}

BoardsDoor *
boards_door_load (BoardsDatabase *database, GError **error)
{
  BoardsDoor *self = g_new0 (BoardsDoor, 1);

  self->database = database;
  self->members = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->kept_out = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (!boards_database_load_documents (database, KIND, restore, self, error))
    g_clear_pointer (&self, boards_door_free);

  return self;
}

void
boards_door_free (BoardsDoor *self)
{
  g_hash_table_unref (self->members);
  g_hash_table_unref (self->kept_out);
  g_free (self);
}

/* A peer without a key is another person on each connection. */
static const char *
get_member_id (const BoardsPeer *peer)
{
  return peer->has_key ? peer->person : peer->pass;
}

gboolean
boards_door_check (BoardsDoor *self, const BoardsPeer *peer, gboolean has_match, GError **error)
{
  /* Without a key, a pass is only an address and a nickname, which two players may share. */
  if (has_match && !peer->has_key)
    return TRUE;

  if (g_hash_table_contains (self->kept_out, peer->pass))
    return boards_net_fail (error, BOARDS_NET_ERROR_REMOVED);

  return !self->is_closed || has_match ||
         g_hash_table_contains (self->members, get_member_id (peer)) ||
         boards_net_fail (error, BOARDS_NET_ERROR_CLOSED);
}

void
boards_door_close (BoardsDoor *self, BoardsDirectory *directory)
{
  g_autoptr (GList) known = boards_directory_list_known (directory);

  for (const GList *l = known; l != NULL; l = l->next)
    {
      const BoardsPeer *peer = boards_directory_find_peer (directory, l->data);

      g_hash_table_add (self->members, g_strdup (peer != NULL ? get_member_id (peer) : l->data));
    }

  self->is_closed = TRUE;
  save (self);
}

void
boards_door_open (BoardsDoor *self)
{
  self->is_closed = FALSE;
  g_hash_table_remove_all (self->members);
  save (self);
}

gboolean
boards_door_is_closed (BoardsDoor *self)
{
  return self->is_closed;
}

void
boards_door_keep_out (BoardsDoor *self, const BoardsPeer *peer)
{
  g_hash_table_insert (self->kept_out, g_strdup (peer->pass),
                       GUINT_TO_POINTER (get_date () + KEEP_OUT_SECONDS));
  save (self);
}

void
boards_door_readmit (BoardsDoor *self)
{
  g_hash_table_remove_all (self->kept_out);
  save (self);
}

guint
boards_door_count_kept_out (BoardsDoor *self)
{
  return g_hash_table_size (self->kept_out);
}

static gboolean
is_over (gpointer pass, gpointer until, gpointer data)
{
  return GPOINTER_TO_UINT (until) <= get_date ();
}

void
boards_door_sweep (BoardsDoor *self)
{
  if (!self->is_closed && g_hash_table_foreach_remove (self->kept_out, is_over, NULL) > 0)
    save (self);
}
