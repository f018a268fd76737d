/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-study-view.h"

#include <glib/gi18n.h>

#include "boards-art.h"
#include "boards-choices.h"
#include "boards-table.h"
#include "boards-widgets.h"
#include "boards-window.h"
#include "boards-wording.h"

struct _BoardsStudyView
{
  BoardsPage parent_instance;

  BoardsTable *table;
};

G_DEFINE_FINAL_TYPE (BoardsStudyView, boards_study_view, BOARDS_TYPE_PAGE)

static void
update_status (BoardsStudyView *self)
{
  BoardsGame *game = boards_table_get_game (self->table);
  BoardsRules *rules = boards_game_get_rules (game);
  const BoardsPosition *position = boards_game_get_position (game);
  BoardsOutcome outcome = boards_game_get_outcome (game);
  const char *heading = boards_name_result (rules, outcome.result);
  g_autofree char *ending = boards_rules_describe_ending (rules, position, outcome);
  BoardsSide side = position->turn;
  g_autofree char *art = NULL;

  if (outcome.result == boards_result_win_for (boards_side_other (side)))
    side = boards_side_other (side);
  if (heading == NULL)
    heading = _ (boards_rules_get_info (rules)->turn_texts[side]);

  art = boards_art_name_side (rules, side);
  boards_status_set (boards_table_get_status (self->table), art, heading, ending);
}

static void
on_move (BoardsStudyView *self, const BoardsMove *move)
{
  boards_game_play (boards_table_get_game (self->table), move, NULL);
}

static void
play_on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsStudyView *self = BOARDS_STUDY_VIEW (widget);
  BoardsGame *game = boards_table_get_game (self->table);
  g_autoptr (GError) error = NULL;
  BoardsSetup setup;

  boards_choices_read_robot (boards_game_get_rules (game), &setup);

  if (boards_setup_set_start (&setup, boards_game_get_position (game), &error))
    boards_window_play (boards_window_of (self), &setup);
  else
    boards_table_say (self->table, error->message);
}

static BoardsBoard *
boards_study_view_get_board (BoardsPage *page)
{
  return boards_table_get_board (BOARDS_STUDY_VIEW (page)->table);
}

static GPtrArray *
boards_study_view_dup_records (BoardsPage *page)
{
  BoardsGame *game = boards_table_get_game (BOARDS_STUDY_VIEW (page)->table);
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) boards_record_free);

  g_ptr_array_add (records, boards_record_copy (boards_game_get_record (game)));
  return records;
}

static gboolean
boards_study_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (BOARDS_STUDY_VIEW (widget)->table));
}

static void
boards_study_view_class_init (BoardsStudyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  BoardsPageClass *page_class = BOARDS_PAGE_CLASS (klass);

  widget_class->grab_focus = boards_study_view_grab_focus;
  page_class->get_board = boards_study_view_get_board;
  page_class->dup_records = boards_study_view_dup_records;

  gtk_widget_class_install_action (widget_class, "study.play-on", NULL, play_on_action);
}

static void
boards_study_view_init (BoardsStudyView *self)
{
  BoardsTable *table = BOARDS_TABLE (boards_table_new ());

  self->table = table;
  g_object_set (self, "content", table, NULL);

  boards_table_add_button (table, GTK_TYPE_BUTTON, "go-first-symbolic", _ ("Start"), "table.first");
  boards_table_add_button (table, GTK_TYPE_BUTTON, "go-previous-symbolic", _ ("Previous Move"),
                           "table.previous");
  boards_table_add_button (table, GTK_TYPE_BUTTON, "go-next-symbolic", _ ("Next Move"),
                           "table.next");
  boards_table_add_button (table, GTK_TYPE_BUTTON, "go-last-symbolic", _ ("End"), "table.last");
  boards_table_add_card (table, boards_text_button_new (_ ("Play From Here"), "study.play-on"));

  g_signal_connect_swapped (table, "changed", G_CALLBACK (update_status), self);
  g_signal_connect_swapped (boards_table_get_input (table), "move", G_CALLBACK (on_move), self);
}

BoardsPage *
boards_study_view_new (BoardsRecord *record)
{
  BoardsStudyView *self = g_object_new (BOARDS_TYPE_STUDY_VIEW, NULL);
  g_autoptr (BoardsGame) game = boards_game_new_for_record (record);

  g_object_set (self, "title", _ (boards_rules_get_info (record->rules)->name), NULL);
  boards_game_go_to_ply (game, 0);
  boards_table_set_game (self->table, game);
  boards_move_input_point_at_side (boards_table_get_input (self->table), record->start.turn);

  return BOARDS_PAGE (self);
}
