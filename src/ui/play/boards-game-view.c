/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-view.h"

#include <glib/gi18n.h>

#include "boards-best-stars.h"
#include "boards-compat.h"
#include "boards-help-offer.h"
#include "boards-hint.h"
#include "boards-keys.h"
#include "boards-person.h"
#include "boards-result-card.h"
#include "boards-sound.h"
#include "boards-speech.h"
#include "boards-study-view.h"
#include "boards-turn.h"
#include "boards-widgets.h"
#include "boards-window.h"

struct _BoardsGameView
{
  BoardsPage parent_instance;

  BoardsMatch *match;
  const BoardsScorecard *card;
  BoardsHint *hint;
  gboolean danger;

  BoardsTable *table;
  GtkWidget *result;     /* While a round is over */
  GtkWidget *help_offer; /* Until the first moves are made */
};

enum
{
  PROP_DANGER = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsGameView, boards_game_view, BOARDS_TYPE_PAGE)

static gboolean
is_looking_back (BoardsGameView *self)
{
  BoardsGame *game = boards_match_get_game (self->match);

  return boards_game_get_ply (game) < boards_game_get_n_plies (game);
}

static gboolean
person_can_move (BoardsGameView *self)
{
  return BOARDS_IS_PERSON (boards_match_get_mover (self->match)) && !is_looking_back (self);
}

static void
update_controls (BoardsGameView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  BoardsMatchState state = boards_match_get_state (self->match);
  gboolean can_concede =
      state == BOARDS_MATCH_PLAYING && boards_rules_get_info (self->card->setup.rules)->competitive;

  gtk_widget_action_set_enabled (widget, "game.undo", boards_match_can_undo (self->match));
  gtk_widget_action_set_enabled (widget, "game.redo", boards_match_can_redo (self->match));
  gtk_widget_action_set_enabled (widget, "game.hint", state == BOARDS_MATCH_PLAYING);
  gtk_widget_action_set_enabled (widget, "game.resign", can_concede);
  gtk_widget_action_set_enabled (widget, "game.offer-draw", can_concede);
  gtk_widget_action_set_enabled (widget, "game.next-round", state == BOARDS_MATCH_BETWEEN_ROUNDS);
  gtk_widget_action_set_enabled (widget, "game.review", state != BOARDS_MATCH_PLAYING);

  boards_move_input_set_enabled (boards_table_get_input (self->table), person_can_move (self));
  boards_table_show_danger (self->table, self->danger && person_can_move (self));
  boards_turn_show (self->match, boards_table_get_status (self->table));

  if (self->danger && state == BOARDS_MATCH_PLAYING)
    boards_match_mark_helped (self->match);

  if (self->help_offer != NULL && boards_game_get_ply (boards_match_get_game (self->match)) > 3)
    gtk_widget_set_visible (g_steal_pointer (&self->help_offer), FALSE);
}

/* Returns whether the result is one to celebrate. */
static gboolean
show_result (BoardsGameView *self)
{
  BoardsPly *ply = boards_game_get_last_ply (boards_match_get_game (self->match));
  g_autofree char *last_move = ply != NULL ? boards_ply_describe (ply) : NULL;
  gboolean over = boards_match_get_state (self->match) == BOARDS_MATCH_OVER;
  g_auto (BoardsReport) report = { NULL };

  boards_report_init (&report, self->card, boards_best_stars_submit (self->card));
  self->result =
      boards_result_card_new (&report, last_move, over ? _ ("Play Again") : _ ("Next Round"),
                              over ? "win.new-game" : "game.next-round");
  boards_result_card_add_button (BOARDS_RESULT_CARD (self->result), C_ ("verb", "Review"),
                                 "game.review");
  boards_table_set_headline (self->table, self->result);

  return report.happy;
}

