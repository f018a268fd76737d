/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-pagination.h"

/* In points */
#define MARGIN 42
#define FOOT_HEIGHT 22
#define NUMBER_WIDTH 40
#define SECTION_GAP 24
#define HEADER_GAP 9
#define COLUMN_GAP 20
#define CELL_GAP 12
#define LINE_SPACING 21 /* Of the lines to write on */
#define MIN_BODY 100    /* A section that has to be split does not begin in less room than this. */
#define BALANCE_STEP 1

/* Of a cell's height */
#define MAX_DIAGRAM_SHARE 0.62
#define MAX_TEXT_SHARE 0.9

#define UNLIMITED 1e6

struct _BoardsPagination
{
  BoardsPaper *paper;
  PangoContext *pango;
  BoardsDiagramPainter *painter;
  double width; /* Inside the margins */
  double bottom;

  GPtrArray *pages; /* Of arrays of BoardsSlice */
  guint n_sections; /* That are laid out */
  double y;         /* Where the last page goes on */
};

/* Slices that flow through columns */
typedef struct
{
  GArray *slices;
  guint n_columns;
  guint next; /* The first that has no place yet */
} Flow;

static void
begin_page (BoardsPagination *self)
{
  g_ptr_array_add (self->pages, boards_slices_new ());
  self->y = MARGIN;
}

static GArray *
get_last_page (BoardsPagination *self)
{
  return self->pages->pdata[self->pages->len - 1];
}

BoardsPagination *
boards_pagination_new (BoardsPaper *paper, double width, double height)
{
  BoardsPagination *self = g_new0 (BoardsPagination, 1);

  self->paper = boards_paper_ref (paper);
  self->pango = boards_paper_create_pango_context ("Serif 8.5");
  self->painter = boards_diagram_painter_new ();
  /* On a label or an envelope the text runs over the edge. */
  self->width = MAX (width - 2 * MARGIN, 2 * MIN_BODY);
  self->bottom = MAX (height - MARGIN - FOOT_HEIGHT, MARGIN + 3 * MIN_BODY);
  self->pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  begin_page (self);
  return self;
}

void
boards_pagination_free (BoardsPagination *self)
{
  g_ptr_array_unref (self->pages);
  boards_diagram_painter_free (self->painter);
  g_object_unref (self->pango);
  boards_paper_unref (self->paper);
  g_free (self);
}

static GArray *
slice_blocks (BoardsPagination *self, const GPtrArray *blocks, double width)
{
  GArray *slices = boards_slices_new ();

  for (guint i = 0; i < blocks->len; i++)
    boards_slices_add_block (slices, self->pango, blocks->pdata[i], width, UNLIMITED);
  return slices;
}

/* Returns the height of the slices from `from` up to `to`. With a `page`, it puts them there. */
static double
stack (const GArray *slices, guint from, guint to, GArray *page, double x, double y)
{
  double height = 0;

  for (guint i = from; i < to; i++)
    {
      const BoardsSlice *slice = &g_array_index (slices, BoardsSlice, i);

      height += i > from ? slice->space_before : 0;
      if (page != NULL)
        boards_slices_place (page, slice, x, y + height);
      height += slice->height;
    }
  return height;
}

static double
measure (const GArray *slices)
{
  return stack (slices, 0, slices->len, NULL, 0, 0);
}

/* The last place at which a column of `height` may end, which is `from` if there is none. */
static guint
find_break (const GArray *slices, guint from, double height)
{
  guint end = from;

  for (guint i = from; i < slices->len; i++)
    {
      const BoardsSlice *slice = &g_array_index (slices, BoardsSlice, i);

      height -= slice->height + (i > from ? slice->space_before : 0);
      if (height < 0)
        break;
      if (!slice->keeps_with_next || i + 1 == slices->len)
        end = i + 1;
    }
  return end;
}

static gboolean
ends_within (const Flow *flow, double height)
{
  guint next = flow->next;

  for (guint i = 0; i < flow->n_columns; i++)
    next = find_break (flow->slices, next, height);
  return next == flow->slices->len;
}

/* The least height in which the rest fits, so that the last columns are about equal. */
static double
balance (const Flow *flow, double height)
{
  double too_low = 0;

  while (height - too_low > BALANCE_STEP)
    {
      double middle = (height + too_low) / 2;

      if (ends_within (flow, middle))
        height = middle;
      else
        too_low = middle;
    }
  return height;
}

static double
get_column_width (BoardsPagination *self, guint n_columns, double gap)
{
  return (self->width - (n_columns - 1) * gap) / n_columns;
}

static void
fill_columns (BoardsPagination *self, Flow *flow)
{
  double step = get_column_width (self, flow->n_columns, COLUMN_GAP) + COLUMN_GAP;
  double height = self->bottom - self->y;
  double used = 0;

  if (ends_within (flow, height))
    height = balance (flow, height);

  for (guint i = 0; i < flow->n_columns && flow->next < flow->slices->len; i++)
    {
      /* What is to stay together is split after all if no column can hold it. */
      guint end = MAX (find_break (flow->slices, flow->next, height), flow->next + 1);
      double column =
          stack (flow->slices, flow->next, end, get_last_page (self), MARGIN + i * step, self->y);

      used = MAX (used, column);
      flow->next = end;
    }
  self->y += used;
}

static gboolean
can_begin (const Flow *flow, double height)
{
  return height >= 0 && (ends_within (flow, height) ||
                         (height >= MIN_BODY && find_break (flow->slices, 0, height) > 0));
}

