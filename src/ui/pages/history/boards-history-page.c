/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-history-page.h"

#include <glib/gi18n.h>

#include "boards-game-list.h"
#include "boards-history-model.h"
#include "boards-history-summary.h"
#include "boards-keys.h"

#define CONTINUE_BUTTON_KEY "boards-continue-button"

struct _BoardsHistoryPage
{
  BoardsPage parent_instance;

  BoardsGameList *list;
};

G_DEFINE_FINAL_TYPE (BoardsHistoryPage, boards_history_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "history.undo", G_CALLBACK (boards_history_model_restore), "can-restore", GDK_KEY_z,
    GDK_CONTROL_MASK, N_ ("There is no deleted game to bring back.") },
  { NULL },
};

static void
continue_row (BoardsHistoryPage *self, GtkWidget *in_row)
{
  boards_history_model_continue (boards_page_get_model (self),
                                 boards_game_list_find_item (self->list, in_row));
}

static void
save_row (BoardsHistoryPage *self, GtkWidget *in_row)
{
  boards_history_model_save (boards_page_get_model (self),
                             boards_game_list_find_item (self->list, in_row));
}

static void
delete_row (BoardsHistoryPage *self, GtkWidget *in_row)
{
  boards_history_model_delete (boards_page_get_model (self),
                               boards_game_list_find_item (self->list, in_row));
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  save_row (BOARDS_HISTORY_PAGE (widget), gtk_root_get_focus (gtk_widget_get_root (widget)));
}

static void
delete_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  delete_row (BOARDS_HISTORY_PAGE (widget), gtk_root_get_focus (gtk_widget_get_root (widget)));
}

static void
on_setup (BoardsHistoryPage *self, BoardsGameRow *row)
{
  GtkWidget *button = boards_game_row_add_button (row, "boards-continue-symbolic", _ ("Continue"));

  gtk_widget_remove_css_class (button, "flat");
  gtk_widget_add_css_class (button, "circular");
  gtk_widget_add_css_class (button, "suggested-action");
  g_object_set_data (G_OBJECT (row), CONTINUE_BUTTON_KEY, button);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (continue_row), self);
  g_signal_connect_swapped (
      boards_game_row_add_button (row, "document-save-symbolic", _ ("Save As")), "clicked",
      G_CALLBACK (save_row), self);
  g_signal_connect_swapped (boards_game_row_add_button (row, "user-trash-symbolic", _ ("Delete")),
                            "clicked", G_CALLBACK (delete_row), self);
}

static void
on_bind (BoardsHistoryPage *self, BoardsGameRow *row, BoardsHistoryEntry *entry)
{
  g_auto (BoardsSummary) summary = boards_history_summarize (entry);

  boards_game_row_show (row, &summary);
  gtk_widget_set_visible (g_object_get_data (G_OBJECT (row), CONTINUE_BUTTON_KEY),
                          boards_history_can_continue (entry));
}

static void
on_chosen (BoardsHistoryPage *self, BoardsHistoryEntry *entry)
{
  boards_history_model_open (boards_page_get_model (self), entry);
}

static void
boards_history_page_class_init (BoardsHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsAction row_actions[] = {
    { "history.save", save_action, GDK_KEY_s, GDK_CONTROL_MASK },
    { "history.delete", delete_action, GDK_KEY_Delete },
  };

  boards_install_actions (widget_class, row_actions, G_N_ELEMENTS (row_actions));
  boards_install_model_actions (widget_class, actions);

  g_type_ensure (BOARDS_TYPE_GAME_LIST);
  boards_page_class_set_template (widget_class, "boards-history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsHistoryPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
boards_history_page_init (BoardsHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
