/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-print-source.h"

G_BEGIN_DECLS

/* The values of the properties "kind", "notes", "answers" and "paper-size" */

enum
{
  BOARDS_PRINT_GAMES,
  BOARDS_PRINT_WORKSHEET,
};

enum
{
  BOARDS_PRINT_INCLUDED,
  BOARDS_PRINT_LEFT_OUT,
};

typedef enum
{
  BOARDS_PAPER_A4,
  BOARDS_PAPER_LETTER,
} BoardsPaperSize;

#define BOARDS_TYPE_PRINT_MODEL (boards_print_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPrintModel, boards_print_model, BOARDS, PRINT_MODEL, GObject)

/* What to print and how. One lasts as long as the window, so that it remembers its options and can
 * gather the positions of a worksheet from several pages.
 *
 * Options: "kind", "diagrams" (a BoardsDiagramChoice), "notes", "answers", "paper-size", "title"
 * and "caption", which replaces the task of the source's exercises.
 * Read-only: "has-games", "is-games", "is-worksheet", "has-kept", "default-title" and "summary".
 *
 *   void "changed"  ()  The paper would be another.
 *   void "print"    ()
 *   void "save-pdf" ()
 *   void "kept"     (const char *message) */

BoardsPrintModel *boards_print_model_new (void);

/* Takes the source, and chooses the kind that suits it. */
void boards_print_model_set_source (BoardsPrintModel *self, BoardsPrintSource *source);

BoardsPaperSize boards_print_model_get_paper_size (BoardsPrintModel *self);

/* The caller unrefs it. */
BoardsPaper *boards_print_model_make_paper (BoardsPrintModel *self);

/* Each emits its signal. */
void boards_print_model_print (BoardsPrintModel *self);
void boards_print_model_save_pdf (BoardsPrintModel *self);

/* Keeps the worksheet's exercises, so that those of the next source follow them. */
void boards_print_model_keep (BoardsPrintModel *self);
void boards_print_model_drop_kept (BoardsPrintModel *self);

G_END_DECLS
