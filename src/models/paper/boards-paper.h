/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-marks.h"
#include "boards-rules.h"
#include "boards-text-table.h"

G_BEGIN_DECLS

/* What is to be printed, with no fonts, sizes or pages: sections that hold blocks. */

typedef enum
{
  BOARDS_BLOCK_BANNER, /* The title of a whole paper */
  BOARDS_BLOCK_TITLE,
  BOARDS_BLOCK_SUBTITLE,
  BOARDS_BLOCK_HEADING,
  BOARDS_BLOCK_MOVES,
  BOARDS_BLOCK_TEXT,
  BOARDS_BLOCK_VARIATION,
  BOARDS_BLOCK_CAPTION, /* Stays with the diagram before it */
  BOARDS_BLOCK_FIELD,   /* A label, and a line to fill in */
  BOARDS_BLOCK_COLUMN_HEADINGS,
  BOARDS_BLOCK_ROW, /* Of a table, with tabs between its cells */
  BOARDS_BLOCK_DIAGRAM,
  BOARDS_BLOCK_RULE,
  BOARDS_BLOCK_LINES, /* Ends a cell of a grid, and fills the rest of it with lines to write on */
  BOARDS_N_BLOCK_KINDS
} BoardsBlockKind;

typedef struct
{
  BoardsRules *rules;
  BoardsPosition position;
  BoardsMarks marks;
  gboolean flipped;
} BoardsPaperDiagram;

/* In bytes */
typedef struct
{
  guint start;
  guint end;
} BoardsTextRange;

typedef struct
{
  BoardsBlockKind kind;
  GString *text;               /* One paragraph of plain text, which may be empty */
  GArray *emphasis;            /* Of BoardsTextRange */
  BoardsPaperDiagram *diagram; /* For BOARDS_BLOCK_DIAGRAM */
  const char *columns;         /* For a row and for headings, as in BoardsTextTable */
} BoardsBlock;

typedef struct
{
  GPtrArray *header; /* Of BoardsBlock, as wide as the page */
  GPtrArray *body;   /* Of BoardsBlock, in columns */
  guint n_columns;
  guint n_rows;         /* With any, the body is a grid that fills the page. With 0, it flows. */
  gboolean starts_page; /* Otherwise it follows the section before it, if there is room */
} BoardsSection;

typedef struct
{
  char *title;         /* For the foot of each page, and the name of the print job */
  GPtrArray *sections; /* Of BoardsSection */
} BoardsPaper;

/* It is counted, so that all who print it can share it. */
BoardsPaper *boards_paper_new (const char *title);
BoardsPaper *boards_paper_ref (BoardsPaper *self);
void boards_paper_unref (BoardsPaper *self);

/* The paper owns the section. */
BoardsSection *boards_paper_add_section (BoardsPaper *self, guint n_columns);

/* The title as a name that is safe on any file system, with no extension. The caller frees it. */
char *boards_paper_suggest_name (const BoardsPaper *self);

/* These add to the header or the body of a section. */

/* Begins a block without text. */
void boards_blocks_begin (GPtrArray *blocks, BoardsBlockKind kind);

/* Adds any text to the last block, after a space. A new line, or a paragraph too long to lay out
 * quickly, goes on in another block of the same kind. NULL adds nothing. */
void boards_blocks_append (GPtrArray *blocks, const char *text, gboolean emphasized);

/* Does both, unless `text` is NULL. */
void boards_blocks_add (GPtrArray *blocks, BoardsBlockKind kind, const char *text);

void boards_blocks_add_diagram (GPtrArray *blocks, const BoardsPaperDiagram *diagram);

/* Its headings, rows and notes, without its title. */
void boards_blocks_add_table (GPtrArray *blocks, const BoardsTextTable *table);

/* NULL if there is none. */
BoardsBlock *boards_blocks_get_last (GPtrArray *blocks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsPaper, boards_paper_unref)

G_END_DECLS
