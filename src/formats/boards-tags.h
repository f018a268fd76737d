/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* What the tags of PDN and PGN mean. */

#define BOARDS_TAG_FEN "FEN"
#define BOARDS_TAG_RESULT "Result"
#define BOARDS_TAG_ITALIAN_RESULT "Risultato"
#define BOARDS_TAG_SET_UP "SetUp"

typedef enum
{
  BOARDS_FIELD_WHITE,
  BOARDS_FIELD_BLACK,
  BOARDS_FIELD_EVENT,
  BOARDS_FIELD_SITE,
  BOARDS_FIELD_DATE,
  BOARDS_FIELD_ROUND,
  BOARDS_N_FIELDS,
} BoardsField;

/* A field of a record's tags, under its standard name or its Italian one, or NULL if it is unknown.
 * The text is printable, on one line and short enough for a label. The caller frees it. */
char *boards_tags_dup_field (const GArray *tags, BoardsField field);

/* The tag that it is read from, or NULL. */
const BoardsTag *boards_tags_find_field (const GArray *tags, BoardsField field);

/* The tag that tells which game a record is of: "GameType" or "Variant". */
const char *boards_tags_get_game_tag (BoardsFormat format);

/* Whether a record of this format holds the tag in a field of its own, not among its tags. */
gboolean boards_tags_is_reserved (const char *name, BoardsFormat format);

/* The tags that begin every PGN game, before its result, each with its value for "unknown". */
#define BOARDS_N_ROSTER_TAGS 6
extern const char *const boards_tags_roster[BOARDS_N_ROSTER_TAGS][2];

/* Whether it is one of those tags, with that value. */
gboolean boards_tags_is_placeholder (const BoardsTag *tag);

/* Whether chess programs give this variant to any position, whichever game it is of. */
gboolean boards_tags_leaves_game_open (const char *variant);

/* The name as the standards allow it, and in their capitals if they define it. */
char *boards_tags_make_name (const char *name, gsize length);

/* The game whose tag has this value, or NULL. */
BoardsRules *boards_tags_find_game (BoardsFormat format, const char *value);

/* The translated name of a game that the PDN standard numbers, or NULL. */
const char *boards_tags_name_game_type (const char *value);

G_END_DECLS
