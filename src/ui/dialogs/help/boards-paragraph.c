/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-paragraph.h"

#include <glib/gi18n.h>

#include "boards-read-aloud.h"
#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-text.h"
#include "boards-widgets.h"

#define STAR_SIZE 24
#define READING_KEY "boards-reading"

/* A type of its own, because Tab never stops on a GtkBox. */
G_DECLARE_FINAL_TYPE (BoardsParagraph, boards_paragraph, BOARDS, PARAGRAPH, GtkWidget)

struct _BoardsParagraph
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (BoardsParagraph, boards_paragraph, GTK_TYPE_WIDGET)

static void
boards_paragraph_class_init (BoardsParagraphClass *klass)
{
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "paragraph");
}

static void
boards_paragraph_init (BoardsParagraph *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "destroy", G_CALLBACK (boards_widget_remove_children), NULL);
}

static void
read_aloud (GtkWidget *widget)
{
  boards_read_aloud (widget, g_object_get_data (G_OBJECT (widget), READING_KEY));
}

static void
on_clicked (GtkWidget *widget)
{
  if (gtk_widget_is_focus (widget))
    read_aloud (widget);
  else
    gtk_widget_grab_focus (widget);
}

static void
on_state_changed (GtkWidget *widget, GtkStateFlags before)
{
  if ((gtk_widget_get_state_flags (widget) & ~before & GTK_STATE_FLAG_FOCUSED) != 0)
    read_aloud (widget);
}

void
boards_read_aloud_on_visit (GtkWidget *widget, const char *text)
{
  GtkGesture *click;

  g_return_if_fail (GTK_IS_WIDGET (widget) && text != NULL);

  click = gtk_gesture_click_new ();
  g_object_set_data_full (G_OBJECT (widget), READING_KEY, g_strdup (text), g_free);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_clicked), widget);
  g_signal_connect (widget, "state-flags-changed", G_CALLBACK (on_state_changed), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}

GtkWidget *
boards_paragraph_new (const char *text)
{
  GtkWidget *self = g_object_new (boards_paragraph_get_type (), "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_LABEL, NULL);
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "label", text, "wrap",
      TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE, NULL);

  gtk_widget_set_parent (label, self);
  boards_set_accessible_name (self, text);
  boards_read_aloud_on_visit (self, text);

  return self;
}

/* Not the role of a heading: from version 47 on, Orca reads only the text interface of one, which
 * GTK gives to a label alone, and a label cannot simply take the focus. */
GtkWidget *
boards_paragraph_new_heading (const char *text, int level)
{
  GtkWidget *self = boards_paragraph_new (text);

  gtk_widget_add_css_class (self, level == 1 ? "title-1" : "title-2");
  if (level == 1)
    g_object_set (gtk_widget_get_first_child (self), "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER,
                  NULL);
  /* Translators: a screen reader says this after the title of a section. */
  boards_set_accessible_description (self, _ ("Heading"));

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
  gtk_widget_insert_after (row, self, NULL);

  boards_text_append_sentence (name, count);
  boards_set_accessible_name (self, name->str);
  g_object_set_data_full (G_OBJECT (self), READING_KEY, g_strdup (name->str), g_free);

  return self;
}
