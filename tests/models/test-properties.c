/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-properties.h"
#include "fixtures.h"

G_DECLARE_FINAL_TYPE (Counter, counter, TEST, COUNTER, GObject)

struct _Counter
{
  GObject parent_instance;

  guint count;
};

enum
{
  PROP_COUNT = 1,
  PROP_SIZE,
};

G_DEFINE_FINAL_TYPE (Counter, counter, G_TYPE_OBJECT)

static void
counter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COUNT)
    g_value_set_uint (value, TEST_COUNTER (object)->count);
  else
    g_value_set_string (value, TEST_COUNTER (object)->count < 10 ? "small" : NULL);
}

static void
counter_class_init (CounterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = counter_get_property;
  g_object_class_install_property (
      object_class, PROP_COUNT,
      g_param_spec_uint ("count", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_SIZE,
      g_param_spec_string ("size", NULL, NULL, NULL, BOARDS_PARAM_READABLE));
}

static void
counter_init (Counter *self)
{
}

static void
set_count (Counter *self, guint count)
{
  self->count = count;
  boards_notify_changes (self);
}

static void
test_only_changes (void)
{
  Counter *counter = g_object_new (counter_get_type (), NULL);
  guint n_counts = 0, n_sizes = 0;

  set_count (counter, 0);
  count_signal (counter, "notify::count", &n_counts);
  count_signal (counter, "notify::size", &n_sizes);

  set_count (counter, 0);
  g_assert_cmpuint (n_counts + n_sizes, ==, 0);
  set_count (counter, 1);
  g_assert_cmpuint (n_counts, ==, 1);
  g_assert_cmpuint (n_sizes, ==, 0);
  set_count (counter, 10);
  g_assert_cmpuint (n_counts, ==, 2);
  g_assert_cmpuint (n_sizes, ==, 1);

  g_assert_finalize_object (counter);
}

static void
keep_small (Counter *self)
{
  set_count (self, MIN (self->count, 9));
}

static void
test_change_in_handler (void)
{
  Counter *counter = g_object_new (counter_get_type (), NULL);
  guint n_sizes = 0;

  set_count (counter, 0);
  count_signal (counter, "notify::size", &n_sizes);
  g_signal_connect (counter, "notify::count", G_CALLBACK (keep_small), NULL);

  set_count (counter, 10);
  g_assert_cmpuint (counter->count, ==, 9);
  g_assert_cmpuint (n_sizes, ==, 2);

  g_assert_finalize_object (counter);
}

static void
test_last_reference_in_handler (void)
{
  Counter *counter = g_object_new (counter_get_type (), NULL);

  g_object_add_weak_pointer (G_OBJECT (counter), (gpointer *) &counter);
  g_signal_connect (counter, "notify::count", G_CALLBACK (g_object_unref), NULL);
  set_count (counter, 1);
  g_assert_null (counter);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/properties/only-changes", test_only_changes);
  g_test_add_func ("/properties/change-in-handler", test_change_in_handler);
  g_test_add_func ("/properties/last-reference-in-handler", test_last_reference_in_handler);

  return g_test_run ();
}
