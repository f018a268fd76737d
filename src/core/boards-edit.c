/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-edit.h"

typedef enum
{
  CHANGE_TEXT,
  CHANGE_TAGS,
  CHANGE_RESULT,
  CHANGE_LINK,
  CHANGE_ORDER,
} ChangeKind;

/* Holds the value that the record does not have now. So one swap both undoes and redoes it. */
typedef struct
{
  ChangeKind kind;
  char **field;
  char *text;
  GArray *tags;
  BoardsResult result;
  BoardsNode *node;
  guint index;
  gboolean owns_node;
} Change;

static void
clear_change (gpointer data)
{
  Change *change = data;

  g_free (change->text);
  g_clear_pointer (&change->tags, g_array_unref);
  if (change->owns_node)
    boards_node_free (change->node);
}

static void
swap (Change *change, BoardsRecord *record)
{
  Change held = *change;

  switch (held.kind)
    {
    case CHANGE_TEXT:
      change->text = *held.field;
      *held.field = held.text;
      break;
    case CHANGE_TAGS:
      change->tags = record->tags;
      record->tags = held.tags;
      break;
    case CHANGE_RESULT:
      change->result = record->result;
      record->result = held.result;
      break;
    case CHANGE_LINK:
      if (held.owns_node)
        boards_node_link (held.node, held.index);
      else
        change->index = boards_node_unlink (held.node);
      change->owns_node = !held.owns_node;
      break;
    case CHANGE_ORDER:
      change->index = boards_node_unlink (held.node);
      boards_node_link (held.node, held.index);
      break;
    default:
      g_assert_not_reached ();
    }
}

static Change
make_change (BoardsEdit *self, Change change)
{
  swap (&change, self->record);
  g_array_append_val (self->changes, change);
  return change;
}

BoardsEdit *
boards_edit_new (BoardsRecord *record, BoardsNode *cursor, const char *name)
{
  BoardsEdit *self = g_new (BoardsEdit, 1);

  *self = (BoardsEdit){ record, name, cursor, cursor, boards_record_get_end (record) };
  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (self->changes, clear_change);
  return self;
}

void
boards_edit_free (BoardsEdit *self)
{
  g_array_unref (self->changes);
  g_free (self);
}

void
boards_edit_reverse (BoardsEdit *self)
{
  guint count = self->changes->len;

  for (guint i = 0; i < count; i++)
    swap (&g_array_index (self->changes, Change, self->undone ? i : count - 1 - i), self->record);
  self->undone = !self->undone;
}

gboolean
boards_edit_changes_moves (const BoardsEdit *self)
{
  for (guint i = 0; i < self->changes->len; i++)
    if (g_array_index (self->changes, Change, i).kind >= CHANGE_RESULT)
      return TRUE;

  return FALSE;
}

gboolean
boards_edit_has_inserted (const BoardsEdit *self, const BoardsNode *node)
{
  for (guint i = 0; i < self->changes->len && !self->undone; i++)
    {
      const Change *change = &g_array_index (self->changes, Change, i);

      if (change->kind == CHANGE_LINK && change->node == node && !change->owns_node)
        return TRUE;
    }

  return FALSE;
}

void
boards_edit_set_text (BoardsEdit *self, char **field, char *text)
{
  if (g_strcmp0 (*field, text) != 0)
    make_change (self, (Change){ CHANGE_TEXT, .field = field, .text = text });
  else
    g_free (text);
}

static gboolean
tags_equal (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    {
      const BoardsTag *first = &g_array_index (a, BoardsTag, i);
      const BoardsTag *second = &g_array_index (b, BoardsTag, i);

      if (!g_str_equal (first->name, second->name) || !g_str_equal (first->value, second->value))
        return FALSE;
    }

  return a->len == b->len;
}

void
boards_edit_set_tags (BoardsEdit *self, GArray *tags)
{
  if (!tags_equal (self->record->tags, tags))
    make_change (self, (Change){ CHANGE_TAGS, .tags = tags });
  else
    g_array_unref (tags);
}

void
boards_edit_set_result (BoardsEdit *self, BoardsResult result)
{
  if (self->record->result != result)
    make_change (self, (Change){ CHANGE_RESULT, .result = result });
}

void
boards_edit_insert (BoardsEdit *self, BoardsNode *node, guint index)
{
  make_change (self, (Change){ CHANGE_LINK, .node = node, .index = index, .owns_node = TRUE });
}

guint
boards_edit_remove (BoardsEdit *self, BoardsNode *node)
{
  return make_change (self, (Change){ CHANGE_LINK, .node = node }).index;
}

void
boards_edit_promote (BoardsEdit *self, BoardsNode *node)
{
  if (node->parent->next != node)
    make_change (self, (Change){ CHANGE_ORDER, .node = node });
}
