/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-setup-page.h"

#include <glib/gi18n.h>

#include "boards-drop-down.h"
#include "boards-setup-controls.h"
#include "boards-tournament-setup-model.h"

struct _BoardsTournamentSetupPage
{
  BoardsPage parent_instance;

  AdwBin *choices;
  GtkDropDown *system;
  GtkDropDown *rounds;
  GtkWidget *create_button;
};

G_DEFINE_FINAL_TYPE (BoardsTournamentSetupPage, boards_tournament_setup_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "tournament.create", G_CALLBACK (boards_tournament_setup_model_create) },
  { NULL },
};

static gboolean
boards_tournament_setup_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_TOURNAMENT_SETUP_PAGE (widget)->create_button);
}

static void
boards_tournament_setup_page_constructed (GObject *object)
{
  BoardsTournamentSetupPage *self = BOARDS_TOURNAMENT_SETUP_PAGE (object);
  BoardsTournamentSetupModel *model = boards_page_get_model (self);
  g_auto (GStrv) systems = boards_tournament_setup_list_systems ();
  g_auto (GStrv) rounds = boards_tournament_setup_list_rounds ();

  G_OBJECT_CLASS (boards_tournament_setup_page_parent_class)->constructed (object);

  adw_bin_set_child (self->choices,
                     boards_setup_controls_new (boards_tournament_setup_model_get_choices (model)));
  boards_drop_down_bind (self->system, C_ ("tournament", "System"), (const char *const *) systems,
                         model, "system");
  boards_drop_down_bind (self->rounds, C_ ("tournament", "Rounds"), (const char *const *) rounds,
                         model, "rounds");
}

static void
boards_tournament_setup_page_class_init (BoardsTournamentSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_tournament_setup_page_constructed;
  widget_class->grab_focus = boards_tournament_setup_page_grab_focus;

  boards_install_model_actions (widget_class, actions);
  boards_page_class_set_template (widget_class, "boards-tournament-setup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentSetupPage, choices);
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentSetupPage, system);
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentSetupPage, rounds);
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentSetupPage, create_button);
}

static void
boards_tournament_setup_page_init (BoardsTournamentSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
