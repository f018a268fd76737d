/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-study-model-private.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-game-details.h"
#include "boards-wording.h"

enum
{
  PROP_REVIEW = 1,
  PROP_ANNOTATION,
  PROP_EXPLORER,
  PROP_EXPLORING,
  PROP_ANALYSIS,
  PROP_TRYING,
  PROP_ROUND,
  PROP_HAS_PREVIOUS_ROUND,
  PROP_HAS_NEXT_ROUND,
  PROP_HAS_MOVES,
  PROP_HAS_VARIATIONS,
  PROP_CAN_RETRY,
  PROP_HAS_DETAILS,
  PROP_PLAYERS,
  PROP_OCCASION,
  PROP_TAGS,
  PROP_DIAGNOSTICS,
  PROP_HAS_GAMES,
  PROP_HAS_PREVIOUS_GAME,
  PROP_HAS_NEXT_GAME,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsStudyModel, boards_study_model, BOARDS_TYPE_GAME_MODEL)

static BoardsRecord *
get_record (BoardsStudyModel *self)
{
  return boards_game_get_record (boards_game_model_get_game (self));
}

static BoardsDocumentModel *
get_document (gpointer self)
{
  return BOARDS_STUDY_MODEL (self)->document;
}

static gboolean
has_variations (BoardsStudyModel *self)
{
  BoardsNode *node = boards_game_get_node (boards_game_model_get_game (self));

  return boards_node_find_variation (node) != NULL ||
         boards_game_model_find_other_move (BOARDS_GAME_MODEL (self)) != NULL;
}

void
boards_study_model_set_round (BoardsStudyModel *self, guint round)
{
  BoardsGame *game;
  BoardsSetup setup;

  boards_annotation_model_drop_line (self->annotation);
  self->round = MIN (round, self->games->len - 1);
  game = self->games->pdata[self->round];
  boards_review_model_leave_game (self->review);
  boards_game_go_to_ply (game, 0);
  boards_game_model_set_game (self, game, boards_game_get_position (game)->turn);

  if (boards_setup_read (&setup, get_record (self), NULL) && boards_setup_has_own_seat (&setup))
    boards_board_model_orient (BOARDS_BOARD_MODEL (self), setup.side);
  boards_review_model_enter_game (self->review, self->kind == BOARDS_STUDY_REVIEW);
  if (self->kind != BOARDS_STUDY_REVIEW)
    boards_page_model_introduce (self, FALSE);
}

static gboolean
boards_study_model_can_move (BoardsGameModel *model)
{
  return TRUE;
}

static void
boards_study_model_move (BoardsGameModel *model, const BoardsMove *move)
{
  boards_annotation_model_play (BOARDS_STUDY_MODEL (model)->annotation, move);
}

static void
boards_study_model_position_changed (BoardsGameModel *model)
{
  boards_analysis_model_restart (BOARDS_STUDY_MODEL (model)->analysis);
  boards_review_model_position_changed (BOARDS_STUDY_MODEL (model)->review);
}

static void
boards_study_model_add_marks (BoardsGameModel *model, BoardsMarks *marks)
{
  BoardsStudyModel *self = BOARDS_STUDY_MODEL (model);
  const BoardsLine *best = boards_analysis_model_get_line (self->analysis, 0);

  boards_annotation_model_add_marks (self->annotation, marks);
  if (best != NULL)
    boards_marks_add_arrow (marks, &best->moves[0].path, BOARDS_ARROW_MOVE);
  boards_review_model_add_marks (self->review, best == NULL, marks);
}

static BoardsNode *
boards_study_model_suggest_move (BoardsGameModel *model)
{
  return boards_review_model_get_better_line (BOARDS_STUDY_MODEL (model)->review);
}

static BoardsStatus
boards_study_model_dup_status (BoardsBoardModel *model)
{
  BoardsGame *game = boards_game_model_get_game (model);
  BoardsRules *rules = boards_game_get_rules (game);
  const BoardsPosition *position = boards_game_get_position (game);
  BoardsOutcome outcome = boards_game_get_outcome (game);
  const char *result = boards_name_result (rules, outcome.result);
  BoardsSide other = boards_side_other (position->turn);
  BoardsStudyModel *self = BOARDS_STUDY_MODEL (model);
  gboolean is_trying = boards_annotation_model_get_tried_move (self->annotation) != NULL;
  BoardsStatus status;

  if (!is_trying && boards_review_model_dup_status (self->review, &status))
    return status;

  status = (BoardsStatus){
    boards_art_name_side (rules,
                          outcome.result == boards_result_win_for (other) ? other : position->turn),
    g_strdup (result != NULL ? result
                             : _ (boards_rules_get_info (rules)->turn_texts[position->turn])),
    boards_rules_describe_ending (rules, position, outcome),
  };
  if (is_trying && status.detail == NULL)
    status.detail =
        g_strdup (_ ("The underlined moves are only being tried. They are not in the game yet."));
  return status;
}

