/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-record.h"

/* A file decides how deep a tree is, so nothing here recurses. */

static void
clear_tag (gpointer data)
{
  BoardsTag *tag = data;

  g_free (tag->name);
  g_free (tag->value);
}

GArray *
boards_tag_array_new (void)
{
  GArray *tags = g_array_new (FALSE, FALSE, sizeof (BoardsTag));

  g_array_set_clear_func (tags, clear_tag);
  return tags;
}

void
boards_node_free (BoardsNode *node)
{
  while (node != NULL)
    {
      BoardsNode *child = node->next;

      if (child != NULL)
        {
          /* Rotate the child up, until the top node has no continuation and can be freed. */
          node->next = child->alternative;
          child->alternative = node;
          node = child;
        }
      else
        {
          BoardsNode *alternative = node->alternative;

          g_free (node->preface);
          g_free (node->comment);
          g_free (node->marks);
          g_free (node);
          node = alternative;
        }
    }
}

BoardsRecord *
boards_record_new (BoardsRules *rules, const BoardsPosition *start)
{
  BoardsRecord *self = g_new0 (BoardsRecord, 1);

  self->rules = g_object_ref (rules);
  self->root = g_new0 (BoardsNode, 1);
  self->tags = boards_tag_array_new ();

  if (start != NULL)
    self->start = *start;
  else
    boards_rules_get_start (rules, &self->start);

  return self;
}

static BoardsNode *
copy_node (const BoardsNode *node, BoardsNode *parent)
{
  BoardsNode *copy = boards_node_new (parent, &node->move);

  copy->preface = g_strdup (node->preface);
  copy->comment = g_strdup (node->comment);
  copy->marks = g_strdup (node->marks);

  return copy;
}

static BoardsNode *
copy_tree (const BoardsNode *node)
{
  BoardsNode *root = copy_node (node, NULL);
  BoardsNode *copy = root;

  while (copy != NULL)
    {
      if (node->next != NULL && copy->next == NULL)
        {
          node = node->next;
          copy = copy->next = copy_node (node, copy);
        }
      else if (node->alternative != NULL)
        {
          node = node->alternative;
          copy = copy->alternative = copy_node (node, copy->parent);
        }
      else
        {
          node = node->parent;
          copy = copy->parent;
        }
    }

  return root;
}

BoardsRecord *
boards_record_copy (const BoardsRecord *self)
{
  BoardsRecord *copy = boards_record_new (self->rules, &self->start);

  for (guint i = 0; i < self->tags->len; i++)
    {
      const BoardsTag *tag = &g_array_index (self->tags, BoardsTag, i);
      BoardsTag tag_copy = { g_strdup (tag->name), g_strdup (tag->value) };

      g_array_append_val (copy->tags, tag_copy);
    }

  boards_node_free (copy->root);
  copy->root = copy_tree (self->root);
  copy->result = self->result;

  return copy;
}

void
boards_record_free (BoardsRecord *self)
{
  boards_node_free (self->root);
  g_array_unref (self->tags);
  g_object_unref (self->rules);
  g_free (self);
}

GPtrArray *
boards_record_array_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) boards_record_free);
}

/* Returns the number of tags if there is none of that name. */
static guint
find_tag (const BoardsRecord *self, const char *name)
{
  guint i = 0;

  while (i < self->tags->len && !g_str_equal (g_array_index (self->tags, BoardsTag, i).name, name))
    i++;

  return i;
}

const char *
boards_record_get_tag (const BoardsRecord *self, const char *name)
{
  guint i = find_tag (self, name);

  return i < self->tags->len ? g_array_index (self->tags, BoardsTag, i).value : NULL;
}

void
boards_record_set_tag (BoardsRecord *self, const char *name, const char *value)
{
  guint i = find_tag (self, name);
  BoardsTag tag = { NULL, NULL };

  if (value != NULL)
    tag = (BoardsTag){ g_strdup (name), g_strdup (value) };
  if (i < self->tags->len)
    g_array_remove_index (self->tags, i);
  if (value != NULL)
    g_array_insert_val (self->tags, i, tag);
}

gboolean
boards_record_has_usual_start (const BoardsRecord *self)
{
  BoardsPosition usual;

  boards_rules_get_start (self->rules, &usual);

  return boards_position_same (&self->start, &usual) &&
         self->start.move_number == usual.move_number;
}

BoardsNode *
boards_record_get_end (const BoardsRecord *self)
{
  BoardsNode *node = self->root;

  while (node->next != NULL)
    node = node->next;

  return node;
}

BoardsNode *
boards_node_new (BoardsNode *parent, const BoardsMove *move)
{
  BoardsNode *node = g_new0 (BoardsNode, 1);

  node->parent = parent;
  node->move = *move;

  return node;
}

static BoardsNode *
append_node (BoardsNode **link, BoardsNode *parent, const BoardsMove *move)
{
  while (*link != NULL)
    link = &(*link)->alternative;

  *link = boards_node_new (parent, move);
  return *link;
}

BoardsNode *
boards_node_add (BoardsNode *parent, const BoardsMove *move)
{
  return append_node (&parent->next, parent, move);
}

BoardsNode *
boards_node_add_alternative (BoardsNode *node, const BoardsMove *move)
{
  return append_node (&node->alternative, node->parent, move);
}

BoardsNode *
boards_node_find (const BoardsNode *parent, const BoardsMove *move)
{
  BoardsNode *node = parent->next;

  while (node != NULL && !boards_move_equal (&node->move, move))
    node = node->alternative;

  return node;
}

guint
boards_node_unlink (BoardsNode *node)
{
  BoardsNode **link;
  guint index = 0;

  g_return_val_if_fail (node->parent != NULL, 0);

  for (link = &node->parent->next; *link != node; link = &(*link)->alternative)
    index++;

  *link = g_steal_pointer (&node->alternative);
  return index;
}

void
boards_node_link (BoardsNode *node, guint index)
{
  BoardsNode **link = &node->parent->next;

  for (; index > 0 && *link != NULL; index--)
    link = &(*link)->alternative;

  node->alternative = *link;
  *link = node;
}

BoardsNode *
boards_node_find_variation (BoardsNode *node)
{
  while (node->parent != NULL && node->parent->next == node)
    node = node->parent;

  return node->parent != NULL ? node : NULL;
}

guint
boards_node_get_depth (const BoardsNode *node)
{
  guint depth = 0;

  for (; node->parent != NULL; node = node->parent)
    depth++;

  return depth;
}
