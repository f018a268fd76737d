/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-match-page.h"

#include <glib/gi18n.h>

#include "boards-best-stars.h"
#include "boards-help-offer.h"
#include "boards-person.h"
#include "boards-sound.h"
#include "boards-speech.h"
#include "boards-study-page.h"
#include "boards-turn.h"
#include "boards-window.h"

typedef struct
{
  BoardsMatch *match;
  const BoardsMatchData *card;
  GSignalGroup *match_signals;

  BoardsGamePanel *table;
  GtkWidget *result;     /* While a round is over */
  GtkWidget *help_offer; /* Until the first moves are made */
} BoardsMatchPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BoardsMatchPage, boards_match_page, BOARDS_TYPE_PAGE)

static BoardsMatchPagePrivate *
get_private (gpointer self)
{
  return boards_match_page_get_instance_private (BOARDS_MATCH_PAGE (self));
}

static gboolean
is_looking_back (BoardsMatchPage *self)
{
  BoardsGame *game = boards_match_get_game (get_private (self)->match);

  return boards_game_get_ply (game) < boards_game_get_n_plies (game);
}

static void
update (BoardsMatchPage *self)
{
  BoardsMatchPagePrivate *priv = get_private (self);

  boards_move_input_set_enabled (boards_game_panel_get_input (priv->table),
                                 boards_match_page_person_can_move (self));
  boards_turn_show (priv->match, boards_game_panel_get_status (priv->table));

  if (priv->help_offer != NULL && boards_game_get_ply (boards_match_get_game (priv->match)) > 3)
    gtk_widget_set_visible (g_steal_pointer (&priv->help_offer), FALSE);

  BOARDS_MATCH_PAGE_GET_CLASS (self)->update (self);
}

/* Returns whether the result is one to celebrate. */
static gboolean
show_result (BoardsMatchPage *self)
{
  BoardsMatchPagePrivate *priv = get_private (self);
  BoardsPly *ply = boards_game_get_last_ply (boards_match_get_game (priv->match));
  g_autofree char *last_move = ply != NULL ? boards_ply_describe (ply) : NULL;
  g_auto (BoardsReport) report = { NULL };

  boards_report_init (&report, priv->card, boards_best_stars_submit (priv->card));
  priv->result = BOARDS_MATCH_PAGE_GET_CLASS (self)->make_result (self, &report, last_move);
  boards_game_panel_set_headline (priv->table, priv->result);

  return report.happy;
}

static void
hide_result (BoardsMatchPage *self)
{
  BoardsMatchPagePrivate *priv = get_private (self);

  if (priv->result == NULL)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (priv->table));
  boards_game_panel_set_headline (priv->table, NULL);
  priv->result = NULL;
}

static void
on_state_changed (BoardsMatchPage *self)
{
  hide_result (self);

  if (boards_match_get_state (get_private (self)->match) == BOARDS_MATCH_PLAYING)
    {
      update (self);
      return;
    }

  boards_sound_play (show_result (self) ? BOARDS_SOUND_WIN : BOARDS_SOUND_END);
  update (self);

  /* The button's description says it all. */
  boards_speech_cancel (GTK_WIDGET (self));
  gtk_widget_grab_focus (get_private (self)->result);
}

static void
begin_round (BoardsMatchPage *self)
{
  BoardsMatchPagePrivate *priv = get_private (self);
  const BoardsSetup *setup = &priv->card->setup;
  BoardsGame *game = boards_match_get_game (priv->match);
  BoardsSide side =
      boards_setup_get_side (setup, BOARDS_FIRST_SEAT, boards_match_data_get_round (priv->card));
  g_autofree char *subtitle = boards_turn_name_round (priv->card);

  g_object_set (self, "subtitle", subtitle, NULL);
  boards_game_panel_set_game (priv->table, game);

  /* Draughts players sit behind their own pieces. Where the sides swap, turning the board as well
   * would only confuse a child. */
  if (boards_setup_has_own_seat (setup) && boards_rules_get_info (setup->rules)->n_rounds == 1)
    boards_board_set_flipped (boards_game_panel_get_board (priv->table), side == BOARDS_BLACK);

  boards_move_input_point_at_side (
      boards_game_panel_get_input (priv->table),
      boards_setup_has_own_seat (setup) ? side : boards_game_get_position (game)->turn);
}

static void
on_game_changed (BoardsMatchPage *self)
{
  begin_round (self);
  boards_match_page_introduce (self);
}

static void
on_move (BoardsMatchPage *self, const BoardsMove *move)
{
  BoardsPlayer *mover = boards_match_get_mover (get_private (self)->match);

  /* If a redo is being saved, nobody is asked, and its moves will reset the input. */
  if (BOARDS_IS_PERSON (mover))
    boards_person_give_move (BOARDS_PERSON (mover), move);
}

static void
on_resign_answered (gpointer owner, gboolean accepted)
{
  if (accepted)
    BOARDS_MATCH_PAGE_GET_CLASS (owner)->resign (owner);
}

static void
resign_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsMatchPagePrivate *priv = get_private (widget);
  const char *consequence = boards_match_get_acting_side (priv->match) == BOARDS_WHITE
                                ? _ ("Black will win.")
                                : _ ("White will win.");
  const BoardsAlert alert = {
    .heading = _ ("Resign This Game?"),
    .body = priv->card->setup.online ? _ ("Your opponent will win.") : consequence,
    .decline = _ ("_Play On"),
    .accept = _ ("_Resign"),
    .destructive = TRUE,
  };

  boards_alert (widget, &alert, on_resign_answered);
}

