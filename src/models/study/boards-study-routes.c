/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways to a BoardsStudyModel, and from it to other pages. */

#include "boards-study-model-private.h"

#include "boards-choices.h"
#include "boards-entry-text.h"

BoardsStudyModel *
boards_study_model_new (BoardsNavigator *navigator, GPtrArray *rounds, BoardsStudyKind kind)
{
  BoardsStudyModel *self;

  g_return_val_if_fail (rounds->len > 0, NULL);

  self = boards_page_model_new (BOARDS_TYPE_STUDY_MODEL, navigator);
  self->kind = kind;
  for (guint i = 0; i < rounds->len; i++)
    g_ptr_array_add (self->games,
                     boards_game_new_for_record (boards_record_copy (rounds->pdata[i])));
  boards_study_model_set_round (self, kind == BOARDS_STUDY_REVIEW ? rounds->len - 1 : 0);
  return self;
}

/* Takes the record. */
static BoardsStudyModel *
new_for_route (BoardsNavigator *navigator, BoardsRecord *record, const BoardsRoute *route)
{
  BoardsStudyModel *self = boards_page_model_new (BOARDS_TYPE_STUDY_MODEL, navigator);

  g_ptr_array_add (self->games, boards_game_new_for_record (record));
  boards_document_model_follow_route (self->document, route);
  boards_study_model_set_round (self, 0);
  return self;
}

BoardsStudyModel *
boards_study_model_new_for_entry (BoardsNavigator *navigator, const BoardsRoute *route)
{
  g_autoptr (BoardsParsedGame) parsed = boards_file_entry_read (route->entry);
  g_autofree char *diagnostic = boards_entry_text_describe_main_diagnostic (parsed);
  g_autofree char *players = boards_entry_text_name_players (route->entry);
  BoardsStudyModel *self;

  if (parsed->record == NULL)
    {
      boards_navigator_show_open_error (navigator, players != NULL ? players : route->text,
                                        diagnostic);
      return NULL;
    }

  self = new_for_route (navigator, g_steal_pointer (&parsed->record), route);
  self->first_diagnostic = g_steal_pointer (&diagnostic);
  if (route->flipped)
    boards_board_model_set_flipped (BOARDS_BOARD_MODEL (self), TRUE);
  return self;
}

BoardsStudyModel *
boards_study_model_new_empty (BoardsNavigator *navigator,
                              BoardsRules *rules,
                              BoardsCollection *collection)
{
  BoardsRecord *record = boards_record_new (rules, NULL);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%Y.%m.%d");
  BoardsStudyModel *self;

  boards_record_set_tag (record, "Date", today);
  self = new_for_route (navigator, record, &(BoardsRoute){ .collection = collection });
  boards_game_model_keep_typing (self);
  return self;
}

BoardsStudyModel *
boards_study_model_new_recovered (BoardsNavigator *navigator, const BoardsUnsavedGame *game)
{
  BoardsStudyModel *self = boards_study_model_new (
      navigator, game->rounds, game->rounds->len > 1 ? BOARDS_STUDY_REPLAY : BOARDS_STUDY_PLAIN);

  boards_document_model_recover (self->document, game);
  boards_game_model_go_to_end (BOARDS_GAME_MODEL (self));
  return self;
}

void
boards_study_model_previous_game (BoardsStudyModel *self)
{
  boards_document_model_open_neighbor (self->document, FALSE);
}

void
boards_study_model_next_game (BoardsStudyModel *self)
{
  boards_document_model_open_neighbor (self->document, TRUE);
}

void
boards_study_model_play_on (BoardsStudyModel *self)
{
  g_autoptr (GError) error = NULL;
  BoardsSetup setup, original;

  boards_choices_read_robot (boards_page_model_get_rules (self), &setup);
  if (boards_setup_read (&original, boards_game_get_record (boards_game_model_get_game (self)),
                         NULL) &&
      original.level != NULL)
    setup.level = original.level;

  if (boards_setup_set_start (&setup, boards_board_model_get_position (BOARDS_BOARD_MODEL (self)),
                              &error))
    boards_navigator_open (boards_page_model_get_navigator (self),
                           &(BoardsRoute){ BOARDS_ROUTE_PLAY, .setup = &setup });
  else
    boards_board_model_say (self, error->message);
}

void
boards_study_model_retry (BoardsStudyModel *self)
{
  if (boards_review_model_rewind_mistake (self->review))
    boards_study_model_play_on (self);
}
