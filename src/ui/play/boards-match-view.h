/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-compat.h"
#include "boards-match.h"
#include "boards-page.h"
#include "boards-result-card.h"
#include "boards-table.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_MATCH_VIEW (boards_match_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (BoardsMatchView, boards_match_view, BOARDS, MATCH_VIEW, BoardsPage)

/* A match at a table, whoever its players are. It takes a person's moves, says whose turn it is,
 * and leads from round to round with a result card. Subclasses add what else a player can do.
 *
 * Actions: game.resign and .review. */
struct _BoardsMatchViewClass
{
  BoardsPageClass parent_class;

  /* Follows every change to the match or to the place in it. */
  void (*update) (BoardsMatchView *self);

  /* A BoardsResultCard for a round that is over. */
  GtkWidget *(*make_result) (BoardsMatchView *self,
                             const BoardsReport *report,
                             const char *last_move);

  /* The player has confirmed that they give up. */
  void (*resign) (BoardsMatchView *self);
};

/* A later match has to be of the same game. */
void boards_match_view_set_match (BoardsMatchView *self, BoardsMatch *match);
BoardsMatch *boards_match_view_get_match (BoardsMatchView *self);

BoardsTable *boards_match_view_get_table (BoardsMatchView *self);

/* NULL while a round is being played. */
BoardsResultCard *boards_match_view_get_result (BoardsMatchView *self);

gboolean boards_match_view_person_can_move (BoardsMatchView *self);

/* Answers a person who tried to act when they cannot move. */
void boards_match_view_redirect (BoardsMatchView *self);

/* Speaks the round, the player's side and whose turn it is. */
void boards_match_view_introduce (BoardsMatchView *self);

G_END_DECLS
