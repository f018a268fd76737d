/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-editor-model.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-draft.h"
#include "boards-reading.h"
#include "boards-registry.h"
#include "boards-wording.h"

struct _BoardsEditorModel
{
  BoardsBoardModel parent_instance;

  BoardsDraft draft;
  GArray *earlier; /* Of BoardsDraft, to undo to */
  gboolean for_homework;
  BoardsPiece tool;
  char *text;
  char *fault; /* Why the position cannot be played, or NULL */
};

enum
{
  PROP_TOOL = 1,
  PROP_TURN,
  PROP_GAME,
  PROP_TEXT,
  PROP_CAN_UNDO,
  PROP_CAN_STUDY,
  PROP_CAN_PLAY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsEditorModel, boards_editor_model, BOARDS_TYPE_BOARD_MODEL)

static gboolean
is_valid (BoardsEditorModel *self, GError **error)
{
  return boards_rules_check_position (self->draft.rules, &self->draft.position, error);
}

static gboolean
is_playable (BoardsEditorModel *self, GError **error)
{
  BoardsSetup setup;

  boards_setup_init (&setup, self->draft.rules);
  return is_valid (self, error) && boards_setup_set_start (&setup, &self->draft.position, error);
}

/* Speaks a fault that is new. */
static void
check_draft (BoardsEditorModel *self)
{
  g_autofree char *old_fault = self->fault;
  g_autoptr (GError) error = NULL;

  self->fault = is_playable (self, &error) ? NULL : g_strdup (error->message);
  if (g_strcmp0 (self->fault, old_fault) != 0)
    boards_page_model_speak (self, self->fault);
  boards_board_model_set_message (BOARDS_BOARD_MODEL (self), self->fault);
}

/* `change` is spoken, and may be NULL. */
static void
set_draft (BoardsEditorModel *self, BoardsDraft draft, const char *change)
{
  if (draft.rules != self->draft.rules)
    self->tool = 1;
  self->draft = draft;
  g_free (self->text);
  self->text = is_valid (self, NULL) ? boards_rules_format_position (draft.rules, &draft.position)
                                     : g_strdup ("");
  boards_page_model_speak (self, change);
  check_draft (self);
}

static void
edit (BoardsEditorModel *self, BoardsDraft draft, const char *change)
{
  g_array_append_val (self->earlier, self->draft);
  set_draft (self, draft, change);
}

static void
edit_square (BoardsEditorModel *self, BoardsDraft draft, BoardsSquare square)
{
  g_autofree char *change = boards_describe_square (draft.rules, &draft.position, NULL, square);

  edit (self, draft, change);
}

static void
set_start (BoardsEditorModel *self, BoardsRules *rules)
{
  BoardsDraft draft = { rules };

  boards_rules_get_start (rules, &draft.position);
  edit (self, draft, _ ("The start of the game."));
}

static char *
boards_editor_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Edit Position"));
}

static BoardsRules *
boards_editor_model_get_rules (BoardsPageModel *page)
{
  return BOARDS_EDITOR_MODEL (page)->draft.rules;
}

static char *
boards_editor_model_dup_subtitle (BoardsPageModel *page)
{
  return g_strdup (_ (boards_rules_get_info (boards_editor_model_get_rules (page))->name));
}

static void
boards_editor_model_change_language (BoardsPageModel *page)
{
  check_draft (BOARDS_EDITOR_MODEL (page));
}

static const BoardsPosition *
boards_editor_model_get_position (BoardsBoardModel *model)
{
  return &BOARDS_EDITOR_MODEL (model)->draft.position;
}

static BoardsStatus
boards_editor_model_dup_status (BoardsBoardModel *model)
{
  const BoardsDraft *draft = &BOARDS_EDITOR_MODEL (model)->draft;
  g_autofree char *art = boards_art_name_side (draft->rules, draft->position.turn);

  return boards_status_make (
      art, _ (boards_rules_get_info (draft->rules)->turn_texts[draft->position.turn]),
      _ ("Choose a piece, then its squares."));
}

