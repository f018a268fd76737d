/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-score-bar.h"

#include <math.h>

#define STRIPE_SPACING 5
#define TEXT_MARGIN 2

/* They stand for the colours of the pieces, so they are the same in a dark style. */
#define LIGHT_COLOR "#fbf6ea"
#define DRAW_COLOR "#d5d2d8"
#define STRIPE_COLOR "#96919c"
#define DARK_COLOR "#38333f"

struct _BoardsScoreBar
{
  GtkWidget parent_instance;

  BoardsScore score;
};

typedef struct
{
  guint count;
  const char *color;
  const char *text_color;
  gboolean striped;
} Part;

G_DEFINE_FINAL_TYPE (BoardsScoreBar, boards_score_bar, GTK_TYPE_WIDGET)

static void
set_color (cairo_t *cr, const char *color)
{
  GdkRGBA rgba;

  gdk_rgba_parse (&rgba, color);
  gdk_cairo_set_source_rgba (cr, &rgba);
}

static void
draw_stripes (cairo_t *cr, int width, int height)
{
  for (int x = -height; x < width; x += STRIPE_SPACING)
    {
      cairo_move_to (cr, x, height);
      cairo_line_to (cr, x + height, 0);
    }

  set_color (cr, STRIPE_COLOR);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

/* It has a plain ground, which covers any stripes. */
static void
draw_count (GtkWidget *widget, cairo_t *cr, const Part *part, int width, int height)
{
  g_autofree char *text = g_strdup_printf ("%u", part->count);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int text_width;
  int text_height;
  double x;

  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  x = floor ((width - text_width) / 2.0);
  if (x < TEXT_MARGIN)
    return;

  set_color (cr, part->color);
  cairo_rectangle (cr, x - TEXT_MARGIN, 0, text_width + 2 * TEXT_MARGIN, height);
  cairo_fill (cr);

  set_color (cr, part->text_color);
  cairo_move_to (cr, x, floor ((height - text_height) / 2.0));
  pango_cairo_show_layout (cr, layout);
}

static void
draw_part (GtkWidget *widget, cairo_t *cr, const Part *part, int start, int end)
{
  int height = gtk_widget_get_height (widget);

  cairo_save (cr);
  cairo_translate (cr, start, 0);
  cairo_rectangle (cr, 0, 0, end - start, height);
  cairo_clip (cr);

  set_color (cr, part->color);
  cairo_paint (cr);
  if (part->striped)
    draw_stripes (cr, end - start, height);
  draw_count (widget, cr, part, end - start, height);
  cairo_restore (cr);
}

static void
boards_score_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const BoardsScore *score = &BOARDS_SCORE_BAR (widget)->score;
  const Part parts[] = {
    { score->n_white_wins, LIGHT_COLOR, DARK_COLOR },
    { score->n_draws, DRAW_COLOR, DARK_COLOR, .striped = TRUE },
    { score->n_black_wins, DARK_COLOR, LIGHT_COLOR },
  };
  int width = gtk_widget_get_width (widget);
  double scale = (double) width / MAX (score->n_games, 1);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, width, gtk_widget_get_height (widget)));
  guint counted = 0;

  for (guint i = 0; i < G_N_ELEMENTS (parts); counted += parts[i++].count)
    draw_part (widget, cr, &parts[i], (int) round (counted * scale),
               (int) round ((counted + parts[i].count) * scale));

  cairo_destroy (cr);
}

static void
boards_score_bar_class_init (BoardsScoreBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = boards_score_bar_snapshot;
  gtk_widget_class_set_css_name (widget_class, "scorebar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
boards_score_bar_init (BoardsScoreBar *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
boards_score_bar_set_score (BoardsScoreBar *self, const BoardsScore *score)
{
  g_return_if_fail (BOARDS_IS_SCORE_BAR (self) && score != NULL);

  self->score = *score;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
