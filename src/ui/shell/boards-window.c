/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-window.h"

#include <glib/gi18n.h>

#include "boards-choices.h"
#include "boards-editor-page.h"
#include "boards-file-actions.h"
#include "boards-game-card.h"
#include "boards-help-window.h"
#include "boards-history-page.h"
#include "boards-home-page.h"
#include "boards-keys.h"
#include "boards-local-match-page.h"
#include "boards-online.h"
#include "boards-registry.h"
#include "boards-settings.h"
#include "boards-speech.h"
#include "boards-toast.h"

struct _BoardsWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  AdwToast *latest_toast; /* Weak: the one that the next will replace */
  GPtrArray *pages; /* Of BoardsPage. The home view is made anew each time, and is not here. */
  BoardsAutosave *autosave;
  BoardsRules *latest_rules;
  gboolean is_warning; /* That closing would do harm */
};

enum
{
  PROP_PAGE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsWindow, boards_window, ADW_TYPE_APPLICATION_WINDOW)

static void
leave_page (BoardsWindow *self)
{
  /* What is said between two pages, such as that a save is damaged, is meant for the next. */
  if (boards_window_get_page (self) == NULL)
    return;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  boards_speech_cancel (GTK_WIDGET (self));
  adw_toast_overlay_set_child (self->toasts, NULL);
}

static void
show_top_page (BoardsWindow *self)
{
  gboolean at_home = self->pages->len == 0;
  BoardsPage *page = at_home ? boards_home_page_new (self->autosave, self->latest_rules)
                             : self->pages->pdata[self->pages->len - 1];
  g_autofree char *title = NULL;

  if (boards_page_get_rules (page) != NULL)
    self->latest_rules = boards_page_get_rules (page);

  boards_page_set_can_go_back (page, !at_home);
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (page));
  gtk_widget_grab_focus (GTK_WIDGET (page));

  g_object_get (page, "title", &title, NULL);
  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.back", !at_home);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.history", !BOARDS_IS_HISTORY_PAGE (page));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.edit", !BOARDS_IS_EDITOR_PAGE (page));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAGE]);
}

/* Tells the player why, if the page in view has to stay there. */
static gboolean
is_held (BoardsWindow *self)
{
  BoardsPage *page = boards_window_get_page (self);
  const char *reason = page != NULL && BOARDS_PAGE_GET_CLASS (page)->get_leave_blocker != NULL
                           ? BOARDS_PAGE_GET_CLASS (page)->get_leave_blocker (page)
                           : NULL;

  if (reason != NULL)
    boards_window_notify (self, reason);

  return reason != NULL;
}

/* A match is played in one place only. */
static void
leave_matches (BoardsWindow *self)
{
  leave_page (self);

  for (guint i = self->pages->len; i > 0; i--)
    if (BOARDS_IS_LOCAL_MATCH_PAGE (self->pages->pdata[i - 1]))
      g_ptr_array_remove_index (self->pages, i - 1);
}

static void
show_match (BoardsWindow *self, BoardsMatchData *card)
{
  g_autoptr (BoardsMatch) match = boards_match_new (card, BOARDS_MATCH_STORAGE (self->autosave));

  boards_window_push (self, boards_local_match_page_new (match));
}

static BoardsRules *
get_current_rules (BoardsWindow *self)
{
  BoardsRules *rules = boards_page_get_rules (boards_window_get_page (self));

  /* On the home view, the game whose card has the focus */
  for (GtkWidget *widget = gtk_window_get_focus (GTK_WINDOW (self));
       rules == NULL && widget != NULL; widget = gtk_widget_get_parent (widget))
    if (BOARDS_IS_GAME_CARD (widget))
      rules = boards_game_card_get_rules (BOARDS_GAME_CARD (widget));

  return rules != NULL ? rules : boards_registry_get_game (0);
}

static void
back_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsPage *page = boards_window_get_page (BOARDS_WINDOW (widget));

  if (BOARDS_PAGE_GET_CLASS (page)->go_back != NULL)
    BOARDS_PAGE_GET_CLASS (page)->go_back (page);
  else
    boards_window_pop (BOARDS_WINDOW (widget));
}

static void
on_warning_answered (gpointer owner, gboolean accepted)
{
  BOARDS_WINDOW (owner)->is_warning = FALSE;

  if (accepted)
    gtk_widget_activate_action (owner, "app.quit", NULL);
}

