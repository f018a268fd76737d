/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-print-dialog.h"

#include <glib/gi18n.h>

#include "boards-bindings.h"
#include "boards-columns-layout.h"
#include "boards-dialog.h"
#include "boards-drop-down.h"
#include "boards-model-actions.h"
#include "boards-print-preview.h"
#include "boards-widgets.h"

#define WIDTH 740
#define MIN_COLUMN 280
#define MAX_COLUMN 420
#define GAP 24

#define BOARDS_TYPE_PRINT_OPTIONS (boards_print_options_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPrintOptions, boards_print_options, BOARDS, PRINT_OPTIONS, GtkWidget)

struct _BoardsPrintOptions
{
  GtkWidget parent_instance;

  BoardsPrintModel *model;

  GtkDropDown *kind;
  GtkWidget *title;
  GtkWidget *caption;
  GtkDropDown *notes;
  GtkDropDown *diagrams;
  GtkDropDown *answers;
  GtkDropDown *paper_size;
  GtkWidget *print;
};

enum
{
  PROP_MODEL = 1,
};

G_DEFINE_FINAL_TYPE (BoardsPrintOptions, boards_print_options, GTK_TYPE_WIDGET)

static void
close_dialog (GtkWidget *self)
{
  gtk_widget_activate_action (self, "window.close", NULL);
}

/* The focus must not stay on a button that is hidden. */
static void
drop_kept_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsPrintOptions *self = BOARDS_PRINT_OPTIONS (widget);

  boards_print_model_drop_kept (self->model);
  gtk_widget_grab_focus (self->print);
}

static void
bind_choices (BoardsPrintOptions *self)
{
  const char *const kinds[] = { _ ("Games"), _ ("Worksheet"), NULL };
  const char *const notes[] = { _ ("With comments and variations"), _ ("Main line only"), NULL };
  /* Translators: three choices of where a printed game has diagrams. Drawings are arrows and marks
   * on the board. */
  const char *const diagrams[] = { _ ("At comments and drawings"), _ ("At drawings"),
                                   _ ("At the end only"), NULL };
  const char *const answers[] = { _ ("On a separate sheet"), _ ("Not printed"), NULL };
  /* Translators: the size of paper that is used in North America. */
  const char *const sizes[] = { "A4", _ ("US Letter"), NULL };

  boards_drop_down_bind (self->kind, _ ("What to Print"), kinds, self->model, "kind");
  boards_drop_down_bind (self->notes, C_ ("noun", "Moves"), notes, self->model, "notes");
  boards_drop_down_bind (self->diagrams, _ ("Diagrams"), diagrams, self->model, "diagrams");
  boards_drop_down_bind (self->answers, _ ("Answers"), answers, self->model, "answers");
  boards_drop_down_bind (self->paper_size, _ ("Paper Size"), sizes, self->model, "paper-size");
}

static void
boards_print_options_constructed (GObject *object)
{
  static const char *const endings[] = { "print", "save-pdf", "kept" };
  BoardsPrintOptions *self = BOARDS_PRINT_OPTIONS (object);

  G_OBJECT_CLASS (boards_print_options_parent_class)->constructed (object);

  bind_choices (self);
  boards_bind_text (self->model, "title", self->title);
  boards_bind_text (self->model, "caption", self->caption);
  boards_bind_accessible_description (self->model, "summary", self->print);
  boards_connect_model_actions (GTK_WIDGET (self), self->model);
  boards_wrap_button_labels (GTK_WIDGET (self));
  gtk_widget_set_parent (boards_print_preview_new (self->model), GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    g_signal_connect_object (self->model, endings[i], G_CALLBACK (close_dialog), self,
                             G_CONNECT_SWAPPED);
}

static void
boards_print_options_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODEL)
    g_value_set_object (value, BOARDS_PRINT_OPTIONS (object)->model);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_print_options_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  if (id == PROP_MODEL)
    g_set_object (&BOARDS_PRINT_OPTIONS (object)->model, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_print_options_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&BOARDS_PRINT_OPTIONS (object)->model);

  G_OBJECT_CLASS (boards_print_options_parent_class)->dispose (object);
}

static void
boards_print_options_class_init (BoardsPrintOptionsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsModelAction actions[] = {
    { "print.print", G_CALLBACK (boards_print_model_print) },
    { "print.save-pdf", G_CALLBACK (boards_print_model_save_pdf) },
    { "print.keep", G_CALLBACK (boards_print_model_keep) },
    { NULL },
  };

  object_class->constructed = boards_print_options_constructed;
  object_class->get_property = boards_print_options_get_property;
  object_class->set_property = boards_print_options_set_property;
  object_class->dispose = boards_print_options_dispose;

  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, BOARDS_TYPE_PRINT_MODEL,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "print.drop-kept", NULL, drop_kept_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-print-dialog.ui");
  boards_bind_template_closures (widget_class);
  gtk_widget_class_bind_template_child (widget_class, BoardsPrintOptions, kind);
  gtk_widget_class_bind_template_child (widget_class, BoardsPrintOptions, title);
  gtk_widget_class_bind_template_child (widget_class, BoardsPrintOptions, caption);
  gtk_widget_class_bind_template_child (widget_class, BoardsPrintOptions, notes);
  gtk_widget_class_bind_template_child (widget_class, BoardsPrintOptions, diagrams);
  gtk_widget_class_bind_template_child (widget_class, BoardsPrintOptions, answers);
  gtk_widget_class_bind_template_child (widget_class, BoardsPrintOptions, paper_size);
  gtk_widget_class_bind_template_child (widget_class, BoardsPrintOptions, print);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_print_options_init (BoardsPrintOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 boards_columns_layout_new (MIN_COLUMN, MAX_COLUMN, GAP));
}

static void
build (BoardsDialog *dialog, gpointer model)
{
  BoardsPrintOptions *self = g_object_new (BOARDS_TYPE_PRINT_OPTIONS, "model", model, NULL);

  boards_dialog_set_page (dialog, _ ("Print or Save as PDF"), GTK_WIDGET (self), self->print);
}

void
boards_print_dialog_present (GtkWindow *parent, BoardsPrintModel *model)
{
  boards_dialog_present (parent, WIDTH, build, model);
}
