/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-opening.h"

#include <string.h>

#define FREE_TEXT "usual"
#define BALANCED_TEXT "random"
#define TABLE_PREFIX "table-"

static G_DEFINE_QUARK (boards_opening_positions, positions)

static const BoardsOpeningList *
get_list (BoardsRules *rules)
{
  return boards_rules_get_info (rules)->openings;
}

guint
boards_opening_count (BoardsRules *rules)
{
  const BoardsOpeningList *list = get_list (rules);

  return list != NULL ? list->n_items : 0;
}

const BoardsOpening *
boards_opening_lookup (BoardsRules *rules, guint number)
{
  if (number == 0 || number > boards_opening_count (rules))
    return NULL;

  return &get_list (rules)->items[number - 1];
}

void
boards_opening_play (const BoardsOpening *self, BoardsRecord *record)
{
  g_auto (GStrv) words = g_strsplit (self->moves, " ", -1);
  BoardsPosition position = record->start;
  BoardsNode *node = record->root;
  BoardsMove move;

  for (guint i = 0; words[i] != NULL; i++)
    {
      if (!boards_rules_parse_move (record->rules, &position, words[i], &move, NULL))
        g_return_if_reached ();

      node = boards_node_add (node, &move);
      boards_rules_apply (record->rules, &position, &move);
    }
}

/* Returns FALSE if the main line is shorter than `n_plies`. */
static gboolean
get_position_after (const BoardsRecord *record, guint n_plies, BoardsPosition *position)
{
  const BoardsNode *node = record->root->next;

  *position = record->start;
  for (; n_plies > 0 && node != NULL; n_plies--, node = node->next)
    boards_rules_apply (record->rules, position, &node->move);

  return n_plies == 0;
}

/* The position after each opening. They are worked out once, and kept with the rules. */
static const BoardsPosition *
get_positions (BoardsRules *rules)
{
  static GMutex mutex;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  BoardsPosition *positions = g_object_get_qdata (G_OBJECT (rules), positions_quark ());
  const BoardsOpeningList *list = get_list (rules);

  if (positions != NULL)
    return positions;

  positions = g_new (BoardsPosition, list->n_items);
  for (guint i = 0; i < list->n_items; i++)
    {
      g_autoptr (BoardsRecord) record = boards_record_new (rules, NULL);

      boards_opening_play (&list->items[i], record);
      get_position_after (record, list->n_plies, &positions[i]);
    }
  g_object_set_qdata_full (G_OBJECT (rules), positions_quark (), positions, g_free);

  return positions;
}

guint
boards_opening_identify (const BoardsRecord *record)
{
  const BoardsOpeningList *list = get_list (record->rules);
  const BoardsPosition *positions;
  BoardsPosition position;

  if (list == NULL || !boards_record_has_usual_start (record) ||
      !get_position_after (record, list->n_plies, &position))
    return 0;

  positions = get_positions (record->rules);
  for (guint i = 0; i < list->n_items; i++)
    if (boards_position_same (&position, &positions[i]))
      return list->items[i].number;

  return 0;
}

gboolean
boards_opening_choice_parse (BoardsOpeningChoice *self, BoardsRules *rules, const char *text)
{
  const BoardsOpeningList *list = get_list (rules);
  guint64 number;

  *self = (BoardsOpeningChoice){ BOARDS_OPENING_FREE };
  if (text == NULL || list == NULL || g_str_equal (text, FREE_TEXT))
    return g_strcmp0 (text, FREE_TEXT) == 0;

  if (g_str_equal (text, BALANCED_TEXT))
    {
      self->kind = BOARDS_OPENING_BALANCED;
    }
  else if (g_str_has_prefix (text, TABLE_PREFIX))
    {
      const char *letter = text + strlen (TABLE_PREFIX);

      if (strlen (letter) == 1 && strchr (list->tables, *letter) != NULL)
        *self = (BoardsOpeningChoice){ BOARDS_OPENING_TABLE, .table = *letter };
    }
  else if (g_ascii_string_to_unsigned (text, 10, 1, list->n_items, &number, NULL))
    {
      *self = (BoardsOpeningChoice){ BOARDS_OPENING_NUMBER, .number = number };
    }

  return self->kind != BOARDS_OPENING_FREE;
}

char *
boards_opening_choice_format (BoardsOpeningChoice self)
{
  if (self.kind == BOARDS_OPENING_TABLE)
    return g_strdup_printf (TABLE_PREFIX "%c", self.table);
  if (self.kind == BOARDS_OPENING_NUMBER)
    return g_strdup_printf ("%u", self.number);

  return g_strdup (self.kind == BOARDS_OPENING_BALANCED ? BALANCED_TEXT : FREE_TEXT);
}

gboolean
boards_opening_choice_equal (BoardsOpeningChoice a, BoardsOpeningChoice b)
{
  return a.kind == b.kind && a.table == b.table && a.number == b.number;
}

const BoardsOpening *
boards_opening_choice_draw (BoardsOpeningChoice self, BoardsRules *rules)
{
  const BoardsOpeningList *list = get_list (rules);
  const BoardsOpening *drawn = NULL;
  int n_seen = 0;

  if (list == NULL || self.kind == BOARDS_OPENING_FREE)
    return NULL;
  if (self.kind == BOARDS_OPENING_NUMBER)
    return boards_opening_lookup (rules, self.number);
  if (self.kind == BOARDS_OPENING_BALANCED)
    self.table = list->balanced_table;

  /* Reservoir sampling: each opening of the table is equally likely to be the last one taken. */
  for (guint i = 0; i < list->n_items; i++)
    if (strchr (list->items[i].tables, self.table) != NULL && g_random_int_range (0, ++n_seen) == 0)
      drawn = &list->items[i];

  return drawn;
}
