/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-read-aloud.h"

#include <glib/gi18n.h>

#include "boards-a11y-bus.h"
#include "boards-compat.h"
#include "boards-settings.h"
#include "boards-speech.h"
#include "boards-spoken-text.h"
#include "boards-ssip.h"
#include "boards-text.h"
#include "boards-voice.h"

/* Stands in "missing-voices" for a missing Speech Dispatcher. */
#define ALL_LANGUAGES "*"

typedef enum
{
  PROBLEM_NONE,
  PROBLEM_SCREEN_READER,
  PROBLEM_NO_DAEMON,
  PROBLEM_NO_VOICE,
} Problem;

struct _BoardsReadAloud
{
  GObject parent_instance;

  BoardsVoice *voice;
  GtkWidget *widget;   /* Weak: the one that the last text was given for */
  GSettings *settings; /* The player's, while there is such a widget */
  GString *text;
  char *language;
  guint gather_source;
  GCancellable *asking; /* While we ask whether a screen reader runs */
  gboolean just_turned_on;
  Problem problem;
};

G_DEFINE_FINAL_TYPE (BoardsReadAloud, boards_read_aloud, G_TYPE_OBJECT)

enum
{
  PROP_PROBLEM = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static const char *
describe_problem (Problem problem)
{
  switch (problem)
    {
    case PROBLEM_SCREEN_READER:
      return _ ("Read Aloud stays quiet while a screen reader is on.");
    case PROBLEM_NO_DAEMON:
      return _ ("Read Aloud needs Speech Dispatcher.");
    case PROBLEM_NO_VOICE:
      return _ ("Read Aloud has no voice for this language.");
    case PROBLEM_NONE:
    default:
      return NULL;
    }
}

static void
set_problem (BoardsReadAloud *self, Problem problem)
{
  if (self->problem == problem)
    return;

  self->problem = problem;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PROBLEM]);
}

/* Returns FALSE if it had been explained before. */
static gboolean
mark_as_explained (const char *language)
{
  g_auto (GStrv) before = g_settings_get_strv (boards_settings_get (), "missing-voices");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = NULL;

  if (g_strv_contains ((const char *const *) before, language))
    return FALSE;

  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, language);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (boards_settings_get (), "missing-voices", (const char *const *) after);
  return TRUE;
}

static void
on_failed (BoardsReadAloud *self, const GError *error)
{
  gboolean no_voice = g_error_matches (error, BOARDS_SSIP_ERROR, BOARDS_SSIP_ERROR_NO_VOICE);
  GtkRoot *window = gtk_widget_get_root (self->widget);
  const BoardsAlert alert = {
    .heading = _ ("Boards cannot read aloud"),
    .body = no_voice
                ? _ ("This computer has no voice for this language. Ask whoever looks after it to "
                     "install the eSpeak NG voices for Speech Dispatcher, and then log in again.")
                : _ ("Speech Dispatcher does not answer. Ask whoever looks after this computer to "
                     "install it with the eSpeak NG voices. If Boards is a Flatpak, Speech "
                     "Dispatcher has to be started before Boards."),
    .decline = _ ("_OK"),
  };

  g_debug ("Cannot read aloud: %s", error->message);
  set_problem (self, no_voice ? PROBLEM_NO_VOICE : PROBLEM_NO_DAEMON);

  if (window != NULL && mark_as_explained (no_voice ? self->language : ALL_LANGUAGES))
    boards_alert (GTK_WIDGET (window), &alert, NULL);
}

static void
on_spoken (BoardsReadAloud *self)
{
  set_problem (self, PROBLEM_NONE);
}

/* Every version of Orca listens for changes of text selection, and a sandbox may ask who does.
 * org.a11y.Status is hidden from a sandbox, and misses an Orca that was started by its command. */
