/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-edit.h"

G_BEGIN_DECLS

/* The edits of one record, for undo and redo, and whether it differs from what was last saved. */
typedef struct _BoardsEditHistory BoardsEditHistory;

/* `record` has to outlive it, and counts as saved. */
BoardsEditHistory *boards_edit_history_new (BoardsRecord *record);
void boards_edit_history_free (BoardsEditHistory *self);

/* Takes an edit that has changed something, and drops those that could be redone. If `merge`, it
 * changed the same text as the last one, and the two become one step. If the record could then not
 * be read back from a file, this undoes the edit and fails. */
gboolean boards_edit_history_commit (BoardsEditHistory *self,
                                     BoardsEdit *edit,
                                     gboolean merge,
                                     GError **error);

/* The edit that undo or redo would reverse, or NULL. */
BoardsEdit *boards_edit_history_peek (BoardsEditHistory *self, gboolean redo);

void boards_edit_history_step (BoardsEditHistory *self, gboolean redo);

/* Makes the last `count` edits, which were automatic, count as unsaved work. */
void boards_edit_history_keep (BoardsEditHistory *self, guint count);

/* Of the edits that are done. */
guint boards_edit_history_count_automatic (BoardsEditHistory *self);

/* Drops the edits that could be redone. */
void boards_edit_history_forget_undone (BoardsEditHistory *self);

gboolean boards_edit_history_is_modified (BoardsEditHistory *self);

/* `saved` is a copy of the record as it was written, or NULL if it is in no file. */
void boards_edit_history_set_saved (BoardsEditHistory *self, const BoardsRecord *saved);

G_END_DECLS
