/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-voice.h"

#include "boards-ssip.h"

/* A daemon that has just been started loads every synthesizer before it answers. */
#define DEFAULT_TIMEOUT_MS 30000

/* One step in a worker thread, which has the conversation to itself until the step ends. */
typedef struct
{
  BoardsVoice *voice; /* Weak, and for the main thread only */
  BoardsSsip *ssip;
  char *language;
  char *text; /* NULL for the step that opens the conversation */
  GCancellable *cancellable;
  guint deadline;
} Job;

struct _BoardsVoice
{
  GObject parent_instance;

  guint timeout;
  BoardsSsip *ssip;    /* NULL during a job */
  char *ssip_language; /* Of the conversation, or NULL if there is none */
  Job *job;

  /* The newest text, until the daemon has it */
  char *language;
  char *text;
  gboolean text_in_job;
  gboolean connected_for_text;
};

G_DEFINE_FINAL_TYPE (BoardsVoice, boards_voice, G_TYPE_OBJECT)

enum
{
  PROP_TIMEOUT = 1,
};

enum
{
  SPOKEN,
  FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void start_job (BoardsVoice *self);

static void
job_free (Job *job)
{
  /* The daemon would speak on after the conversation has ended. */
  if (job->ssip != NULL)
    boards_ssip_cancel (job->ssip);

  g_clear_weak_pointer (&job->voice);
  g_clear_handle_id (&job->deadline, g_source_remove);
  g_clear_object (&job->ssip);
  g_object_unref (job->cancellable);
  g_free (job->language);
  g_free (job->text);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *unused)
{
  Job *job = data;
  GError *error = NULL;

  if (job->text == NULL)
    job->ssip = boards_ssip_open (job->language, job->cancellable, &error);
  else
    boards_ssip_speak (job->ssip, job->text, job->cancellable, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_deadline (gpointer data)
{
  Job *job = data;

  job->deadline = 0;
  g_cancellable_cancel (job->cancellable);
}

static void
finish_text (BoardsVoice *self, const GError *error)
{
  g_clear_pointer (&self->text, g_free);

  if (error != NULL)
    g_signal_emit (self, signals[FAILED], 0, error);
  else
    g_signal_emit (self, signals[SPOKEN], 0);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Job) job = data;
  g_autoptr (GError) error = NULL;
  BoardsVoice *self = job->voice;
  gboolean is_final;

  if (self == NULL)
    return;

  self->job = NULL;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      self->ssip = g_steal_pointer (&job->ssip);
      is_final = self->text_in_job;
    }
  else if (job->text == NULL)
    is_final = self->text != NULL && g_str_equal (self->language, job->language);
  else
    /* An old conversation may have ended only because the daemon was restarted. */
    is_final = self->text_in_job && self->connected_for_text;

  if (is_final)
    {
      finish_text (self, error);
      return;
    }

  if (self->ssip != NULL)
    boards_ssip_cancel (self->ssip);
  if (self->text != NULL)
    start_job (self);
}

static void
start_job (BoardsVoice *self)
{
  Job *job = g_new0 (Job, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_job_done, job);

  self->text_in_job = self->ssip != NULL && g_str_equal (self->ssip_language, self->language);
  if (self->text_in_job)
    {
      job->ssip = g_steal_pointer (&self->ssip);
      job->text = g_strdup (self->text);
    }
  else
    {
      g_clear_object (&self->ssip);
      g_free (self->ssip_language);
      self->ssip_language = g_strdup (self->language);
      self->connected_for_text = TRUE;
      job->language = g_strdup (self->language);
    }

  g_set_weak_pointer (&job->voice, self);
  job->cancellable = g_cancellable_new ();
  job->deadline = g_timeout_add_once (self->timeout, on_deadline, job);
  self->job = job;

  g_task_set_source_tag (task, start_job);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_job);
}

static void
boards_voice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TIMEOUT)
    g_value_set_uint (value, BOARDS_VOICE (object)->timeout);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_voice_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TIMEOUT)
    BOARDS_VOICE (object)->timeout = g_value_get_uint (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_voice_dispose (GObject *object)
{
  BoardsVoice *self = BOARDS_VOICE (object);

  boards_voice_stop (self);

  /* A text that is on its way has to arrive, so that it can be cancelled. */
  if (self->job != NULL && self->job->text == NULL)
    g_cancellable_cancel (self->job->cancellable);
  self->job = NULL;

  g_clear_object (&self->ssip);
  g_clear_pointer (&self->ssip_language, g_free);

  G_OBJECT_CLASS (boards_voice_parent_class)->dispose (object);
}

static void
boards_voice_class_init (BoardsVoiceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_voice_get_property;
  object_class->set_property = boards_voice_set_property;
  object_class->dispose = boards_voice_dispose;

  g_object_class_install_property (
      object_class, PROP_TIMEOUT,
      g_param_spec_uint ("timeout", NULL, NULL, 0, G_MAXUINT, DEFAULT_TIMEOUT_MS,
                         G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));

  signals[SPOKEN] = g_signal_new ("spoken", BOARDS_TYPE_VOICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", BOARDS_TYPE_VOICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
boards_voice_init (BoardsVoice *self)
{
}

BoardsVoice *
boards_voice_new (void)
{
  return g_object_new (BOARDS_TYPE_VOICE, NULL);
}

void
boards_voice_say (BoardsVoice *self, const char *language, const char *text)
{
  g_return_if_fail (BOARDS_IS_VOICE (self));
  g_return_if_fail (language != NULL);
  g_return_if_fail (text != NULL);

  boards_voice_stop (self);
  self->language = g_strdup (language);
  self->text = g_strdup (text);
  self->connected_for_text = FALSE;

  if (self->job == NULL)
    start_job (self);
}

void
boards_voice_stop (BoardsVoice *self)
{
  g_return_if_fail (BOARDS_IS_VOICE (self));

  g_clear_pointer (&self->language, g_free);
  g_clear_pointer (&self->text, g_free);
  self->text_in_job = FALSE;

  if (self->ssip != NULL)
    boards_ssip_cancel (self->ssip);
}
