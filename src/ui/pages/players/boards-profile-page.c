/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-profile-page.h"

#include "boards-columns-layout.h"
#include "boards-drawing.h"
#include "boards-profile-model.h"
#include "boards-speech.h"
#include "boards-toggle.h"
#include "boards-widgets.h"

#define PICTURE_SIZE 60
#define CHOICE_WIDTH 72
#define CHOICE_GAP 8

struct _BoardsProfilePage
{
  BoardsPage parent_instance;

  GtkWidget *name;
  GtkWidget *pictures;
  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (BoardsProfilePage, boards_profile_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "profile.picture", NULL, "picture" },
  { "profile.accept", G_CALLBACK (boards_profile_model_accept) },
  { "profile.remove", G_CALLBACK (boards_profile_model_remove), "can-remove" },
  { NULL },
};

static void
on_name_activate (GtkWidget *page)
{
  gtk_widget_activate_action (page, "profile.accept", NULL);
}

static gboolean
boards_profile_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_PROFILE_PAGE (widget)->name);
}

static void
boards_profile_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (boards_profile_page_parent_class)->constructed (object);
  boards_bind_text (boards_page_get_model (object), "name", BOARDS_PROFILE_PAGE (object)->name);
}

static void
boards_profile_page_class_init (BoardsProfilePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_profile_page_constructed;
  widget_class->grab_focus = boards_profile_page_grab_focus;

  boards_install_model_actions (widget_class, actions);

  g_type_ensure (BOARDS_TYPE_DRAWING);
  boards_page_class_set_template (widget_class, "boards-profile-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsProfilePage, name);
  gtk_widget_class_bind_template_child (widget_class, BoardsProfilePage, pictures);
  gtk_widget_class_bind_template_child (widget_class, BoardsProfilePage, buttons);
}

static void
boards_profile_page_init (BoardsProfilePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->name, "activate", G_CALLBACK (on_name_activate), self);
  boards_wrap_button_labels (self->buttons);

  gtk_widget_set_layout_manager (
      self->pictures, boards_columns_layout_new (CHOICE_WIDTH, CHOICE_WIDTH, CHOICE_GAP));
  for (guint i = 0; i < BOARDS_N_PICTURES; i++)
    {
      GtkWidget *choice = boards_toggle_new_choice ("profile.picture", i);

      gtk_button_set_child (GTK_BUTTON (choice),
                            boards_drawing_new (boards_picture_get_art (i), PICTURE_SIZE));
      boards_set_accessible_name (choice, boards_picture_get_name (i));
      gtk_box_append (GTK_BOX (self->pictures), choice);
    }
}
