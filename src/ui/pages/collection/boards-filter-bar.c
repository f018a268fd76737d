/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-filter-bar.h"

#include <glib/gi18n.h>

#include "boards-bindings.h"
#include "boards-board.h"
#include "boards-columns-layout.h"
#include "boards-drop-down.h"
#include "boards-focus.h"
#include "boards-model-actions.h"
#include "boards-opening.h"
#include "boards-reading.h"
#include "boards-speech.h"
#include "boards-toggle.h"
#include "boards-widgets.h"

#define MIN_FIELD_WIDTH 140
#define MAX_FIELD_WIDTH 320
#define FIELD_GAP 8

struct _BoardsFilterBar
{
  GtkWidget parent_instance;

  GtkWidget *search;
  GtkWidget *fields;
  GtkWidget *player;
  GtkDropDown *side;
  GtkDropDown *result;
  GtkWidget *opening;
  GtkWidget *position;
  GtkDropDown *column;
  GtkWidget *conditions;
  BoardsBoard *board;
  GtkLabel *summary;
  GtkLabel *problem;

  BoardsFilterModel *filter;
};

enum
{
  PROP_MODEL = 1,
};

static guint activate_signal;

G_DEFINE_FINAL_TYPE (BoardsFilterBar, boards_filter_bar, GTK_TYPE_WIDGET)

static const BoardsModelAction actions[] = {
  { "filter.unfolded", NULL, "unfolded" },
  { "filter.descending", NULL, "descending" },
  { "filter.clear", G_CALLBACK (boards_filter_model_clear) },
  { NULL },
};

static void
on_activate (BoardsFilterBar *self)
{
  g_signal_emit (self, activate_signal, 0);
}

/* Once the typing pauses, so that only the last count is spoken. */
static void
on_search_changed (BoardsFilterBar *self)
{
  g_object_set (self->filter, "words", gtk_editable_get_text (GTK_EDITABLE (self->search)), NULL);
}

static void
clear_search (BoardsFilterBar *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

/* Typing goes to the search from anywhere, and the focus has to go with it. */
static void
on_search_started (BoardsFilterBar *self)
{
  if (gtk_widget_get_focus_child (self->search) != NULL)
    return;

  gtk_widget_grab_focus (self->search);
  gtk_editable_set_position (GTK_EDITABLE (self->search), -1);
}

/* The focus must not stay on a part that is hidden. */
static void
show_part (BoardsFilterBar *self, GtkWidget *part, gboolean visible)
{
  if (!visible && gtk_widget_get_focus_child (part) != NULL)
    on_activate (self);
  gtk_widget_set_visible (part, visible);
}

static void
show_fields (BoardsFilterBar *self)
{
  gboolean unfolded;

  g_object_get (self->filter, "unfolded", &unfolded, NULL);
  show_part (self, self->fields, unfolded);
}

static void
show_conditions (BoardsFilterBar *self)
{
  BoardsQuery query = boards_filter_model_get_query (self->filter);
  g_autofree char *summary = NULL;
  g_autofree char *problem = NULL;

  g_object_get (self->filter, "summary", &summary, "problem", &problem, NULL);
  boards_label_show_text (self->summary, summary);
  boards_label_show_text (self->problem, problem);
  show_part (self, self->conditions, summary != NULL || problem != NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->board), query.position != NULL);
  if (query.position != NULL)
    {
      g_autofree char *description = boards_describe_position (query.rules, query.position);

      boards_board_set_position (self->board, query.rules, query.position);
      boards_set_accessible_description (GTK_WIDGET (self->board), description);
    }
}

static void
ellipsize_choice (gpointer widget, gpointer data)
{
  if (GTK_IS_LABEL (widget) && gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER) == NULL)
    gtk_label_set_ellipsize (widget, PANGO_ELLIPSIZE_END);
}

/* A long choice must not widen its field, which would move the others. A drop-down has its label
 * only once it is in a window. */
static void
on_fields_mapped (GtkWidget *fields)
{
  boards_widget_foreach (fields, ellipsize_choice, NULL);
}

static gboolean
boards_filter_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_FILTER_BAR (widget)->search);
}