static void
review_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) rounds = boards_match_data_write (get_private (widget)->card);

  boards_window_push (boards_window_of (widget), boards_study_page_new_for_review (rounds));
}

static BoardsBoard *
boards_match_page_get_board (BoardsPage *page)
{
  return boards_game_panel_get_board (get_private (page)->table);
}

static GPtrArray *
boards_match_page_dup_records (BoardsPage *page)
{
  return boards_match_data_write (get_private (page)->card);
}

static gboolean
boards_match_page_grab_focus (GtkWidget *widget)
{
  BoardsMatchPagePrivate *priv = get_private (widget);

  return gtk_widget_grab_focus (priv->result != NULL ? priv->result : GTK_WIDGET (priv->table));
}

static void
boards_match_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (boards_match_page_parent_class)->root (widget);

  boards_match_page_introduce (BOARDS_MATCH_PAGE (widget));
  if (get_private (widget)->help_offer != NULL)
    boards_speak (widget, _ ("Press F1 to learn how to play."));
}

static void
boards_match_page_dispose (GObject *object)
{
  g_clear_object (&get_private (object)->match_signals);
  G_OBJECT_CLASS (boards_match_page_parent_class)->dispose (object);
  g_clear_object (&get_private (object)->match);
}

static void
boards_match_page_class_init (BoardsMatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  BoardsPageClass *page_class = BOARDS_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_match_page_dispose;
  widget_class->grab_focus = boards_match_page_grab_focus;
  widget_class->root = boards_match_page_root;
  page_class->get_board = boards_match_page_get_board;
  page_class->dup_records = boards_match_page_dup_records;

  gtk_widget_class_install_action (widget_class, "game.resign", NULL, resign_action);
  gtk_widget_class_install_action (widget_class, "game.review", NULL, review_action);
}

static void
boards_match_page_init (BoardsMatchPage *self)
{
  BoardsMatchPagePrivate *priv = boards_match_page_get_instance_private (self);
  BoardsMoveInput *input;

  priv->table = BOARDS_GAME_PANEL (boards_game_panel_new ());
  g_object_set (self, "content", priv->table, NULL);

  input = boards_game_panel_get_input (priv->table);
  g_signal_connect_object (priv->table, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (input, "move", G_CALLBACK (on_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (input, "blocked", G_CALLBACK (boards_match_page_redirect), self,
                           G_CONNECT_SWAPPED);

  priv->match_signals = g_signal_group_new (BOARDS_TYPE_MATCH);
  g_signal_group_connect_swapped (priv->match_signals, "notify::game", G_CALLBACK (on_game_changed),
                                  self);
  g_signal_group_connect_swapped (priv->match_signals, "notify::state",
                                  G_CALLBACK (on_state_changed), self);
  g_signal_group_connect_swapped (priv->match_signals, "notify", G_CALLBACK (update), self);
}

void
boards_match_page_set_match (BoardsMatchPage *self, BoardsMatch *match)
{
  BoardsMatchPagePrivate *priv = get_private (self);
  const BoardsMatchData *card = boards_match_get_data (match);
  BoardsRules *rules = card->setup.rules;

  if (priv->match == NULL && !card->setup.watched)
    {
      priv->help_offer = boards_help_offer_new (rules);
      if (priv->help_offer != NULL)
        boards_game_panel_add_card (priv->table, priv->help_offer);
    }

  g_signal_group_set_target (priv->match_signals, match);
  g_set_object (&priv->match, match);
  priv->card = card;

  g_object_set (self, "title", _ (boards_rules_get_info (rules)->name), NULL);
  if (card->clock != NULL)
    boards_counter_set_clock (boards_game_panel_get_counter (priv->table), rules, card->clock);

  hide_result (self);
  begin_round (self);
  if (boards_match_get_state (match) != BOARDS_MATCH_PLAYING)
    show_result (self);
  update (self);

  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self));
      boards_match_page_introduce (self);
    }
}

BoardsMatch *
boards_match_page_get_match (BoardsMatchPage *self)
{
  return get_private (self)->match;
}

BoardsGamePanel *
boards_match_page_get_table (BoardsMatchPage *self)
{
  return get_private (self)->table;
}

BoardsResultCard *
boards_match_page_get_result (BoardsMatchPage *self)
{
  return BOARDS_RESULT_CARD (get_private (self)->result);
}

gboolean
boards_match_page_person_can_move (BoardsMatchPage *self)
{
  return BOARDS_IS_PERSON (boards_match_get_mover (get_private (self)->match)) &&
         !is_looking_back (self);
}

void
boards_match_page_redirect (BoardsMatchPage *self)
{
  BoardsMatchPagePrivate *priv = get_private (self);

  if (is_looking_back (self))
    boards_game_go_to_ply (boards_match_get_game (priv->match), G_MAXUINT);
  else if (priv->result != NULL)
    gtk_widget_grab_focus (priv->result);
  else
    boards_game_panel_say (priv->table, boards_turn_ask_to_wait (priv->card));
}

void
boards_match_page_introduce (BoardsMatchPage *self)
{
  g_autofree char *introduction = boards_turn_introduce (get_private (self)->card);

  if (boards_match_get_state (get_private (self)->match) == BOARDS_MATCH_PLAYING)
    boards_speak (GTK_WIDGET (self), introduction);
}
