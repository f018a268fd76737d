/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-table.h"

#include "boards-entry-text.h"
#include "boards-focus.h"
#include "boards-game-list.h"
#include "boards-game-preview.h"
#include "boards-game-selection.h"
#include "boards-table-header.h"
#include "boards-table-row.h"
#include "boards-widgets.h"

/* In multiples of the font's size, as the widths of the columns are. */
#define MIN_TABLE_WIDTH 56
#define MIN_WIDTH_WITH_PREVIEW_BESIDE 82
#define MIN_HEIGHT_WITH_PREVIEW_UNDER 30
#define DETAILS_HEIGHT 15 /* Of all that is under the board of a preview */

/* In pixels */
#define PREVIEW_EDGES 36 /* Its margins and padding, on two sides together */
#define SMALL_BOARD 128
#define MIN_LARGE_BOARD 248
#define MAX_LARGE_BOARD 440

struct _BoardsGameTable
{
  GtkWidget parent_instance;

  GtkWidget *games;
  BoardsTableHeader *header;
  BoardsGameList *list;
  BoardsGamePreview *preview;

  BoardsCollectionModel *model;
  gboolean is_empty;
};

G_DEFINE_FINAL_TYPE (BoardsGameTable, boards_game_table, GTK_TYPE_WIDGET)

/* It keeps the click from the row, which might open the game. */
static void
on_check_pressed (GtkGesture *click)
{
  GtkEventController *controller = GTK_EVENT_CONTROLLER (click);
  GtkWidget *check = gtk_event_controller_get_widget (controller);
  gboolean extends =
      (gtk_event_controller_get_current_event_state (controller) & GDK_SHIFT_MASK) != 0;

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_activate_action (check, "listitem.select", "(bb)", TRUE, extends);
  gtk_widget_grab_focus (gtk_widget_get_parent (gtk_widget_get_parent (check)));
}

/* The check is only a picture of the row's own state, which a screen reader tells. */
static void
on_setup (BoardsGameTable *self, GtkWidget *row)
{
  GtkWidget *check =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect (click, "pressed", G_CALLBACK (on_check_pressed), NULL);
  gtk_widget_add_controller (check, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_css_class (check, "check");
  gtk_widget_insert_after (check, row, NULL);
}

static void
on_bind (BoardsGameTable *self, GtkWidget *row, BoardsFileEntry *entry)
{
  if (BOARDS_IS_TABLE_ROW (row))
    boards_table_row_show (BOARDS_TABLE_ROW (row), entry);
  else
    {
      g_auto (BoardsSummary) summary = boards_entry_text_summarize (entry);

      boards_game_row_show (BOARDS_GAME_ROW (row), &summary);
    }
}

static void
on_chosen (BoardsGameTable *self)
{
  boards_collection_model_open (self->model);
}

static void
on_cursor_moved (BoardsGameTable *self, BoardsFileEntry *entry)
{
  if (self->is_empty != (entry == NULL))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->is_empty = entry == NULL;
  if (entry != NULL)
    boards_game_preview_show (self->preview, entry);
}

static int
to_pixels (BoardsGameTable *self, int font_sizes)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));

  return PANGO_PIXELS (font_sizes * pango_font_description_get_size (font));
}

/* The focus must not stay on a part that is hidden. */
static void
show_part (BoardsGameTable *self, gpointer part, gboolean visible)
{
  if (!visible && gtk_widget_get_focus_child (part) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->list));
  gtk_widget_set_visible (part, visible);
}

/* Returns whether they are those of a table. */
static gboolean
choose_rows (BoardsGameTable *self, int width)
{
  gboolean is_table = width >= to_pixels (self, MIN_TABLE_WIDTH);

  boards_game_list_set_row_type (self->list,
                                 is_table ? BOARDS_TYPE_TABLE_ROW : BOARDS_TYPE_GAME_ROW);
  boards_widget_set_css_class (self->games, "card", is_table);
  show_part (self, self->header, is_table && !self->is_empty);
  return is_table;
}