static void
boards_filter_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODEL)
    g_value_set_object (value, BOARDS_FILTER_BAR (object)->filter);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_filter_bar_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&BOARDS_FILTER_BAR (object)->filter);

  G_OBJECT_CLASS (boards_filter_bar_parent_class)->dispose (object);
}

static void
boards_filter_bar_class_init (BoardsFilterBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = boards_filter_bar_get_property;
  object_class->dispose = boards_filter_bar_dispose;
  widget_class->focus = boards_focus_children_in_order;
  widget_class->grab_focus = boards_filter_bar_grab_focus;

  g_object_class_install_property (object_class, PROP_MODEL,
                                   g_param_spec_object ("model", NULL, NULL,
                                                        BOARDS_TYPE_FILTER_MODEL,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  activate_signal = g_signal_new ("activate", BOARDS_TYPE_FILTER_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  boards_install_model_actions (widget_class, actions);

  g_type_ensure (BOARDS_TYPE_BOARD);
  g_type_ensure (BOARDS_TYPE_TOGGLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-filter-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, search);
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, fields);
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, player);
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, side);
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, result);
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, opening);
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, position);
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, column);
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, conditions);
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, board);
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, summary);
  gtk_widget_class_bind_template_child (widget_class, BoardsFilterBar, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, clear_search);
  gtk_widget_class_set_css_name (widget_class, "filterbar");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_filter_bar_init (BoardsFilterBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_orientable_set_orientation (
      GTK_ORIENTABLE (gtk_widget_get_layout_manager (GTK_WIDGET (self))), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_layout_manager (
      self->fields, boards_columns_layout_new (MIN_FIELD_WIDTH, MAX_FIELD_WIDTH, FIELD_GAP));
  g_signal_connect (self->fields, "map", G_CALLBACK (on_fields_mapped), NULL);
  boards_board_force_coordinates (self->board, FALSE);
}

static void
bind_search (BoardsFilterBar *self, GtkWidget *page)
{
  g_autofree char *words = NULL;

  g_object_get (self->filter, "words", &words, NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->search), words);
  gtk_editable_set_position (GTK_EDITABLE (self->search), -1);
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), page);
  g_signal_connect_swapped (self->search, "search-changed", G_CALLBACK (on_search_changed), self);
  g_signal_connect_swapped (self->search, "search-started", G_CALLBACK (on_search_started), self);
}

static void
bind_fields (BoardsFilterBar *self)
{
  BoardsRules *rules = boards_filter_model_get_rules (self->filter);
  g_auto (GStrv) sides = boards_filter_model_list_sides (self->filter);
  g_auto (GStrv) results = boards_filter_model_list_results (self->filter);
  const char *columns[BOARDS_N_COLUMNS + 1] = { NULL };

  for (BoardsColumn column = 0; column < BOARDS_N_COLUMNS; column++)
    columns[column] = boards_column_get_title (column, rules);

  boards_bind_text (self->filter, "player", self->player);
  boards_bind_text (self->filter, "opening", self->opening);
  boards_bind_text (self->filter, "position", self->position);
  boards_drop_down_bind (self->side, _ ("Player’s Side"), (const char *const *) sides, self->filter,
                         "side");
  boards_drop_down_bind (self->result, _ ("Result"), (const char *const *) results, self->filter,
                         "result");
  boards_drop_down_bind (self->column, _ ("Sort By"), columns, self->filter, "column");
  if (boards_opening_count (rules) == 0)
    gtk_box_remove (GTK_BOX (self->fields),
                    gtk_widget_get_parent (g_steal_pointer (&self->opening)));
}

void
boards_filter_bar_bind (BoardsFilterBar *self, BoardsFilterModel *filter, GtkWidget *page)
{
  g_return_if_fail (BOARDS_IS_FILTER_BAR (self) && self->filter == NULL);

  self->filter = g_object_ref (filter);
  boards_connect_model_actions (GTK_WIDGET (self), filter);
  bind_search (self, page);
  bind_fields (self);
  boards_follow_signal (filter, "notify::unfolded", G_CALLBACK (show_fields), self);
  boards_follow_signal (filter, "changed", G_CALLBACK (show_conditions), self);
}