/* Returns FALSE if no page has anything against closing. */
static gboolean
warn_of_closing (BoardsWindow *self)
{
  for (guint i = 0; i < self->pages->len && !self->is_warning; i++)
    {
      BoardsPage *page = self->pages->pdata[i];
      BoardsAlert warning;

      if (BOARDS_PAGE_GET_CLASS (page)->get_warning != NULL &&
          BOARDS_PAGE_GET_CLASS (page)->get_warning (page, &warning))
        {
          self->is_warning = TRUE;

          /* The key may have been pressed in another window, such as the help. */
          gtk_window_present (GTK_WINDOW (self));
          boards_alert (GTK_WIDGET (self), &warning, on_warning_answered);
        }
    }

  return self->is_warning;
}

static void
quit_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!warn_of_closing (BOARDS_WINDOW (widget)))
    gtk_widget_activate_action (widget, "app.quit", NULL);
}

static void
online_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (!is_held (BOARDS_WINDOW (widget)))
    boards_online_open (BOARDS_WINDOW (widget));
}

static void
new_game_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsWindow *self = BOARDS_WINDOW (widget);
  BoardsPage *page = boards_window_get_page (self);
  BoardsSetup setup;

  if (BOARDS_IS_LOCAL_MATCH_PAGE (page))
    boards_local_match_page_get_next_setup (BOARDS_LOCAL_MATCH_PAGE (page), &setup);
  else
    boards_choices_read_setup (get_current_rules (self), &setup);

  boards_window_play (self, &setup);
}

static void
help_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_window_show_help (BOARDS_WINDOW (widget), get_current_rules (BOARDS_WINDOW (widget)));
}

static void
history_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsWindow *self = BOARDS_WINDOW (widget);

  boards_window_push (self, boards_history_page_new (boards_autosave_get_store (self->autosave)));
}

static void
edit_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsWindow *self = BOARDS_WINDOW (widget);
  BoardsBoard *board = boards_page_get_board (boards_window_get_page (self));
  BoardsPage *editor = boards_editor_page_new (
      get_current_rules (self), board != NULL ? boards_board_get_position (board) : NULL);

  if (board != NULL)
    boards_board_set_flipped (boards_page_get_board (editor),
                              boards_board_get_layout (board)->flipped);

  boards_window_push (self, editor);
}

static void
show_toast (BoardsWindow *self, AdwToast *toast, const char *text)
{
  if (self->latest_toast != NULL)
    adw_toast_dismiss (self->latest_toast);
  g_clear_weak_pointer (&self->latest_toast);

  boards_toast_set_text (toast, GTK_WINDOW (self), text);
  adw_toast_overlay_add_toast (self->toasts, toast);
  boards_speak (GTK_WIDGET (self), text);
}

/* Unlike other toasts, this one is never replaced. */
static void
on_saving_problem (BoardsWindow *self, const char *text)
{
  show_toast (self, adw_toast_new (""), text);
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
  leave_page (BOARDS_WINDOW (widget));
  g_ptr_array_set_size (BOARDS_WINDOW (widget)->pages, 0);

  GTK_WIDGET_CLASS (boards_window_parent_class)->unrealize (widget);
}