static void
on_state_changed (BoardsGameView *self)
{
  if (boards_match_get_state (self->match) == BOARDS_MATCH_PLAYING)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->table));
      boards_table_set_headline (self->table, NULL);
      self->result = NULL;
    }
  else
    {
      boards_sound_play (show_result (self) ? BOARDS_SOUND_WIN : BOARDS_SOUND_END);

      /* The button's description says it all. */
      boards_speech_cancel (GTK_WIDGET (self));
      gtk_widget_grab_focus (self->result);
    }

  update_controls (self);
}

static void
begin_round (BoardsGameView *self)
{
  const BoardsSetup *setup = &self->card->setup;
  BoardsGame *game = boards_match_get_game (self->match);
  BoardsSide side =
      boards_setup_get_side (setup, BOARDS_FIRST_SEAT, boards_scorecard_get_round (self->card));
  g_autofree char *subtitle = boards_turn_name_round (self->card);

  g_object_set (self, "subtitle", subtitle, NULL);
  boards_table_set_game (self->table, game);

  /* Draughts players sit behind their own pieces. Where the sides swap, turning the board as well
   * would only confuse a child. */
  if (setup->level != NULL && boards_rules_get_info (setup->rules)->n_rounds == 1)
    boards_board_set_flipped (boards_table_get_board (self->table), side == BOARDS_BLACK);

  boards_move_input_point_at_side (boards_table_get_input (self->table),
                                   setup->level != NULL ? side
                                                        : boards_game_get_position (game)->turn);
}

static void
introduce_round (BoardsGameView *self)
{
  g_autofree char *introduction = boards_turn_introduce (self->card);

  if (boards_match_get_state (self->match) == BOARDS_MATCH_PLAYING)
    boards_speak (GTK_WIDGET (self), introduction);
}

static void
on_game_changed (BoardsGameView *self)
{
  begin_round (self);
  introduce_round (self);
}

/* The board */

static void
on_move (BoardsGameView *self, const BoardsMove *move)
{
  BoardsPlayer *mover = boards_match_get_mover (self->match);

  /* If a redo is being saved, nobody is asked, and its moves will reset the input. */
  if (BOARDS_IS_PERSON (mover))
    boards_person_give_move (BOARDS_PERSON (mover), move);
}

static void
on_blocked (BoardsGameView *self)
{
  if (is_looking_back (self))
    boards_game_go_to_ply (boards_match_get_game (self->match), G_MAXUINT);
  else if (self->result != NULL)
    gtk_widget_grab_focus (self->result);
  else
    boards_table_say (self->table, _ ("Wait for the Robot’s move."));
}

/* Draws and resignation */

static void
on_draw_answered (gpointer owner, gboolean accepted)
{
  BoardsGameView *self = owner;

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    boards_person_answer_draw (BOARDS_PERSON (boards_match_get_player (self->match, seat)),
                               accepted);
}

static void
on_draw_offered (BoardsGameView *self)
{
  const BoardsAlert alert = {
    .heading = boards_match_get_acting_side (self->match) == BOARDS_WHITE
                   ? _ ("White Offers a Draw")
                   : _ ("Black Offers a Draw"),
    .decline = _ ("_Play On"),
    .accept = _ ("_Accept"),
  };

  boards_alert (GTK_WIDGET (self), &alert, on_draw_answered);
}

static void
on_draw_declined (BoardsGameView *self)
{
  boards_table_say (self->table, self->card->setup.level != NULL
                                     ? _ ("The Robot wants to play on.")
                                     : _ ("No draw. The game goes on."));
}

static void
on_resign_answered (gpointer owner, gboolean accepted)
{
  if (accepted)
    boards_match_resign (BOARDS_GAME_VIEW (owner)->match);
}

/* Actions */

static void
undo_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsGameView *self = BOARDS_GAME_VIEW (widget);

  boards_match_undo (self->match);
  boards_speech_cancel (widget);
  boards_speak (widget, _ ("Undone."));
  introduce_round (self);
}

static void
redo_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_match_redo (BOARDS_GAME_VIEW (widget)->match);
}

static void
hint_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsGameView *self = BOARDS_GAME_VIEW (widget);

  if (!person_can_move (self))
    {
      on_blocked (self);
      return;
    }

  boards_match_mark_helped (self->match);
  boards_hint_ask (self->hint);
}

