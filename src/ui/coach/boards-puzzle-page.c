/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-puzzle-page.h"

#include <glib/gi18n.h>

#include "boards-advice.h"
#include "boards-art.h"
#include "boards-attempt.h"
#include "boards-hint.h"
#include "boards-keys.h"
#include "boards-puzzle-list-page.h"
#include "boards-puzzle-stars.h"
#include "boards-puzzle-tiles.h"
#include "boards-result-card.h"
#include "boards-sound.h"
#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-text.h"
#include "boards-widgets.h"
#include "boards-window.h"

#define STAR_SIZE 22

struct _BoardsPuzzlePage
{
  BoardsPage parent_instance;

  BoardsGamePanel *table;
  BoardsStars *stars; /* Those that can still be earned */
  GtkWidget *result;  /* Once it is solved */

  BoardsRules *rules;
  guint index;
  BoardsAttempt *attempt;
  BoardsHint *hint;
  GCancellable *cancellable; /* While a move is being weighed */
};

G_DEFINE_FINAL_TYPE (BoardsPuzzlePage, boards_puzzle_page, BOARDS_TYPE_PAGE)

static BoardsGame *
get_game (BoardsPuzzlePage *self)
{
  return boards_attempt_get_game (self->attempt);
}

static gboolean
can_move (BoardsPuzzlePage *self)
{
  return !boards_attempt_is_solved (self->attempt) &&
         boards_game_get_ply (get_game (self)) == boards_game_get_n_plies (get_game (self));
}