static void
boards_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PAGE)
    g_value_set_object (value, boards_window_get_page (BOARDS_WINDOW (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_window_dispose (GObject *object)
{
  BoardsWindow *self = BOARDS_WINDOW (object);

  g_clear_weak_pointer (&self->latest_toast);
  g_ptr_array_set_size (self->pages, 0);

  G_OBJECT_CLASS (boards_window_parent_class)->dispose (object);
}

static void
boards_window_finalize (GObject *object)
{
  BoardsWindow *self = BOARDS_WINDOW (object);

  g_ptr_array_unref (self->pages);
  g_object_unref (self->autosave);

  G_OBJECT_CLASS (boards_window_parent_class)->finalize (object);
}

static void
boards_window_class_init (BoardsWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsAction actions[] = {
    { "win.back", back_action, GDK_KEY_Left, GDK_ALT_MASK },
    { "win.new-game", new_game_action, GDK_KEY_n, GDK_CONTROL_MASK },
    { "win.help", help_action, GDK_KEY_F1 },
    { "win.history", history_action, GDK_KEY_h, GDK_CONTROL_MASK },
    { "win.edit", edit_action, GDK_KEY_e, GDK_CONTROL_MASK },
    { "win.quit", quit_action },
  };

  object_class->get_property = boards_window_get_property;
  object_class->dispose = boards_window_dispose;
  object_class->finalize = boards_window_finalize;
  widget_class->unrealize = boards_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = boards_window_close_request;

  properties[PROP_PAGE] = g_param_spec_object ("page", NULL, NULL, BOARDS_TYPE_PAGE,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
  if (HAVE_ONLINE)
    boards_install_actions (
        widget_class, &(BoardsAction){ "win.online", online_action, GDK_KEY_l, GDK_CONTROL_MASK },
        1);
  boards_file_actions_install (widget_class);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
boards_window_init (BoardsWindow *self)
{
  int width, height;

  self->pages = g_ptr_array_new_with_free_func (g_object_unref);
  self->toasts = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->toasts));
  boards_file_actions_attach (self);

  g_settings_get (boards_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (boards_settings_get (), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

BoardsWindow *
boards_window_new (GtkApplication *application, BoardsAutosave *autosave)
{
  BoardsWindow *self = g_object_new (BOARDS_TYPE_WINDOW, "application", application, NULL);

  self->autosave = g_object_ref (autosave);
  g_signal_connect_object (autosave, "problem", G_CALLBACK (on_saving_problem), self,
                           G_CONNECT_SWAPPED);

  return self;
}

BoardsWindow *
boards_window_of (gpointer widget)
{
  return BOARDS_WINDOW (gtk_widget_get_root (widget));
}

BoardsAutosave *
boards_window_get_autosave (BoardsWindow *self)
{
  return self->autosave;
}

BoardsPage *
boards_window_get_page (BoardsWindow *self)
{
  return BOARDS_PAGE (adw_toast_overlay_get_child (self->toasts));
}

gboolean
boards_window_push (BoardsWindow *self, BoardsPage *page)
{
  g_autoptr (BoardsPage) owned = g_object_ref_sink (page);

  if (is_held (self))
    return FALSE;

  leave_page (self);
  g_ptr_array_add (self->pages, g_steal_pointer (&owned));
  show_top_page (self);
  return TRUE;
}

BoardsPage *
boards_window_find_page (BoardsWindow *self, GType type)
{
  for (guint i = self->pages->len; i > 0; i--)
    if (G_TYPE_CHECK_INSTANCE_TYPE (self->pages->pdata[i - 1], type))
      return self->pages->pdata[i - 1];

  return NULL;
}

void
boards_window_return_to (BoardsWindow *self, BoardsPage *page)
{
  guint index;

  if (page == boards_window_get_page (self) || !g_ptr_array_find (self->pages, page, &index))
    return;

  leave_page (self);
  g_ptr_array_set_size (self->pages, (int) index + 1);
  show_top_page (self);
}

void
boards_window_remove (BoardsWindow *self, BoardsPage *page)
{
  if (page == boards_window_get_page (self))
    boards_window_pop (self);
  else
    g_ptr_array_remove (self->pages, page);
}

void
boards_window_replace (BoardsWindow *self, BoardsPage *page)
{
  g_ptr_array_set_size (self->pages, MAX (self->pages->len, 1) - 1);
  boards_window_push (self, page);
}

void
boards_window_pop (BoardsWindow *self)
{
  leave_page (self);
  g_ptr_array_set_size (self->pages, MAX (self->pages->len, 1) - 1);
  show_top_page (self);
}

void
boards_window_go_home (BoardsWindow *self)
{
  g_ptr_array_set_size (self->pages, 0);
  boards_window_pop (self);
}

void
boards_window_play (BoardsWindow *self, const BoardsSetup *setup)
{
  if (is_held (self))
    return;

  leave_matches (self);
  show_match (self, boards_autosave_begin (self->autosave, setup));
}

void
boards_window_resume (BoardsWindow *self, BoardsRules *rules)
{
  BoardsMatchData *card;
  BoardsSetup setup;

  if (is_held (self))
    return;

  leave_matches (self);

  card = boards_autosave_dup_unfinished (self->autosave, rules);
  if (card == NULL)
    {
      boards_choices_read_robot (rules, &setup);
      card = boards_autosave_begin (self->autosave, &setup);
    }

  show_match (self, card);
}

void
boards_window_show_help (BoardsWindow *self, BoardsRules *rules)
{
  boards_help_present (GTK_WINDOW (self), rules);
}

void
boards_window_notify (BoardsWindow *self, const char *text)
{
  boards_window_add_toast (self, adw_toast_new (""), text);
}

void
boards_window_add_toast (BoardsWindow *self, AdwToast *toast, const char *text)
{
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  show_toast (self, toast, text);
  g_set_weak_pointer (&self->latest_toast, toast);
}
