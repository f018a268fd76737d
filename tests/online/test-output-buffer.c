/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-output-buffer.h"

static void
put (BoardsOutputBuffer *buffer, const char *text)
{
  g_assert_true (
      g_output_stream_write_all (G_OUTPUT_STREAM (buffer), text, strlen (text), NULL, NULL, NULL));
}

static void
assert_sent (BoardsOutputBuffer *buffer, const char *expected)
{
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();
  GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM (output);

  g_assert_true (boards_output_buffer_send (buffer, G_POLLABLE_OUTPUT_STREAM (output), NULL));
  g_assert_cmpmem (g_memory_output_stream_get_data (memory),
                   g_memory_output_stream_get_data_size (memory), expected, strlen (expected));
}

static void
test_release (void)
{
  g_autoptr (BoardsOutputBuffer) buffer = boards_output_buffer_new ();

  put (buffer, "stored");
  assert_sent (buffer, "");

  boards_output_buffer_release (buffer);
  put (buffer, "not yet");
  assert_sent (buffer, "stored");
  g_assert_cmpuint (boards_output_buffer_get_length (buffer), ==, strlen ("not yet"));
}

static void
test_discard_behind_a_slow_reader (void)
{
  g_autoptr (BoardsOutputBuffer) buffer = boards_output_buffer_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  char start[10];
  g_autoptr (GOutputStream) small = g_memory_output_stream_new (start, sizeof start, NULL, NULL);

  for (guint i = 0; i < 10000; i++)
    g_string_append_printf (text, "%u ", i);
  put (buffer, text->str);
  boards_output_buffer_release (buffer);
  g_assert_false (boards_output_buffer_send (buffer, G_POLLABLE_OUTPUT_STREAM (small), NULL));
  g_assert_cmpuint (boards_output_buffer_get_length (buffer), ==, text->len - sizeof start);

  put (buffer, "not stored");
  boards_output_buffer_discard (buffer);
  put (buffer, "sorry");
  boards_output_buffer_release (buffer);

  assert_sent (buffer, g_string_append (text, "sorry")->str + sizeof start);
  g_assert_cmpuint (boards_output_buffer_get_length (buffer), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/output-buffer/release", test_release);
  g_test_add_func ("/output-buffer/discard-behind-a-slow-reader",
                   test_discard_behind_a_slow_reader);

  return g_test_run ();
}
