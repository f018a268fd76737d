/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-window.h"

#include <glib/gi18n.h>

#include "boards-board-model.h"
#include "boards-compat.h"
#include "boards-editor-model.h"
#include "boards-file-actions.h"
#include "boards-help-window.h"
#include "boards-history-model.h"
#include "boards-keys.h"
#include "boards-page-holder.h"
#include "boards-paper-actions.h"
#include "boards-projector.h"
#include "boards-registry.h"
#include "boards-router.h"
#include "boards-settings.h"
#include "boards-sound.h"
#include "boards-speech.h"
#include "boards-text.h"
#include "boards-toast.h"
#include "boards-unsaved-work.h"

struct _BoardsWindow
{
  AdwApplicationWindow parent_instance;

  BoardsPageHolder *holder;
  GtkWidget *toasts;
  BoardsToast *problem_toast; /* About saving, so no other message replaces it */
  BoardsToast *toast;

  BoardsNavigator *navigator;
  gboolean toast_is_of_page;
  GObject *question;   /* Weak: the dialog of the page's question */
  gboolean is_warning; /* That closing would do harm */
};

G_DEFINE_FINAL_TYPE (BoardsWindow, boards_window, ADW_TYPE_APPLICATION_WINDOW)

static void
on_page_changed (BoardsWindow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  BoardsPageModel *page = boards_navigator_get_page (self->navigator);

  if (self->toast_is_of_page)
    boards_toast_hide (self->toast);
  boards_page_holder_show (self->holder, page);
  if (page == NULL)
    return;

  gtk_widget_action_set_enabled (widget, "win.back",
                                 boards_navigator_can_go_back (self->navigator));
  gtk_widget_action_set_enabled (widget, "win.history", !BOARDS_IS_HISTORY_MODEL (page));
  gtk_widget_action_set_enabled (widget, "win.edit", !BOARDS_IS_EDITOR_MODEL (page));
  gtk_widget_action_set_enabled (widget, "file.solve",
                                 boards_page_model_get_collection (page) != NULL);
  boards_file_actions_enable (self, BOARDS_IS_BOARD_MODEL (page));
  boards_projector_set_available (GTK_WINDOW (self),
                                  BOARDS_IS_BOARD_MODEL (page) ||
                                      BOARDS_PAGE_MODEL_GET_CLASS (page)->has_projector_view);
  /* In the middle, a toast would cover the board's nearest row. */
  gtk_widget_set_halign (self->toasts,
                         BOARDS_IS_BOARD_MODEL (page) ? GTK_ALIGN_END : GTK_ALIGN_CENTER);
}

static void
on_message (BoardsWindow *self, const char *text)
{
  self->toast_is_of_page = FALSE;
  boards_toast_show (self->toast, text, NULL, NULL);
}

static void
on_page_message (BoardsWindow *self, const char *text, const char *undo_action)
{
  self->toast_is_of_page = TRUE;
  boards_toast_show (self->toast, text, adw_bin_get_child (ADW_BIN (self->holder)), undo_action);
}

static void
on_notice (BoardsWindow *self, const char *text, const char *label, const char *action)
{
  self->toast_is_of_page = TRUE;
  boards_toast_show_with_button (self->toast, text, label, GTK_WIDGET (self), action);
}

static void
on_saving_problem (BoardsWindow *self, const char *text)
{
  boards_toast_show (self->problem_toast, text, NULL, NULL);
}

static void
on_sound (BoardsWindow *self, BoardsSound sound)
{
  boards_sound_play (sound);
}

static GObject *
show_alert (BoardsWindow *self, const BoardsAlert *alert, BoardsAlertFunc answer)
{
  boards_page_holder_close_popovers (self->holder);
  return boards_alert (GTK_WIDGET (self), alert, answer);
}

static void
on_question_answered (gpointer owner, BoardsAnswer answer)
{
  g_clear_weak_pointer (&BOARDS_WINDOW (owner)->question);
  boards_navigator_answer (BOARDS_WINDOW (owner)->navigator, answer);
}

static void
on_question (BoardsWindow *self, const BoardsAlert *alert)
{
  if (self->question != NULL)
    boards_alert_close (self->question);
  g_set_weak_pointer (&self->question,
                      alert != NULL ? show_alert (self, alert, on_question_answered) : NULL);
}

static void
on_quitting_confirmed (GObject *navigator, GAsyncResult *result, gpointer data)
{
  if (boards_confirm_leaving_finish (result))
    g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
}

