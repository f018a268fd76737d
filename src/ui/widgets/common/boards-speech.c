/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-speech.h"

#include "boards-a11y-bus.h"
#include "boards-compat.h"
#include "boards-text.h"

/* Long enough to gather a move and an instant reply, which would otherwise cut each other off. */
#define GATHER_MS 150

/* Orca reads the description of a widget that has just been focused. If we changed it in the
 * meantime, it would speak the new text then, and again when it hears of the change. It takes
 * longer over a new kind of widget than over the next square, and longest over a window. */
#define AFTER_STEP_MS 450
#define AFTER_ARRIVAL_MS 1200
#define AFTER_ACTIVATION_MS 2000

#define SPEAKER_KEY "boards-speaker"
#define DESCRIPTION_KEY "boards-description"

typedef enum
{
  ANNOUNCE,
  DESCRIBE,           /* The message stays in the description until the focus moves. */
  DESCRIBE_AND_CLEAR, /* It is gone before Orca can read it with the widget. */
} Method;

typedef struct
{
  GtkWindow *window;
  GtkWidget *borrowed; /* Weak: the widget whose description we have borrowed */
  GString *waiting;
  char *last;
  guint timeout;
  GCancellable *asking; /* While we ask who listens */
  guint refocus_source;
  gboolean refocusing;
  gboolean was_active;
  gboolean postponed; /* Only once, or a player who keeps moving would hear nothing */
  GType focus_type;
  gint64 quiet_until; /* In milliseconds */
} Speaker;

static void
update_description (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

static void
restore_description (Speaker *self)
{
  if (self->borrowed == NULL)
    return;

  update_description (self->borrowed,
                      g_object_get_data (G_OBJECT (self->borrowed), DESCRIPTION_KEY));
  g_clear_weak_pointer (&self->borrowed);
}

static void
borrow_description (Speaker *self, GString *text)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  /* The text inside an entry has the focus, but a screen reader knows only the entry. */
  if (GTK_IS_TEXT (focus) && GTK_IS_EDITABLE (gtk_widget_get_parent (focus)))
    focus = gtk_widget_get_parent (focus);
  if (focus == NULL)
    return;

  /* The same text twice is no change, but a space at its end makes it another. */
  if (g_strcmp0 (text->str, self->last) == 0)
    g_string_append_c (text, ' ');

  g_free (self->last);
  self->last = g_strdup (text->str);
  g_set_weak_pointer (&self->borrowed, focus);
  update_description (focus, self->last);
}

static void ask_who_listens (gpointer data);

/* GTK makes a description out of a tooltip, and libadwaita out of a row's subtitle. */
static gboolean
has_no_description (GtkWidget *widget)
{
  const char *own = g_object_get_data (G_OBJECT (widget), DESCRIPTION_KEY);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  return (role == GTK_ACCESSIBLE_ROLE_GRID_CELL || GTK_IS_BUTTON (widget)) &&
         (own == NULL || *own == '\0') && !gtk_widget_get_has_tooltip (widget);
}

static Method
choose_method (Speaker *self, BoardsListeners listeners)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  if (listeners & BOARDS_LISTENS_FOR_ANNOUNCEMENTS)
    return ANNOUNCE;

  /* A screen reader takes the text from the event, but would also speak a description that came
   * back. Other tools may read the text later, and so does Orca on its return to the window. */
  if ((listeners & BOARDS_LISTENS_FOR_TEXT_SELECTION) && gtk_window_is_active (self->window) &&
      focus != NULL && has_no_description (focus))
    return DESCRIBE_AND_CLEAR;

  return DESCRIBE;
}

static gint64
get_wait (Speaker *self, Method method)
{
  /* A dialog may be closing. Then Orca is about to stop speaking and read out this window. */
  if (!gtk_window_is_active (self->window))
    return AFTER_ARRIVAL_MS;

  return method == DESCRIBE ? self->quiet_until - g_get_monotonic_time () / 1000 : 0;
}

static void
on_listeners (GObject *source, GAsyncResult *result, gpointer data)
{
  Speaker *self = data;
  BoardsListeners listeners;
  Method method;
  gint64 wait;

  if (!boards_a11y_bus_get_listeners_finish (result, &listeners))
    return;

  g_clear_object (&self->asking);
  method = choose_method (self, listeners);
  wait = get_wait (self, method);
  if (wait > 0 && !self->postponed)
    {
      self->postponed = TRUE;
      self->timeout = g_timeout_add_once (wait, ask_who_listens, self);
      return;
    }

  if (method == ANNOUNCE)
    boards_window_announce (self->window, self->waiting->str);
  else
    borrow_description (self, self->waiting);

  if (method == DESCRIBE_AND_CLEAR)
    restore_description (self);

  g_string_truncate (self->waiting, 0);
}

