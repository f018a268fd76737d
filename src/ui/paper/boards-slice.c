/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-slice.h"

/* In points */
#define MAX_DIAGRAM 172
#define RULE_WIDTH 0.8
#define FIELD_GAP 6
#define COLUMN_CHAR_WIDTH 11

#define LEADING 1.32

typedef struct
{
  const char *font;
  double space_before;
  double indent;
  PangoAlignment alignment;
  gboolean is_whole; /* Never split between columns */
  gboolean keeps_with_next;
} Style;

#define CENTRED .alignment = PANGO_ALIGN_CENTER

static const Style styles[BOARDS_N_BLOCK_KINDS] = {
  [BOARDS_BLOCK_BANNER] = { "Serif Bold 18", 0, CENTRED },
  [BOARDS_BLOCK_TITLE] = { "Serif Bold 13", 0, CENTRED },
  [BOARDS_BLOCK_SUBTITLE] = { "Serif 10", 2, CENTRED },
  [BOARDS_BLOCK_HEADING] = { "Serif Bold 9.5", 9, .is_whole = TRUE, .keeps_with_next = TRUE },
  [BOARDS_BLOCK_MOVES] = { "Serif Bold 9.5", 4 },
  [BOARDS_BLOCK_TEXT] = { "Serif 9.5", 3 },
  [BOARDS_BLOCK_VARIATION] = { "Serif 9", 3, .indent = 12 },
  [BOARDS_BLOCK_CAPTION] = { "Serif Italic 8.5", 0, CENTRED, .is_whole = TRUE },
  [BOARDS_BLOCK_FIELD] = { "Serif 11", 14 },
  [BOARDS_BLOCK_COLUMN_HEADINGS] = { "Serif Bold 10", 8, .keeps_with_next = TRUE },
  [BOARDS_BLOCK_ROW] = { "Serif 12", 3, .is_whole = TRUE },
  [BOARDS_BLOCK_DIAGRAM] = { NULL, 4 },
  [BOARDS_BLOCK_RULE] = { NULL, 5 },
};

static void
slice_clear (gpointer slice)
{
  g_clear_object (&((BoardsSlice *) slice)->layout);
}

GArray *
boards_slices_new (void)
{
  GArray *slices = g_array_new (FALSE, FALSE, sizeof (BoardsSlice));

  g_array_set_clear_func (slices, slice_clear);
  return slices;
}

void
boards_slices_place (GArray *slices, const BoardsSlice *slice, double x, double y)
{
  BoardsSlice copy = *slice;

  copy.x += x;
  copy.y += y;
  if (copy.layout != NULL)
    g_object_ref (copy.layout);
  g_array_append_val (slices, copy);
}

static void
set_columns (PangoLayout *layout, const char *columns, double width)
{
  PangoTabArray *tabs = pango_tab_array_new (0, FALSE);

  for (int i = 1; columns[i] != '\0'; i++)
    pango_tab_array_set_tab (
        tabs, i - 1, PANGO_TAB_LEFT,
        pango_units_from_double (boards_columns_get_start (columns, i, width, COLUMN_CHAR_WIDTH)));

  pango_layout_set_tabs (layout, tabs);
  /* A name in a right-to-left script must not turn its row round. */
  pango_layout_set_auto_dir (layout, FALSE);
  pango_tab_array_free (tabs);
}

static PangoLayout *
create_layout (PangoContext *pango, const BoardsBlock *block, double width)
{
  const Style *style = &styles[block->kind];
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (style->font);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoLayout *layout = pango_layout_new (pango);

  for (guint i = 0; i < block->emphasis->len; i++)
    {
      PangoAttribute *italic = pango_attr_style_new (PANGO_STYLE_ITALIC);

      italic->start_index = g_array_index (block->emphasis, BoardsTextRange, i).start;
      italic->end_index = g_array_index (block->emphasis, BoardsTextRange, i).end;
      pango_attr_list_change (attributes, italic);
    }

  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, block->text->str, -1);
  pango_layout_set_width (layout, pango_units_from_double (width - style->indent));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, style->alignment);
  if (block->columns != NULL)
    set_columns (layout, block->columns, width);
  return layout;
}

