/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-tables-job.h"
#include "fixtures.h"

#define MAKING "Making the tables. You can close this window and play meanwhile."

G_DECLARE_FINAL_TYPE (FakeEngine, fake_engine, FAKE, ENGINE, GObject)

/* Its build reports half done, then waits for a message: an error's, or "" for success. */
struct _FakeEngine
{
  GObject parent_instance;

  guint pieces; /* Of the tables that it has */
};

static GAsyncQueue *endings;
static GThread *main_thread;

static const guint *
list_extra_tables (BoardsEngine *engine)
{
  static const guint pieces[] = { 5, 6, 0 };

  return pieces;
}

static gboolean
has_extra_tables (BoardsEngine *engine, guint pieces)
{
  g_assert_true (g_thread_self () != main_thread);
  return FAKE_ENGINE (engine)->pieces >= pieces;
}

static gboolean
build_extra_tables (BoardsEngine *engine,
                    guint pieces,
                    BoardsProgressFunc progress,
                    gpointer progress_data,
                    GCancellable *cancellable,
                    GError **error)
{
  const char *message;

  progress (0.5, progress_data);
  message = g_async_queue_pop (endings);
  if (*message != '\0')
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, message);

  if (*message != '\0' || g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  FAKE_ENGINE (engine)->pieces = pieces;
  return TRUE;
}

static void
engine_iface_init (BoardsEngineInterface *iface)
{
  iface->list_extra_tables = list_extra_tables;
  iface->has_extra_tables = has_extra_tables;
  iface->build_extra_tables = build_extra_tables;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (FakeEngine,
                               fake_engine,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_ENGINE, engine_iface_init))

static void
fake_engine_class_init (FakeEngineClass *klass)
{
}

static void
fake_engine_init (FakeEngine *self)
{
}

/* The smallest size's, with no other beside it. */
static BoardsTablesJob *
create_job (gpointer engine)
{
  g_autoptr (GPtrArray) jobs = boards_tables_job_create_all (engine);

  return g_object_ref (jobs->pdata[0]);
}

static void
wait_for (BoardsTablesJob *job, const char *signal)
{
  guint count = 0;

  count_signal (job, signal, &count);
  WAIT_UNTIL (count > 0);
  g_signal_handlers_disconnect_by_data (job, &count);
}

static void
assert_state (BoardsTablesJob *job, gboolean busy, gboolean ready, const char *status)
{
  g_autofree char *text = NULL;
  gboolean is_busy, is_ready;

  g_object_get (job, "busy", &is_busy, "ready", &is_ready, "status", &text, NULL);
  g_assert_cmpstr (text, ==, status);
  g_assert_cmpint (is_busy, ==, busy);
  g_assert_cmpint (is_ready, ==, ready);
}

static void
end_build (BoardsTablesJob *job, const char *message)
{
  g_async_queue_push (endings, (gpointer) message);
  wait_for (job, "notify::busy");
}

static void
test_fail_stop_and_finish (void)
{
  g_autoptr (BoardsEngine) engine = g_object_new (fake_engine_get_type (), NULL);
  BoardsTablesJob *job = create_job (engine);
  double fraction;

  boards_tables_job_toggle (job);
  wait_for (job, "notify::fraction");
  g_object_get (job, "fraction", &fraction, NULL);
  g_assert_cmpfloat (fraction, ==, 0.5);
  end_build (job, "The disk is full.");
  assert_state (job, FALSE, FALSE, "The disk is full.");

  boards_tables_job_toggle (job);
  assert_state (job, TRUE, FALSE, MAKING);
  boards_tables_job_toggle (job);
  assert_state (job, TRUE, FALSE, "Stopping…");
  end_build (job, "");
  assert_state (job, FALSE, FALSE, "");

  boards_tables_job_toggle (job);
  end_build (job, "");
  boards_tables_job_toggle (job);
  assert_state (job, FALSE, TRUE, "The tables are ready.");
  g_assert_finalize_object (job);
}

static void
test_check_follows_the_disk (void)
{
  g_autoptr (FakeEngine) engine = g_object_new (fake_engine_get_type (), NULL);
  g_autoptr (BoardsTablesJob) job = create_job (engine);

  engine->pieces = 5;
  boards_tables_job_check (job);
  wait_for (job, "notify::ready");
  assert_state (job, FALSE, TRUE, "The tables are ready.");

  engine->pieces = 0;
  boards_tables_job_check (job);
  wait_for (job, "notify::ready");
  assert_state (job, FALSE, FALSE, "");
}

static void
test_one_size_at_a_time (void)
{
  g_autoptr (BoardsEngine) engine = g_object_new (fake_engine_get_type (), NULL);
  g_autoptr (GPtrArray) jobs = boards_tables_job_create_all (engine);
  BoardsTablesJob *five = jobs->pdata[0], *six = jobs->pdata[1];
  g_autofree char *title = NULL;
  gboolean enabled;

  g_object_get (six, "title", &title, NULL);
  g_assert_cmpstr (title, ==, "Endgame tables for 6 pieces");

  boards_tables_job_toggle (six);
  boards_tables_job_toggle (five);
  g_object_get (five, "enabled", &enabled, NULL);
  g_assert_false (enabled);
  assert_state (five, FALSE, FALSE, "");

  g_async_queue_push (endings, (gpointer) "");
  wait_for (five, "notify::ready");
  g_object_get (five, "enabled", &enabled, NULL);
  g_assert_true (enabled);
  assert_state (five, FALSE, TRUE, "The tables are ready.");
  assert_state (six, FALSE, TRUE, "The tables are ready.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  endings = g_async_queue_new ();
  main_thread = g_thread_self ();

  g_test_add_func ("/tables-job/fail-stop-and-finish", test_fail_stop_and_finish);
  g_test_add_func ("/tables-job/check-follows-the-disk", test_check_follows_the_disk);
  g_test_add_func ("/tables-job/one-size-at-a-time", test_one_size_at_a_time);

  return g_test_run ();
}
