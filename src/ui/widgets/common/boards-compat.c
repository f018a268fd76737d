/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-compat.h"

#include <glib/gi18n.h>

#include "boards-a11y-source.h"
#include "boards-speech.h"
#include "boards-widgets.h"

#if ADW_CHECK_VERSION(1, 5, 0)
#define ALERT(dialog) ADW_ALERT_DIALOG (dialog)
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_response_appearance adw_alert_dialog_set_response_appearance
#define close_dialog(dialog) adw_dialog_force_close (ADW_DIALOG (dialog))

/* The pane round an alert's text would be a Tab stop with no name and no focus ring. */
static void
skip_pane (gpointer widget, gpointer dialog)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    g_object_set (widget, "focusable", FALSE, "can-focus",
                  adw_alert_dialog_get_extra_child (dialog) != NULL, NULL);
}

/* In a narrow window, About would open with the focus on none of its controls. */
static void
focus_version (gpointer widget, gpointer dialog)
{
  if (gtk_widget_has_css_class (widget, "app-version"))
    adw_dialog_set_focus (dialog, widget);
}

static void
present_dialog (GObject *dialog, GtkWidget *parent)
{
  boards_widget_foreach (adw_dialog_get_child (ADW_DIALOG (dialog)),
                         ADW_IS_ALERT_DIALOG (dialog) ? skip_pane : focus_version, dialog);
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}
#else
#define ALERT(dialog) ADW_MESSAGE_DIALOG (dialog)
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#define alert_add_response adw_message_dialog_add_response
#define alert_set_response_appearance adw_message_dialog_set_response_appearance
#define close_dialog(dialog) gtk_window_destroy (GTK_WINDOW (dialog))

static void
present_dialog (GObject *dialog, GtkWidget *parent)
{
  /* GTK 4.8 tells a screen reader that a window is active only if it has this role. */
  g_object_set (dialog, "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW, NULL);

  if (ADW_IS_MESSAGE_DIALOG (dialog))
    {
      boards_set_accessible_name (GTK_WIDGET (dialog),
                                  adw_message_dialog_get_heading (ALERT (dialog)));
      /* Each Orca reads a window's description another number of times, from none to two. */
      boards_speak (GTK_WIDGET (dialog), adw_message_dialog_get_body (ALERT (dialog)));
      /* Answers that do not fit side by side are other buttons, and the last gets the focus. */
      g_object_bind_property (dialog, "default-widget", dialog, "focus-widget", G_BINDING_DEFAULT);
    }

  /* GTK would report the name as a change once the window is shown, and Orca 47 would say it again.
   * A change of "focusable" makes GTK report it now, when nothing is sent. */
  gtk_widget_set_focusable (GTK_WIDGET (dialog), TRUE);
  gtk_widget_set_focusable (GTK_WIDGET (dialog), FALSE);

  g_object_set (dialog, "transient-for", gtk_widget_get_root (parent), "modal", TRUE,
                "destroy-with-parent", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}
#endif

typedef struct
{
  GtkWidget *owner; /* Weak */
  BoardsAlertFunc answer;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *question = data;

  g_clear_weak_pointer (&question->owner);
  g_free (question);
}

static void
on_response (GObject *dialog, const char *response, Question *question)
{
  BoardsAnswer answer = BOARDS_ANSWER_DECLINE;

  if (g_str_equal (response, "accept"))
    answer = BOARDS_ANSWER_ACCEPT;
  else if (g_str_equal (response, "discard"))
    answer = BOARDS_ANSWER_DISCARD;

  if (question->owner != NULL && question->answer != NULL)
    question->answer (question->owner, answer);
}

GObject *
boards_alert (GtkWidget *owner, const BoardsAlert *alert, BoardsAlertFunc answer)
{
  return boards_alert_with_form (owner, alert, NULL, answer);
}

GObject *
boards_alert_with_form (GtkWidget *owner,
                        const BoardsAlert *alert,
                        GtkWidget *form,
                        BoardsAlertFunc answer)
{
  GObject *dialog = g_object_new (ALERT_TYPE, "heading", alert->heading, "body",
                                  alert->body != NULL ? alert->body : "", "close-response",
                                  "decline", "default-response", "decline", NULL);
  Question *question = g_new0 (Question, 1);

  alert_add_response (ALERT (dialog), "decline", alert->decline);
  if (alert->discard != NULL)
    {
      alert_add_response (ALERT (dialog), "discard", alert->discard);
      alert_set_response_appearance (ALERT (dialog), "discard", ADW_RESPONSE_DESTRUCTIVE);
    }
  if (alert->accept != NULL)
    {
      alert_add_response (ALERT (dialog), "accept", alert->accept);
      alert_set_response_appearance (ALERT (dialog), "accept",
                                     alert->destructive ? ADW_RESPONSE_DESTRUCTIVE
                                                        : ADW_RESPONSE_SUGGESTED);
    }

  question->answer = answer;
  g_set_weak_pointer (&question->owner, owner);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response), question, question_free, 0);
  if (form != NULL)
    g_object_set (dialog, "extra-child", form, "default-response", "accept", NULL);
  present_dialog (dialog, owner);
  return dialog;
}