static void
boards_editor_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsEditorModel *self = BOARDS_EDITOR_MODEL (object);

  switch (id)
    {
    case PROP_TOOL:
      g_value_set_uint (value, self->tool);
      break;
    case PROP_TURN:
      g_value_set_uint (value, self->draft.position.turn);
      break;
    case PROP_GAME:
      g_value_set_uint (value, boards_registry_get_index (self->draft.rules));
      break;
    case PROP_TEXT:
      g_value_set_string (value, self->text);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, self->earlier->len > 0);
      break;
    case PROP_CAN_STUDY:
      g_value_set_boolean (value, is_valid (self, NULL));
      break;
    case PROP_CAN_PLAY:
      g_value_set_boolean (value, self->fault == NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_editor_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsEditorModel *self = BOARDS_EDITOR_MODEL (object);
  BoardsDraft draft = self->draft;

  switch (id)
    {
    case PROP_TOOL:
      self->tool = MIN (g_value_get_uint (value), boards_rules_get_info (draft.rules)->n_pieces);
      break;
    case PROP_TURN:
      draft.position.turn = MIN (g_value_get_uint (value), BOARDS_BLACK);
      if (draft.position.turn != self->draft.position.turn)
        edit (self, draft, NULL);
      break;
    case PROP_GAME:
      if (g_value_get_uint (value) != boards_registry_get_index (self->draft.rules) &&
          g_value_get_uint (value) < boards_registry_get_n_games ())
        set_start (self, boards_registry_get_game (g_value_get_uint (value)));
      break;
    case PROP_TEXT:
      g_free (self->text);
      self->text = g_value_dup_string (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  boards_notify_changes (self);
}

static void
boards_editor_model_finalize (GObject *object)
{
  BoardsEditorModel *self = BOARDS_EDITOR_MODEL (object);

  g_array_unref (self->earlier);
  g_free (self->text);
  g_free (self->fault);

  G_OBJECT_CLASS (boards_editor_model_parent_class)->finalize (object);
}

static void
boards_editor_model_class_init (BoardsEditorModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_editor_model_get_property;
  object_class->set_property = boards_editor_model_set_property;
  object_class->finalize = boards_editor_model_finalize;
  page_class->dup_title = boards_editor_model_dup_title;
  page_class->dup_subtitle = boards_editor_model_dup_subtitle;
  page_class->get_rules = boards_editor_model_get_rules;
  page_class->change_language = boards_editor_model_change_language;
  BOARDS_BOARD_MODEL_CLASS (klass)->get_position = boards_editor_model_get_position;
  BOARDS_BOARD_MODEL_CLASS (klass)->dup_status = boards_editor_model_dup_status;

  properties[PROP_TOOL] =
      g_param_spec_uint ("tool", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_WRITABLE);
  properties[PROP_TURN] =
      g_param_spec_uint ("turn", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_WRITABLE);
  properties[PROP_GAME] =
      g_param_spec_uint ("game", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_WRITABLE);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  properties[PROP_CAN_UNDO] =
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_STUDY] =
      g_param_spec_boolean ("can-study", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_PLAY] =
      g_param_spec_boolean ("can-play", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_editor_model_init (BoardsEditorModel *self)
{
  self->earlier = g_array_new (FALSE, FALSE, sizeof (BoardsDraft));
}

BoardsEditorModel *
boards_editor_model_new (BoardsNavigator *navigator,
                         BoardsRules *rules,
                         const BoardsPosition *position)
{
  BoardsEditorModel *self = boards_page_model_new (BOARDS_TYPE_EDITOR_MODEL, navigator);
  BoardsDraft draft = { rules };

  if (position != NULL)
    draft.position = *position;
  else
    boards_rules_get_start (rules, &draft.position);
  set_draft (self, draft, NULL);
  return self;
}

void
boards_editor_model_set_position (BoardsEditorModel *self,
                                  BoardsRules *rules,
                                  const BoardsPosition *position)
{
  g_autofree char *change = boards_describe_position (rules, position);

  edit (self, (BoardsDraft){ rules, *position }, change);
}

void
boards_editor_model_apply_text (BoardsEditorModel *self)
{
  g_autoptr (GError) error = NULL;
  BoardsPosition position;
  BoardsRules *rules =
      boards_registry_parse_position (self->draft.rules, self->text, &position, &error);

  if (rules != NULL)
    boards_editor_model_set_position (self, rules, &position);
  else
    boards_board_model_say (self, error->message);
}

void
boards_editor_model_set_start (BoardsEditorModel *self)
{
  set_start (self, self->draft.rules);
}

void
boards_editor_model_clear (BoardsEditorModel *self)
{
  BoardsDraft draft = self->draft;

  boards_draft_clear (&draft);
  edit (self, draft, _ ("All the pieces are gone."));
}

void
boards_editor_model_put (BoardsEditorModel *self, BoardsSquare square, BoardsPiece piece)
{
  BoardsDraft draft = self->draft;

  g_return_if_fail (square < BOARDS_N_SQUARES &&
                    piece <= boards_rules_get_info (draft.rules)->n_pieces);

  if (boards_draft_put (&draft, square, piece))
    edit_square (self, draft, square);
  else
    boards_board_model_say (self, _ ("Pieces can only stand on the dark squares."));
}

void
boards_editor_model_use_tool (BoardsEditorModel *self, guint square)
{
  boards_editor_model_put (self, square,
                           self->draft.position.squares[square] == self->tool ? BOARDS_NO_PIECE
                                                                              : self->tool);
}

void
boards_editor_model_move_piece (BoardsEditorModel *self, guint from, guint to)
{
  BoardsDraft draft = self->draft;

  boards_draft_put (&draft, from, BOARDS_NO_PIECE);
  if (to == BOARDS_NO_SQUARE)
    edit_square (self, draft, from);
  else if (to != from && boards_draft_put (&draft, to, self->draft.position.squares[from]))
    edit_square (self, draft, to);
  else
    boards_page_model_update (self);
}

void
boards_editor_model_undo (BoardsEditorModel *self)
{
  BoardsDraft draft;

  g_return_if_fail (self->earlier->len > 0);

  draft = g_array_index (self->earlier, BoardsDraft, self->earlier->len - 1);
  g_array_set_size (self->earlier, self->earlier->len - 1);
  set_draft (self, draft, _ ("The change was undone."));
}

static void
open_position (BoardsEditorModel *self, BoardsRouteKind kind)
{
  const BoardsRoute route = { kind, self->draft.rules, .position = &self->draft.position,
                              .flipped =
                                  boards_board_model_get_flipped (BOARDS_BOARD_MODEL (self)) };

  boards_navigator_open (boards_page_model_get_navigator (self), &route);
}

void
boards_editor_model_study (BoardsEditorModel *self)
{
  if (is_valid (self, NULL))
    open_position (self, BOARDS_ROUTE_POSITION);
}

gboolean
boards_editor_model_get_for_homework (BoardsEditorModel *self)
{
  g_return_val_if_fail (BOARDS_IS_EDITOR_MODEL (self), FALSE);
  return self->for_homework;
}

void
boards_editor_model_set_for_homework (BoardsEditorModel *self, gboolean for_homework)
{
  g_return_if_fail (BOARDS_IS_EDITOR_MODEL (self));
  self->for_homework = for_homework;
}

void
boards_editor_model_make_puzzle (BoardsEditorModel *self)
{
  if (self->fault == NULL)
    open_position (self, BOARDS_ROUTE_MAKE_PUZZLE);
}
