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

typedef struct
{
  const char *name; /* Interned */
  BoardsArtStyle style;
  int pixels;
} Request;

/* Of every Drawing, since a worker thread renders ahead. */
static GRecMutex lock;
static GThreadPool *worker;

static const char *const style_sheets[BOARDS_N_ART_STYLES] = {
  [BOARDS_ART_DARK] = "styles/dark",
  [BOARDS_ART_CONTRAST] = "styles/contrast",
};

static GBytes *
read_resource (const char *name, const char *extension, GError **error)
{
  g_autofree char *path = g_strdup_printf ("/org/example/Boards/art/%s.%s", name, extension);

  return g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
}

static gboolean
load (Drawing *drawing, const char *name, BoardsArtStyle style, GError **error)
{
  g_autoptr (GBytes) svg = read_resource (name, "svg", error);
  g_autoptr (GBytes) css = NULL;

  if (svg != NULL)
    drawing->handle =
        rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), error);
  if (drawing->handle == NULL || style == BOARDS_ART_PLAIN)
    return drawing->handle != NULL;

  css = read_resource (style_sheets[style], "css", error);
  return css != NULL && rsvg_handle_set_stylesheet (drawing->handle, g_bytes_get_data (css, NULL),
                                                    g_bytes_get_size (css), error);
}

static Drawing *
get_drawing (const char *name, BoardsArtStyle style)
{
  static GHashTable *drawings[BOARDS_N_ART_STYLES];
  g_autoptr (GError) error = NULL;
  Drawing *drawing;

  if (drawings[style] == NULL)
    drawings[style] = g_hash_table_new (g_str_hash, g_str_equal);

  drawing = g_hash_table_lookup (drawings[style], name);
  if (drawing != NULL)
    return drawing;

  drawing = g_new0 (Drawing, 1);
  if (!load (drawing, name, style, &error))
    g_critical ("Cannot load %s: %s", name, error->message);

  g_hash_table_insert (drawings[style], g_strdup (name), drawing);
  return drawing;
}

void
boards_art_draw_with_style (const char *name, BoardsArtStyle style, cairo_t *cr, double size)
{
  const RsvgRectangle viewport = { 0, 0, size, size };
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle;

  g_return_if_fail (name != NULL && style < BOARDS_N_ART_STYLES);

  g_rec_mutex_lock (&lock);
  handle = get_drawing (name, style)->handle;
  if (handle != NULL && !rsvg_handle_render_document (handle, cr, &viewport, &error))
    g_critical ("Cannot draw %s: %s", name, error->message);
  g_rec_mutex_unlock (&lock);
}

static GdkTexture *
render (const char *name, BoardsArtStyle style, int pixels)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = NULL;

  boards_art_draw_with_style (name, style, cr, pixels);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * pixels,
                                      (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);
}

GdkTexture *
boards_art_get_texture (const char *name, BoardsArtStyle style, int pixels)
{
  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&lock);
  GQueue *textures;

  g_return_val_if_fail (name != NULL && style < BOARDS_N_ART_STYLES, NULL);

  textures = &get_drawing (name, style)->textures;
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

  g_queue_push_head (textures, render (name, style, pixels));
  return g_queue_peek_head (textures);
}

/* Only while there is room, so that no texture is dropped while the main thread uses it. */
static void
render_ahead (gpointer data, gpointer user_data)
{
  g_autofree Request *request = data;

  g_rec_mutex_lock (&lock);
  if (get_drawing (request->name, request->style)->textures.length < MAX_SIZES)
    boards_art_get_texture (request->name, request->style, request->pixels);
  g_rec_mutex_unlock (&lock);
}

void
boards_art_prepare (const char *name, BoardsArtStyle style, int pixels)
{
  Request request = { g_intern_string (name), style, pixels };

  g_return_if_fail (name != NULL && style < BOARDS_N_ART_STYLES);

  if (worker == NULL)
    worker = g_thread_pool_new (render_ahead, NULL, 1, FALSE, NULL);
  g_thread_pool_push (worker, g_memdup2 (&request, sizeof request), NULL);
}

void
boards_art_flush (void)
{
  if (worker != NULL)
    g_thread_pool_free (g_steal_pointer (&worker), FALSE, TRUE);
}
