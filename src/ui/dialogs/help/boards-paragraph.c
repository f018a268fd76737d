/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-paragraph.h"

#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-text.h"

#define STAR_SIZE 24

struct _BoardsParagraph
{
  GtkWidget parent_instance;

  GtkWidget *stars; /* NULL unless it is an award */
  GtkWidget *label;
};

G_DEFINE_FINAL_TYPE (BoardsParagraph, boards_paragraph, GTK_TYPE_WIDGET)

static void
boards_paragraph_dispose (GObject *object)
{
  BoardsParagraph *self = BOARDS_PARAGRAPH (object);

  g_clear_pointer (&self->stars, gtk_widget_unparent);
  g_clear_pointer (&self->label, gtk_widget_unparent);

  G_OBJECT_CLASS (boards_paragraph_parent_class)->dispose (object);
}

static void
boards_paragraph_class_init (BoardsParagraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_paragraph_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "paragraph");
}

static void
boards_paragraph_init (BoardsParagraph *self)
{
  self->label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "wrap",
                    TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_widget_set_parent (self->label, GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static GtkWidget *
create (const char *text, GtkAccessibleRole role)
{
  BoardsParagraph *self = g_object_new (BOARDS_TYPE_PARAGRAPH, "accessible-role", role, NULL);

  gtk_label_set_text (GTK_LABEL (self->label), text);
  boards_set_accessible_name (GTK_WIDGET (self), text);

  return GTK_WIDGET (self);
}

GtkWidget *
boards_paragraph_new (const char *text)
{
  return create (text, GTK_ACCESSIBLE_ROLE_LABEL);
}

GtkWidget *
boards_paragraph_new_heading (const char *text, int level)
{
  GtkWidget *self = create (text, GTK_ACCESSIBLE_ROLE_HEADING);

  gtk_widget_add_css_class (self, level == 1 ? "title-1" : "title-2");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LEVEL, level, -1);

  return self;
}

GtkWidget *
boards_paragraph_new_award (const char *text, guint stars, guint max_stars)
{
  GtkWidget *widget = boards_paragraph_new (text);
  BoardsParagraph *self = BOARDS_PARAGRAPH (widget);
  g_autoptr (GString) name = g_string_new (text);
  g_autofree char *count = boards_stars_describe (stars, max_stars);

  self->stars = g_object_new (BOARDS_TYPE_STARS, "size", STAR_SIZE, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  boards_stars_set (BOARDS_STARS (self->stars), stars, max_stars);
  gtk_widget_insert_before (self->stars, widget, self->label);

  boards_text_append_sentence (name, count);
  boards_set_accessible_name (widget, name->str);

  return widget;
}