/* Each time, since a screen reader can be started or replaced at any moment. */
static void
ask_who_listens (gpointer data)
{
  Speaker *self = data;

  self->timeout = 0;
  self->asking = g_cancellable_new ();
  boards_a11y_bus_get_listeners (self->asking, on_listeners, self);
}

/* A new window is about to be read out, which would cut off what it said before. */
static void
schedule (Speaker *self)
{
  if (self->waiting->len == 0 || !self->was_active || self->timeout != 0 || self->asking != NULL)
    return;

  self->postponed = FALSE;
  self->timeout = g_timeout_add_once (GATHER_MS, ask_who_listens, self);
}

static void
unschedule (Speaker *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
}

static void
keep_quiet (Speaker *self, guint milliseconds)
{
  self->quiet_until = MAX (self->quiet_until, g_get_monotonic_time () / 1000 + milliseconds);
}

static void
on_focus_changed (Speaker *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  GType type = focus != NULL ? G_OBJECT_TYPE (focus) : G_TYPE_NONE;

  keep_quiet (self, type == self->focus_type ? AFTER_STEP_MS : AFTER_ARRIVAL_MS);
  self->focus_type = type;

  if (!self->refocusing && self->borrowed != focus)
    restore_description (self);
}

/* When a window is activated, Orca attends to the window itself until it hears of a focused widget,
 * and GTK tells of one only when the focus moves. So the focus leaves and comes back. */
static void
refocus (gpointer data)
{
  Speaker *self = data;
  GtkRoot *root = GTK_ROOT (self->window);
  GtkWidget *focus = gtk_root_get_focus (root);

  self->refocus_source = 0;
  self->was_active = TRUE;
  keep_quiet (self, AFTER_ACTIVATION_MS);
  unschedule (self);
  schedule (self);
  if (focus == NULL || gtk_widget_get_native (focus) != GTK_NATIVE (root))
    return;

  self->refocusing = TRUE;
  gtk_root_set_focus (root, NULL);
  gtk_root_set_focus (root, focus);
  self->refocusing = FALSE;
}

static void
on_active_changed (Speaker *self)
{
  g_clear_handle_id (&self->refocus_source, g_source_remove);

  if (gtk_window_is_active (self->window))
    self->refocus_source = g_idle_add_once (refocus, self);
  else
    restore_description (self);
}

static void
speaker_free (gpointer data)
{
  Speaker *self = data;

  unschedule (self);
  g_clear_handle_id (&self->refocus_source, g_source_remove);
  g_clear_weak_pointer (&self->borrowed);
  g_string_free (self->waiting, TRUE);
  g_free (self->last);
  g_free (self);
}

static Speaker *
get_speaker (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  Speaker *self;

  if (!GTK_IS_WINDOW (root))
    return NULL;

  self = g_object_get_data (G_OBJECT (root), SPEAKER_KEY);
  if (self == NULL)
    {
      self = g_new0 (Speaker, 1);
      self->window = GTK_WINDOW (root);
      self->waiting = g_string_new (NULL);
      g_object_set_data_full (G_OBJECT (root), SPEAKER_KEY, self, speaker_free);
      g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (on_focus_changed), self);
      g_signal_connect_swapped (root, "notify::is-active", G_CALLBACK (on_active_changed), self);
    }

  return self;
}

void
boards_speech_attach (GtkWindow *window)
{
  get_speaker (GTK_WIDGET (window));
}

void
boards_speak (GtkWidget *widget, const char *text)
{
  Speaker *self = get_speaker (widget);

  if (self == NULL || text == NULL || *text == '\0')
    return;

  boards_text_append_sentence (self->waiting, text);
  schedule (self);
}

void
boards_speech_cancel (GtkWidget *widget)
{
  Speaker *self = get_speaker (widget);

  if (self == NULL)
    return;

  unschedule (self);
  g_string_truncate (self->waiting, 0);
}

/* GTK 4.8 first tells of a widget when it gets the focus, and then reports its description as a
 * change, so Orca speaks it twice. A change of "focusable" makes GTK tell of it sooner. */
static void
introduce (GtkWidget *widget)
{
  gboolean focusable = gtk_widget_get_focusable (widget);

  /* An entry's focus is on the text inside it. */
  if (gtk_widget_get_root (widget) == NULL || !(focusable || GTK_IS_ENTRY (widget)) ||
      gtk_widget_is_focus (widget))
    return;

  gtk_widget_set_focusable (widget, !focusable);
  gtk_widget_set_focusable (widget, focusable);
}

void
boards_set_accessible_description (GtkWidget *widget, const char *description)
{
  if (g_object_get_data (G_OBJECT (widget), DESCRIPTION_KEY) == NULL)
    {
      g_signal_connect (widget, "notify::root", G_CALLBACK (introduce), NULL);
      introduce (widget);
    }

  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY,
                          g_strdup (description != NULL ? description : ""), g_free);
  update_description (widget, description);
}

void
boards_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
