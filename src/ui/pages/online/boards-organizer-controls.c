/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-organizer-controls.h"

#include "boards-organizer-model.h"
#include "boards-page.h"
#include "boards-toggle.h"

struct _BoardsOrganizerControls
{
  BoardsLobbyPartView parent_instance;

  GtkWidget *secret_entry;
};

G_DEFINE_FINAL_TYPE (BoardsOrganizerControls,
                     boards_organizer_controls,
                     BOARDS_TYPE_LOBBY_PART_VIEW)

static const BoardsModelAction actions[] = {
  { "organizer.asking", NULL, "asking" },
  { "organizer.closed", NULL, "closed" },
  { "organizer.send-secret", G_CALLBACK (boards_organizer_model_send_secret) },
  { "organizer.readmit", G_CALLBACK (boards_organizer_model_readmit) },
  { NULL },
};

static void
on_secret_activated (BoardsOrganizerControls *self)
{
  boards_organizer_model_send_secret (boards_lobby_part_view_get_model (self));
}

static void
boards_organizer_controls_bind (BoardsLobbyPartView *view, gpointer model)
{
  BoardsOrganizerControls *self = BOARDS_ORGANIZER_CONTROLS (view);

  boards_bind_text (model, "secret", self->secret_entry);
}

static void
boards_organizer_controls_class_init (BoardsOrganizerControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BOARDS_LOBBY_PART_VIEW_CLASS (klass)->bind = boards_organizer_controls_bind;

  g_type_ensure (BOARDS_TYPE_TOGGLE);
  boards_install_model_actions (widget_class, actions);
  boards_page_class_set_template (widget_class, "boards-organizer-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsOrganizerControls, secret_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_secret_activated);
}

static void
boards_organizer_controls_init (BoardsOrganizerControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
