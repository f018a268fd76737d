/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-solution-page.h"

#include <glib/gi18n.h>

#include "boards-game-panel.h"
#include "boards-solution-model.h"
#include "boards-widgets.h"

struct _BoardsSolutionPage
{
  BoardsPage parent_instance;

  GtkWidget *form;
  GtkWidget *task;
};

G_DEFINE_FINAL_TYPE (BoardsSolutionPage, boards_solution_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "solution.undo", G_CALLBACK (boards_solution_model_undo), "can-undo", GDK_KEY_z,
    GDK_CONTROL_MASK, N_ ("There is no change to undo.") },
  { "solution.accept", G_CALLBACK (boards_solution_model_accept) },
  { NULL },
};

static void
boards_solution_page_constructed (GObject *object)
{
  BoardsSolutionPage *self = BOARDS_SOLUTION_PAGE (object);

  G_OBJECT_CLASS (boards_solution_page_parent_class)->constructed (object);
  boards_bind_text (boards_page_get_model (self), "task", self->task);
  g_signal_connect_object (self->task, "activate", G_CALLBACK (boards_solution_model_accept),
                           boards_page_get_model (self), G_CONNECT_SWAPPED);
}

static void
boards_solution_page_class_init (BoardsSolutionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_solution_page_constructed;

  g_type_ensure (BOARDS_TYPE_GAME_PANEL);
  boards_install_model_actions (widget_class, actions);
  boards_page_class_set_template (widget_class, "boards-solution-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsSolutionPage, form);
  gtk_widget_class_bind_template_child (widget_class, BoardsSolutionPage, task);
}

static void
boards_solution_page_init (BoardsSolutionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_wrap_button_labels (self->form);
}
