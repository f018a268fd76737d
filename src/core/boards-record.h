/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* One move of a recorded game. The record owns its nodes and their texts. */
typedef struct _BoardsNode BoardsNode;
struct _BoardsNode
{
  BoardsNode *parent;      /* The move before; NULL for the root, which holds no move */
  BoardsNode *next;        /* The main continuation */
  BoardsNode *alternative; /* The next variation that replaces this move */
  BoardsMove move;
  char *preface; /* A comment that stands before the move, or NULL */
  char *comment; /* A comment that follows it, or NULL. The root's is about the whole game. */
  char *marks;   /* "!", "?!", "$14" and the like, with spaces between, or NULL */
};

typedef struct
{
  char *name;
  char *value;
} BoardsTag;

/* An empty array of BoardsTag, which owns their texts. */
GArray *boards_tag_array_new (void);

/* One game as PDN and PGN hold it: tags, a start position, and a tree of legal moves. All of its
 * text is valid UTF-8. The start position and the result are fields, and not among the tags. */
typedef struct
{
  BoardsRules *rules;
  GArray *tags; /* Of BoardsTag, in the order in which they were set */
  BoardsPosition start;
  BoardsNode *root;
  BoardsResult result;
} BoardsRecord;

/* A NULL `start` is the game's usual one. */
BoardsRecord *boards_record_new (BoardsRules *rules, const BoardsPosition *start);
BoardsRecord *boards_record_copy (const BoardsRecord *self);
void boards_record_free (BoardsRecord *self);

/* An empty array of BoardsRecord, which owns them. */
GPtrArray *boards_record_array_new (void);

/* Returns NULL if there is no such tag. */
const char *boards_record_get_tag (const BoardsRecord *self, const char *name);

/* Replaces the first tag of that name, or adds one. A NULL `value` removes it. */
void boards_record_set_tag (BoardsRecord *self, const char *name, const char *value);

/* Whether the game begins from its usual position. */
gboolean boards_record_has_usual_start (const BoardsRecord *self);

/* The last node of the main line, which is the root if there are no moves. */
BoardsNode *boards_record_get_end (const BoardsRecord *self);

/* A move after `parent` that is not yet linked to it. */
BoardsNode *boards_node_new (BoardsNode *parent, const BoardsMove *move);

/* Adds a move after `parent`: as its continuation if it has none, else as the last variation. */
BoardsNode *boards_node_add (BoardsNode *parent, const BoardsMove *move);

/* Adds a move as the last variation that replaces the move of `node`. */
BoardsNode *boards_node_add_alternative (BoardsNode *node, const BoardsMove *move);

/* The continuation or variation of `parent` that makes this move, or NULL. */
BoardsNode *boards_node_find (const BoardsNode *parent, const BoardsMove *move);

/* Takes a move out of its record, with all that follows it, and returns its index among the moves
 * from its position. The next variation takes its place. The node still knows its parent. */
guint boards_node_unlink (BoardsNode *node);

/* Links a node to its parent: as its continuation at index 0, and last at an index past the end. */
void boards_node_link (BoardsNode *node, guint index);

/* Frees an unlinked node, with all that follows it. */
void boards_node_free (BoardsNode *node);

/* The first move of the innermost variation that `node` is in, or NULL on the main line. */
BoardsNode *boards_node_find_variation (BoardsNode *node);

/* The number of moves up to and including that of `node`. */
guint boards_node_get_depth (const BoardsNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsRecord, boards_record_free)

G_END_DECLS