/* Returns the index of the block after the cell's last. */
static guint
fill_cell (BoardsPagination *self, const GPtrArray *blocks, guint next, cairo_rectangle_t cell)
{
  g_autoptr (GArray) slices = boards_slices_new ();
  double used;

  while (next < blocks->len)
    {
      const BoardsBlock *block = blocks->pdata[next++];

      if (block->kind == BOARDS_BLOCK_LINES)
        break;
      boards_slices_add_block (slices, self->pango, block, cell.width,
                               block->diagram != NULL
                                   ? MAX_DIAGRAM_SHARE * cell.height
                                   : MAX_TEXT_SHARE * cell.height - measure (slices));
    }
  used = stack (slices, 0, slices->len, get_last_page (self), cell.x, cell.y);

  /* Counted from the bottom, so that the lines of neighbouring cells are level. */
  for (int i = (int) ((cell.height - used) / LINE_SPACING); i > 0; i--)
    boards_slices_place (get_last_page (self),
                         &(BoardsSlice){ .width = cell.width, .height = LINE_SPACING }, cell.x,
                         cell.y + cell.height - i * LINE_SPACING);
  return next;
}

static void
fill_grid (BoardsPagination *self, const BoardsSection *section)
{
  double width = get_column_width (self, section->n_columns, CELL_GAP);
  double height = (self->bottom - self->y - (section->n_rows - 1) * COLUMN_GAP) / section->n_rows;
  guint next = 0;

  for (guint row = 0; row < section->n_rows; row++)
    for (guint column = 0; column < section->n_columns && next < section->body->len; column++)
      next =
          fill_cell (self, section->body, next,
                     (cairo_rectangle_t){ MARGIN + column * (width + CELL_GAP),
                                          self->y + row * (height + COLUMN_GAP), width, height });
  self->y = self->bottom;
}

static void
put_header (BoardsPagination *self, const GArray *header)
{
  self->y += stack (header, 0, header->len, get_last_page (self), MARGIN, self->y);
}

static void
add_grid (BoardsPagination *self, const BoardsSection *section, const GArray *header)
{
  if (get_last_page (self)->len > 0)
    begin_page (self);
  put_header (self, header);
  self->y += COLUMN_GAP;
  fill_grid (self, section);
}

/* A table that goes on from the page before has its headings again, with the rule under them. */
static void
repeat_headings (BoardsPagination *self, const Flow *flow)
{
  const BoardsSlice *slices = &g_array_index (flow->slices, BoardsSlice, 0);
  guint end = 0;

  if (slices[0].block->kind != BOARDS_BLOCK_COLUMN_HEADINGS ||
      slices[flow->next].block->kind != BOARDS_BLOCK_ROW)
    return;

  while (slices[end].block->kind != BOARDS_BLOCK_ROW)
    end++;
  self->y += stack (flow->slices, 0, end, get_last_page (self), MARGIN, self->y) +
             slices[flow->next].space_before;
}

static void
add_flow (BoardsPagination *self, const BoardsSection *section, const GArray *header)
{
  g_autoptr (GArray) body =
      slice_blocks (self, section->body, get_column_width (self, section->n_columns, COLUMN_GAP));
  Flow flow = { body, section->n_columns };

  if (get_last_page (self)->len > 0)
    {
      self->y += SECTION_GAP;
      if (section->starts_page ||
          !can_begin (&flow, self->bottom - self->y - measure (header) - HEADER_GAP))
        begin_page (self);
    }

  put_header (self, header);
  while (flow.next < body->len)
    {
      if (flow.next > 0)
        {
          begin_page (self);
          repeat_headings (self, &flow);
        }
      else
        {
          self->y += HEADER_GAP;
        }
      fill_columns (self, &flow);
    }
}

gboolean
boards_pagination_add_section (BoardsPagination *self)
{
  g_autoptr (GArray) header = NULL;
  const BoardsSection *section;

  if (self->n_sections == self->paper->sections->len)
    return FALSE;

  section = self->paper->sections->pdata[self->n_sections++];
  header = slice_blocks (self, section->header, self->width);
  if (section->n_rows > 0)
    add_grid (self, section, header);
  else
    add_flow (self, section, header);
  return TRUE;
}

guint
boards_pagination_get_n_pages (BoardsPagination *self)
{
  return self->pages->len;
}

const GArray *
boards_pagination_get_slices (BoardsPagination *self, guint page)
{
  g_return_val_if_fail (page < self->pages->len, NULL);

  return self->pages->pdata[page];
}

static void
draw_in_foot (BoardsPagination *self,
              cairo_t *cr,
              const char *text,
              double width,
              PangoAlignment alignment)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (self->pango);

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, alignment);
  cairo_move_to (cr, MARGIN, self->bottom + FOOT_HEIGHT * 2 / 3.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
boards_pagination_draw (BoardsPagination *self, cairo_t *cr, guint page)
{
  const GArray *slices = boards_pagination_get_slices (self, page);
  g_autofree char *number = g_strdup_printf ("%u", page + 1);

  for (guint i = 0; i < slices->len; i++)
    boards_slice_draw (&g_array_index (slices, BoardsSlice, i), cr, self->painter);

  cairo_set_source_rgb (cr, 0, 0, 0);
  draw_in_foot (self, cr, self->paper->title, self->width - NUMBER_WIDTH, PANGO_ALIGN_LEFT);
  draw_in_foot (self, cr, number, self->width, PANGO_ALIGN_RIGHT);
}
