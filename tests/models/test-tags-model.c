/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "annotation-helpers.h"
#include "boards-tags-model.h"

static BoardsTagsModel *
open_form (Fixture *self, const char *text)
{
  paste (self, text);
  return boards_tags_model_new (get_annotation (self));
}

static void
apply (BoardsTagsModel *form)
{
  guint field;

  g_assert_true (boards_tags_model_apply (form, &field, NULL));
}

static void
assert_tag (Fixture *self, const char *name, const char *value)
{
  g_assert_cmpstr (boards_record_get_tag (get_record (self), name), ==, value);
}

static void
test_one_edit (Fixture *self, gconstpointer data)
{
  BoardsTagsModel *form = open_form (self, ONE_GAME);
  g_autofree char *original = write_game (self);
  g_autofree char *undone = NULL;

  boards_tags_model_set_value (form, BOARDS_TAG_FIELD_WHITE, " Bruno \"B\" ");
  boards_tags_model_set_value (form, BOARDS_TAG_FIELD_BLACK, "");
  boards_tags_model_set_value (form, BOARDS_TAG_FIELD_DATE, "14/3/2026");
  g_assert_true (boards_tags_model_add_field (form, "annotator", NULL));
  boards_tags_model_set_value (form, BOARDS_N_STANDARD_TAG_FIELDS, "Ion");
  g_object_set (form, "result", BOARDS_RESULT_DRAW, NULL);
  assert_tag (self, "White", "Ana");

  apply (form);
  assert_tag (self, "White", "Bruno \"B\"");
  assert_tag (self, "Black", NULL);
  assert_tag (self, "Date", "2026.03.14");
  assert_tag (self, "Annotator", "Ion");
  g_assert_cmpint (get_record (self)->result, ==, BOARDS_RESULT_DRAW);
  g_assert_true (is_logged (self, "speak: The details of the game were changed."));
  assert_notified (self);

  boards_annotation_model_undo (get_annotation (self));
  undone = write_game (self);
  g_assert_cmpstr (undone, ==, original);
  g_assert_finalize_object (form);
}

static void
test_untouched_tags_stay (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsTagsModel) form =
      open_form (self, "[Bianco \"Ana\"][Event \"?\"][Date \"primavera\"][Note \" a \"]"
                       "[Result \"1-0\"][BoardsEnding \"resignation\"]\n1. 22-18 *");

  g_assert_cmpstr (boards_tags_model_get_value (form, BOARDS_TAG_FIELD_WHITE), ==, "Ana");
  g_assert_cmpstr (boards_tags_model_get_value (form, BOARDS_TAG_FIELD_EVENT), ==, "");
  g_assert_cmpuint (boards_tags_model_get_n_fields (form), ==, BOARDS_N_STANDARD_TAG_FIELDS + 1);
  apply (form);
  g_assert_false (get_boolean (get_annotation (self), "can-undo"));

  boards_tags_model_set_value (form, BOARDS_TAG_FIELD_WHITE, "Bruno");
  g_object_set (form, "result", BOARDS_RESULT_DRAW, NULL);
  apply (form);
  assert_tag (self, "Bianco", "Bruno");
  assert_tag (self, "Date", "primavera");
  assert_tag (self, "Note", " a ");
  assert_tag (self, BOARDS_TAG_ENDING, NULL);
}

static void
test_italian_result (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsTagsModel) form = open_form (self, "[Risultato \"1-0\"]\n1. 22-18 *");

  g_object_set (form, "result", BOARDS_RESULT_DRAW, NULL);
  apply (form);
  assert_tag (self, "Risultato", "1/2-1/2");
}

static void
test_faults (Fixture *self, gconstpointer data)
{
  static const char *const names[][2] = {
    { "", "one word" },          { "Two words", "one word" },  { "1st", "one word" },
    { "white", "already here" }, { "Result", "already here" }, { "fen", "by itself" },
    { "BoardsId", "by itself" }, { "Variant", "by itself" },
  };
  g_autoptr (BoardsTagsModel) form = open_form (self, ONE_GAME);
  g_autoptr (GError) error = NULL;
  guint field;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_false (boards_tags_model_add_field (form, names[i][0], &error));
      assert_contains (error->message, names[i][1]);
      g_clear_error (&error);
    }

  boards_tags_model_set_value (form, BOARDS_TAG_FIELD_WHITE, "Bruno");
  boards_tags_model_set_value (form, BOARDS_TAG_FIELD_DATE, "31/4/2026");
  g_assert_false (boards_tags_model_apply (form, &field, &error));
  g_assert_cmpuint (field, ==, BOARDS_TAG_FIELD_DATE);
  assert_contains (error->message, "no day 31");
  assert_tag (self, "White", "Ana");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/tags-model/one-edit", test_one_edit);
  add_test ("/tags-model/untouched-tags-stay", test_untouched_tags_stay);
  add_test ("/tags-model/italian-result", test_italian_result);
  add_test ("/tags-model/faults", test_faults);

  return g_test_run ();
}
