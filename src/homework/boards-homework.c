/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-homework.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-registry.h"
#include "boards-text-line.h"
#include "boards-writer.h"

#define ID_LENGTH 32

struct _BoardsHomework
{
  GObject parent_instance;

  char *id;
  char *title;
  char *author;
  GPtrArray *items;
  GHashTable *keys; /* The name of each item's first exercise */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (BoardsHomework, boards_homework, G_TYPE_OBJECT)

static void
boards_homework_finalize (GObject *object)
{
  BoardsHomework *self = BOARDS_HOMEWORK (object);

  g_free (self->id);
  g_free (self->title);
  g_free (self->author);
  g_ptr_array_unref (self->items);
  g_hash_table_unref (self->keys);

  G_OBJECT_CLASS (boards_homework_parent_class)->finalize (object);
}

static void
boards_homework_class_init (BoardsHomeworkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_homework_finalize;

  changed_signal = g_signal_new ("changed", BOARDS_TYPE_HOMEWORK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
boards_homework_init (BoardsHomework *self)
{
  self->items = g_ptr_array_new_with_free_func ((GDestroyNotify) boards_homework_item_unref);
  self->keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

gboolean
boards_homework_id_is_valid (const char *id)
{
  return id != NULL && g_regex_match_simple ("^[0-9a-f-]{32,36}\\z", id, 0, 0);
}

BoardsHomework *
boards_homework_new (const char *id, const char *title, const char *author)
{
  BoardsHomework *self;

  g_return_val_if_fail ((id == NULL || boards_homework_id_is_valid (id)) && title != NULL, NULL);

  self = g_object_new (BOARDS_TYPE_HOMEWORK, NULL);
  self->id = g_strdup (id);
  self->author = g_strdup (author);
  boards_homework_set_title (self, title);
  return self;
}

static char *
make_id (BoardsHomework *self)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GList) keys = g_list_sort (g_hash_table_get_keys (self->keys), (GCompareFunc) strcmp);

  for (GList *key = keys; key != NULL; key = key->next)
    g_checksum_update (checksum, key->data, -1);
  return g_strndup (g_checksum_get_string (checksum), ID_LENGTH);
}

const char *
boards_homework_get_id (BoardsHomework *self)
{
  g_return_val_if_fail (BOARDS_IS_HOMEWORK (self), NULL);

  if (self->id == NULL)
    self->id = make_id (self);
  return self->id;
}

const char *
boards_homework_get_author (BoardsHomework *self)
{
  g_return_val_if_fail (BOARDS_IS_HOMEWORK (self), NULL);
  return self->author;
}

gboolean
boards_homework_has_title (BoardsHomework *self)
{
  g_return_val_if_fail (BOARDS_IS_HOMEWORK (self), FALSE);
  return *self->title != '\0';
}

const char *
boards_homework_get_title (BoardsHomework *self)
{
  return boards_homework_has_title (self) ? self->title : _ ("Untitled Homework");
}

void
boards_homework_set_title (BoardsHomework *self, const char *title)
{
  g_autofree char *line = NULL;

  g_return_if_fail (BOARDS_IS_HOMEWORK (self) && title != NULL);

  line = boards_text_make_line (title, BOARDS_MAX_TITLE_LENGTH);
  if (g_strcmp0 (line, self->title) == 0)
    return;

  g_free (self->title);
  self->title = g_steal_pointer (&line);
  g_signal_emit (self, changed_signal, 0);
}

guint
boards_homework_get_n_items (BoardsHomework *self)
{
  g_return_val_if_fail (BOARDS_IS_HOMEWORK (self), 0);
  return self->items->len;
}

BoardsHomeworkItem *
boards_homework_get_item (BoardsHomework *self, guint index)
{
  g_return_val_if_fail (index < boards_homework_get_n_items (self), NULL);
  return self->items->pdata[index];
}

char *
boards_homework_name_item (BoardsHomework *self, guint index)
{
  const BoardsLesson *lesson = boards_homework_get_item (self, index)->lesson;
  guint number = 1;

  if (lesson != NULL)
    return g_strdup (_ (lesson->title));

  for (guint i = 0; i < index; i++)
    number += ((BoardsHomeworkItem *) self->items->pdata[i])->lesson == NULL;

  /* Translators: %u is the number of a puzzle. */
  return g_strdup_printf (_ ("Puzzle %u"), number);
}

static gboolean
insert (BoardsHomework *self, guint index, BoardsHomeworkItem *item)
{
  if (!g_hash_table_add (self->keys, boards_homework_item_name_exercise (item, 0)))
    return FALSE;

  g_ptr_array_insert (self->items, (int) MIN (index, self->items->len),
                      boards_homework_item_ref (item));
  return TRUE;
}

gboolean
boards_homework_insert (BoardsHomework *self, guint index, BoardsHomeworkItem *item)
{
  g_return_val_if_fail (BOARDS_IS_HOMEWORK (self) && item != NULL, FALSE);

  if (!insert (self, index, item))
    return FALSE;

  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

guint
boards_homework_append (BoardsHomework *self, const GPtrArray *items)
{
  guint count = 0;

  g_return_val_if_fail (BOARDS_IS_HOMEWORK (self) && items != NULL, 0);

  for (guint i = 0; i < items->len; i++)
    count += insert (self, G_MAXUINT, items->pdata[i]);
  if (count > 0)
    g_signal_emit (self, changed_signal, 0);
  return count;
}

void
boards_homework_remove (BoardsHomework *self, guint index)
{
  g_autofree char *key = NULL;

  g_return_if_fail (index < boards_homework_get_n_items (self));

  key = boards_homework_item_name_exercise (self->items->pdata[index], 0);
  g_hash_table_remove (self->keys, key);
  g_ptr_array_remove_index (self->items, index);
  g_signal_emit (self, changed_signal, 0);
}

void
boards_homework_assign (BoardsHomework *self, BoardsHomework *other)
{
  g_return_if_fail (BOARDS_IS_HOMEWORK (self) && BOARDS_IS_HOMEWORK (other) && self != other);

  g_free (self->title);
  self->title = g_strdup (other->title);
  g_ptr_array_set_size (self->items, 0);
  g_hash_table_remove_all (self->keys);
  for (guint i = 0; i < other->items->len; i++)
    insert (self, i, other->items->pdata[i]);
  g_signal_emit (self, changed_signal, 0);
}

GStrv
boards_homework_list_exercises (BoardsHomework *self)
{
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < boards_homework_get_n_items (self); i++)
    for (guint j = 0; j < boards_homework_item_count_exercises (self->items->pdata[i]); j++)
      g_ptr_array_add (names, boards_homework_item_name_exercise (self->items->pdata[i], j));

  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

char *
boards_homework_write (BoardsHomework *self, gboolean with_author)
{
  g_autoptr (GPtrArray) records = boards_record_array_new ();

  for (guint i = 0; i < boards_homework_get_n_items (self); i++)
    g_ptr_array_add (records, boards_record_copy (boards_homework_get_item (self, i)->record));

  /* A blank game carries the tags of a set that has nothing in it yet. */
  if (records->len == 0)
    g_ptr_array_add (records, boards_record_new (boards_registry_get_default (), NULL));

  for (guint i = 0; i < records->len; i++)
    {
      boards_record_set_tag (records->pdata[i], BOARDS_TAG_HOMEWORK, self->title);
      boards_record_set_tag (records->pdata[i], BOARDS_TAG_HOMEWORK_ID,
                             boards_homework_get_id (self));
      boards_record_set_tag (records->pdata[i], BOARDS_TAG_AUTHOR,
                             with_author ? self->author : NULL);
    }

  return boards_write_records (records);
}

const char *
boards_homework_get_extension (BoardsHomework *self)
{
  return boards_get_file_extension (boards_homework_get_n_items (self) > 0
                                        ? boards_homework_get_item (self, 0)->record->rules
                                        : boards_registry_get_default ());
}