static void
on_listeners (GObject *source, GAsyncResult *result, gpointer data)
{
  BoardsReadAloud *self = data;
  g_autofree char *text = NULL;
  BoardsListeners listeners;

  if (!boards_a11y_bus_get_listeners_finish (result, &listeners))
    return;

  g_clear_object (&self->asking);
  if (listeners & BOARDS_LISTENS_FOR_TEXT_SELECTION)
    {
      boards_voice_stop (self->voice);
      set_problem (self, PROBLEM_SCREEN_READER);
      if (self->just_turned_on)
        boards_speak (self->widget, describe_problem (self->problem));
    }
  else
    {
      g_free (self->language);
      self->language = boards_spoken_text_get_language ();
      text = boards_spoken_text_expand_moves (self->text->str);
      boards_voice_say (self->voice, self->language, text);
    }

  self->just_turned_on = FALSE;
}

/* Each time, since a screen reader can be started or ended at any moment. */
static gboolean
ask_who_listens (gpointer data)
{
  BoardsReadAloud *self = data;

  self->gather_source = 0;
  self->asking = g_cancellable_new ();
  boards_a11y_bus_get_listeners (self->asking, on_listeners, self);
  return G_SOURCE_REMOVE;
}

static void
drop_waiting_text (BoardsReadAloud *self)
{
  g_clear_handle_id (&self->gather_source, g_source_remove);
  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
  g_string_truncate (self->text, 0);
}

static void set_widget (BoardsReadAloud *self, GtkWidget *widget);

static void
stop (BoardsReadAloud *self)
{
  drop_waiting_text (self);
  boards_voice_stop (self->voice);
  set_widget (self, NULL);
}

static void
on_key_changed (BoardsReadAloud *self)
{
  if (!g_settings_get_boolean (self->settings, "read-aloud"))
    stop (self);
}

static void
set_widget (BoardsReadAloud *self, GtkWidget *widget)
{
  if (self->widget != NULL)
    {
      g_signal_handlers_disconnect_by_func (self->widget, stop, self);
      g_signal_handlers_disconnect_by_func (self->settings, on_key_changed, self);
      g_clear_object (&self->settings);
    }

  self->widget = widget;
  if (widget == NULL)
    return;

  self->settings = g_object_ref (boards_settings_get_player ());
  g_signal_connect_swapped (self->settings, "changed::read-aloud", G_CALLBACK (on_key_changed),
                            self);
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (stop), self);
  g_signal_connect_swapped (widget, "destroy", G_CALLBACK (stop), self);
}

static void
boards_read_aloud_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PROBLEM)
    g_value_set_string (value, describe_problem (BOARDS_READ_ALOUD (object)->problem));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_read_aloud_class_init (BoardsReadAloudClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = boards_read_aloud_get_property;

  props[PROP_PROBLEM] =
      g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, props);
}

static void
boards_read_aloud_init (BoardsReadAloud *self)
{
  self->text = g_string_new (NULL);
  self->voice = boards_voice_new ();
  g_signal_connect_swapped (self->voice, "spoken", G_CALLBACK (on_spoken), self);
  g_signal_connect_swapped (self->voice, "failed", G_CALLBACK (on_failed), self);
}

BoardsReadAloud *
boards_read_aloud_get_default (void)
{
  static BoardsReadAloud *reader;

  if (reader == NULL)
    reader = g_object_new (BOARDS_TYPE_READ_ALOUD, NULL);

  return reader;
}

void
boards_read_aloud (GtkWidget *widget, const char *text)
{
  BoardsReadAloud *self = boards_read_aloud_get_default ();

  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (text == NULL || *text == '\0' ||
      !g_settings_get_boolean (boards_settings_get_player (), "read-aloud"))
    return;

  if (self->gather_source == 0)
    {
      drop_waiting_text (self);
      self->gather_source = g_idle_add_full (G_PRIORITY_HIGH, ask_who_listens, self, NULL);
    }

  set_widget (self, widget);
  boards_text_append_sentence (self->text, text);
}

void
boards_read_aloud_stop (GtkWidget *widget)
{
  BoardsReadAloud *self = boards_read_aloud_get_default ();

  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (self->widget == widget ||
      (self->widget != NULL && gtk_widget_is_ancestor (self->widget, widget)))
    stop (self);
}

void
boards_read_aloud_turned_on (void)
{
  boards_read_aloud_get_default ()->just_turned_on = TRUE;
}
