/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-print-source.h"

#include <glib/gi18n.h>

#include "boards-game-model.h"

BoardsPrintSource *
boards_print_source_new (void)
{
  BoardsPrintSource *self = g_new0 (BoardsPrintSource, 1);

  self->games = boards_record_array_new ();
  self->exercises = boards_exercise_array_new ();
  return self;
}

void
boards_print_source_free (BoardsPrintSource *self)
{
  g_ptr_array_unref (self->games);
  g_ptr_array_unref (self->exercises);
  g_clear_pointer (&self->table, boards_text_table_free);
  g_free (self->name);
  g_free (self);
}

static gboolean
check_count (gpointer page, guint n_games)
{
  g_autofree char *too_many = g_strdup_printf (
      /* Translators: %u is a number of games, in the hundreds. */
      ngettext ("Choose no more than %u game to print.", "Choose no more than %u games to print.",
                BOARDS_MAX_PRINTED),
      BOARDS_MAX_PRINTED);

  if (n_games > 0 && n_games <= BOARDS_MAX_PRINTED)
    return TRUE;

  boards_page_model_show_message (page, n_games == 0 ? _ ("There is no game to print.") : too_many,
                                  NULL);
  return FALSE;
}

BoardsPrintSource *
boards_print_source_new_for_records (gpointer page, const GPtrArray *records)
{
  BoardsPrintSource *self;

  if (!check_count (page, records->len))
    return NULL;

  self = boards_print_source_new ();
  g_object_get (page, "title", &self->name, NULL);
  for (guint i = 0; i < records->len; i++)
    {
      g_ptr_array_add (self->games, boards_record_copy (records->pdata[i]));
      g_ptr_array_add (self->exercises, boards_exercise_new_for_record (records->pdata[i]));
      self->has_picked |= boards_record_has_usual_start (records->pdata[i]);
    }
  return self;
}

BoardsPrintSource *
boards_print_source_new_for_entries (gpointer page, const GPtrArray *entries)
{
  g_autoptr (GPtrArray) records = boards_record_array_new ();

  if (!check_count (page, entries->len))
    return NULL;

  for (guint i = 0; i < entries->len; i++)
    {
      g_autoptr (BoardsParsedGame) parsed = boards_file_entry_read (entries->pdata[i]);

      if (parsed->record != NULL)
        g_ptr_array_add (records, g_steal_pointer (&parsed->record));
    }
  return boards_print_source_new_for_records (page, records);
}

BoardsPrintSource *
boards_print_source_new_for_board (BoardsBoardModel *page)
{
  g_autoptr (GPtrArray) records = boards_board_model_dup_records (page);
  const BoardsPosition *position = boards_board_model_get_position (page);
  BoardsExercise *exercise;
  BoardsPrintSource *self;

  if (records == NULL)
    return NULL;

  self = boards_print_source_new ();
  self->flipped = boards_board_model_get_flipped (page);
  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add (self->games, boards_record_copy (records->pdata[i]));

  if (BOARDS_IS_GAME_MODEL (page))
    {
      BoardsGame *game = boards_game_model_get_game (page);

      exercise = boards_exercise_new_in_record (boards_game_get_record (game), position,
                                                boards_game_get_node (game));
    }
  else
    exercise =
        boards_exercise_new (boards_page_model_get_rules (page), position, &(BoardsNode){ NULL });
  exercise->diagram.flipped = self->flipped;
  g_ptr_array_add (self->exercises, exercise);
  return self;
}
