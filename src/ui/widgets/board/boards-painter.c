/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-painter.h"

#include <math.h>

#include "boards-arrow.h"
#include "boards-art.h"

#define JUMPED_OPACITY 0.45f

/* Below this many pixels a square, its number could not be read. */
#define MIN_LABELLED_SQUARE 18

static const struct
{
  const char *art;
  gboolean over_pieces;
} mark_styles[BOARDS_N_MARKS] = {
  [BOARDS_MARK_LAST_MOVE] = { "marks/last-move", FALSE },
  [BOARDS_MARK_DANGER] = { "marks/danger", FALSE },
  [BOARDS_MARK_SELECTED] = { "marks/selected", FALSE },
  [BOARDS_MARK_MUST_CAPTURE] = { "marks/must-capture", TRUE },
  [BOARDS_MARK_POINTED] = { "marks/pointed", FALSE },
  [BOARDS_MARK_TARGET] = { "marks/target", TRUE },
  [BOARDS_MARK_CAPTURE] = { "marks/capture", TRUE },
  [BOARDS_MARK_JUMPED] = { "marks/jumped", TRUE },
  [BOARDS_MARK_DONE] = { "marks/done", TRUE },
  [BOARDS_MARK_STAR] = { "marks/star", FALSE },
  [BOARDS_MARK_CROWN] = { "marks/crown", FALSE },
  [BOARDS_MARK_QUARRY] = { "marks/quarry", TRUE },
  [BOARDS_MARK_PROTECT] = { "marks/protect", TRUE },
  [BOARDS_MARK_EXIT] = { "marks/exit", FALSE },
};

static void
draw_on_square (const BoardsCanvas *canvas,
                const BoardsLayout *layout,
                const char *art,
                BoardsSquare square)
{
  const BoardsImagePlacement placement = { boards_layout_get_centre (layout, square),
                                           layout->square, 1, 1, 1 };

  boards_canvas_draw_image (canvas, art, layout->theme->art_style, &placement);
}

void
boards_paint_squares (const BoardsCanvas *canvas, const BoardsLayout *layout)
{
  BoardsSquareSet dark = boards_rules_get_info (layout->rules)->dark_squares;
  graphene_rect_t bounds = boards_layout_get_bounds (layout);

  boards_canvas_fill_rounded (canvas, &bounds, MIN (layout->frame * 1.2f, layout->square * 0.22f),
                              layout->theme->frame_color);

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      /* Mirroring some of the tiles hides that there are only two, but would break up hatching. */
      guint mirrors =
          layout->theme->monochrome ? 0 : (square * 7 + boards_square_row (square) * 3) / 2;
      const BoardsImagePlacement placement = { boards_layout_get_centre (layout, square),
                                               layout->square, mirrors & 1 ? -1 : 1,
                                               mirrors & 2 ? -1 : 1, 1 };

      boards_canvas_draw_image (canvas,
                                boards_square_set_has (dark, square) ? layout->theme->dark_tile
                                                                     : layout->theme->light_tile,
                                layout->theme->art_style, &placement);
    }
}

static void
paint_edge_label (const BoardsCanvas *canvas,
                  const BoardsLayout *layout,
                  const char *text,
                  graphene_point_t centre)
{
  const BoardsLabel label = { text, layout->font_size, layout->theme->frame_text_color,
                              layout->theme->frame_color };
  float size = layout->frame;

  boards_canvas_draw_label (
      canvas, &label, &GRAPHENE_RECT_INIT (centre.x - size / 2, centre.y - size / 2, size, size));
}

static void
paint_edge_labels (const BoardsCanvas *canvas, const BoardsLayout *layout)
{
  for (guint i = 0; i < BOARDS_SIZE; i++)
    {
      BoardsSquare square = boards_square_at (i, i);
      const char *name = boards_rules_get_square_name (layout->rules, square);
      const char letter[] = { name[0], '\0' };
      graphene_point_t below = boards_layout_get_centre (layout, square);
      graphene_point_t beside = below;

      below.y = layout->y + BOARDS_SIZE * layout->square + layout->frame / 2.0f;
      beside.x = layout->x - layout->frame / 2.0f;
      paint_edge_label (canvas, layout, letter, below);
      paint_edge_label (canvas, layout, name + 1, beside);
    }
}

