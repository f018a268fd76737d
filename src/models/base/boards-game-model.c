/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-model.h"

#include <glib/gi18n.h>

#include "boards-hint.h"
#include "boards-notes.h"
#include "boards-reading.h"
#include "boards-wording.h"

#define HELP_OFFER_PLIES 3
#define RECALLED_PLIES 6

typedef struct
{
  BoardsGame *game;
  GSignalGroup *game_signals;
  gboolean replaying;
  gboolean in_variation; /* As it was last spoken */
  BoardsMarks marks;
  BoardsLine hint;
  guint hint_step; /* 0 unless the marks are those of the hint */
  BoardsReport *report;
  gboolean offers_help;
  char *typed_move;
  gboolean keeps_typing;
} BoardsGameModelPrivate;

enum
{
  PROP_GAME = 1,
  PROP_CAN_MOVE,
  PROP_REPORT,
  PROP_OFFERS_HELP,
  PROP_TYPED_MOVE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

enum
{
  MOVED,
  JUMPED,
  ANNOTATED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BoardsGameModel, boards_game_model, BOARDS_TYPE_BOARD_MODEL)

static BoardsGameModelPrivate *
get_private (gpointer self)
{
  return boards_game_model_get_instance_private (BOARDS_GAME_MODEL (self));
}

static BoardsRules *
boards_game_model_get_rules (BoardsPageModel *page)
{
  return boards_game_get_rules (get_private (page)->game);
}

static const BoardsPosition *
boards_game_model_get_position (BoardsBoardModel *board)
{
  return boards_game_get_position (get_private (board)->game);
}

static char *
boards_game_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ (boards_rules_get_info (boards_game_model_get_rules (page))->name));
}

static char *
describe_counter (BoardsGameModel *self, const BoardsPosition *position, double *fraction)
{
  BoardsGameModelClass *klass = BOARDS_GAME_MODEL_GET_CLASS (self);

  if (klass->describe_counter != NULL)
    return klass->describe_counter (self, fraction);

  return boards_rules_describe_counter (boards_page_model_get_rules (self), position, fraction);
}

static void
finish_position_change (BoardsGameModel *self)
{
  get_private (self)->marks = (BoardsMarks){ 0 };
  get_private (self)->hint_step = 0;
  if (boards_game_get_ply (get_private (self)->game) > HELP_OFFER_PLIES)
    get_private (self)->offers_help = FALSE;
  if (BOARDS_GAME_MODEL_GET_CLASS (self)->position_changed != NULL)
    BOARDS_GAME_MODEL_GET_CLASS (self)->position_changed (self);
  boards_board_model_set_message (BOARDS_BOARD_MODEL (self), NULL);
}

static gboolean
is_in_variation (BoardsGame *game)
{
  return boards_node_find_variation (boards_game_get_node (game)) != NULL;
}

static void
speak_change_of_line (BoardsGameModel *self)
{
  BoardsGameModelPrivate *priv = get_private (self);

  if (priv->in_variation == is_in_variation (priv->game))
    return;

  priv->in_variation = !priv->in_variation;
  boards_page_model_speak (self, priv->in_variation ? _ ("This is a variation.")
                                                    : _ ("This is the main line."));
}

static void
speak_notes (BoardsGameModel *self)
{
  BoardsGame *game = get_private (self)->game;
  g_autofree char *notes =
      boards_describe_notes (boards_game_get_rules (game), boards_game_get_node (game));

  boards_page_model_speak (self, notes);
}

static void
on_moved (BoardsGameModel *self, BoardsPly *ply, BoardsGame *game)
{
  double fraction;
  g_autofree char *before =
      describe_counter (self, boards_ply_get_position_before (ply), &fraction);
  g_autofree char *counter = describe_counter (self, boards_game_get_position (game), &fraction);
  g_autofree char *move = boards_ply_describe (ply);

  g_signal_emit (self, signals[MOVED], 0, ply, get_private (self)->replaying);
  if (get_private (self)->replaying)
    boards_game_model_speak_last_move (self);
  else
    {
      boards_page_model_speak (self, move);
      speak_notes (self);
    }
  speak_change_of_line (self);
  if (g_strcmp0 (counter, before) != 0)
    boards_page_model_speak (self, counter);
  finish_position_change (self);
}