void
boards_alert_close (GObject *dialog)
{
  g_signal_handlers_disconnect_matched (dialog, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_response, NULL);
  close_dialog (dialog);
}

void
boards_show_about (GtkWindow *parent, const char *first_property, ...)
{
  GObject *dialog;
  va_list properties;
  g_autofree char *name = NULL;
  g_autofree char *comments = NULL;

  va_start (properties, first_property);
  dialog = g_object_new_valist (ABOUT_TYPE, first_property, properties);
  va_end (properties);

  present_dialog (dialog, GTK_WIDGET (parent));

  /* Orca reads only the title and the focused button, which is the version. */
  g_object_get (dialog, "application-name", &name, "comments", &comments, NULL);
  boards_speak (GTK_WIDGET (dialog), name);
  boards_speak (GTK_WIDGET (dialog), comments);
}

typedef struct
{
  GtkWindow *parent;
  gboolean saving;
  BoardsFileFunc chosen;
  gpointer user_data;
} Choice;

static void
finish_choice (Choice *choice, GFile *file, const GError *error)
{
  choice->chosen (choice->parent, file, error, choice->user_data);
  g_object_unref (choice->parent);
  g_free (choice);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  Choice *choice = data;
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = choice->saving ? gtk_file_dialog_save_finish (dialog, result, &error)
                                          : gtk_file_dialog_open_finish (dialog, result, &error);

  if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
      g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    g_clear_error (&error);
  finish_choice (choice, file, error);
}

static void
show_chooser (Choice *choice, const char *title, const char *name, GListModel *filters)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters",
                                                   filters, "initial-name", name, NULL);

  if (choice->saving)
    gtk_file_dialog_save (dialog, choice->parent, NULL, on_file_chosen, choice);
  else
    gtk_file_dialog_open (dialog, choice->parent, NULL, on_file_chosen, choice);
}
#else
static void
on_file_chosen (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_autoptr (GError) error = NULL;

  if (response == GTK_RESPONSE_ACCEPT && file == NULL)
    error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_FAILED,
                                 _ ("The file chooser gave no file. Try again."));
  g_object_unref (chooser);
  finish_choice (choice, file, error);
}

static void
show_chooser (Choice *choice, const char *title, const char *name, GListModel *filters)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, choice->parent,
      choice->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
    }

  if (choice->saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);

  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
#endif

void
boards_choose_file (GtkWindow *parent,
                    const char *title,
                    const char *name,
                    GListModel *filters,
                    BoardsFileFunc chosen,
                    gpointer user_data)
{
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ g_object_ref (parent), name != NULL, chosen, user_data };
  show_chooser (choice, title, name, filters);
}

void
boards_window_announce (GtkWindow *window, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  boards_a11y_source_announce (text);
#endif
}

double
boards_widget_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  if (gtk_widget_get_realized (widget))
    return gdk_surface_get_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
#endif

  return gtk_widget_get_scale_factor (widget);
}
