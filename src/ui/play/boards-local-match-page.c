/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-local-match-page.h"

#include <glib/gi18n.h>

#include "boards-hint.h"
#include "boards-keys.h"
#include "boards-person.h"
#include "boards-speech.h"

struct _BoardsLocalMatchPage
{
  BoardsMatchPage parent_instance;

  /* The parent's */
  BoardsMatch *match;
  const BoardsMatchData *card;
  BoardsGamePanel *table;

  BoardsHint *hint;
  gboolean danger;
};

enum
{
  PROP_DANGER = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsLocalMatchPage, boards_local_match_page, BOARDS_TYPE_MATCH_PAGE)

static void
boards_local_match_page_update (BoardsMatchPage *view)
{
  BoardsLocalMatchPage *self = BOARDS_LOCAL_MATCH_PAGE (view);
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

  boards_game_panel_show_danger (self->table,
                                 self->danger && boards_match_page_person_can_move (view));

  if (self->danger && state == BOARDS_MATCH_PLAYING)
    boards_match_mark_helped (self->match);
}

static GtkWidget *
boards_local_match_page_make_result (BoardsMatchPage *view,
                                     const BoardsReport *report,
                                     const char *last_move)
{
  gboolean over =
      boards_match_get_state (BOARDS_LOCAL_MATCH_PAGE (view)->match) == BOARDS_MATCH_OVER;
  GtkWidget *card =
      boards_result_card_new (report, last_move, over ? _ ("Play Again") : _ ("Next Round"),
                              over ? "win.new-game" : "game.next-round");

  boards_result_card_add_button (BOARDS_RESULT_CARD (card), C_ ("verb", "Review"), "game.review");
  return card;
}

/* Draws and resignation */

static void
on_draw_answered (gpointer owner, gboolean accepted)
{
  BoardsLocalMatchPage *self = owner;

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    boards_person_answer_draw (BOARDS_PERSON (boards_match_get_player (self->match, seat)),
                               accepted);
}

static void
on_draw_offered (BoardsLocalMatchPage *self)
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
on_draw_declined (BoardsLocalMatchPage *self)
{
  boards_game_panel_say (self->table, self->card->setup.level != NULL
                                          ? _ ("The Robot wants to play on.")
                                          : _ ("No draw. The game goes on."));
}

static void
boards_local_match_page_resign (BoardsMatchPage *view)
{
  boards_match_resign (BOARDS_LOCAL_MATCH_PAGE (view)->match);
}

/* Actions */

static void
undo_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsLocalMatchPage *self = BOARDS_LOCAL_MATCH_PAGE (widget);

  boards_match_undo (self->match);
  boards_speech_cancel (widget);
  boards_speak (widget, _ ("Undone."));
  boards_match_page_introduce (BOARDS_MATCH_PAGE (self));
}

static void
redo_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_match_redo (BOARDS_LOCAL_MATCH_PAGE (widget)->match);
}

static void
hint_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsLocalMatchPage *self = BOARDS_LOCAL_MATCH_PAGE (widget);

  if (!boards_match_page_person_can_move (BOARDS_MATCH_PAGE (self)))
    {
      boards_match_page_redirect (BOARDS_MATCH_PAGE (self));
      return;
    }

  boards_match_mark_helped (self->match);
  boards_hint_ask (self->hint);
}

static void
offer_draw_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsLocalMatchPage *self = BOARDS_LOCAL_MATCH_PAGE (widget);

  if (boards_match_page_person_can_move (BOARDS_MATCH_PAGE (self)))
    boards_match_offer_draw (self->match);
  else
    boards_match_page_redirect (BOARDS_MATCH_PAGE (self));
}

static void
next_round_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_match_next_round (BOARDS_LOCAL_MATCH_PAGE (widget)->match);
}

static void
set_danger (BoardsLocalMatchPage *self, gboolean danger)
{
  if (self->danger == danger)
    return;

  self->danger = danger;
  boards_local_match_page_update (BOARDS_MATCH_PAGE (self));
  boards_game_panel_say (self->table,
                         danger ? _ ("The striped squares are not safe. This counts as a hint.")
                                : _ ("Danger is hidden."));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DANGER]);
}

/* Page */

static void
boards_local_match_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (boards_local_match_page_parent_class)->root (widget);

  boards_match_resume (BOARDS_LOCAL_MATCH_PAGE (widget)->match);
}

