/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-results-page.h"

#include <glib/gi18n.h>

#include "boards-drop-down.h"
#include "boards-results-table.h"

struct _BoardsResultsPage
{
  BoardsPage parent_instance;

  GtkDropDown *subjects;
  GtkWidget *table;
};

G_DEFINE_FINAL_TYPE (BoardsResultsPage, boards_results_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "results.export", G_CALLBACK (boards_results_model_export), "has-rows", GDK_KEY_s,
    GDK_CONTROL_MASK, N_ ("No pupil has this homework yet.") },
  { "results.previous", G_CALLBACK (boards_results_model_previous_page) },
  { "results.next", G_CALLBACK (boards_results_model_next_page) },
  { NULL },
};

/* A long title must not widen the window. */
static void
set_up_subject (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_expression_bind (
      gtk_property_expression_new (GTK_TYPE_STRING_OBJECT,
                                   gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"),
                                   "string"),
      label, "label", item);
  gtk_list_item_set_child (item, label);
}

static gboolean
boards_results_page_grab_focus (GtkWidget *widget)
{
  BoardsResultsPage *self = BOARDS_RESULTS_PAGE (widget);

  return gtk_widget_grab_focus (self->table) || gtk_widget_grab_focus (GTK_WIDGET (self->subjects));
}

static void
boards_results_page_constructed (GObject *object)
{
  BoardsResultsPage *self = BOARDS_RESULTS_PAGE (object);
  BoardsResultsModel *model = boards_page_get_model (self);
  g_auto (GStrv) names = boards_results_model_name_subjects (model);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  G_OBJECT_CLASS (boards_results_page_parent_class)->constructed (object);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_subject), NULL);
  gtk_drop_down_set_factory (self->subjects, factory);
  boards_drop_down_bind (self->subjects, _ ("Results"), (const char *const *) names, model,
                         "subject");
  boards_results_table_bind (BOARDS_RESULTS_TABLE (self->table), model);
}

static void
boards_results_page_class_init (BoardsResultsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_results_page_constructed;
  widget_class->grab_focus = boards_results_page_grab_focus;

  g_type_ensure (BOARDS_TYPE_RESULTS_TABLE);
  boards_install_model_actions (widget_class, actions);
  boards_page_class_set_template (widget_class, "boards-results-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsResultsPage, subjects);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultsPage, table);
}

static void
boards_results_page_init (BoardsResultsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