static void
stop_weighing (BoardsPuzzlePage *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

static void
update (BoardsPuzzlePage *self)
{
  BoardsSide side = boards_game_get_history (get_game (self))->turn;
  const char *turn = _ (boards_rules_get_info (self->rules)->turn_texts[side]);
  g_autofree char *art = boards_art_name_side (self->rules, side);
  g_autofree char *task = boards_attempt_describe_task (self->attempt);
  BoardsStatusCard *status = boards_game_panel_get_status (self->table);

  if (can_move (self))
    boards_status_card_set (status, art, task,
                            boards_game_get_ply (get_game (self)) > 0 ? _ ("Good move! Keep going.")
                                                                      : turn);
  else
    boards_status_card_set (status, art, _ ("Looking back"), _ ("Choose any square to return."));

  boards_stars_set (self->stars, boards_attempt_get_stars (self->attempt), BOARDS_PUZZLE_STARS);
  boards_move_input_set_enabled (boards_game_panel_get_input (self->table), can_move (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "puzzle.hint",
                                 !boards_attempt_is_solved (self->attempt));
}

static void
on_table_changed (BoardsPuzzlePage *self)
{
  stop_weighing (self);
  update (self);
}

static void
introduce (BoardsPuzzlePage *self)
{
  BoardsSide side = boards_game_get_history (get_game (self))->turn;
  g_autofree char *name = boards_name_puzzle (self->index);
  g_autofree char *task = boards_attempt_describe_task (self->attempt);

  boards_speak (GTK_WIDGET (self), name);
  boards_speak (GTK_WIDGET (self), _ (boards_rules_get_info (self->rules)->turn_texts[side]));
  boards_speak (GTK_WIDGET (self), task);
}

static void
begin (BoardsPuzzlePage *self, guint index)
{
  const BoardsPuzzle *puzzle = &boards_rules_get_info (self->rules)->puzzles[index];
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsAttempt) attempt = boards_attempt_new (self->rules, puzzle, &error);
  g_autofree char *title = boards_name_puzzle (index);
  BoardsSide side;

  /* The puzzles are constant data, and a test plays them all. */
  g_assert_no_error (error);

  self->index = index;
  g_set_object (&self->attempt, attempt);
  g_object_set (self, "title", title, "subtitle", boards_name_grade (puzzle->grade), NULL);

  side = boards_game_get_position (get_game (self))->turn;
  boards_game_panel_set_game (self->table, get_game (self));
  boards_board_set_flipped (boards_game_panel_get_board (self->table), side == BOARDS_BLACK);
  boards_move_input_point_at_side (boards_game_panel_get_input (self->table), side);

  gtk_widget_grab_focus (GTK_WIDGET (self->table));
  boards_game_panel_set_headline (self->table, NULL);
  self->result = NULL;
  introduce (self);
}

static gboolean
is_last (BoardsPuzzlePage *self)
{
  return self->index + 1 == boards_rules_get_info (self->rules)->n_puzzles;
}

static void
celebrate (BoardsPuzzlePage *self)
{
  g_autofree char *last_move = boards_ply_describe (boards_game_get_last_ply (get_game (self)));
  guint stars = boards_attempt_get_stars (self->attempt);
  g_auto (BoardsReport) report = {
    .art = g_strdup ("faces/robot-happy"),
    .heading = g_strdup (_ ("Puzzle solved!")),
    .happy = TRUE,
    .stars = stars,
    .possible_stars = BOARDS_PUZZLE_STARS,
    .stars_reason = stars < BOARDS_PUZZLE_STARS
                        ? g_strdup (_ ("For three stars, solve it with no hint and no wrong move."))
                        : NULL,
  };

  boards_puzzle_stars_submit (self->rules, self->index, stars);

  self->result = boards_result_card_new (
      &report, last_move, is_last (self) ? _ ("Puzzles") : _ ("Next Puzzle"), "puzzle.next");
  boards_result_card_add_button (BOARDS_RESULT_CARD (self->result), _ ("Start Again"),
                                 "puzzle.again");
  boards_game_panel_set_headline (self->table, self->result);
  boards_sound_play (BOARDS_SOUND_WIN);

  /* The button's description says it all. */
  boards_speech_cancel (GTK_WIDGET (self));
  gtk_widget_grab_focus (self->result);
}

static void
take_back (BoardsPuzzlePage *self, const BoardsLine *refutation)
{
  const BoardsPosition *position = boards_game_get_position (get_game (self));
  BoardsPly *last = boards_game_get_last_ply (get_game (self));
  g_autofree char *move = boards_advice_list_moves (self->rules, position, refutation, 0, 1);
  g_autofree char *reason = boards_advice_warn (self->rules, position, refutation);
  g_autoptr (GString) message = g_string_new (NULL);
  BoardsMarks marks = { 0 };

  /* Translators: %s is a wrong move in a puzzle, such as “22-18”. */
  g_string_printf (message, _ ("%s is not the answer."), move);
  boards_text_append_sentence (message, reason);
  boards_text_append_sentence (message, _ ("Try another move."));

  boards_marks_add_arrow (&marks, &refutation->moves[0].path, BOARDS_ARROW_REFUSED);
  if (refutation->n_moves > 1)
    boards_marks_add_arrow (&marks, &refutation->moves[1].path, BOARDS_ARROW_ALTERNATIVE);

  boards_move_input_set_position (boards_game_panel_get_input (self->table), self->rules, position,
                                  last != NULL ? boards_ply_get_move (last) : NULL);
  update (self);
  boards_game_panel_set_marks (self->table, &marks);
  boards_game_panel_say (self->table, message->str);
  boards_sound_play (BOARDS_SOUND_REFUSE);
}

static void
on_tried (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  BoardsPuzzlePage *self = data;
  BoardsLine refutation;
  gboolean right = boards_attempt_try_finish (BOARDS_ATTEMPT (source), result, &refutation, &error);

  if (error != NULL)
    return;

  g_clear_object (&self->cancellable);

  if (!right)
    take_back (self, &refutation);
  else if (boards_attempt_is_solved (self->attempt))
    celebrate (self);
  else
    boards_speak (GTK_WIDGET (self), _ ("Good move! Keep going."));
}

static void
on_move (BoardsPuzzlePage *self, const BoardsMove *move)
{
  stop_weighing (self);
  self->cancellable = g_cancellable_new ();
  boards_attempt_try_async (self->attempt, move, self->cancellable, on_tried, self);
}

static void
on_blocked (BoardsPuzzlePage *self)
{
  boards_game_go_to_ply (get_game (self), G_MAXUINT);
  if (self->result != NULL)
    gtk_widget_grab_focus (self->result);
}

/* Actions */

static void
hint_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsPuzzlePage *self = BOARDS_PUZZLE_PAGE (widget);

  boards_game_go_to_ply (get_game (self), G_MAXUINT);
  boards_hint_give (self->hint, boards_attempt_take_hint (self->attempt));
  update (self);
}

