/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-canvas.h"

#include <math.h>

#include "boards-pixels.h"

/* Of a label's plate, in units of its font size */
#define PLATE_HEIGHT 1.05
#define PLATE_PADDING 0.1
#define PLATE_RADIUS 0.2f

GHashTable *
boards_canvas_create_recordings (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                (GDestroyNotify) cairo_surface_destroy);
}

static cairo_surface_t *
record (const BoardsCanvas *self, const char *art, BoardsArtStyle style, double size)
{
  g_autofree char *key = g_strdup_printf ("%s %d %g", art, style, size);
  cairo_surface_t *recording;
  cairo_t *recorder;

  if (self->recordings != NULL && g_hash_table_contains (self->recordings, key))
    return cairo_surface_reference (g_hash_table_lookup (self->recordings, key));

  recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA,
                                              &(cairo_rectangle_t){ 0, 0, size, size });
  recorder = cairo_create (recording);
  boards_art_draw_with_style (art, style, recorder, size);
  cairo_destroy (recorder);

  if (self->recordings != NULL)
    g_hash_table_insert (self->recordings, g_steal_pointer (&key),
                         cairo_surface_reference (recording));
  return recording;
}

/* Through a recording, because librsvg fails on translucent parts under a mirroring transform. */
static void
draw_as_vectors (const BoardsCanvas *self,
                 const char *art,
                 BoardsArtStyle style,
                 const BoardsImagePlacement *placement)
{
  cairo_surface_t *recording = record (self, art, style, placement->size);
  cairo_t *cr = self->cr;

  cairo_save (cr);
  cairo_translate (cr, placement->centre.x, placement->centre.y);
  cairo_scale (cr, placement->zoom_x, placement->zoom_y);
  cairo_set_source_surface (cr, recording, -placement->size / 2.0, -placement->size / 2.0);
  cairo_paint_with_alpha (cr, placement->opacity);
  cairo_restore (cr);

  cairo_surface_destroy (recording);
}

void
boards_canvas_draw_image (const BoardsCanvas *self,
                          const char *art,
                          BoardsArtStyle style,
                          const BoardsImagePlacement *placement)
{
  float size = placement->size;

  if (self->cr != NULL)
    {
      draw_as_vectors (self, art, style, placement);
      return;
    }

  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &placement->centre);
  gtk_snapshot_scale (self->snapshot, placement->zoom_x, placement->zoom_y);
  gtk_snapshot_push_opacity (self->snapshot, placement->opacity);
  gtk_snapshot_append_texture (
      self->snapshot, boards_art_get_texture (art, style, (int) round (size * self->scale)),
      &GRAPHENE_RECT_INIT (-size / 2, -size / 2, size, size));
  gtk_snapshot_pop (self->snapshot);
  gtk_snapshot_restore (self->snapshot);
}

void
boards_canvas_fill_rounded (const BoardsCanvas *self,
                            const graphene_rect_t *rect,
                            float radius,
                            const char *color)
{
  GskRoundedRect outline;
  GdkRGBA rgba;

  gdk_rgba_parse (&rgba, color);

  if (self->cr != NULL)
    {
      graphene_rect_t inner;

      graphene_rect_inset_r (rect, radius, radius, &inner);
      gdk_cairo_set_source_rgba (self->cr, &rgba);
      cairo_rectangle (self->cr, inner.origin.x, inner.origin.y, inner.size.width,
                       inner.size.height);
      cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
      cairo_set_line_width (self->cr, 2 * radius);
      cairo_fill_preserve (self->cr);
      cairo_stroke (self->cr);
      return;
    }

  gtk_snapshot_push_rounded_clip (self->snapshot,
                                  gsk_rounded_rect_init_from_rect (&outline, rect, radius));
  gtk_snapshot_append_color (self->snapshot, &rgba, rect);
  gtk_snapshot_pop (self->snapshot);
}

static PangoLayout *
create_text (const BoardsCanvas *self, const BoardsLabel *label)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoLayout *layout = pango_layout_new (self->pango);

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, roundf (MAX (label->font_size, 1)) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, label->text, -1);

  return layout;
}

graphene_size_t
boards_canvas_measure_label (const BoardsCanvas *self, const BoardsLabel *label)
{
  g_autoptr (PangoLayout) layout = create_text (self, label);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);

  return GRAPHENE_SIZE_INIT (
      boards_pixels_round (width + 2 * PLATE_PADDING * label->font_size, self->scale),
      boards_pixels_round (PLATE_HEIGHT * label->font_size, self->scale));
}

void
boards_canvas_draw_label (const BoardsCanvas *self,
                          const BoardsLabel *label,
                          const graphene_rect_t *plate)
{
  g_autoptr (PangoLayout) layout = create_text (self, label);
  graphene_point_t centre, corner;
  int width, height;
  GdkRGBA rgba;

  boards_canvas_fill_rounded (self, plate, PLATE_RADIUS * label->font_size, label->plate_color);

  gdk_rgba_parse (&rgba, label->color);
  graphene_rect_get_center (plate, &centre);
  pango_layout_get_pixel_size (layout, &width, &height);
  graphene_point_init (&corner, boards_pixels_round (centre.x - width / 2.0, self->scale),
                       boards_pixels_round (centre.y - height / 2.0, self->scale));

  if (self->cr != NULL)
    {
      gdk_cairo_set_source_rgba (self->cr, &rgba);
      cairo_move_to (self->cr, corner.x, corner.y);
      pango_cairo_show_layout (self->cr, layout);
      cairo_new_path (self->cr);
      return;
    }

  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &corner);
  gtk_snapshot_append_layout (self->snapshot, layout, &rgba);
  gtk_snapshot_restore (self->snapshot);
}

cairo_t *
boards_canvas_begin (const BoardsCanvas *self, const graphene_rect_t *bounds)
{
  return self->cr != NULL ? cairo_reference (self->cr)
                          : gtk_snapshot_append_cairo (self->snapshot, bounds);
}
