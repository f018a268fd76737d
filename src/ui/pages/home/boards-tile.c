/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-tile.h"

#include "boards-drawing.h"
#include "boards-widgets.h"

#define COUNT_ART_SIZE 15

struct _BoardsTile
{
  GtkWidget parent_instance;

  GtkWidget *drawing;
  GtkWidget *emblem;
  GtkWidget *badge;
  GtkWidget *count_drawing;
  GtkLabel *count;
  GtkLabel *label;
};

enum
{
  PROP_ART = 1,
  PROP_SIZE,
  PROP_LABEL,
  PROP_EMBLEM,
  PROP_COUNT,
  PROP_COUNT_ART,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (BoardsTile, boards_tile, GTK_TYPE_WIDGET)

static void
set_count (BoardsTile *self, guint count)
{
  g_autofree char *digits = g_strdup_printf ("%u", count);

  gtk_label_set_text (self->count, digits);
  gtk_widget_set_visible (self->badge, count > 0);
}

static void
boards_tile_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsTile *self = BOARDS_TILE (object);

  switch (id)
    {
    case PROP_ART:
      g_object_set_property (G_OBJECT (self->drawing), "art", value);
      break;
    case PROP_SIZE:
      g_object_set_property (G_OBJECT (self->drawing), "size", value);
      g_object_set (self->emblem, "size", g_value_get_int (value) / 2, NULL);
      break;
    case PROP_LABEL:
      boards_label_show_text (self->label, g_value_get_string (value));
      break;
    case PROP_EMBLEM:
      g_object_set_property (G_OBJECT (self->emblem), "art", value);
      break;
    case PROP_COUNT:
      set_count (self, g_value_get_uint (value));
      break;
    case PROP_COUNT_ART:
      g_object_set_property (G_OBJECT (self->count_drawing), "art", value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_tile_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_tile_parent_class)->dispose (object);
}

static void
boards_tile_class_init (BoardsTileClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamSpec *properties[N_PROPS] = {
    [PROP_ART] = g_param_spec_string ("art", NULL, NULL, NULL, flags),
    [PROP_SIZE] = g_param_spec_int ("size", NULL, NULL, 0, G_MAXINT, 0, flags),
    [PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, flags),
    [PROP_EMBLEM] = g_param_spec_string ("emblem", NULL, NULL, NULL, flags),
    [PROP_COUNT] = g_param_spec_uint ("count", NULL, NULL, 0, G_MAXUINT, 0, flags),
    [PROP_COUNT_ART] = g_param_spec_string ("count-art", NULL, NULL, NULL, flags),
  };

  object_class->set_property = boards_tile_set_property;
  object_class->dispose = boards_tile_dispose;
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
boards_tile_init (BoardsTile *self)
{
  GtkOverlay *picture = g_object_new (GTK_TYPE_OVERLAY, "halign", GTK_ALIGN_CENTER, NULL);

  self->drawing = boards_drawing_new (NULL, 0);
  self->emblem =
      g_object_new (BOARDS_TYPE_DRAWING, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  self->badge = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                              "visible", FALSE, NULL);
  self->count_drawing = boards_drawing_new ("stars/star", COUNT_ART_SIZE);
  self->count =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->label = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                              "justify", GTK_JUSTIFY_CENTER, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "visible", FALSE, NULL);

  gtk_widget_add_css_class (self->emblem, "emblem");
  gtk_widget_add_css_class (self->badge, "badge");
  gtk_box_append (GTK_BOX (self->badge), self->count_drawing);
  gtk_box_append (GTK_BOX (self->badge), GTK_WIDGET (self->count));
  gtk_overlay_set_child (picture, self->drawing);
  gtk_overlay_add_overlay (picture, self->emblem);
  gtk_overlay_add_overlay (picture, self->badge);

  gtk_orientable_set_orientation (
      GTK_ORIENTABLE (gtk_widget_get_layout_manager (GTK_WIDGET (self))), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_parent (GTK_WIDGET (picture), GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->label), GTK_WIDGET (self));
}