static void
resign_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const BoardsAlert alert = {
    .heading = _ ("Resign This Game?"),
    .body = boards_match_get_acting_side (BOARDS_GAME_VIEW (widget)->match) == BOARDS_WHITE
                ? _ ("Black will win.")
                : _ ("White will win."),
    .decline = _ ("_Play On"),
    .accept = _ ("_Resign"),
    .destructive = TRUE,
  };

  boards_alert (widget, &alert, on_resign_answered);
}

static void
offer_draw_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsGameView *self = BOARDS_GAME_VIEW (widget);

  if (person_can_move (self))
    boards_match_offer_draw (self->match);
  else
    on_blocked (self);
}

static void
next_round_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_match_next_round (BOARDS_GAME_VIEW (widget)->match);
}

static void
review_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) rounds = boards_scorecard_write (BOARDS_GAME_VIEW (widget)->card);

  boards_window_push (boards_window_of (widget), boards_study_view_new_for_review (rounds));
}

static void
set_danger (BoardsGameView *self, gboolean danger)
{
  if (self->danger == danger)
    return;

  self->danger = danger;
  update_controls (self);
  boards_table_say (self->table,
                    danger ? _ ("The striped squares are not safe. This counts as a hint.")
                           : _ ("Danger is hidden."));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DANGER]);
}

/* Page */

static BoardsBoard *
boards_game_view_get_board (BoardsPage *page)
{
  return boards_table_get_board (BOARDS_GAME_VIEW (page)->table);
}

static GPtrArray *
boards_game_view_dup_records (BoardsPage *page)
{
  return boards_scorecard_write (BOARDS_GAME_VIEW (page)->card);
}

static gboolean
boards_game_view_grab_focus (GtkWidget *widget)
{
  BoardsGameView *self = BOARDS_GAME_VIEW (widget);

  return gtk_widget_grab_focus (self->result != NULL ? self->result : GTK_WIDGET (self->table));
}

static void
boards_game_view_root (GtkWidget *widget)
{
  BoardsGameView *self = BOARDS_GAME_VIEW (widget);

  GTK_WIDGET_CLASS (boards_game_view_parent_class)->root (widget);

  boards_match_resume (self->match);
  introduce_round (self);
  if (self->help_offer != NULL)
    boards_speak (widget, _ ("Press F1 to learn how to play."));
}

static void
boards_game_view_unroot (GtkWidget *widget)
{
  boards_match_pause (BOARDS_GAME_VIEW (widget)->match);

  GTK_WIDGET_CLASS (boards_game_view_parent_class)->unroot (widget);
}

