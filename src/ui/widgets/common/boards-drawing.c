/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-drawing.h"

#include <adwaita.h>
#include <math.h>

#include "boards-compat.h"
#include "boards-pixels.h"

struct _BoardsDrawing
{
  GtkWidget parent_instance;

  char *art;
  int size;
  gboolean style_forced;
  BoardsArtStyle style;
};

enum
{
  PROP_ART = 1,
  PROP_SIZE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsDrawing, boards_drawing, GTK_TYPE_WIDGET)

static void
boards_drawing_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  *minimum = *natural = BOARDS_DRAWING (widget)->size;
}

static BoardsArtStyle
get_style (BoardsDrawing *self)
{
  if (self->style_forced)
    return self->style;

  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? BOARDS_ART_DARK
                                                                       : BOARDS_ART_PLAIN;
}

static void
boards_drawing_root (GtkWidget *widget)
{
  BoardsDrawing *self = BOARDS_DRAWING (widget);
  double scale = boards_widget_get_scale (widget);

  GTK_WIDGET_CLASS (boards_drawing_parent_class)->root (widget);
  if (self->art != NULL)
    boards_art_prepare (self->art, get_style (self), (int) round (self->size * scale));
}

static void
boards_drawing_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BoardsDrawing *self = BOARDS_DRAWING (widget);
  double scale = boards_widget_get_scale (widget);
  double size = boards_pixels_round (self->size, scale);
  double x = boards_pixels_round ((gtk_widget_get_width (widget) - size) / 2, scale);
  double y = boards_pixels_round ((gtk_widget_get_height (widget) - size) / 2, scale);

  if (self->art == NULL)
    return;

  boards_pixels_align (widget, snapshot);
  gtk_snapshot_append_texture (
      snapshot, boards_art_get_texture (self->art, get_style (self), (int) round (size * scale)),
      &GRAPHENE_RECT_INIT (x, y, size, size));
}

static void
boards_drawing_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsDrawing *self = BOARDS_DRAWING (object);

  switch (id)
    {
    case PROP_ART:
      g_value_set_string (value, self->art);
      break;
    case PROP_SIZE:
      g_value_set_int (value, self->size);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_drawing_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsDrawing *self = BOARDS_DRAWING (object);

  switch (id)
    {
    case PROP_ART:
      boards_drawing_set_art (self, g_value_get_string (value));
      break;
    case PROP_SIZE:
      self->size = g_value_get_int (value);
      gtk_widget_queue_resize (GTK_WIDGET (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_drawing_finalize (GObject *object)
{
  g_free (BOARDS_DRAWING (object)->art);

  G_OBJECT_CLASS (boards_drawing_parent_class)->finalize (object);
}

static void
boards_drawing_class_init (BoardsDrawingClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = boards_drawing_get_property;
  object_class->set_property = boards_drawing_set_property;
  object_class->finalize = boards_drawing_finalize;
  widget_class->measure = boards_drawing_measure;
  widget_class->root = boards_drawing_root;
  widget_class->snapshot = boards_drawing_snapshot;

  properties[PROP_ART] =
      g_param_spec_string ("art", NULL, NULL, NULL,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_SIZE] = g_param_spec_int ("size", NULL, NULL, 0, G_MAXINT, 0,
                                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "drawing");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
boards_drawing_init (BoardsDrawing *self)
{
  boards_pixels_watch (GTK_WIDGET (self));
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
boards_drawing_new (const char *art, int size)
{
  return g_object_new (BOARDS_TYPE_DRAWING, "art", art, "size", size, NULL);
}

GtkWidget *
boards_drawing_new_with_style (const char *art, int size, BoardsArtStyle style)
{
  BoardsDrawing *self;

  g_return_val_if_fail (style < BOARDS_N_ART_STYLES, NULL);

  self = BOARDS_DRAWING (boards_drawing_new (art, size));
  self->style_forced = TRUE;
  self->style = style;

  return GTK_WIDGET (self);
}

void
boards_drawing_set_art (BoardsDrawing *self, const char *art)
{
  g_return_if_fail (BOARDS_IS_DRAWING (self));

  if (g_strcmp0 (self->art, art) == 0)
    return;

  g_free (self->art);
  self->art = g_strdup (art);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ART]);
}
