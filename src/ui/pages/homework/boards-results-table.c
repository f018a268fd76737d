/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-results-table.h"

#include "boards-bindings.h"
#include "boards-homework-row.h"
#include "boards-speech.h"
#include "boards-widgets.h"

/* In characters. A heading and its cells have the same font, so this lines them up. */
#define NARROW_COLUMN 5
#define WIDE_COLUMN 12
#define MAX_NAME_WIDTH 12

struct _BoardsResultsTable
{
  GtkGrid parent_instance;

  GtkWidget *headings;
  GtkWidget *names;
  GtkWidget *cells;

  BoardsResultsModel *model;
  guint row, column; /* Where the focus is, or comes in */
};

G_DEFINE_FINAL_TYPE (BoardsResultsTable, boards_results_table, GTK_TYPE_GRID)

static GtkWidget *
make_name (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                       "max-width-chars", MAX_NAME_WIDTH, NULL);
}

static GtkWidget *
make_heading (void)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, "justify",
                                   GTK_JUSTIFY_CENTER, "yalign", 1.0, NULL);

  gtk_widget_add_css_class (label, "few-lines");
  return label;
}

static GtkWidget *
make_row (void)
{
  return g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW, NULL);
}

/* A label cannot take the focus. */
/* GTK 4.22 would read a tooltip's text as the description, after the same words as the name. */
static gboolean
show_cell_name (GtkWidget *cell, int x, int y, gboolean keyboard_mode, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, g_object_get_data (G_OBJECT (cell), "name"));
  return TRUE;
}

static GtkWidget *
make_cell (void)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL,
                                  "focusable", TRUE, NULL);

  gtk_box_append (GTK_BOX (cell),
                  g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_set_has_tooltip (cell, TRUE);
  g_signal_connect (cell, "query-tooltip", G_CALLBACK (show_cell_name), NULL);
  return cell;
}

/* Keeps the children that there are, so that a new result leaves the focus and the scrolling alone.
 * Returns the first. */
static GtkWidget *
set_n_children (GtkWidget *box, guint count, GtkWidget *(*make) (void) )
{
  guint present = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    present++;
  for (; present > count; present--)
    gtk_box_remove (GTK_BOX (box), gtk_widget_get_last_child (box));
  for (; present < count; present++)
    gtk_box_append (GTK_BOX (box), make ());
  return gtk_widget_get_first_child (box);
}

static void
set_text (BoardsResultsTable *self, GtkWidget *label, guint column, const char *text)
{
  int width = boards_results_model_is_puzzle (self->model, column) ? NARROW_COLUMN : WIDE_COLUMN;

  gtk_label_set_width_chars (GTK_LABEL (label), width);
  gtk_label_set_max_width_chars (GTK_LABEL (label), width);
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (label)), text))
    gtk_label_set_text (GTK_LABEL (label), text);
}

static char *
format_cell (BoardsResultsTable *self, guint row, guint column, BoardsPuzzleTally tally)
{
  if (boards_results_model_is_unknown (self->model, row))
    return g_strdup ("?");
  if (column == 0)
    return g_strdup_printf ("%u/%u · %u★", tally.n_solved, tally.n_all, tally.stars);
  if (tally.stars == 0)
    return g_strdup ("–");
  if (boards_results_model_is_puzzle (self->model, column))
    return g_strdup_printf ("%u★", tally.stars);
  return g_strdup_printf ("%s%u/%u★", tally.n_solved == tally.n_all ? "✓ " : "", tally.stars,
                          tally.possible);
}

static void
show_cell (BoardsResultsTable *self, GtkWidget *cell, guint row, guint column)
{
  const BoardsPuzzleTally tally = boards_results_model_get_tally (self->model, row, column);
  g_autofree char *name = boards_results_model_describe_cell (self->model, row, column);
  g_autofree char *text = format_cell (self, row, column, tally);
  GtkWidget *label = gtk_widget_get_first_child (cell);

  set_text (self, label, column, text);
  if (g_strcmp0 (g_object_get_data (G_OBJECT (cell), "name"), name) == 0)
    return;

  g_object_set_data_full (G_OBJECT (cell), "name", g_strdup (name), g_free);
  boards_set_accessible_name (cell, name);
  boards_widget_set_css_class (cell, "solved", tally.n_solved == tally.n_all);
}

/* A scrolled window would give the headings the height of one line. */
static void
fit_headings (BoardsResultsTable *self)
{
  int width = boards_widget_get_minimum (self->headings, GTK_ORIENTATION_HORIZONTAL, -1);

  gtk_widget_set_size_request (
      gtk_widget_get_ancestor (self->headings, GTK_TYPE_SCROLLED_WINDOW), -1,
      boards_widget_get_minimum (self->headings, GTK_ORIENTATION_VERTICAL, width));
}

static guint
get_index (GtkWidget *child)
{
  guint index = 0;

  while ((child = gtk_widget_get_prev_sibling (child)) != NULL)
    index++;
  return index;
}

