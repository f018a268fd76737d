/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-table-row.h"

#include "boards-column.h"
#include "boards-entry-text.h"
#include "boards-game-row.h"
#include "boards-widgets.h"

struct _BoardsTableRow
{
  GtkWidget parent_instance;

  GtkWidget *warning;
  GtkWidget *cells[BOARDS_N_COLUMNS];
};

G_DEFINE_FINAL_TYPE (BoardsTableRow, boards_table_row, GTK_TYPE_WIDGET)

static gboolean
on_query_tooltip (GtkLabel *cell, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (cell));
  return pango_layout_is_ellipsized (gtk_label_get_layout (cell));
}

static void
boards_table_row_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_table_row_parent_class)->dispose (object);
}

static void
boards_table_row_class_init (BoardsTableRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_table_row_dispose;

  gtk_widget_class_set_css_name (widget_class, "tablerow");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_table_row_init (BoardsTableRow *self)
{
  self->warning =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (self->warning, "warning");
  gtk_widget_set_parent (self->warning, GTK_WIDGET (self));

  for (BoardsColumn column = 0; column < BOARDS_N_COLUMNS; column++)
    {
      const BoardsColumnInfo *info = boards_column_get_info (column);
      /* The name of an event often ends with its year or its round. */
      PangoEllipsizeMode ellipsize =
          column == BOARDS_COLUMN_EVENT ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END;
      /* The text must have no say in the width, which is the same in every row. */
      GtkWidget *cell =
          g_object_new (GTK_TYPE_LABEL, "ellipsize", ellipsize, "max-width-chars", 1, "xalign",
                        info->alignment, "hexpand", info->expands, "has-tooltip", TRUE, NULL);

      gtk_widget_add_css_class (cell, info->id);
      g_signal_connect (cell, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
      gtk_widget_set_parent (cell, GTK_WIDGET (self));
      self->cells[column] = cell;
    }
}

void
boards_table_row_show (BoardsTableRow *self, BoardsFileEntry *entry)
{
  g_auto (BoardsSummary) summary = boards_entry_text_summarize (entry);
  gboolean warns = boards_file_entry_has_diagnostics (entry);

  gtk_image_set_from_icon_name (GTK_IMAGE (self->warning),
                                warns ? "dialog-warning-symbolic" : NULL);
  /* Setting a tooltip waits for the X server, even if it stays the same. */
  if (warns || gtk_widget_get_has_tooltip (self->warning))
    gtk_widget_set_tooltip_text (self->warning, warns ? summary.result : NULL);
  for (BoardsColumn column = 0; column < BOARDS_N_COLUMNS; column++)
    {
      g_autofree char *text = boards_column_format (column, entry);

      gtk_label_set_text (GTK_LABEL (self->cells[column]), text != NULL ? text : "");
    }
  boards_game_row_name_item (GTK_WIDGET (self), &summary);
}
