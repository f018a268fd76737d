/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tables-row.h"

#include <glib/gi18n.h>

#include "boards-speech.h"
#include "boards-tables-job.h"
#include "boards-widgets.h"

struct _BoardsTablesRow
{
  AdwPreferencesRow parent_instance;

  GtkLabel *description;
  GtkLabel *status;
  GtkProgressBar *progress;
  GtkWidget *button;

  BoardsTablesJob *job;
};

G_DEFINE_FINAL_TYPE (BoardsTablesRow, boards_tables_row, ADW_TYPE_PREFERENCES_ROW)

static const char *
describe_state (BoardsTablesJob *job)
{
  switch (boards_tables_job_get_state (job))
    {
    case BOARDS_TABLES_BUILDING:
      return _ ("Making the tables. You can close this window and play meanwhile.");
    case BOARDS_TABLES_STOPPING:
      return _ ("Stopping…");
    case BOARDS_TABLES_READY:
      return _ ("The tables are ready.");
    default:
      return boards_tables_job_get_problem (job);
    }
}

static void
show_progress (BoardsTablesRow *self)
{
  gtk_progress_bar_set_fraction (self->progress, boards_tables_job_get_fraction (self->job));
}

static void
show_state (BoardsTablesRow *self)
{
  BoardsTablesState state = boards_tables_job_get_state (self->job);
  gboolean busy = state == BOARDS_TABLES_BUILDING || state == BOARDS_TABLES_STOPPING;
  gboolean ready = state == BOARDS_TABLES_READY;

  boards_label_show_text (self->status, describe_state (self->job));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), busy);
  gtk_button_set_label (GTK_BUTTON (self->button), busy ? _ ("Stop") : _ ("Make Tables"));

  /* Once the button has gone, the row is where a screen reader learns the state. */
  gtk_widget_set_focusable (GTK_WIDGET (self), ready);
  if (ready)
    boards_set_accessible_description (GTK_WIDGET (self), describe_state (self->job));
  if (ready && gtk_widget_is_focus (self->button))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (self->button, !ready);
}

static void
on_changed (BoardsTablesRow *self)
{
  show_state (self);

  if (gtk_widget_get_mapped (GTK_WIDGET (self->status)))
    boards_speak (GTK_WIDGET (self), gtk_label_get_text (self->status));
}

static void
on_clicked (BoardsTablesRow *self)
{
  boards_tables_job_toggle (self->job);
}

static GtkLabel *
add_label (GtkBox *box, const char *text)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_box_append (box, GTK_WIDGET (label));
  return label;
}

static void
boards_tables_row_class_init (BoardsTablesRowClass *klass)
{
}

static void
boards_tables_row_init (BoardsTablesRow *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  const char *title = _ ("Larger endgame tables");

  add_label (box, title);
  self->description = add_label (box, NULL);
  self->status = add_label (box, NULL);
  self->progress = g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "halign", GTK_ALIGN_START, NULL);
  gtk_box_append (box, GTK_WIDGET (self->progress));
  gtk_box_append (box, self->button);

  gtk_widget_add_css_class (GTK_WIDGET (box), "tables");
  gtk_widget_add_css_class (GTK_WIDGET (self->description), "subtitle");
  boards_set_accessible_name (GTK_WIDGET (self), title);
  boards_set_accessible_name (GTK_WIDGET (self->progress), title);
  g_object_set (self, "child", box, "activatable", FALSE, NULL);

  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (on_clicked), self);
}

GtkWidget *
boards_tables_row_new (BoardsRules *rules)
{
  BoardsTablesJob *job = boards_tables_job_get (rules);
  g_autofree char *description = boards_tables_job_describe (job);
  BoardsTablesRow *self;

  if (description == NULL)
    return NULL;

  self = g_object_new (BOARDS_TYPE_TABLES_ROW, NULL);
  self->job = job;
  gtk_label_set_text (self->description, description);
  boards_set_accessible_description (self->button, description);

  g_signal_connect_object (self->job, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->job, "progress", G_CALLBACK (show_progress), self,
                           G_CONNECT_SWAPPED);
  show_state (self);
  show_progress (self);

  return GTK_WIDGET (self);
}
