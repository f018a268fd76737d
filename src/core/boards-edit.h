/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* One step of undo: some changes to a record, and what it takes to reverse them. It keeps only what
 * was changed, and owns the nodes that it has taken out of the record. */
typedef struct
{
  BoardsRecord *record;
  const char *name;   /* Of the command that made it, not yet translated */
  BoardsNode *before; /* Where the cursor is while the edit is undone */
  BoardsNode *after;  /* And while it is done */
  BoardsNode *end;    /* The end of the main line while it is undone */
  GArray *changes;
  gboolean undone;
  gboolean automatic; /* Whether the program can make it again, so that it is no unsaved work */
} BoardsEdit;

BoardsEdit *boards_edit_new (BoardsRecord *record, BoardsNode *cursor, const char *name);
void boards_edit_free (BoardsEdit *self);

/* Undoes the edit, or does it again. Later edits have to be undone first. */
void boards_edit_reverse (BoardsEdit *self);

/* Whether it changes moves or the result, so that a game has to be reloaded. */
gboolean boards_edit_changes_moves (const BoardsEdit *self);

/* Whether it is done, and has linked this node to the record. */
gboolean boards_edit_has_inserted (const BoardsEdit *self, const BoardsNode *node);

/* Each of these makes one change, unless all is so already. */

/* `field` is a text of a node. Takes `text`, which may be NULL. */
void boards_edit_set_text (BoardsEdit *self, char **field, char *text);

/* Takes an array of BoardsTag. */
void boards_edit_set_tags (BoardsEdit *self, GArray *tags);

void boards_edit_set_result (BoardsEdit *self, BoardsResult result);

/* Takes a node that is unlinked, and links it as boards_node_link() does. */
void boards_edit_insert (BoardsEdit *self, BoardsNode *node, guint index);

/* Returns the index that the node had. */
guint boards_edit_remove (BoardsEdit *self, BoardsNode *node);

/* Makes a node its parent's continuation. */
void boards_edit_promote (BoardsEdit *self, BoardsNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsEdit, boards_edit_free)

G_END_DECLS
