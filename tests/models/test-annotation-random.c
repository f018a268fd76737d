/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any edits can be undone and redone exactly, and survive being written and read. */

#include "annotation-helpers.h"
#include "boards-notes.h"
#include "boards-tags-model.h"

#define N_GAMES 6
#define N_EDITS 150
#define N_GLYPHS 14

#define PICK(array) (array)[pick (G_N_ELEMENTS (array))]

static guint
pick (guint count)
{
  return (guint) g_test_rand_int_range (0, (gint32) count);
}

static char *
make_text (void)
{
  static const char *const parts[] = { "a",  "è",     " ", "\n", "}", "{",  "\"",     "\\",
                                       "[%", "cal G", "]", "(",  ")", "%",  "&#125;", "1-0",
                                       "[",  "\t",    ";", "*",  "?", "$1", "22-18" };
  GString *text = g_string_new (NULL);

  for (guint n = pick (6); n > 0; n--)
    g_string_append (text, PICK (parts));
  return g_string_free (text, FALSE);
}

static void
play_move (Fixture *self)
{
  BoardsMoveList moves;

  boards_rules_list_moves (get_record (self)->rules, boards_game_get_position (get_game (self)),
                           &moves);
  if (moves.length > 0)
    boards_game_model_move (get_page (self), &moves.moves[pick (moves.length)]);
}

static void
play_moves (Fixture *self)
{
  for (guint n = 1 + pick (4); n > 0; n--)
    play_move (self);
}

static void
try_line (Fixture *self)
{
  BoardsPosition position = *boards_game_get_position (get_game (self));
  BoardsLine line = { 0 };

  for (guint n = 1 + pick (3); n > 0; n--)
    {
      BoardsMoveList moves;

      boards_rules_list_moves (get_record (self)->rules, &position, &moves);
      if (moves.length == 0 ||
          boards_rules_get_outcome (get_record (self)->rules, &position, 1).result !=
              BOARDS_RESULT_NONE)
        break;

      line.moves[line.n_moves] = moves.moves[pick (moves.length)];
      boards_rules_apply (get_record (self)->rules, &position, &line.moves[line.n_moves++]);
    }

  if (line.n_moves > 0)
    boards_annotation_model_try_line (get_annotation (self), &line);
}

static void
go_anywhere (Fixture *self)
{
  boards_game_go_to_ply (get_game (self), pick (boards_game_get_n_plies (get_game (self)) + 1));
  if (g_test_rand_bit ())
    boards_game_model_next_variation (get_page (self));
}

static void
replace_move (Fixture *self)
{
  boards_annotation_model_replace_move (get_annotation (self));
  play_move (self);
}

static void
write_comment (Fixture *self)
{
  g_autofree char *text = make_text ();

  if (pick (4) == 0)
    g_object_set (get_annotation (self), "preface", TRUE, NULL);
  g_object_set (get_annotation (self), "comment", text, NULL);
  if (text[strspn (text, " \t\n")] != '\0')
    assert_text (get_annotation (self), "comment", text);
}

static void
set_glyph (Fixture *self)
{
  const BoardsGlyph *glyph = &boards_glyphs[pick (N_GLYPHS)];

  g_object_set (get_annotation (self), glyph->kind == BOARDS_GLYPH_MARK ? "mark" : "evaluation",
                pick (4) > 0 ? glyph->text : "", NULL);
}

static void
draw_shape (Fixture *self)
{
  BoardsShape shape = { pick (BOARDS_N_SQUARES), pick (BOARDS_N_SQUARES),
                        pick (BOARDS_SHAPE_BLUE + 1) };

  if (g_test_rand_bit ())
    shape.to = shape.from;
  boards_annotation_model_toggle_shape (get_annotation (self), &shape);
}

static void
edit_details (Fixture *self)
{
  static const char *const names[] = { "Annotator", "WhiteElo", "a_1" };
  g_autoptr (BoardsTagsModel) form = boards_tags_model_new (get_annotation (self));
  g_autofree char *text = make_text ();
  guint field;

  boards_tags_model_add_field (form, PICK (names), NULL);
  boards_tags_model_set_value (form, pick (boards_tags_model_get_n_fields (form)), text);
  g_object_set (form, "result", pick (BOARDS_RESULT_BOTH_LOSE + 1), NULL);
  if (!boards_tags_model_apply (form, &field, NULL))
    g_assert_cmpuint (field, ==, BOARDS_TAG_FIELD_DATE);
}

