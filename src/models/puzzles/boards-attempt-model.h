/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-attempt.h"
#include "boards-game-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ATTEMPT_MODEL (boards_attempt_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (BoardsAttemptModel,
                          boards_attempt_model,
                          BOARDS,
                          ATTEMPT_MODEL,
                          BoardsGameModel)

/* A page on which one BoardsAttempt follows another: puzzles, mistakes or the steps of a lesson.
 * A hint stays counted for as long as the page lives, however often its puzzle begins again.
 *
 * Properties: "stars" (those that can still be earned), "solved" and "unsolved".
 *
 *   void "narrate" ()  boards_attempt_model_dup_narration() has something new to say. */
struct _BoardsAttemptModelClass
{
  BoardsGameModelClass parent_class;

  void (*start_again) (BoardsAttemptModel *self);
  void (*next) (BoardsAttemptModel *self);
  void (*solved) (BoardsAttemptModel *self, guint stars);

  /* Adds the heading and the buttons to the report of a solved attempt. */
  void (*complete_report) (BoardsAttemptModel *self, BoardsReport *report);

  /* By default a wrong move is explained, drawn and taken back. */
  void (*handle_wrong_move) (BoardsAttemptModel *self);
};

/* For subclasses. The puzzle has to be valid, and is not kept. */
void boards_attempt_model_begin (gpointer self, BoardsRules *rules, const BoardsPuzzle *puzzle);

/* The same with an attempt that is made already. Its hints are counted under `id`. */
void boards_attempt_model_begin_attempt (gpointer self, BoardsAttempt *attempt, const char *id);

BoardsAttempt *boards_attempt_model_get_attempt (gpointer self);

/* Draws the last wrong move and the reply to it. */
void boards_attempt_model_draw_refutation (gpointer self);

void boards_attempt_model_hint (BoardsAttemptModel *self);
void boards_attempt_model_start_again (BoardsAttemptModel *self);

/* Answers the key for undo. */
void boards_attempt_model_refuse_undo (BoardsAttemptModel *self);

/* After the last one it goes back. */
void boards_attempt_model_next (BoardsAttemptModel *self);

/* Opens a solved attempt on the study page, at its start and with analysis on. */
void boards_attempt_model_analyse (BoardsAttemptModel *self);

/* For subclasses: adds the button that does so. */
void boards_report_offer_analysis (BoardsReport *report);

/* The rules refused a move along this path. */
void boards_attempt_model_note_refusal (BoardsAttemptModel *self, const BoardsPath *path);

/* For a child who cannot read yet: the result, or else the message, the feedback or the task. The
 * caller frees it. */
char *boards_attempt_model_dup_narration (BoardsAttemptModel *self);

G_END_DECLS