static void
paint_square_labels (const BoardsCanvas *canvas, const BoardsLayout *layout)
{
  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      const BoardsLabel label = { boards_rules_get_square_name (layout->rules, square),
                                  layout->font_size, layout->theme->number_color,
                                  layout->theme->number_plate_color };
      graphene_rect_t plate = { boards_layout_get_centre (layout, square) };

      if (label.text == NULL)
        continue;

      plate.size = boards_canvas_measure_label (canvas, &label);
      graphene_rect_offset (&plate, -layout->square / 2, -layout->square / 2);
      boards_canvas_draw_label (canvas, &label, &plate);
    }
}

void
boards_paint_labels (const BoardsCanvas *canvas, const BoardsLayout *layout)
{
  if (!layout->coordinates)
    return;

  if (boards_rules_get_info (layout->rules)->labels == BOARDS_LABELS_EDGES)
    paint_edge_labels (canvas, layout);
  else if (layout->square >= MIN_LABELLED_SQUARE)
    paint_square_labels (canvas, layout);
}

static char *
name_piece_art (const BoardsLayout *layout, BoardsPiece piece)
{
  g_autofree char *art = boards_art_name_piece (layout->rules, piece);

  return g_strconcat (layout->theme->monochrome ? "paper/" : "", art, NULL);
}

void
boards_paint_piece (const BoardsCanvas *canvas,
                    const BoardsLayout *layout,
                    BoardsPiece piece,
                    graphene_point_t centre,
                    float zoom,
                    float opacity)
{
  const BoardsImagePlacement placement = { centre, layout->square, zoom, zoom, opacity };
  g_autofree char *art = NULL;

  if (piece == BOARDS_NO_PIECE)
    return;

  art = name_piece_art (layout, piece);
  boards_canvas_draw_image (canvas, art, layout->theme->art_style, &placement);
}

static void
paint_marks (const BoardsCanvas *canvas,
             const BoardsLayout *layout,
             const BoardsMarks *marks,
             gboolean over_pieces)
{
  for (BoardsMark mark = 0; mark < BOARDS_N_MARKS; mark++)
    for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
      if (mark_styles[mark].over_pieces == over_pieces &&
          boards_square_set_has (marks->squares[mark], square))
        draw_on_square (canvas, layout, mark_styles[mark].art, square);
}

/* An arrow passes under the pieces that it jumps, and shows on top only if it ends on one. */
static void
paint_arrows (const BoardsCanvas *canvas,
              const BoardsLayout *layout,
              const BoardsPosition *position,
              const BoardsMarks *marks,
              gboolean over_pieces)
{
  for (const BoardsArrow *arrow = marks->arrows; arrow < marks->arrows + marks->n_arrows; arrow++)
    if ((position->squares[boards_path_last (&arrow->path)] != BOARDS_NO_PIECE) == over_pieces)
      boards_paint_arrow (canvas, layout, arrow);
}

void
boards_paint_position (const BoardsCanvas *canvas,
                       const BoardsLayout *layout,
                       const BoardsPosition *position,
                       const BoardsMarks *marks)
{
  paint_marks (canvas, layout, marks, FALSE);
  paint_arrows (canvas, layout, position, marks, FALSE);

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      gboolean jumped = boards_square_set_has (marks->squares[BOARDS_MARK_JUMPED], square);

      boards_paint_piece (canvas, layout, position->squares[square],
                          boards_layout_get_centre (layout, square), 1,
                          jumped ? JUMPED_OPACITY : 1);
    }

  paint_marks (canvas, layout, marks, TRUE);
  paint_arrows (canvas, layout, position, marks, TRUE);
}

void
boards_paint_cursor (const BoardsCanvas *canvas, const BoardsLayout *layout, BoardsSquare square)
{
  draw_on_square (canvas, layout, "marks/cursor", square);
}

void
boards_prepare_painting (const BoardsLayout *layout, const BoardsPosition *position, double scale)
{
  const BoardsTheme *theme = layout->theme;
  int pixels = (int) round (layout->square * scale);

  boards_art_prepare (theme->dark_tile, theme->art_style, pixels);
  boards_art_prepare (theme->light_tile, theme->art_style, pixels);
  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (position->squares[square] != BOARDS_NO_PIECE)
      {
        g_autofree char *art = name_piece_art (layout, position->squares[square]);

        boards_art_prepare (art, theme->art_style, pixels);
      }
}
