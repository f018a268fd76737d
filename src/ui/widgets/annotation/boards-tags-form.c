/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tags-form.h"

#include <glib/gi18n.h>

#include "boards-dialog.h"
#include "boards-drop-down.h"
#include "boards-speech.h"
#include "boards-tags-model.h"
#include "boards-widgets.h"
#include "boards-wording.h"

#define WIDTH 480
#define ROOM_FOR_FAULT 40
#define MAX_TITLE_CHARS 12
#define MIN_ENTRY_CHARS 8

struct _BoardsTagsForm
{
  GtkBox parent_instance;

  GtkGrid *grid;
  GtkWidget *result_label;
  GtkDropDown *result;
  GtkWidget *new_tag;
  GtkEntry *new_name;
  GtkLabel *fault;

  BoardsTagsModel *model;
  GPtrArray *entries; /* By field */
};

G_DEFINE_FINAL_TYPE (BoardsTagsForm, boards_tags_form, GTK_TYPE_BOX)

static void
close_dialog (BoardsTagsForm *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "window.close", NULL);
}

/* A change of language notifies the page too. */
static void
on_page_changed (BoardsTagsForm *self)
{
  if (!boards_page_model_is_shown (boards_tags_model_get_page (self->model)))
    close_dialog (self);
}

static void
clear_fault (BoardsTagsForm *self)
{
  boards_label_show_text (self->fault, NULL);
  gtk_widget_remove_css_class (GTK_WIDGET (self->new_name), "error");
  for (guint i = 0; i < self->entries->len; i++)
    gtk_widget_remove_css_class (self->entries->pdata[i], "error");
}

/* Shows the message under `row`, which is a child of the grid that is or holds the entry. */
static void
show_fault (BoardsTagsForm *self, GtkWidget *row, GtkWidget *entry, const char *message)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));
  int place;

  gtk_grid_query_child (self->grid, row, NULL, &place, NULL, NULL);
  g_object_set (gtk_layout_manager_get_layout_child (layout, GTK_WIDGET (self->fault)), "row",
                place + 1, NULL);
  clear_fault (self);
  boards_label_show_text (self->fault, message);
  gtk_widget_add_css_class (entry, "error");
  gtk_widget_grab_focus (entry);
  gtk_widget_activate_action (entry, "dialog.show-focus", NULL);
  boards_speak (entry, message);
}

static void
on_apply (BoardsTagsForm *self)
{
  g_autoptr (GError) error = NULL;
  guint field;

  if (boards_tags_model_apply (self->model, &field, &error))
    close_dialog (self);
  else
    show_fault (self, self->entries->pdata[field], self->entries->pdata[field], error->message);
}

static void
on_value_changed (BoardsTagsForm *self, GtkEditable *entry)
{
  guint field;

  if (g_ptr_array_find (self->entries, entry, &field))
    boards_tags_model_set_value (self->model, field, gtk_editable_get_text (entry));
  clear_fault (self);
}

static GtkWidget *
add_entry (BoardsTagsForm *self)
{
  guint field = self->entries->len;
  const char *title = boards_tags_model_get_title (self->model, field);
  gboolean is_standard = field < BOARDS_N_STANDARD_TAG_FIELDS;
  /* Below each row is one for its fault. The result follows the standard fields. */
  int row = 2 * (int) (is_standard ? field : field + 1);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", MAX_TITLE_CHARS, NULL);
  GtkWidget *entry = g_object_new (
      GTK_TYPE_ENTRY, "text", boards_tags_model_get_value (self->model, field), "hexpand", TRUE,
      "valign", GTK_ALIGN_CENTER, "width-chars", MIN_ENTRY_CHARS, "truncate-multiline", TRUE, NULL);

  if (field == BOARDS_TAG_FIELD_DATE)
    /* Translators: an example of a date. The day has to come first, unless the year does. */
    gtk_entry_set_placeholder_text (GTK_ENTRY (entry), _ ("Like 14/3/2026"));
  if (!is_standard)
    {
      gtk_grid_insert_row (self->grid, row);
      gtk_grid_insert_row (self->grid, row);
    }

  boards_set_accessible_name (entry, title);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_value_changed), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_apply), self);
  gtk_grid_attach (self->grid, label, 0, row, 1, 1);
  gtk_grid_attach (self->grid, entry, 1, row, 1, 1);

  /* A screen reader goes by the order of the children. */
  gtk_widget_insert_before (entry, GTK_WIDGET (self->grid),
                            is_standard ? self->result_label : self->new_tag);
  gtk_widget_insert_before (label, GTK_WIDGET (self->grid), entry);
  g_ptr_array_add (self->entries, entry);
  return entry;
}

static void
on_add (BoardsTagsForm *self)
{
  GtkEditable *name = GTK_EDITABLE (self->new_name);
  g_autoptr (GError) error = NULL;

  if (boards_tags_model_add_field (self->model, gtk_editable_get_text (name), &error))
    {
      gtk_editable_set_text (name, "");
      gtk_widget_grab_focus (add_entry (self));
    }
  else
    show_fault (self, self->new_tag, GTK_WIDGET (name), error->message);
}

static void
boards_tags_form_finalize (GObject *object)
{
  BoardsTagsForm *self = BOARDS_TAGS_FORM (object);

  g_ptr_array_unref (self->entries);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (boards_tags_form_parent_class)->finalize (object);
}

static void
boards_tags_form_class_init (BoardsTagsFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = boards_tags_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-tags-form.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsTagsForm, grid);
  gtk_widget_class_bind_template_child (widget_class, BoardsTagsForm, result_label);
  gtk_widget_class_bind_template_child (widget_class, BoardsTagsForm, result);
  gtk_widget_class_bind_template_child (widget_class, BoardsTagsForm, new_tag);
  gtk_widget_class_bind_template_child (widget_class, BoardsTagsForm, new_name);
  gtk_widget_class_bind_template_child (widget_class, BoardsTagsForm, fault);
  gtk_widget_class_bind_template_callback (widget_class, clear_fault);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
boards_tags_form_init (BoardsTagsForm *self)
{
  self->entries = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
build (BoardsDialog *dialog, gpointer model)
{
  BoardsTagsForm *self = g_object_new (BOARDS_TYPE_TAGS_FORM, NULL);
  BoardsGameModel *page = boards_tags_model_get_page (model);
  const char *results[BOARDS_RESULT_BOTH_LOSE + 2] = { _ ("No result") };

  self->model = g_object_ref (model);
  while (self->entries->len < boards_tags_model_get_n_fields (model))
    add_entry (self);

  for (BoardsResult result = BOARDS_RESULT_WHITE_WINS; result <= BOARDS_RESULT_BOTH_LOSE; result++)
    results[result] = boards_name_result (boards_page_model_get_rules (page), result);
  boards_drop_down_bind (self->result, C_ ("tag", "Result"), results, model, "result");

  gtk_window_set_modal (GTK_WINDOW (dialog), TRUE);
  g_signal_connect_object (boards_page_model_get_navigator (page), "notify::page",
                           G_CALLBACK (on_page_changed), self, G_CONNECT_SWAPPED);
  boards_dialog_set_page (dialog, _ ("Game Details"), GTK_WIDGET (self), self->entries->pdata[0]);
  boards_dialog_fit_page (dialog, ROOM_FOR_FAULT);
}

void
boards_tags_form_present (GtkWindow *parent, BoardsAnnotationModel *annotation)
{
  g_autoptr (BoardsTagsModel) model = boards_tags_model_new (annotation);

  /* The form keeps the model alive, and passes it on to the form of another language. */
  boards_dialog_present (parent, WIDTH, build, model);
}
