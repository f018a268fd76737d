/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-diagnostic.h"
#include "boards-record.h"

G_BEGIN_DECLS

/* The part of the reader that parses the tags of one game. */
typedef struct
{
  GArray *tags;           /* Of BoardsTag */
  BoardsRecord *record;   /* Shares the tags. NULL if the game is refused. */
  gboolean guessed_rules; /* Whether no tag said which game it is */
  gboolean lacks_number;  /* Whether it gave a position that does not say which move comes next */
} BoardsTagSection;

/* Moves `token` past the tags and any setup command, and adds comments among them to `comment`. The
 * caller owns what `self` receives. */
void boards_tag_section_read (BoardsTagSection *self,
                              BoardsToken *token,
                              BoardsDiagnostics *diagnostics,
                              GString **comment);

G_END_DECLS