/* Returns FALSE if there is none. Otherwise the program quits once it is saved or discarded. */
static gboolean
ask_about_unsaved_work (BoardsWindow *self)
{
  if (!boards_navigator_has_unsaved_work (self->navigator))
    return FALSE;

  gtk_window_present (GTK_WINDOW (self));
  boards_confirm_leaving_async (self->navigator, NULL, on_quitting_confirmed, NULL);
  return TRUE;
}

static void
on_warning_answered (gpointer owner, BoardsAnswer answer)
{
  BOARDS_WINDOW (owner)->is_warning = FALSE;
  if (answer == BOARDS_ANSWER_ACCEPT && !ask_about_unsaved_work (owner))
    gtk_widget_activate_action (owner, "app.quit", NULL);
}

/* Returns FALSE if no page has anything against closing. */
static gboolean
warn_of_closing (BoardsWindow *self)
{
  BoardsAlert warning;

  if (!self->is_warning && boards_navigator_get_close_warning (self->navigator, &warning))
    {
      self->is_warning = TRUE;
      /* The key may have been pressed in another window, such as the help. */
      gtk_window_present (GTK_WINDOW (self));
      show_alert (self, &warning, on_warning_answered);
    }
  return self->is_warning || ask_about_unsaved_work (self);
}

static void
back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_navigator_go_back (BOARDS_WINDOW (widget)->navigator);
}

static void
help_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsPageModel *page = boards_navigator_find_game_page (BOARDS_WINDOW (widget)->navigator);

  boards_help_present (GTK_WINDOW (widget), boards_page_model_get_rules (page));
}

/* The parameter is the ids of a game and of a lesson in its course. */
static void
lesson_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsRoute route = { BOARDS_ROUTE_COURSE };
  const char *game;

  g_variant_get (parameter, "(&s&s)", &game, &route.text);
  route.rules = boards_registry_find_game (game, NULL);
  if (route.rules != NULL)
    boards_navigator_open (BOARDS_WINDOW (widget)->navigator, &route);
}

static void
route_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsRoute route = { BOARDS_ROUTE_NEW_GAME };

  if (g_str_equal (action, "win.history"))
    route.kind = BOARDS_ROUTE_HISTORY;
  else if (g_str_equal (action, "win.homework"))
    route.kind = BOARDS_ROUTE_HOMEWORK;
  else if (g_str_equal (action, "win.players"))
    route.kind = BOARDS_ROUTE_PLAYERS;
  else if (g_str_equal (action, "win.edit"))
    route.kind = BOARDS_ROUTE_EDITOR;
  else if (g_str_equal (action, "win.enter-game"))
    route.kind = BOARDS_ROUTE_ENTER_GAME;
  else if (g_str_equal (action, "win.online"))
    route.kind = BOARDS_ROUTE_ONLINE;
  boards_navigator_open (BOARDS_WINDOW (widget)->navigator, &route);
}

static void
quit_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!warn_of_closing (BOARDS_WINDOW (widget)))
    gtk_widget_activate_action (widget, "app.quit", NULL);
}

/* The overlay's own place for the toasts would leave no room for their text to wrap. */
static gboolean
place_toasts (BoardsWindow *self, GtkWidget *toasts, GdkRectangle *place, GtkWidget *overlay)
{
  *place = (GdkRectangle){ 0, 0, gtk_widget_get_width (overlay), gtk_widget_get_height (overlay) };
  return TRUE;
}

static gboolean
boards_window_close_request (GtkWindow *window)
{
  return warn_of_closing (BOARDS_WINDOW (window)) ||
         GTK_WINDOW_CLASS (boards_window_parent_class)->close_request (window);
}

