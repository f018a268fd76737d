/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-stars.h"

#include "boards-drawing.h"
#include "boards-speech.h"
#include "boards-widgets.h"

struct _BoardsStars
{
  GtkWidget parent_instance;

  int size;
};

enum
{
  PROP_SIZE = 1,
};

G_DEFINE_FINAL_TYPE (BoardsStars, boards_stars, GTK_TYPE_WIDGET)

static void
boards_stars_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SIZE)
    BOARDS_STARS (object)->size = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_stars_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_stars_parent_class)->dispose (object);
}

static void
boards_stars_class_init (BoardsStarsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = boards_stars_set_property;
  object_class->dispose = boards_stars_dispose;

  g_object_class_install_property (
      object_class, PROP_SIZE,
      g_param_spec_int ("size", NULL, NULL, 1, G_MAXINT, 16,
                        G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "stars");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
boards_stars_init (BoardsStars *self)
{
}

GtkWidget *
boards_stars_new (int size)
{
  return g_object_new (BOARDS_TYPE_STARS, "size", size, NULL);
}

void
boards_stars_set (BoardsStars *self, guint earned, guint possible)
{
  g_autofree char *name = boards_stars_describe (earned, possible);

  boards_widget_remove_children (GTK_WIDGET (self));

  for (guint i = 0; i < possible; i++)
    {
      GtkWidget *star =
          boards_drawing_new (i < earned ? "stars/star" : "stars/star-empty", self->size);

      if (i < earned)
        gtk_widget_add_css_class (star, "earned");
      gtk_widget_set_parent (star, GTK_WIDGET (self));
    }

  boards_set_accessible_name (GTK_WIDGET (self), name);
}
