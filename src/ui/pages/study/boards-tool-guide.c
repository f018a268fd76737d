/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-tool-guide.h"

struct _BoardsToolGuide
{
  GtkBox parent_instance;

  GtkBox *lines;
};

G_DEFINE_FINAL_TYPE (BoardsToolGuide, boards_tool_guide, GTK_TYPE_BOX)

static void
boards_tool_guide_class_init (BoardsToolGuideClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "toolguide");
}

static void
boards_tool_guide_init (BoardsToolGuide *self)
{
  self->lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18,
                              "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->lines), "dim-label");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->lines));
}

void
boards_tool_guide_add (BoardsToolGuide *self,
                       const char *icon_name,
                       const char *text,
                       gpointer model,
                       const char *property)
{
  GtkBox *line;

  g_return_if_fail (BOARDS_IS_TOOL_GUIDE (self));

  line = g_object_new (GTK_TYPE_BOX, "spacing", 14, NULL);
  gtk_box_append (line, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "pixel-size", 24,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                      "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  g_object_bind_property (model, property, line, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gtk_box_append (self->lines, GTK_WIDGET (line));
}