static GPtrArray *
boards_study_model_dup_records (BoardsBoardModel *model)
{
  GPtrArray *games = BOARDS_STUDY_MODEL (model)->games;
  GPtrArray *records = boards_record_array_new ();

  for (guint i = 0; i < games->len; i++)
    g_ptr_array_add (records, boards_record_copy (boards_game_get_record (games->pdata[i])));
  return records;
}

static char *
boards_study_model_dup_title (BoardsPageModel *page)
{
  BoardsStudyModel *self = BOARDS_STUDY_MODEL (page);
  g_autofree char *white = boards_tags_dup_field (get_record (self)->tags, BOARDS_FIELD_WHITE);
  g_autofree char *black = boards_tags_dup_field (get_record (self)->tags, BOARDS_FIELD_BLACK);
  char *players = self->kind == BOARDS_STUDY_PLAIN ? boards_name_pairing (white, black) : NULL;

  return players != NULL
             ? players
             : BOARDS_PAGE_MODEL_CLASS (boards_study_model_parent_class)->dup_title (page);
}

static char *
boards_study_model_dup_subtitle (BoardsPageModel *page)
{
  BoardsStudyModel *self = BOARDS_STUDY_MODEL (page);
  BoardsSetup setup;

  if (self->kind != BOARDS_STUDY_REPLAY || !boards_setup_read (&setup, get_record (self), NULL))
    return g_strdup (boards_document_model_get_name (self->document));
  if (self->games->len > 1)
    return g_strdup_printf (_ ("Round %u of %u"), self->round + 1, self->games->len);
  return g_strdup (boards_name_opponent (&setup));
}

static BoardsCollection *
boards_study_model_get_collection (BoardsPageModel *page)
{
  return boards_document_model_get_collection (get_document (page));
}

static gboolean
boards_study_model_has_unsaved_work (BoardsPageModel *page)
{
  return boards_document_model_has_unsaved_work (get_document (page));
}

static void
boards_study_model_save_work (BoardsPageModel *page, GAsyncReadyCallback callback, gpointer data)
{
  boards_document_model_save_async (get_document (page), BOARDS_SAVE_BACK, callback, data);
}

static void
boards_study_model_discard_work (BoardsPageModel *page)
{
  boards_document_model_discard (get_document (page));
}

static void
boards_study_model_save (BoardsBoardModel *model, BoardsSaveKind kind)
{
  boards_document_model_save_async (get_document (model), kind, NULL, NULL);
}

static void
boards_study_model_show (BoardsPageModel *page)
{
  boards_analysis_model_restart (BOARDS_STUDY_MODEL (page)->analysis);
  boards_page_model_update (page);
}

static void
boards_study_model_introduce_game (BoardsGameModel *model)
{
  BoardsStudyModel *self = BOARDS_STUDY_MODEL (model);
  g_autofree char *subtitle = boards_study_model_dup_subtitle (BOARDS_PAGE_MODEL (self));
  g_autofree char *diagnostic = g_steal_pointer (&self->first_diagnostic);

  boards_page_model_speak (self, subtitle);
  boards_review_model_introduce (self->review);
  if (get_record (self)->root->next == NULL)
    boards_board_model_speak_position (BOARDS_BOARD_MODEL (self));
  else if (!boards_review_model_is_working (self->review))
    boards_page_model_speak (self,
                             _ ("Ctrl with the left and right arrows steps through the moves."));
  boards_page_model_show_message (self, diagnostic, NULL);
}

static void
boards_study_model_hide (BoardsPageModel *page)
{
  boards_analysis_model_stop (BOARDS_STUDY_MODEL (page)->analysis);
  boards_document_model_hide (get_document (page));
}

static void
boards_study_model_change_language (BoardsPageModel *page)
{
  boards_document_model_change_language (get_document (page));
  BOARDS_PAGE_MODEL_CLASS (boards_study_model_parent_class)->change_language (page);
}