/* Returns FALSE if the focus is elsewhere. */
static gboolean
note_focus (BoardsResultsTable *self)
{
  GtkWidget *row = gtk_widget_get_focus_child (self->cells);
  GtkWidget *cell = row != NULL ? gtk_widget_get_focus_child (row) : NULL;

  if (cell == NULL)
    return FALSE;

  self->row = get_index (row);
  self->column = get_index (cell);
  return TRUE;
}

/* A pupil who comes in above the focus moves its row down. */
static void
follow_name (BoardsResultsTable *self)
{
  GtkWidget *label = boards_box_get_nearest_child (self->names, self->row);

  for (guint row = 0; label != NULL && row < boards_results_model_get_n_rows (self->model); row++)
    if (g_str_equal (boards_results_model_get_name (self->model, row),
                     gtk_label_get_text (GTK_LABEL (label))))
      self->row = row;
}

static void
show_results (BoardsResultsTable *self)
{
  guint n_rows = boards_results_model_get_n_rows (self->model);
  guint n_columns = boards_results_model_get_n_columns (self->model);
  gboolean had_focus = note_focus (self);
  guint old_row = self->row;
  GtkWidget *heading, *name, *cells;

  follow_name (self);
  heading = set_n_children (self->headings, n_columns, make_heading);
  name = set_n_children (self->names, n_rows, make_name);
  cells = set_n_children (self->cells, n_rows, make_row);

  for (guint column = 0; column < n_columns;
       column++, heading = gtk_widget_get_next_sibling (heading))
    set_text (self, heading, column, boards_results_model_get_heading (self->model, column));
  fit_headings (self);

  for (guint row = 0; row < n_rows; row++)
    {
      GtkWidget *cell = set_n_children (cells, n_columns, make_cell);

      gtk_label_set_text (GTK_LABEL (name), boards_results_model_get_name (self->model, row));
      for (guint column = 0; column < n_columns;
           column++, cell = gtk_widget_get_next_sibling (cell))
        show_cell (self, cell, row, column);
      name = gtk_widget_get_next_sibling (name);
      cells = gtk_widget_get_next_sibling (cells);
    }

  if (had_focus && (self->row != old_row || self->row >= n_rows || self->column >= n_columns))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
boards_results_table_grab_focus (GtkWidget *widget)
{
  BoardsResultsTable *self = BOARDS_RESULTS_TABLE (widget);
  GtkWidget *row = boards_box_get_nearest_child (self->cells, self->row);

  return row != NULL && gtk_widget_grab_focus (boards_box_get_nearest_child (row, self->column));
}

static gboolean
boards_results_table_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !note_focus (BOARDS_RESULTS_TABLE (widget)) && gtk_widget_grab_focus (widget);
}

static gboolean
move_focus (GtkWidget *widget, GVariant *steps, gpointer data)
{
  BoardsResultsTable *self = BOARDS_RESULTS_TABLE (widget);
  int down, across;

  note_focus (self);
  g_variant_get (steps, "(ii)", &down, &across);
  self->row = MAX ((int) self->row + down, 0);
  self->column = MAX ((int) self->column + across, 0);
  gtk_widget_grab_focus (widget);
  return note_focus (self);
}

static void
boards_results_table_finalize (GObject *object)
{
  g_clear_object (&BOARDS_RESULTS_TABLE (object)->model);

  G_OBJECT_CLASS (boards_results_table_parent_class)->finalize (object);
}

static void
boards_results_table_class_init (BoardsResultsTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = boards_results_table_finalize;
  widget_class->grab_focus = boards_results_table_grab_focus;
  widget_class->focus = boards_results_table_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-results-table.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsResultsTable, headings);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultsTable, names);
  gtk_widget_class_bind_template_child (widget_class, BoardsResultsTable, cells);
}

static void
boards_results_table_init (BoardsResultsTable *self)
{
  static const struct
  {
    guint key;
    int down, across;
  } keys[] = {
    { GDK_KEY_Up, -1, 0 },
    { GDK_KEY_Down, 1, 0 },
    { GDK_KEY_Left, 0, -1 },
    { GDK_KEY_Right, 0, 1 },
    { GDK_KEY_Home, 0, -BOARDS_RESULT_COLUMNS_PER_PAGE },
    { GDK_KEY_End, 0, BOARDS_RESULT_COLUMNS_PER_PAGE },
    { GDK_KEY_Page_Up, -BOARDS_MAX_SHOWN_RESULT_ROWS, 0 },
    { GDK_KEY_Page_Down, BOARDS_MAX_SHOWN_RESULT_ROWS, 0 },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "results-table");
  g_signal_connect (self, "map", G_CALLBACK (fit_headings), NULL);

  /* The scrolled window would take some of them first. */
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (keys[i].key, 0),
                                         gtk_callback_action_new (move_focus, NULL, NULL), "(ii)",
                                         keys[i].down, keys[i].across));
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

void
boards_results_table_bind (BoardsResultsTable *self, BoardsResultsModel *model)
{
  g_return_if_fail (BOARDS_IS_RESULTS_TABLE (self) && self->model == NULL);

  self->model = g_object_ref (model);
  boards_follow_signal (model, "notify::revision", G_CALLBACK (show_results), self);
}
