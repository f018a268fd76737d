/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-paragraph.h"

#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-text.h"

#define STAR_SIZE 24

/* A grid, because Tab never stops on a GtkBox. */
static GtkWidget *
create (const char *text, GtkAccessibleRole role)
{
  GtkWidget *self = g_object_new (GTK_TYPE_GRID, "css-name", "paragraph", "accessible-role", role,
                                  "focusable", TRUE, NULL);

  gtk_grid_attach (GTK_GRID (self),
                   g_object_new (GTK_TYPE_LABEL, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, "label", text, "wrap", TRUE,
                                 "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE,
                                 NULL),
                   1, 0, 1, 1);
  boards_set_accessible_name (self, text);

  return self;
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
  GtkWidget *self = boards_paragraph_new (text);
  GtkWidget *row = g_object_new (BOARDS_TYPE_STARS, "size", STAR_SIZE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_autoptr (GString) name = g_string_new (text);
  g_autofree char *count = boards_stars_describe (stars, max_stars);

  boards_stars_set (BOARDS_STARS (row), stars, max_stars);
  gtk_grid_attach (GTK_GRID (self), row, 0, 0, 1, 1);

  boards_text_append_sentence (name, count);
  boards_set_accessible_name (self, name->str);

  return self;
}