static void
on_jumped (BoardsGameModel *self)
{
  g_signal_emit (self, signals[JUMPED], 0);
  boards_page_model_stop_speech (self);
  boards_game_model_speak_last_move (self);
  speak_change_of_line (self);
  finish_position_change (self);
}

/* The old report is freed last, so that the new one has another address and counts as a change. */
static void
replace_report (BoardsGameModel *self)
{
  BoardsGameModelClass *klass = BOARDS_GAME_MODEL_GET_CLASS (self);
  BoardsReport *old = get_private (self)->report;

  get_private (self)->report = klass->make_report != NULL ? klass->make_report (self) : NULL;
  boards_page_model_update (self);
  g_clear_pointer (&old, boards_report_free);
}

static void
boards_game_model_introduce (BoardsPageModel *page)
{
  BoardsGameModelClass *klass = BOARDS_GAME_MODEL_GET_CLASS (page);

  /* The description of a result's button says it all. */
  if (get_private (page)->report != NULL)
    {
      boards_page_model_stop_speech (page);
      return;
    }

  klass->introduce_game (BOARDS_GAME_MODEL (page));
  if (get_private (page)->offers_help)
    boards_page_model_speak (page, _ ("Press F1 to learn how to play."));
}

static void
boards_game_model_change_language (BoardsPageModel *page)
{
  BoardsGameModelPrivate *priv = get_private (page);

  BOARDS_PAGE_MODEL_CLASS (boards_game_model_parent_class)->change_language (page);
  replace_report (BOARDS_GAME_MODEL (page));
  if (priv->hint_step > 0)
    boards_game_model_show_hint (page, &priv->hint, priv->hint_step);
}

static void
boards_game_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsGameModel *self = BOARDS_GAME_MODEL (object);

  switch (id)
    {
    case PROP_GAME:
      g_value_set_object (value, get_private (self)->game);
      break;
    case PROP_CAN_MOVE:
      g_value_set_boolean (value, BOARDS_GAME_MODEL_GET_CLASS (self)->can_move (self));
      break;
    case PROP_REPORT:
      g_value_set_pointer (value, get_private (self)->report);
      break;
    case PROP_OFFERS_HELP:
      g_value_set_boolean (value, get_private (self)->offers_help);
      break;
    case PROP_TYPED_MOVE:
      g_value_set_string (value, get_private (self)->typed_move);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_game_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_TYPED_MOVE);

  g_free (get_private (object)->typed_move);
  get_private (object)->typed_move = g_value_dup_string (value);
  boards_notify_changes (object);
}

static void
boards_game_model_finalize (GObject *object)
{
  BoardsGameModelPrivate *priv = get_private (object);

  g_object_unref (priv->game_signals);
  g_clear_object (&priv->game);
  g_clear_pointer (&priv->report, boards_report_free);
  g_free (priv->typed_move);

  G_OBJECT_CLASS (boards_game_model_parent_class)->finalize (object);
}