static void
boards_window_unrealize (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (widget);
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (boards_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (boards_settings_get (), "window-maximized",
                          gtk_window_is_maximized (window));

  /* Stops the Robot, saves the clocks and goes offline, even if something still holds the window.
   */
  boards_navigator_close (BOARDS_WINDOW (widget)->navigator);

  GTK_WIDGET_CLASS (boards_window_parent_class)->unrealize (widget);
}

static void
boards_window_dispose (GObject *object)
{
  boards_navigator_close (BOARDS_WINDOW (object)->navigator);
  g_clear_weak_pointer (&BOARDS_WINDOW (object)->question);

  G_OBJECT_CLASS (boards_window_parent_class)->dispose (object);
}

static void
boards_window_finalize (GObject *object)
{
  g_object_unref (BOARDS_WINDOW (object)->navigator);

  G_OBJECT_CLASS (boards_window_parent_class)->finalize (object);
}

static void
boards_window_class_init (BoardsWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsAction actions[] = {
    { "win.back", back_action, GDK_KEY_Left, GDK_ALT_MASK },
    { "win.help", help_action, GDK_KEY_F1 },
    { "win.new-game", route_action, GDK_KEY_n, GDK_CONTROL_MASK },
    { "win.enter-game", route_action, GDK_KEY_g, GDK_CONTROL_MASK },
    { "win.history", route_action, GDK_KEY_h, GDK_CONTROL_MASK },
    { "win.homework", route_action, GDK_KEY_j, GDK_CONTROL_MASK },
    { "win.players", route_action, GDK_KEY_u, GDK_CONTROL_MASK },
    { "win.edit", route_action, GDK_KEY_e, GDK_CONTROL_MASK },
#if HAVE_ONLINE
    { "win.online", route_action, GDK_KEY_l, GDK_CONTROL_MASK },
#endif
    { "win.quit", quit_action },
  };

  object_class->dispose = boards_window_dispose;
  object_class->finalize = boards_window_finalize;
  widget_class->unrealize = boards_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = boards_window_close_request;

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
  boards_file_actions_install (widget_class);
  boards_paper_actions_install (widget_class);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);

  g_type_ensure (BOARDS_TYPE_PAGE_HOLDER);
  g_type_ensure (BOARDS_TYPE_TOAST);
  gtk_widget_class_install_action (widget_class, "win.lesson", "(ss)", lesson_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-window.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsWindow, holder);
  gtk_widget_class_bind_template_child (widget_class, BoardsWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, BoardsWindow, problem_toast);
  gtk_widget_class_bind_template_child (widget_class, BoardsWindow, toast);
  gtk_widget_class_bind_template_callback (widget_class, place_toasts);
}

static void
boards_window_init (BoardsWindow *self)
{
  int width, height;

  gtk_widget_init_template (GTK_WIDGET (self));
  boards_file_actions_accept_drops (self);
  boards_projector_attach (GTK_WINDOW (self));

  g_settings_get (boards_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (boards_settings_get (), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

BoardsWindow *
boards_window_new (GtkApplication *application, BoardsProfiles *profiles)
{
  BoardsWindow *self = g_object_new (BOARDS_TYPE_WINDOW, "application", application, NULL);
  const struct
  {
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { "notify::page", G_CALLBACK (on_page_changed) },
    { "speak", G_CALLBACK (boards_speak) },
    { "stop-speech", G_CALLBACK (boards_speech_cancel) },
    { "sound", G_CALLBACK (on_sound) },
    { "message", G_CALLBACK (on_message) },
    { "page-message", G_CALLBACK (on_page_message) },
    { "notice", G_CALLBACK (on_notice) },
    { "error", G_CALLBACK (boards_window_show_error) },
    { "question", G_CALLBACK (on_question) },
    { "choose-file", G_CALLBACK (boards_file_actions_choose) },
  };

  self->navigator = boards_router_new_navigator (profiles);
  boards_paper_actions_attach (self);
  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (self->navigator, handlers[i].signal, handlers[i].handler, self,
                             G_CONNECT_SWAPPED);
  gtk_expression_bind (gtk_property_expression_new (
                           BOARDS_TYPE_PAGE_MODEL,
                           gtk_property_expression_new (BOARDS_TYPE_NAVIGATOR, NULL, "page"),
                           "title"),
                       self, "title", self->navigator);
  g_signal_connect_object (self->navigator, "focus", G_CALLBACK (gtk_widget_grab_focus),
                           self->holder, G_CONNECT_SWAPPED);
  g_signal_connect_object (profiles, "problem", G_CALLBACK (on_saving_problem), self,
                           G_CONNECT_SWAPPED);
  return self;
}

BoardsNavigator *
boards_window_get_navigator (BoardsWindow *self)
{
  g_return_val_if_fail (BOARDS_IS_WINDOW (self), NULL);

  return self->navigator;
}

void
boards_window_show_error (BoardsWindow *self, const char *heading, const char *cause)
{
  g_autofree char *body = boards_text_make_printable (cause);

  /* The window may have been closed while a file was read or written. */
  if (boards_navigator_get_page (self->navigator) != NULL)
    show_alert (self, &(BoardsAlert){ heading, body, _ ("_OK") }, NULL);
}
