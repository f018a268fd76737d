/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-file-link.h"

#include "boards-writer.h"

/* The start of a digest. It rules out most games of a file without reading them. */
static char *
hash_summary (BoardsFileEntry *entry)
{
  guint hash = boards_file_entry_get_length (entry);

  for (BoardsField field = 0; field < BOARDS_N_FIELDS; field++)
    if (boards_file_entry_get_field (entry, field) != NULL)
      hash = hash * 33 + g_str_hash (boards_file_entry_get_field (entry, field));
  return g_strdup_printf ("%08x-", hash);
}

/* Tells a game by what it holds, wherever it stands in its file. */
static char *
make_digest (BoardsFileEntry *entry)
{
  g_autoptr (BoardsParsedGame) parsed = boards_file_entry_read (entry);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *summary = hash_summary (entry);
  g_autofree char *checksum = NULL;

  if (parsed->record != NULL)
    boards_write_record (text, parsed->record);
  checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
  return g_strconcat (summary, checksum, NULL);
}

static gboolean
has_digest (BoardsFileEntry *entry, const char *digest)
{
  g_autofree char *summary = hash_summary (entry);
  g_autofree char *own = g_str_has_prefix (digest, summary) ? make_digest (entry) : NULL;

  return g_strcmp0 (own, digest) == 0;
}

static gboolean
add_by_digest (BoardsFileLink *self, const char *digest)
{
  GListModel *entries = G_LIST_MODEL (self->collection);

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (BoardsFileEntry) entry = g_list_model_get_item (entries, i);

      if (has_digest (entry, digest) && !g_ptr_array_find (self->entries, entry, NULL))
        {
          boards_file_link_add (self, entry);
          return TRUE;
        }
    }
  return FALSE;
}

BoardsFileLink *
boards_file_link_new (BoardsCollection *collection)
{
  BoardsFileLink *self;

  g_return_val_if_fail (BOARDS_IS_COLLECTION (collection), NULL);

  self = g_new (BoardsFileLink, 1);
  self->collection = g_object_ref (collection);
  self->entries = g_ptr_array_new_with_free_func (g_object_unref);
  self->digests = g_ptr_array_new_with_free_func (g_free);
  return self;
}

BoardsFileLink *
boards_file_link_new_for_digests (BoardsCollection *collection, const GPtrArray *digests)
{
  BoardsFileLink *self = boards_file_link_new (collection);

  for (guint i = 0; i < digests->len; i++)
    if (!add_by_digest (self, digests->pdata[i]))
      {
        boards_file_link_free (self);
        return boards_file_link_new (collection);
      }
  return self;
}

BoardsFileLink *
boards_file_link_copy (const BoardsFileLink *self)
{
  BoardsFileLink *copy = boards_file_link_new (self->collection);

  for (guint i = 0; i < self->entries->len; i++)
    {
      g_ptr_array_add (copy->entries, g_object_ref (self->entries->pdata[i]));
      g_ptr_array_add (copy->digests, g_strdup (self->digests->pdata[i]));
    }
  return copy;
}

void
boards_file_link_free (BoardsFileLink *self)
{
  g_ptr_array_unref (self->digests);
  g_ptr_array_unref (self->entries);
  g_object_unref (self->collection);
  g_free (self);
}

void
boards_file_link_add (BoardsFileLink *self, BoardsFileEntry *entry)
{
  g_return_if_fail (BOARDS_IS_FILE_ENTRY (entry));

  g_ptr_array_add (self->entries, g_object_ref (entry));
  g_ptr_array_add (self->digests, make_digest (entry));
}

GFile *
boards_file_link_get_file (const BoardsFileLink *self)
{
  return self != NULL ? boards_collection_get_file (self->collection) : NULL;
}

BoardsFileEntry *
boards_file_link_get_entry (const BoardsFileLink *self, guint round)
{
  if (self == NULL || round >= self->entries->len)
    return NULL;
  return boards_collection_get_neighbor (self->collection, self->entries->pdata[round], 0);
}

gboolean
boards_file_link_is_stale (const BoardsFileLink *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      BoardsFileEntry *latest = boards_file_link_get_entry (self, i);

      if (latest != NULL && latest != self->entries->pdata[i] &&
          !has_digest (latest, self->digests->pdata[i]))
        return TRUE;
    }
  return FALSE;
}

gboolean
boards_file_link_is_faulty (const BoardsFileLink *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      BoardsFileEntry *latest = boards_file_link_get_entry (self, i);

      if (latest != NULL && boards_file_entry_is_faulty (latest))
        return TRUE;
    }
  return FALSE;
}
