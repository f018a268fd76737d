/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-analysis-model.h"

#include <glib/gi18n.h>

#include "boards-advice.h"

#define SPOKEN_MOVES 3

struct _BoardsAnalysisModel
{
  GObject parent_instance;

  BoardsGameModel *page;
  BoardsAnnotationModel *annotation;
  gboolean active;
  BoardsAnalyst *analyst;
  gboolean speaks_lines; /* As soon as there are any */
};

G_DEFINE_FINAL_TYPE (BoardsAnalysisModel, boards_analysis_model, G_TYPE_OBJECT)

static void
speak_state (BoardsAnalysisModel *self)
{
  g_autofree char *state = boards_analysis_model_describe_state (self);

  boards_page_model_speak (self->page, state);
}

static void
speak_line (BoardsAnalysisModel *self, guint index)
{
  BoardsRules *rules = boards_page_model_get_rules (self->page);
  const BoardsPosition *position =
      boards_game_get_position (boards_game_model_get_game (self->page));
  const BoardsLine *line = boards_analysis_model_get_line (self, index);
  g_autofree char *moves = boards_advice_list_moves (rules, position, line, 0, SPOKEN_MOVES);
  g_autofree char *value = boards_advice_format_score (rules, position, line);
  /* Translators: %u is 1 for the best line of play, 2 for the next. %s is its moves. */
  g_autofree char *heading = g_strdup_printf (_ ("Line %u: %s."), index + 1, moves);

  boards_page_model_speak (self->page, heading);
  boards_page_model_speak (self->page, value);
}

static void
on_analyst_updated (BoardsAnalysisModel *self)
{
  guint n_lines = boards_analyst_get_analysis (self->analyst)->n_lines;

  if (self->speaks_lines && (n_lines > 0 || !boards_analyst_is_thinking (self->analyst)))
    {
      self->speaks_lines = FALSE;
      if (n_lines == 0)
        speak_state (self);
      for (guint i = 0; i < n_lines; i++)
        speak_line (self, i);
    }
  boards_page_model_update (self->page);
}

static void
boards_analysis_model_finalize (GObject *object)
{
  boards_analysis_model_stop (BOARDS_ANALYSIS_MODEL (object));

  G_OBJECT_CLASS (boards_analysis_model_parent_class)->finalize (object);
}

static void
boards_analysis_model_class_init (BoardsAnalysisModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_analysis_model_finalize;
}

static void
boards_analysis_model_init (BoardsAnalysisModel *self)
{
}

BoardsAnalysisModel *
boards_analysis_model_new (BoardsAnnotationModel *annotation)
{
  BoardsAnalysisModel *self = g_object_new (BOARDS_TYPE_ANALYSIS_MODEL, NULL);

  self->page = boards_annotation_model_get_page (annotation);
  self->annotation = annotation;
  return self;
}

gboolean
boards_analysis_model_get_active (BoardsAnalysisModel *self)
{
  return self->active;
}

void
boards_analysis_model_set_active (BoardsAnalysisModel *self, gboolean active)
{
  if (self->active == active)
    return;

  self->active = active;
  boards_annotation_model_drop_line (self->annotation);
  boards_analysis_model_restart (self);
  boards_page_model_speak (self->page, active
                                           ? _ ("Analysis is on. Press L to hear the best lines.")
                                           : _ ("Analysis is off."));
  boards_page_model_update (self->page);
}

/* The engine thinks only while the page is in view. */
void
boards_analysis_model_restart (BoardsAnalysisModel *self)
{
  BoardsGame *game = boards_game_model_get_game (self->page);

  if (!self->active || !boards_page_model_is_shown (self->page))
    {
      boards_analysis_model_stop (self);
      return;
    }

  if (self->analyst == NULL)
    {
      self->analyst = boards_analyst_new (boards_game_get_rules (game));
      g_signal_connect_object (self->analyst, "updated", G_CALLBACK (on_analyst_updated), self,
                               G_CONNECT_SWAPPED);
    }
  boards_analyst_start (self->analyst, boards_game_get_history (game),
                        boards_game_get_ply (game) + 1);
}

void
boards_analysis_model_stop (BoardsAnalysisModel *self)
{
  g_clear_object (&self->analyst);
  self->speaks_lines = FALSE;
}

BoardsAnalyst *
boards_analysis_model_get_analyst (BoardsAnalysisModel *self)
{
  return self->analyst;
}

const BoardsLine *
boards_analysis_model_get_line (BoardsAnalysisModel *self, guint index)
{
  const BoardsAnalysis *analysis =
      self->analyst != NULL ? boards_analyst_get_analysis (self->analyst) : NULL;

  return analysis != NULL && index < analysis->n_lines ? &analysis->lines[index] : NULL;
}

char *
boards_analysis_model_describe_state (BoardsAnalysisModel *self)
{
  const BoardsAnalysis *analysis;

  if (self->analyst == NULL)
    return NULL;

  analysis = boards_analyst_get_analysis (self->analyst);
  if (boards_analyst_is_thinking (self->analyst))
    /* Translators: %u is how many moves ahead the analysis has looked. */
    return g_strdup_printf (_ ("Thinking… Depth %u"), analysis->depth);
  return g_strdup (analysis->n_lines > 0 ? _ ("Best Lines") : _ ("There are no moves left."));
}

void
boards_analysis_model_speak_lines (BoardsAnalysisModel *self)
{
  g_return_if_fail (boards_page_model_is_shown (self->page));

  boards_analysis_model_set_active (self, TRUE);
  boards_page_model_stop_speech (self->page);
  self->speaks_lines = TRUE;
  on_analyst_updated (self);
}

void
boards_analysis_model_try_line (BoardsAnalysisModel *self, guint index)
{
  const BoardsLine *line = boards_analysis_model_get_line (self, index);

  if (line != NULL)
    boards_annotation_model_try_line (self->annotation, line);
  else if (boards_analysis_model_get_line (self, 0) == NULL)
    speak_state (self);
  else
    boards_page_model_speak (self->page, _ ("There are not that many lines here."));
}