static void
boards_local_match_page_unroot (GtkWidget *widget)
{
  boards_match_pause (BOARDS_LOCAL_MATCH_PAGE (widget)->match);

  GTK_WIDGET_CLASS (boards_local_match_page_parent_class)->unroot (widget);
}

static void
boards_local_match_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_DANGER)
    g_value_set_boolean (value, BOARDS_LOCAL_MATCH_PAGE (object)->danger);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_local_match_page_set_property (GObject *object,
                                      guint id,
                                      const GValue *value,
                                      GParamSpec *pspec)
{
  if (id == PROP_DANGER)
    set_danger (BOARDS_LOCAL_MATCH_PAGE (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_local_match_page_dispose (GObject *object)
{
  g_clear_object (&BOARDS_LOCAL_MATCH_PAGE (object)->hint);

  G_OBJECT_CLASS (boards_local_match_page_parent_class)->dispose (object);
}

static void
boards_local_match_page_class_init (BoardsLocalMatchPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  BoardsMatchPageClass *view_class = BOARDS_MATCH_PAGE_CLASS (klass);
  static const BoardsAction actions[] = {
    { "game.undo", undo_action, GDK_KEY_z, GDK_CONTROL_MASK },
    { "game.redo", redo_action, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK },
    { "game.hint", hint_action, GDK_KEY_h },
    { "game.offer-draw", offer_draw_action },
    { "game.next-round", next_round_action },
  };

  object_class->get_property = boards_local_match_page_get_property;
  object_class->set_property = boards_local_match_page_set_property;
  object_class->dispose = boards_local_match_page_dispose;
  widget_class->root = boards_local_match_page_root;
  widget_class->unroot = boards_local_match_page_unroot;
  view_class->update = boards_local_match_page_update;
  view_class->make_result = boards_local_match_page_make_result;
  view_class->resign = boards_local_match_page_resign;

  properties[PROP_DANGER] =
      g_param_spec_boolean ("danger", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
  gtk_widget_class_install_property_action (widget_class, "game.danger", "danger");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_d, 0, "game.danger", NULL);
}

static void
boards_local_match_page_init (BoardsLocalMatchPage *self)
{
  self->table = boards_match_page_get_table (BOARDS_MATCH_PAGE (self));
}

static void
add_buttons (BoardsLocalMatchPage *self, BoardsRules *rules)
{
  BoardsGamePanel *table = self->table;

  boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "boards-new-symbolic", _ ("New Game"),
                                "win.new-game");
  boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "boards-undo-symbolic", _ ("Undo"),
                                "game.undo");
  boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "boards-redo-symbolic", _ ("Redo"),
                                "game.redo");
  boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "boards-hint-symbolic", _ ("Hint"),
                                "game.hint");

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.danger", boards_rules_has_danger (rules));
  if (boards_rules_has_danger (rules))
    boards_game_panel_add_button (table, GTK_TYPE_TOGGLE_BUTTON, "boards-danger-symbolic",
                                  _ ("Show Danger"), "game.danger");

  if (boards_rules_get_info (rules)->competitive)
    {
      boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "boards-draw-symbolic",
                                    _ ("Offer a Draw"), "game.offer-draw");
      boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "boards-resign-symbolic", _ ("Resign"),
                                    "game.resign");
    }
}

static void
watch (BoardsLocalMatchPage *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

BoardsPage *
boards_local_match_page_new (BoardsMatch *match)
{
  BoardsLocalMatchPage *self = g_object_new (BOARDS_TYPE_LOCAL_MATCH_PAGE, NULL);

  self->match = match;
  self->card = boards_match_get_data (match);
  self->hint = boards_hint_new (self->table, boards_match_get_engine (match));

  add_buttons (self, self->card->setup.rules);
  boards_match_page_set_match (BOARDS_MATCH_PAGE (self), match);

  watch (self, match, "draw-declined", G_CALLBACK (on_draw_declined));
  for (BoardsSeat seat = 0; self->card->setup.level == NULL && seat < BOARDS_N_SEATS; seat++)
    watch (self, boards_match_get_player (match, seat), "draw-offered",
           G_CALLBACK (on_draw_offered));

  return BOARDS_PAGE (self);
}

void
boards_local_match_page_get_next_setup (BoardsLocalMatchPage *self, BoardsSetup *setup)
{
  *setup = self->card->setup;
  boards_rules_get_start (setup->rules, &setup->start);
  if (boards_rules_get_info (setup->rules)->n_rounds > 1)
    setup->side = setup->start.turn;
}