static void
boards_game_model_class_init (BoardsGameModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_game_model_get_property;
  object_class->set_property = boards_game_model_set_property;
  object_class->finalize = boards_game_model_finalize;
  page_class->dup_title = boards_game_model_dup_title;
  page_class->get_rules = boards_game_model_get_rules;
  page_class->introduce = boards_game_model_introduce;
  page_class->change_language = boards_game_model_change_language;
  BOARDS_BOARD_MODEL_CLASS (klass)->get_position = boards_game_model_get_position;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, BOARDS_TYPE_GAME, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_MOVE] =
      g_param_spec_boolean ("can-move", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_REPORT] = g_param_spec_pointer ("report", NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_OFFERS_HELP] =
      g_param_spec_boolean ("offers-help", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_TYPED_MOVE] =
      g_param_spec_string ("typed-move", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[MOVED] = g_signal_new ("moved", BOARDS_TYPE_GAME_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, BOARDS_TYPE_PLY, G_TYPE_BOOLEAN);
  signals[JUMPED] = g_signal_new ("jumped", BOARDS_TYPE_GAME_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[ANNOTATED] = g_signal_new ("annotated", BOARDS_TYPE_GAME_MODEL, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_game_model_init (BoardsGameModel *self)
{
  BoardsGameModelPrivate *priv = get_private (self);

  priv->typed_move = g_strdup ("");
  priv->game_signals = g_signal_group_new (BOARDS_TYPE_GAME);
  g_signal_group_connect_swapped (priv->game_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (priv->game_signals, "jumped", G_CALLBACK (on_jumped), self);
}

void
boards_game_model_set_game (gpointer self, BoardsGame *game, BoardsSide side)
{
  BoardsPosition position;
  BoardsMoveList moves;

  g_return_if_fail (BOARDS_IS_GAME_MODEL (self) && BOARDS_IS_GAME (game));

  position = *boards_game_get_position (game);
  position.turn = side;
  boards_rules_list_moves (boards_game_get_rules (game), &position, &moves);
  if (moves.length > 0)
    boards_page_model_set_cursor (self, boards_path_first (&moves.moves[moves.length / 2].path));

  g_signal_group_set_target (get_private (self)->game_signals, game);
  g_set_object (&get_private (self)->game, game);
  get_private (self)->in_variation = is_in_variation (game);
  finish_position_change (self);
  replace_report (self);
}

BoardsGame *
boards_game_model_get_game (gpointer self)
{
  return get_private (self)->game;
}

void
boards_game_model_offer_help (gpointer self)
{
  get_private (self)->offers_help = TRUE;
}

void
boards_game_model_keep_typing (gpointer self)
{
  get_private (self)->keeps_typing = TRUE;
}

gboolean
boards_game_model_keeps_typing (gpointer self)
{
  return get_private (self)->keeps_typing;
}

gboolean
boards_game_model_dup_player (BoardsGameModel *self, BoardsSide side, BoardsStatus *player)
{
  g_return_val_if_fail (BOARDS_IS_GAME_MODEL (self) && player != NULL, FALSE);

  if (BOARDS_GAME_MODEL_GET_CLASS (self)->dup_player == NULL)
    return FALSE;

  *player = BOARDS_GAME_MODEL_GET_CLASS (self)->dup_player (self, side);
  return TRUE;
}

BoardsClock *
boards_game_model_get_clock (BoardsGameModel *self)
{
  BoardsGameModelClass *klass = BOARDS_GAME_MODEL_GET_CLASS (self);

  return klass->get_clock != NULL ? klass->get_clock (self) : NULL;
}

char *
boards_game_model_describe_counter (BoardsGameModel *self, double *fraction)
{
  g_return_val_if_fail (BOARDS_IS_GAME_MODEL (self) && fraction != NULL, NULL);

  return describe_counter (self, boards_game_get_position (get_private (self)->game), fraction);
}

gboolean
boards_game_model_is_looking_back (gpointer self)
{
  return boards_game_get_ply (get_private (self)->game) <
         boards_game_get_n_plies (get_private (self)->game);
}

void
boards_game_model_move (BoardsGameModel *self, const BoardsMove *move)
{
  g_return_if_fail (BOARDS_IS_GAME_MODEL (self) && move != NULL);

  BOARDS_GAME_MODEL_GET_CLASS (self)->move (self, move);
}

void
boards_game_model_refuse_input (BoardsGameModel *self)
{
  if (boards_game_model_is_looking_back (self))
    boards_game_model_stop_looking_back (self);
  else if (get_private (self)->report != NULL)
    boards_page_model_request_focus (self);
  else if (BOARDS_GAME_MODEL_GET_CLASS (self)->refuse_input != NULL)
    BOARDS_GAME_MODEL_GET_CLASS (self)->refuse_input (self);
}

void
boards_game_model_set_marks (gpointer self, const BoardsMarks *marks)
{
  get_private (self)->marks = *marks;
  get_private (self)->hint_step = 0;
  boards_page_model_update (self);
}

void
boards_game_model_show_hint (gpointer self, const BoardsLine *line, guint step)
{
  BoardsGameModelPrivate *priv = get_private (self);
  g_autofree char *text = boards_hint_describe (priv->game, line, step, &priv->marks);

  priv->hint = *line;
  priv->hint_step = step;
  boards_board_model_say (self, text);
}

void
boards_game_model_get_marks (BoardsGameModel *self, BoardsMarks *marks)
{
  *marks = get_private (self)->marks;
  if (BOARDS_GAME_MODEL_GET_CLASS (self)->add_marks != NULL)
    BOARDS_GAME_MODEL_GET_CLASS (self)->add_marks (self, marks);
}

void
boards_game_model_update_report (gpointer self)
{
  replace_report (self);
  if (get_private (self)->report == NULL)
    return;

  /* A resignation, a draw or the clock ends a round without a move, and any hint with it. */
  finish_position_change (self);

  /* The description of the result's button includes the last move. */
  boards_page_model_stop_speech (self);
  boards_page_model_play_sound (self, get_private (self)->report->happy ? BOARDS_SOUND_WIN
                                                                        : BOARDS_SOUND_END);
}

static void
replay_to (BoardsGameModel *self, guint ply)
{
  get_private (self)->replaying = TRUE;
  boards_game_go_to_ply (get_private (self)->game, ply);
  get_private (self)->replaying = FALSE;
}

static void
step_back_to (BoardsGameModel *self, guint ply)
{
  if (boards_game_get_ply (get_private (self)->game) == 0)
    boards_page_model_speak (self, _ ("The start of the game."));
  else
    replay_to (self, ply);
}

static void
step_forward_to (BoardsGameModel *self, guint ply)
{
  BoardsGame *game = get_private (self)->game;

  replay_to (self, ply);
  if (boards_game_model_is_looking_back (self))
    return;

  boards_page_model_speak (self, _ ("There are no more moves."));
  boards_page_model_speak (self, boards_name_result (boards_game_get_rules (game),
                                                     boards_game_get_outcome (game).result));
}

void
boards_game_model_stop_looking_back (BoardsGameModel *self)
{
  replay_to (self, G_MAXUINT);
}

void
boards_game_model_go_to_start (BoardsGameModel *self)
{
  step_back_to (self, 0);
}

void
boards_game_model_go_back_one (BoardsGameModel *self)
{
  step_back_to (self, boards_game_get_ply (get_private (self)->game) - 1);
}

void
boards_game_model_go_forward_one (BoardsGameModel *self)
{
  step_forward_to (self, boards_game_get_ply (get_private (self)->game) + 1);
}

void
boards_game_model_go_to_end (BoardsGameModel *self)
{
  step_forward_to (self, G_MAXUINT);
}

BoardsNode *
boards_game_model_find_other_move (BoardsGameModel *self)
{
  const BoardsGameModelClass *klass = BOARDS_GAME_MODEL_GET_CLASS (self);
  BoardsNode *suggested = klass->suggest_move != NULL ? klass->suggest_move (self) : NULL;
  BoardsNode *node = boards_game_get_node (get_private (self)->game);

  if (suggested != NULL)
    return suggested;
  if (node->parent != NULL && node->parent->next->alternative != NULL)
    return node->alternative != NULL ? node->alternative : node->parent->next;
  return node->next != NULL ? node->next->alternative : NULL;
}

void
boards_game_model_next_variation (BoardsGameModel *self)
{
  BoardsGame *game = get_private (self)->game;
  BoardsNode *other = boards_game_model_find_other_move (self);

  if (other != NULL)
    boards_game_go_to_node (game, other);
  else
    boards_page_model_speak (self, _ ("There is no other move here."));
}

void
boards_game_model_leave_variation (BoardsGameModel *self)
{
  BoardsGame *game = get_private (self)->game;
  BoardsNode *variation = boards_node_find_variation (boards_game_get_node (game));

  if (variation != NULL)
    boards_game_go_to_node (game, variation->parent->next);
  else
    boards_page_model_speak (self, _ ("This is the main line."));
}

void
boards_game_model_speak_last_move (BoardsGameModel *self)
{
  BoardsGame *game = get_private (self)->game;
  g_autofree char *text = boards_describe_last_moves (game, 1);

  boards_page_model_speak (self, text);
  speak_notes (self);
}

void
boards_game_model_speak_last_moves (BoardsGameModel *self)
{
  g_autofree char *text = boards_describe_last_moves (get_private (self)->game, RECALLED_PLIES);

  boards_page_model_speak (self, text);
}

void
boards_game_model_speak_counter (BoardsGameModel *self)
{
  BoardsClock *clock = boards_game_model_get_clock (self);
  double fraction;
  g_autofree char *counter = boards_game_model_describe_counter (self, &fraction);

  boards_page_model_speak (self, counter);
  for (BoardsSide side = 0; clock != NULL && side < BOARDS_N_SIDES; side++)
    {
      g_autofree char *time =
          boards_describe_time (boards_page_model_get_rules (self), clock, side);

      boards_page_model_speak (self, time);
    }
  if (counter == NULL && clock == NULL)
    boards_page_model_speak (self, _ ("There is no clock in this game."));
}
