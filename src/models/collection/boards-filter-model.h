/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-column.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_FILTER_MODEL (boards_filter_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsFilterModel, boards_filter_model, BOARDS, FILTER_MODEL, GObject)

/* What the user has asked of a list of games, as the controls hold it.
 *
 * Writable properties: the texts "words", "player", "opening" and "position"; "side", a
 * BoardsQuerySide; "result", an index of boards_filter_model_list_results(); "column", the
 * BoardsColumn to sort by; "descending"; and "unfolded", whether the controls are shown.
 *
 * Read-only: "summary", the conditions other than the words, or NULL; and "problem", why the
 * opening or the position cannot be read, or NULL. Such a text sets no condition.
 *
 *   void "changed" ()  The query may be another. */

/* `rules` is the game whose sides, results and openings it names. */
BoardsFilterModel *boards_filter_model_new (BoardsRules *rules);

BoardsRules *boards_filter_model_get_rules (BoardsFilterModel *self);

/* The choices for "side" and "result", translated. The caller frees them. */
GStrv boards_filter_model_list_sides (BoardsFilterModel *self);
GStrv boards_filter_model_list_results (BoardsFilterModel *self);

/* It points into the filter, and holds until the next change. */
BoardsQuery boards_filter_model_get_query (BoardsFilterModel *self);

/* Whether there is any word or condition. */
gboolean boards_filter_model_is_active (BoardsFilterModel *self);

void boards_filter_model_set_position (BoardsFilterModel *self,
                                       BoardsRules *rules,
                                       const BoardsPosition *position);

/* Drops every condition, but keeps the words and the order. */
void boards_filter_model_clear (BoardsFilterModel *self);

/* Sorts by that column upwards, or reverses the order if it is sorted by it already. */
void boards_filter_model_sort_by (BoardsFilterModel *self, BoardsColumn column);

/* "Date. Descending Order.", for the caller to free. */
char *boards_filter_model_describe_order (BoardsFilterModel *self);

G_END_DECLS
