/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-text.h"

static void
test_make_printable (void)
{
  g_autofree char *text = boards_text_make_printable ("Ș\033[2J\n\xff\u202e.\u202c");

  g_assert_cmpstr (text, ==, "Ș\\x1b[2J\\x0a\ufffd\\u202e.\\u202c");
}

static void
test_append_sentence (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  boards_text_append_sentence (text, "You win!");
  boards_text_append_sentence (text, NULL);
  boards_text_append_sentence (text, "");
  boards_text_append_sentence (text, "Remiză");
  g_assert_cmpstr (text->str, ==, "You win! Remiză.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/text/make-printable", test_make_printable);
  g_test_add_func ("/text/append-sentence", test_append_sentence);

  return g_test_run ();
}