static void
again_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  begin (BOARDS_PUZZLE_PAGE (widget), BOARDS_PUZZLE_PAGE (widget)->index);
}

static void
next_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsPuzzlePage *self = BOARDS_PUZZLE_PAGE (widget);

  if (is_last (self))
    boards_window_pop (boards_window_of (self));
  else
    begin (self, self->index + 1);
}

/* Page */

static BoardsBoard *
boards_puzzle_page_get_board (BoardsPage *page)
{
  return boards_game_panel_get_board (BOARDS_PUZZLE_PAGE (page)->table);
}

static gboolean
boards_puzzle_page_grab_focus (GtkWidget *widget)
{
  BoardsPuzzlePage *self = BOARDS_PUZZLE_PAGE (widget);

  return gtk_widget_grab_focus (self->result != NULL ? self->result : GTK_WIDGET (self->table));
}

static void
boards_puzzle_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (boards_puzzle_page_parent_class)->root (widget);
  introduce (BOARDS_PUZZLE_PAGE (widget));
}

static void
boards_puzzle_page_dispose (GObject *object)
{
  BoardsPuzzlePage *self = BOARDS_PUZZLE_PAGE (object);

  stop_weighing (self);
  g_clear_object (&self->hint);
  G_OBJECT_CLASS (boards_puzzle_page_parent_class)->dispose (object);
  g_clear_object (&self->attempt);
}

static void
boards_puzzle_page_class_init (BoardsPuzzlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsAction actions[] = {
    { "puzzle.hint", hint_action, GDK_KEY_h },
    { "puzzle.again", again_action },
    { "puzzle.next", next_action },
  };

  G_OBJECT_CLASS (klass)->dispose = boards_puzzle_page_dispose;
  widget_class->grab_focus = boards_puzzle_page_grab_focus;
  widget_class->root = boards_puzzle_page_root;
  BOARDS_PAGE_CLASS (klass)->get_board = boards_puzzle_page_get_board;

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
}

static void
boards_puzzle_page_init (BoardsPuzzlePage *self)
{
  BoardsGamePanel *table = BOARDS_GAME_PANEL (boards_game_panel_new ());

  self->table = table;
  self->hint = boards_hint_new (table, NULL);
  self->stars = BOARDS_STARS (boards_stars_new (STAR_SIZE));

  g_object_set (self, "content", table, NULL);
  gtk_widget_set_valign (GTK_WIDGET (self->stars), GTK_ALIGN_CENTER);
  adw_header_bar_pack_end (boards_page_get_header_bar (BOARDS_PAGE (self)),
                           GTK_WIDGET (self->stars));

  boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "boards-hint-symbolic", _ ("Hint"),
                                "puzzle.hint");
  boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "go-next-symbolic", _ ("Skip This Puzzle"),
                                "puzzle.next");

  g_signal_connect_swapped (table, "changed", G_CALLBACK (on_table_changed), self);
  g_signal_connect_swapped (boards_game_panel_get_input (table), "move", G_CALLBACK (on_move),
                            self);
  g_signal_connect_swapped (boards_game_panel_get_input (table), "blocked", G_CALLBACK (on_blocked),
                            self);
}

BoardsPage *
boards_puzzle_page_new (BoardsRules *rules, guint index)
{
  BoardsPuzzlePage *self = g_object_new (BOARDS_TYPE_PUZZLE_PAGE, NULL);

  self->rules = rules;
  begin (self, index);

  return BOARDS_PAGE (self);
}
