/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-art.h"

#include <librsvg/rsvg.h>

/* A board, a preview and a diagram may be in view at once, and a resize leaves many sizes behind.
 */
#define MAX_SIZES 3

typedef struct
{
  RsvgHandle *handle;
  GQueue textures; /* The most recently used first */
} Drawing;

static Drawing *
get_drawing (const char *name)
{
  static GHashTable *drawings;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *path = NULL;
  Drawing *drawing;

  if (drawings == NULL)
    drawings = g_hash_table_new (g_str_hash, g_str_equal);

  drawing = g_hash_table_lookup (drawings, name);
  if (drawing != NULL)
    return drawing;

  drawing = g_new0 (Drawing, 1);
  path = g_strdup_printf ("/org/example/Boards/art/%s.svg", name);
  bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  if (bytes != NULL)
    drawing->handle = rsvg_handle_new_from_data (g_bytes_get_data (bytes, NULL),
                                                 g_bytes_get_size (bytes), &error);
  if (drawing->handle == NULL)
    g_critical ("Cannot load %s: %s", path, error->message);

  g_hash_table_insert (drawings, g_strdup (name), drawing);
  return drawing;
}

void
boards_art_draw (const char *name, cairo_t *cr, double size)
{
  const RsvgRectangle viewport = { 0, 0, size, size };
  RsvgHandle *handle = get_drawing (name)->handle;
  g_autoptr (GError) error = NULL;

  if (handle != NULL && !rsvg_handle_render_document (handle, cr, &viewport, &error))
    g_critical ("Cannot draw %s: %s", name, error->message);
}

static GdkTexture *
render (const char *name, int pixels)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = NULL;

  boards_art_draw (name, cr, pixels);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * pixels,
                                      (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);
}

GdkTexture *
boards_art_get_texture (const char *name, int pixels)
{
  GQueue *textures = &get_drawing (name)->textures;

  pixels = MAX (pixels, 1);

  for (GList *link = textures->head; link != NULL; link = link->next)
    if (gdk_texture_get_width (link->data) == pixels)
      {
        g_queue_unlink (textures, link);
        g_queue_push_head_link (textures, link);
        return link->data;
      }

  if (textures->length == MAX_SIZES)
    g_object_unref (g_queue_pop_tail (textures));

  g_queue_push_head (textures, render (name, pixels));
  return g_queue_peek_head (textures);
}
