/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-compat.h"
#include "boards-game-panel.h"
#include "boards-match.h"
#include "boards-page.h"
#include "boards-result-card.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_MATCH_PAGE (boards_match_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (BoardsMatchPage, boards_match_page, BOARDS, MATCH_PAGE, BoardsPage)

/* A match at a table, whoever its players are. It takes a person's moves, says whose turn it is,
 * and leads from round to round with a result card. Subclasses add what else a player can do.
 *
 * Actions: game.resign and .review. */
struct _BoardsMatchPageClass
{
  BoardsPageClass parent_class;

  /* Follows every change to the match or to the place in it. */
  void (*update) (BoardsMatchPage *self);

  /* A BoardsResultCard for a round that is over. */
  GtkWidget *(*make_result) (BoardsMatchPage *self,
                             const BoardsReport *report,
                             const char *last_move);

  /* The player has confirmed that they give up. */
  void (*resign) (BoardsMatchPage *self);
};

/* A later match has to be of the same game. */
void boards_match_page_set_match (BoardsMatchPage *self, BoardsMatch *match);
BoardsMatch *boards_match_page_get_match (BoardsMatchPage *self);

BoardsGamePanel *boards_match_page_get_table (BoardsMatchPage *self);

/* NULL while a round is being played. */
BoardsResultCard *boards_match_page_get_result (BoardsMatchPage *self);

gboolean boards_match_page_person_can_move (BoardsMatchPage *self);

/* Answers a person who tried to act when they cannot move. */
void boards_match_page_redirect (BoardsMatchPage *self);

/* Speaks the round, the player's side and whose turn it is. */
void boards_match_page_introduce (BoardsMatchPage *self);

G_END_DECLS
