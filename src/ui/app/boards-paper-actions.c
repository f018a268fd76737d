/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-paper-actions.h"

#include <glib/gi18n.h>

#include "boards-bytes-saver.h"
#include "boards-keys.h"
#include "boards-picture.h"
#include "boards-print-dialog.h"
#include "boards-print-job.h"
#include "boards-printable.h"
#include "boards-settings.h"
#include "boards-writer.h"

#define MODEL_KEY "boards-print-model"

static BoardsPageModel *
get_page (gpointer window)
{
  return boards_navigator_get_page (boards_window_get_navigator (window));
}

static void
show_message (gpointer window, const char *text)
{
  boards_navigator_show_message (boards_window_get_navigator (window), text);
}

static void
on_printed (BoardsWindow *window, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    show_message (window, _ ("The pages were sent for printing."));
  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;

  gtk_print_operation_get_error (operation, &error);
  boards_window_show_error (window, _ ("Cannot Print"), error != NULL ? error->message : "");
}

static void
on_print (BoardsWindow *window, BoardsPrintModel *model)
{
  g_autoptr (BoardsPaper) paper = boards_print_model_make_paper (model);
  g_autoptr (GtkPrintOperation) operation =
      boards_print_job_new (paper, boards_print_model_get_paper_size (model));

  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), window, G_CONNECT_SWAPPED);
  gtk_print_operation_set_allow_async (operation, TRUE);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (window),
                           NULL);
}

static void
on_save_pdf (BoardsWindow *window, BoardsPrintModel *model)
{
  /* The main loop runs while the PDF is made, so the window may be closed. */
  g_autoptr (BoardsWindow) held = g_object_ref (window);
  g_autoptr (BoardsPaper) paper = boards_print_model_make_paper (model);
  g_autoptr (GtkPrintOperation) operation =
      boards_print_job_new (paper, boards_print_model_get_paper_size (model));
  g_autofree char *stem = boards_paper_suggest_name (paper);
  g_autofree char *name = g_strconcat (stem, ".pdf", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pdf = boards_print_job_make_pdf (operation, GTK_WINDOW (held), &error);

  if (error != NULL)
    boards_window_show_error (held, _ ("Cannot Make the PDF"), error->message);
  else if (pdf != NULL && get_page (held) != NULL)
    boards_save_bytes (boards_window_get_navigator (held), pdf, name);
}

static BoardsPrintModel *
get_model (GtkWidget *window)
{
  const GConnectFlags after_the_dialog = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
  BoardsPrintModel *model = g_object_get_data (G_OBJECT (window), MODEL_KEY);

  if (model != NULL)
    return model;

  model = boards_print_model_new ();
  g_object_set (model, "paper-size", boards_paper_size_get_default (), NULL);
  g_object_set_data_full (G_OBJECT (window), MODEL_KEY, model, g_object_unref);
  g_signal_connect_object (model, "print", G_CALLBACK (on_print), window, after_the_dialog);
  g_signal_connect_object (model, "save-pdf", G_CALLBACK (on_save_pdf), window, after_the_dialog);
  g_signal_connect_object (model, "kept", G_CALLBACK (show_message), window, after_the_dialog);
  return model;
}

static void
print_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  BoardsPrintSource *source = boards_page_dup_print_source (get_page (window));

  if (source == NULL)
    return;

  boards_print_model_set_source (get_model (window), source);
  if (g_str_equal (action, "paper.worksheet"))
    g_object_set (get_model (window), "kind", BOARDS_PRINT_WORKSHEET, NULL);
  boards_print_dialog_present (GTK_WINDOW (window), get_model (window));
}

static void
copy_game_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) records =
      boards_board_model_dup_records (BOARDS_BOARD_MODEL (get_page (window)));
  g_autofree char *text = NULL;

  if (records == NULL)
    return;

  text = boards_write_records (records);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  show_message (window, _ ("The game was copied."));
}

static void
copy_diagram_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  g_autoptr (GBytes) png = boards_picture_make_png (boards_picture_find_board (window));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (window), content);
  show_message (window, _ ("The diagram was copied."));
}

static const BoardsAction printing_actions[] = {
  { "paper.print", print_action, GDK_KEY_p, GDK_CONTROL_MASK },
  { "paper.worksheet", print_action },
};

static const BoardsAction copying_actions[] = {
  { "paper.copy-game", copy_game_action, GDK_KEY_c, GDK_CONTROL_MASK | GDK_SHIFT_MASK },
  { "paper.copy-diagram", copy_diagram_action },
};

static void
on_page_changed (GtkWidget *window)
{
  BoardsPageModel *page = get_page (window);

  for (guint i = 0; i < G_N_ELEMENTS (printing_actions); i++)
    gtk_widget_action_set_enabled (window, printing_actions[i].name, boards_page_can_print (page));
  for (guint i = 0; i < G_N_ELEMENTS (copying_actions); i++)
    gtk_widget_action_set_enabled (window, copying_actions[i].name, BOARDS_IS_BOARD_MODEL (page));
}

void
boards_paper_actions_install (GtkWidgetClass *window_class)
{
  boards_install_actions (window_class, printing_actions, G_N_ELEMENTS (printing_actions));
  boards_install_actions (window_class, copying_actions, G_N_ELEMENTS (copying_actions));
}

void
boards_paper_actions_attach (BoardsWindow *window)
{
  g_autoptr (GAction) monochrome =
      g_settings_create_action (boards_settings_get (), BOARDS_MONOCHROME_KEY);

  g_action_map_add_action (G_ACTION_MAP (window), monochrome);
  g_signal_connect_object (boards_window_get_navigator (window), "notify::page",
                           G_CALLBACK (on_page_changed), window, G_CONNECT_SWAPPED);
}