static void
boards_game_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_DANGER)
    g_value_set_boolean (value, BOARDS_GAME_VIEW (object)->danger);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_game_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_DANGER)
    set_danger (BOARDS_GAME_VIEW (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_game_view_dispose (GObject *object)
{
  BoardsGameView *self = BOARDS_GAME_VIEW (object);

  g_clear_object (&self->hint);
  G_OBJECT_CLASS (boards_game_view_parent_class)->dispose (object);
  g_clear_object (&self->match);
}

static void
boards_game_view_class_init (BoardsGameViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  BoardsPageClass *page_class = BOARDS_PAGE_CLASS (klass);
  static const BoardsAction actions[] = {
    { "game.undo", undo_action, GDK_KEY_z, GDK_CONTROL_MASK },
    { "game.redo", redo_action, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK },
    { "game.hint", hint_action, GDK_KEY_h },
    { "game.resign", resign_action },
    { "game.offer-draw", offer_draw_action },
    { "game.next-round", next_round_action },
    { "game.review", review_action },
  };

  object_class->get_property = boards_game_view_get_property;
  object_class->set_property = boards_game_view_set_property;
  object_class->dispose = boards_game_view_dispose;
  widget_class->grab_focus = boards_game_view_grab_focus;
  widget_class->root = boards_game_view_root;
  widget_class->unroot = boards_game_view_unroot;
  page_class->get_board = boards_game_view_get_board;
  page_class->dup_records = boards_game_view_dup_records;

  properties[PROP_DANGER] =
      g_param_spec_boolean ("danger", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
  gtk_widget_class_install_property_action (widget_class, "game.danger", "danger");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_d, 0, "game.danger", NULL);
}

static void
boards_game_view_init (BoardsGameView *self)
{
  self->table = BOARDS_TABLE (boards_table_new ());
  g_object_set (self, "content", self->table, NULL);
}

static void
add_buttons (BoardsGameView *self, BoardsRules *rules)
{
  BoardsTable *table = self->table;

  boards_table_add_button (table, GTK_TYPE_BUTTON, "boards-new-symbolic", _ ("New Game"),
                           "win.new-game");
  boards_table_add_button (table, GTK_TYPE_BUTTON, "boards-undo-symbolic", _ ("Undo"), "game.undo");
  boards_table_add_button (table, GTK_TYPE_BUTTON, "boards-redo-symbolic", _ ("Redo"), "game.redo");
  boards_table_add_button (table, GTK_TYPE_BUTTON, "boards-hint-symbolic", _ ("Hint"), "game.hint");

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.danger", boards_rules_has_danger (rules));
  if (boards_rules_has_danger (rules))
    boards_table_add_button (table, GTK_TYPE_TOGGLE_BUTTON, "boards-danger-symbolic",
                             _ ("Show Danger"), "game.danger");

  if (boards_rules_get_info (rules)->competitive)
    {
      boards_table_add_button (table, GTK_TYPE_BUTTON, "boards-draw-symbolic", _ ("Offer a Draw"),
                               "game.offer-draw");
      boards_table_add_button (table, GTK_TYPE_BUTTON, "boards-resign-symbolic", _ ("Resign"),
                               "game.resign");
    }
}

static void
watch (BoardsGameView *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

BoardsPage *
boards_game_view_new (BoardsMatch *match)
{
  BoardsGameView *self = g_object_new (BOARDS_TYPE_GAME_VIEW, NULL);
  const BoardsScorecard *card = boards_match_get_scorecard (match);
  BoardsRules *rules = card->setup.rules;

  self->match = g_object_ref (match);
  self->card = card;
  self->hint = boards_hint_new (self->table, boards_match_get_engine (match));
  self->help_offer = boards_help_offer_new (rules);

  g_object_set (self, "title", _ (boards_rules_get_info (rules)->name), NULL);
  add_buttons (self, rules);
  if (self->help_offer != NULL)
    boards_table_add_card (self->table, self->help_offer);
  if (card->clock != NULL)
    boards_counter_set_clock (boards_table_get_counter (self->table), rules, card->clock);

  begin_round (self);
  if (boards_match_get_state (match) != BOARDS_MATCH_PLAYING)
    show_result (self);
  update_controls (self);

  watch (self, match, "notify::game", G_CALLBACK (on_game_changed));
  watch (self, match, "notify::state", G_CALLBACK (on_state_changed));
  watch (self, match, "notify", G_CALLBACK (update_controls));
  watch (self, match, "draw-declined", G_CALLBACK (on_draw_declined));
  watch (self, self->table, "changed", G_CALLBACK (update_controls));
  watch (self, boards_table_get_input (self->table), "move", G_CALLBACK (on_move));
  watch (self, boards_table_get_input (self->table), "blocked", G_CALLBACK (on_blocked));

  for (BoardsSeat seat = 0; card->setup.level == NULL && seat < BOARDS_N_SEATS; seat++)
    watch (self, boards_match_get_player (match, seat), "draw-offered",
           G_CALLBACK (on_draw_offered));

  return BOARDS_PAGE (self);
}

void
boards_game_view_get_next_setup (BoardsGameView *self, BoardsSetup *setup)
{
  *setup = self->card->setup;
  boards_rules_get_start (setup->rules, &setup->start);
  if (boards_rules_get_info (setup->rules)->n_rounds > 1)
    setup->side = setup->start.turn;
}