static void
limit_lines (PangoLayout *layout, double n_lines)
{
  if (pango_layout_get_line_count (layout) <= n_lines)
    return;

  pango_layout_set_height (layout, -(int) n_lines);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
}

static void
add_text (GArray *slices,
          PangoContext *pango,
          const BoardsBlock *block,
          double width,
          double max_height)
{
  const Style *style = &styles[block->kind];
  g_autoptr (PangoLayout) layout = create_layout (pango, block, width);
  double size = pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (layout)));
  double max_lines = (max_height - style->space_before) / (size * LEADING);
  g_autoptr (PangoLayoutIter) iter = NULL;
  int n_lines;

  if (max_lines < 1)
    return;

  limit_lines (layout, max_lines);
  n_lines = pango_layout_get_line_count (layout);
  iter = pango_layout_get_iter (layout);
  for (int i = 0; i < n_lines; i++, pango_layout_iter_next_line (iter))
    {
      BoardsSlice slice = {
        block,     .width = width,   .height = size * LEADING, .layout = layout,
        .line = i, .baseline = size,
      };
      PangoRectangle extents;

      slice.space_before = i == 0 ? style->space_before : 0;
      /* Neither the first nor the last line of a paragraph stands alone in a column. */
      slice.keeps_with_next =
          i + 1 == n_lines ? style->keeps_with_next : style->is_whole || i == 0 || i + 2 == n_lines;
      pango_layout_iter_get_line_extents (iter, NULL, &extents);
      boards_slices_place (slices, &slice, style->indent + pango_units_to_double (extents.x), 0);
    }
}

void
boards_slices_add_block (GArray *slices,
                         PangoContext *pango,
                         const BoardsBlock *block,
                         double width,
                         double max_height)
{
  BoardsSlice slice = { block, .space_before = styles[block->kind].space_before };

  if (block->kind == BOARDS_BLOCK_CAPTION && slices->len > 0)
    g_array_index (slices, BoardsSlice, slices->len - 1).keeps_with_next = TRUE;

  if (block->kind == BOARDS_BLOCK_DIAGRAM)
    {
      slice.width = slice.height = MIN (MIN (width, max_height), MAX_DIAGRAM);
      boards_slices_place (slices, &slice, (width - slice.width) / 2, 0);
    }
  else if (block->kind == BOARDS_BLOCK_RULE)
    {
      slice.width = width;
      slice.height = RULE_WIDTH;
      boards_slices_place (slices, &slice, 0, 0);
    }
  else if (block->text->len > 0)
    add_text (slices, pango, block, width, max_height);
}

static void
draw_rule (cairo_t *cr, double from, double to, double bottom)
{
  cairo_rectangle (cr, from, bottom - RULE_WIDTH, to - from, RULE_WIDTH);
  cairo_fill (cr);
}

static void
draw_text (const BoardsSlice *self, cairo_t *cr)
{
  PangoLayoutLine *line = pango_layout_get_line_readonly (self->layout, self->line);
  PangoRectangle extents;

  cairo_move_to (cr, 0, self->baseline);
  pango_cairo_show_layout_line (cr, line);
  cairo_new_path (cr);

  pango_layout_line_get_extents (line, NULL, &extents);
  if (self->block->kind == BOARDS_BLOCK_FIELD)
    draw_rule (cr, pango_units_to_double (extents.width) + FIELD_GAP, self->width, self->height);
}

void
boards_slice_draw (const BoardsSlice *self, cairo_t *cr, BoardsDiagramPainter *painter)
{
  cairo_save (cr);
  cairo_translate (cr, self->x, self->y);
  cairo_set_source_rgb (cr, 0, 0, 0);

  if (self->layout != NULL)
    draw_text (self, cr);
  else if (self->block != NULL && self->block->diagram != NULL)
    boards_diagram_painter_paint (painter, cr, self->block->diagram, self->width);
  else
    draw_rule (cr, 0, self->width, self->height);

  cairo_restore (cr);
}