static void
place (gpointer child, int x, int y, int width, int height)
{
  width = MAX (width, boards_widget_get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  height = MAX (height, boards_widget_get_minimum (child, GTK_ORIENTATION_VERTICAL, width));
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

static void
boards_game_table_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BoardsGameTable *self = BOARDS_GAME_TABLE (widget);
  gboolean is_beside = width >= to_pixels (self, MIN_WIDTH_WITH_PREVIEW_BESIDE);
  int board_room = height - to_pixels (self, DETAILS_HEIGHT);
  gboolean has_room = is_beside ? board_room >= SMALL_BOARD
                                : height >= to_pixels (self, MIN_HEIGHT_WITH_PREVIEW_UNDER);
  gboolean has_preview = choose_rows (self, width) && has_room && !self->is_empty;

  show_part (self, self->preview, has_preview);
  boards_widget_set_css_class (widget, "stacked", !is_beside);
  if (has_preview && is_beside)
    {
      int board = CLAMP (width / 5, MIN_LARGE_BOARD, MAX_LARGE_BOARD);

      width -= board + PREVIEW_EDGES;
      boards_game_preview_arrange (self->preview, GTK_ORIENTATION_VERTICAL,
                                   MIN (board, board_room));
      place (self->preview, width, 0, board + PREVIEW_EDGES, height);
    }
  else if (has_preview)
    {
      height -= SMALL_BOARD + PREVIEW_EDGES;
      boards_game_preview_arrange (self->preview, GTK_ORIENTATION_HORIZONTAL, SMALL_BOARD);
      place (self->preview, 0, height, width, SMALL_BOARD + PREVIEW_EDGES);
    }
  place (self->games, 0, 0, width, height);
}

/* Its parts give way as it gets smaller, so none of them sets its least size. */
static void
boards_game_table_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  *minimum = *natural = SMALL_BOARD;
}

/* Rows are made as soon as they are in a window, and should be of the right kind at once. */
static void
boards_game_table_root (GtkWidget *widget)
{
  choose_rows (BOARDS_GAME_TABLE (widget),
               gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (widget))));
  GTK_WIDGET_CLASS (boards_game_table_parent_class)->root (widget);
}

static gboolean
boards_game_table_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (BOARDS_GAME_TABLE (widget)->list));
}

static void
boards_game_table_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&BOARDS_GAME_TABLE (object)->model);

  G_OBJECT_CLASS (boards_game_table_parent_class)->dispose (object);
}

static void
boards_game_table_class_init (BoardsGameTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_game_table_dispose;
  widget_class->measure = boards_game_table_measure;
  widget_class->size_allocate = boards_game_table_size_allocate;
  widget_class->root = boards_game_table_root;
  widget_class->focus = boards_focus_children_in_order;
  widget_class->grab_focus = boards_game_table_grab_focus;

  /* Here and not on the page, which would give these keys to the search entry first. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "collection.delete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "collection.select-none",
                                       NULL);

  g_type_ensure (BOARDS_TYPE_GAME_LIST);
  g_type_ensure (BOARDS_TYPE_GAME_PREVIEW);
  g_type_ensure (BOARDS_TYPE_TABLE_HEADER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-game-table.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsGameTable, games);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameTable, header);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameTable, list);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameTable, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_cursor_moved);
  gtk_widget_class_set_css_name (widget_class, "gametable");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_game_table_init (BoardsGameTable *self)
{
  self->is_empty = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
boards_game_table_bind (BoardsGameTable *self, BoardsCollectionModel *model)
{
  g_autoptr (BoardsGameSelection) selection = NULL;

  g_return_if_fail (BOARDS_IS_GAME_TABLE (self) && self->model == NULL);

  self->model = g_object_ref (model);
  selection = boards_game_selection_new (boards_collection_model_get_found (model));
  g_object_set (self->list, "model", model, "items", selection, NULL);
  boards_table_header_bind (self->header, boards_collection_model_get_filter (model));
}
