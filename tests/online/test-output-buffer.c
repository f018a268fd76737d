/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-output-buffer.h"

static void
put (BoardsOutputBuffer *backlog, const char *text)
{
  g_assert_true (
      g_output_stream_write_all (G_OUTPUT_STREAM (backlog), text, strlen (text), NULL, NULL, NULL));
}

static void
assert_sent (BoardsOutputBuffer *backlog, const char *expected)
{
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();
  GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM (output);

  g_assert_true (boards_output_buffer_send (backlog, G_POLLABLE_OUTPUT_STREAM (output), NULL));
  g_assert_cmpmem (g_memory_output_stream_get_data (memory),
                   g_memory_output_stream_get_data_size (memory), expected, strlen (expected));
}

static void
test_release (void)
{
  g_autoptr (BoardsOutputBuffer) backlog = boards_output_buffer_new ();

  put (backlog, "stored");
  assert_sent (backlog, "");

  boards_output_buffer_release (backlog);
  put (backlog, "not yet");
  assert_sent (backlog, "stored");
  g_assert_cmpuint (boards_output_buffer_get_length (backlog), ==, strlen ("not yet"));
}

static void
test_retract_behind_a_slow_reader (void)
{
  g_autoptr (BoardsOutputBuffer) backlog = boards_output_buffer_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  char start[10];
  g_autoptr (GOutputStream) small = g_memory_output_stream_new (start, sizeof start, NULL, NULL);

  for (guint i = 0; i < 10000; i++)
    g_string_append_printf (text, "%u ", i);
  put (backlog, text->str);
  boards_output_buffer_release (backlog);
  g_assert_false (boards_output_buffer_send (backlog, G_POLLABLE_OUTPUT_STREAM (small), NULL));
  g_assert_cmpuint (boards_output_buffer_get_length (backlog), ==, text->len - sizeof start);

  put (backlog, "not stored");
  boards_output_buffer_retract (backlog);
  put (backlog, "sorry");
  boards_output_buffer_release (backlog);

  assert_sent (backlog, g_string_append (text, "sorry")->str + sizeof start);
  g_assert_cmpuint (boards_output_buffer_get_length (backlog), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/backlog/release", test_release);
  g_test_add_func ("/backlog/retract-behind-a-slow-reader", test_retract_behind_a_slow_reader);

  return g_test_run ();
}