static void
boards_study_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsStudyModel *self = BOARDS_STUDY_MODEL (object);
  gboolean is_replay = self->kind == BOARDS_STUDY_REPLAY;

  switch (id)
    {
    case PROP_REVIEW:
      g_value_set_object (value, self->review);
      break;
    case PROP_EXPLORER:
      g_value_set_object (value, self->explorer);
      break;
    case PROP_EXPLORING:
      g_value_set_boolean (value, boards_explorer_model_get_active (self->explorer));
      break;
    case PROP_ANNOTATION:
      g_value_set_object (value, self->annotation);
      break;
    case PROP_ANALYSIS:
      g_value_set_boolean (value, boards_analysis_model_get_active (self->analysis));
      break;
    case PROP_TRYING:
      g_object_get_property (G_OBJECT (self->annotation), "trying", value);
      break;
    case PROP_ROUND:
      g_value_set_uint (value, self->round);
      break;
    case PROP_HAS_PREVIOUS_ROUND:
      g_value_set_boolean (value, is_replay && self->round > 0);
      break;
    case PROP_HAS_NEXT_ROUND:
      g_value_set_boolean (value, is_replay && self->round + 1 < self->games->len);
      break;
    case PROP_HAS_MOVES:
      g_value_set_boolean (value, get_record (self)->root->next != NULL);
      break;
    case PROP_HAS_VARIATIONS:
      g_value_set_boolean (value, has_variations (self));
      break;
    case PROP_CAN_RETRY:
      g_value_set_boolean (value, boards_review_model_is_at_mistake (self->review));
      break;
    case PROP_HAS_DETAILS:
      g_value_set_boolean (value, get_record (self)->tags->len > 0 ||
                                      get_record (self)->result != BOARDS_RESULT_NONE);
      break;
    case PROP_PLAYERS:
      g_value_take_string (value, boards_game_details_name_players (get_record (self)));
      break;
    case PROP_OCCASION:
      g_value_take_string (value, boards_game_details_describe_occasion (get_record (self)));
      break;
    case PROP_TAGS:
      g_value_take_string (value, boards_game_details_list_tags (get_record (self)));
      break;
    case PROP_DIAGNOSTICS:
      g_value_set_string (value, boards_document_model_get_diagnostics (self->document));
      break;
    case PROP_HAS_GAMES:
      g_value_set_boolean (value, boards_document_model_has_games (self->document));
      break;
    case PROP_HAS_PREVIOUS_GAME:
    case PROP_HAS_NEXT_GAME:
      g_value_set_boolean (
          value, boards_document_model_has_neighbor (self->document, id == PROP_HAS_NEXT_GAME));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_study_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_EXPLORING)
    boards_explorer_model_set_active (BOARDS_STUDY_MODEL (object)->explorer,
                                      g_value_get_boolean (value));
  else if (id == PROP_ANALYSIS)
    boards_analysis_model_set_active (BOARDS_STUDY_MODEL (object)->analysis,
                                      g_value_get_boolean (value));
  else if (id == PROP_ROUND)
    boards_study_model_set_round (BOARDS_STUDY_MODEL (object), g_value_get_uint (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_study_model_finalize (GObject *object)
{
  BoardsStudyModel *self = BOARDS_STUDY_MODEL (object);

  g_object_unref (self->analysis);
  g_object_unref (self->explorer);
  g_object_unref (self->document);
  g_object_unref (self->review);
  g_object_unref (self->annotation);
  g_ptr_array_unref (self->games);
  g_free (self->first_diagnostic);

  G_OBJECT_CLASS (boards_study_model_parent_class)->finalize (object);
}

static void
boards_study_model_class_init (BoardsStudyModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);
  BoardsGameModelClass *game_class = BOARDS_GAME_MODEL_CLASS (klass);
  const GParamFlags readable = BOARDS_PARAM_READABLE;
  const GParamFlags writable = BOARDS_PARAM_WRITABLE;

  object_class->get_property = boards_study_model_get_property;
  object_class->set_property = boards_study_model_set_property;
  object_class->finalize = boards_study_model_finalize;
  page_class->dup_title = boards_study_model_dup_title;
  page_class->dup_subtitle = boards_study_model_dup_subtitle;
  page_class->get_collection = boards_study_model_get_collection;
  page_class->has_unsaved_work = boards_study_model_has_unsaved_work;
  page_class->save_work = boards_study_model_save_work;
  page_class->discard_work = boards_study_model_discard_work;
  page_class->show = boards_study_model_show;
  page_class->hide = boards_study_model_hide;
  page_class->change_language = boards_study_model_change_language;
  BOARDS_BOARD_MODEL_CLASS (klass)->dup_status = boards_study_model_dup_status;
  BOARDS_BOARD_MODEL_CLASS (klass)->dup_records = boards_study_model_dup_records;
  BOARDS_BOARD_MODEL_CLASS (klass)->save = boards_study_model_save;
  game_class->can_move = boards_study_model_can_move;
  game_class->introduce_game = boards_study_model_introduce_game;
  game_class->move = boards_study_model_move;
  game_class->position_changed = boards_study_model_position_changed;
  game_class->suggest_move = boards_study_model_suggest_move;
  game_class->add_marks = boards_study_model_add_marks;

  properties[PROP_REVIEW] =
      g_param_spec_object ("review", NULL, NULL, BOARDS_TYPE_REVIEW_MODEL, readable);
  properties[PROP_ANNOTATION] =
      g_param_spec_object ("annotation", NULL, NULL, BOARDS_TYPE_ANNOTATION_MODEL, readable);
  properties[PROP_EXPLORER] =
      g_param_spec_object ("explorer", NULL, NULL, BOARDS_TYPE_EXPLORER_MODEL, readable);
  properties[PROP_EXPLORING] = g_param_spec_boolean ("exploring", NULL, NULL, FALSE, writable);
  properties[PROP_ANALYSIS] = g_param_spec_boolean ("analysis", NULL, NULL, FALSE, writable);
  properties[PROP_TRYING] = g_param_spec_boolean ("trying", NULL, NULL, FALSE, readable);
  properties[PROP_ROUND] = g_param_spec_uint ("round", NULL, NULL, 0, G_MAXUINT, 0, writable);
  properties[PROP_HAS_PREVIOUS_ROUND] =
      g_param_spec_boolean ("has-previous-round", NULL, NULL, FALSE, readable);
  properties[PROP_HAS_NEXT_ROUND] =
      g_param_spec_boolean ("has-next-round", NULL, NULL, FALSE, readable);
  properties[PROP_HAS_MOVES] = g_param_spec_boolean ("has-moves", NULL, NULL, FALSE, readable);
  properties[PROP_HAS_VARIATIONS] =
      g_param_spec_boolean ("has-variations", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_RETRY] = g_param_spec_boolean ("can-retry", NULL, NULL, FALSE, readable);
  properties[PROP_HAS_DETAILS] = g_param_spec_boolean ("has-details", NULL, NULL, FALSE, readable);
  properties[PROP_PLAYERS] = g_param_spec_string ("players", NULL, NULL, NULL, readable);
  properties[PROP_OCCASION] = g_param_spec_string ("occasion", NULL, NULL, NULL, readable);
  properties[PROP_TAGS] = g_param_spec_string ("tags", NULL, NULL, NULL, readable);
  properties[PROP_DIAGNOSTICS] = g_param_spec_string ("diagnostics", NULL, NULL, NULL, readable);
  properties[PROP_HAS_GAMES] = g_param_spec_boolean ("has-games", NULL, NULL, FALSE, readable);
  properties[PROP_HAS_PREVIOUS_GAME] =
      g_param_spec_boolean ("has-previous-game", NULL, NULL, FALSE, readable);
  properties[PROP_HAS_NEXT_GAME] =
      g_param_spec_boolean ("has-next-game", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_study_model_init (BoardsStudyModel *self)
{
  self->games = g_ptr_array_new_with_free_func (g_object_unref);
  self->explorer = boards_explorer_model_new (BOARDS_GAME_MODEL (self));
  self->annotation = boards_annotation_model_new (BOARDS_GAME_MODEL (self), self->games);
  self->document = boards_document_model_new (BOARDS_BOARD_MODEL (self), self->annotation);
  self->review = boards_review_model_new (self->annotation);
  self->analysis = boards_analysis_model_new (self->annotation);
}

BoardsReviewModel *
boards_study_model_get_review (BoardsStudyModel *self)
{
  return self->review;
}

BoardsExplorerModel *
boards_study_model_get_explorer (BoardsStudyModel *self)
{
  return self->explorer;
}

BoardsAnnotationModel *
boards_study_model_get_annotation (BoardsStudyModel *self)
{
  return self->annotation;
}

BoardsAnalysisModel *
boards_study_model_get_analysis (BoardsStudyModel *self)
{
  return self->analysis;
}

guint
boards_study_model_get_n_reviews (BoardsStudyModel *self)
{
  return self->kind == BOARDS_STUDY_REVIEW ? self->games->len : 0;
}

void
boards_study_model_previous_round (BoardsStudyModel *self)
{
  boards_study_model_set_round (self, MAX (self->round, 1) - 1);
}

void
boards_study_model_next_round (BoardsStudyModel *self)
{
  boards_study_model_set_round (self, self->round + 1);
}