static void
run_command (Fixture *self)
{
  static void (*const commands[]) (BoardsAnnotationModel *) = {
    boards_annotation_model_delete_move,
    boards_annotation_model_delete_variation,
    boards_annotation_model_promote_variation,
    boards_annotation_model_promote_variation,
    boards_annotation_model_erase_shapes,
    boards_annotation_model_finish_comment,
    boards_annotation_model_keep_line,
    boards_annotation_model_drop_line,
    boards_annotation_model_undo,
    boards_annotation_model_undo,
    boards_annotation_model_redo,
  };

  PICK (commands) (get_annotation (self));
}

static void
make_edits (Fixture *self, const char *original)
{
  static void (*const edits[]) (Fixture *) = {
    play_moves,    play_moves,    play_moves,  go_anywhere, replace_move,
    write_comment, write_comment, set_glyph,   draw_shape,  edit_details,
    run_command,   run_command,   run_command, try_line,    try_line,
  };

  for (guint i = 0; i < N_EDITS; i++)
    {
      g_autofree char *text = NULL;
      g_autoptr (BoardsRecord) read = NULL;
      g_autoptr (BoardsRecord) shown = NULL;
      g_autoptr (GString) rewritten = g_string_new (NULL);

      PICK (edits) (self);
      text = write_game (self);

      /* A line that is only being tried changes the text, but is no work. */
      if (!get_boolean (get_annotation (self), "trying"))
        g_assert_cmpint (get_boolean (get_annotation (self), "modified"), ==,
                         !g_str_equal (text, original));

      /* The writer may put the tags in another order, so they are compared by name. */
      read = read_record (text);
      shown = boards_record_copy (get_record (self));
      for (guint t = 0; t < shown->tags->len; t++)
        {
          const BoardsTag *tag = &g_array_index (shown->tags, BoardsTag, t);
          const char *value = boards_record_get_tag (read, tag->name);

          g_assert_cmpstr (value != NULL ? value : "?", ==, tag->value);
        }
      boards_write_record (rewritten, read);
      g_assert_cmpstr (rewritten->str, ==, text);

      g_array_set_size (read->tags, 0);
      g_array_set_size (shown->tags, 0);
      assert_same_record (read, shown);
    }
}

static void
check_games (Fixture *self, const char *start)
{
  for (guint i = 0; i < N_GAMES; i++)
    {
      BoardsAnnotationModel *model;
      g_autofree char *original = NULL, *edited = NULL, *undone = NULL, *redone = NULL;
      guint n_steps = 0;

      paste (self, start);
      model = get_annotation (self);
      original = write_game (self);
      make_edits (self, original);
      boards_annotation_model_keep_line (model);
      edited = write_game (self);

      for (; get_boolean (model, "can-undo"); n_steps++)
        boards_annotation_model_undo (model);
      undone = write_game (self);
      g_assert_cmpstr (undone, ==, original);
      g_assert_false (get_boolean (model, "modified"));

      for (guint step = 0; step < n_steps; step++)
        boards_annotation_model_redo (model);
      redone = write_game (self);
      g_assert_cmpstr (redone, ==, edited);
      assert_notified (self);

      /* With nothing to save, the page is left without a question. */
      while (get_boolean (model, "can-undo"))
        boards_annotation_model_undo (model);
    }
}

static void
test_italian (Fixture *self, gconstpointer data)
{
  check_games (self, "[White \"Ana\"]\n{Start} 1. 22-18 $1 $40 {[%clk 0:09:58] Fast} 11-15 "
                     "({Or} 1... 12-16 2. 21-17 (2. 23-20)) 2. 21-17 *");
}

static void
test_queen_knight (Fixture *self, gconstpointer data)
{
  check_games (self, "[Variant \"Queen vs Knight\"]\n1. Qd2! (1. Qd4 Nc6) Ng6 {Away} 2. Qd5 *");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/annotation-random/italian", test_italian);
  add_test ("/annotation-random/queen-knight", test_queen_knight);

  return g_test_run ();
}
