/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-paper.h"
#include "boards-print-model.h"
#include "boards-printable.h"
#include "boards-puzzle-list-model.h"
#include "model-fixture.h"

#define ANNOTATED                                                                            \
  "[White \"Ștefan\"]\n[Black \"<b>Ion\"]\n[Event \"Cupa\"]\n[Round \"3\"]\n[Site \"?\"]\n" \
  "[Date \"2026.03.??\"]\n[Annotator \"Ana\"]\n"                                             \
  "{First.} 1. 22-18! {Good [%clk 0:09:58]} 11-15 2. 23-20 (2. 21-17 {Also} 12-16 "          \
  "(2... 9-13 {[%csl G13]}) 3. 17-13) 12-16 {[%cal G20-15]} 3. 20x11 {Resigns} 1-0\n"
#define SET_UP "[FEN \"W:W15:B3\"]\n{Win the man.} 1. 15-11 3-6 2. 11x2 1-0\n"
#define LONG_GAME(mark) \
  "{First.} 1. 21-17! 9-13" mark " 2. 25-21 5-9 3. 29-25 1-5 4. 24-20 12-16 5. 28-24 *\n"

static void
append_blocks (GString *text, const GPtrArray *blocks)
{
  static const char *const names[BOARDS_N_BLOCK_KINDS] = {
    "banner",  "title", "subtitle", "heading", "moves",   "text", "variation",
    "caption", "field", "headings", "row",     "diagram", "rule", "lines",
  };

  for (guint i = 0; i < blocks->len; i++)
    {
      const BoardsBlock *block = blocks->pdata[i];

      g_string_append_printf (text, "%s%s%s\n", names[block->kind],
                              block->text->len > 0 ? ": " : "", block->text->str);
    }
}

/* A line for each block. */
static char *
describe (BoardsPrintModel *model)
{
  g_autoptr (BoardsPaper) paper = boards_print_model_make_paper (model);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < paper->sections->len; i++)
    {
      const BoardsSection *section = paper->sections->pdata[i];

      g_string_append (text, section->starts_page ? "page\n" : "");
      append_blocks (text, section->header);
      append_blocks (text, section->body);
    }

  g_string_replace (text, "\u00a0", " ", 0);
  g_string_replace (text, "\u2060", "", 0);
  return g_string_free (text, FALSE);
}

static void
assert_paper (BoardsPrintModel *model, const char *expected)
{
  g_autofree char *text = describe (model);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_paper_has (BoardsPrintModel *model, const char *part)
{
  g_autofree char *text = describe (model);

  assert_contains (text, part);
}

static guint
count_in_paper (BoardsPrintModel *model, const char *part)
{
  g_autofree char *text = describe (model);
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return g_strv_length (pieces) - 1;
}

static BoardsPrintModel *
print_page (gpointer page)
{
  BoardsPrintModel *model = boards_print_model_new ();

  boards_print_model_set_source (model, boards_page_dup_print_source (page));
  return model;
}

static GPtrArray *
paste_records (Fixture *self, const char *text)
{
  return boards_board_model_dup_records (paste (self, text));
}

static void
test_game (Fixture *self, gconstpointer data)
{
  BoardsPrintModel *model = print_page (paste (self, ANNOTATED));

  assert_text (model, "default-title", "Ștefan – <b>Ion");
  assert_paper (model, "title: Ștefan – <b>Ion\n"
                       "subtitle: Cupa (3) · 2026.03\n"
                       "subtitle: Opening 72 · Comments: Ana\n"
                       "rule\n"
                       "text: First.\n"
                       "moves: 1. 22-18!\n"
                       "diagram\ncaption: Position after 1. 22-18!\n"
                       "text: Good\n"
                       "moves: 1… 11-15 2. 23-20\n"
                       "variation: 2. 21-17 Also 2… 12-16 (2… 9-13)\n"
                       "diagram\ncaption: Variation: position after 2… 9-13\n"
                       "variation: 3. 17-13\n"
                       "moves: 2… 12-16\n"
                       "diagram\ncaption: Position after 2… 12-16\n"
                       "moves: 3. 20x11\nmoves: White wins (1–0)\ntext: Resigns\n"
                       "diagram\ncaption: Position after 3. 20x11\n");
  g_assert_finalize_object (model);
}

static void
test_options (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsPrintModel) model = print_page (paste (self, ANNOTATED));
  guint n_changes = 0;

  count_signal (model, "changed", &n_changes);
  g_object_set (model, "diagrams", BOARDS_DIAGRAMS_AT_DRAWINGS, NULL);
  g_assert_cmpuint (count_in_paper (model, "diagram\n"), ==, 3);
  g_object_set (model, "diagrams", BOARDS_DIAGRAMS_AT_ENDS, NULL);
  g_assert_cmpuint (count_in_paper (model, "diagram\n"), ==, 1);
  g_assert_cmpuint (n_changes, ==, 2);

  g_object_set (model, "notes", BOARDS_PRINT_LEFT_OUT, "title", "Bulletin", NULL);
  assert_paper_has (model, "banner: Bulletin\ntitle: Ștefan");
  assert_paper_has (model, "rule\nmoves: 1. 22-18! 11-15 2. 23-20 12-16 3. 20x11\n"
                           "moves: White wins (1–0)\ndiagram\n");
}

static void
test_diagram (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, "[FEN \"W:W15:B3\"]\n1. 15-11 {[%cal G3-6]} *\n");
  const BoardsPosition after = position_of (italian (), "B:W11:B3");
  g_autoptr (BoardsPrintModel) model = NULL;
  g_autoptr (BoardsPaper) paper = NULL;
  const BoardsPaperDiagram *diagram;
  const BoardsSection *section;

  boards_board_model_flip (page);
  model = print_page (page);
  assert_paper_has (model, "rule\ndiagram\ncaption: White to move\nmoves: 1. 15-11\ndiagram\n");

  paper = boards_print_model_make_paper (model);
  section = paper->sections->pdata[0];
  diagram = ((const BoardsBlock *) section->body->pdata[3])->diagram;
  g_assert_true (boards_position_same (&diagram->position, &after) && diagram->flipped);
  g_assert_cmpuint (diagram->marks.n_arrows, ==, 1);
  g_assert_cmpuint (boards_path_last (&diagram->marks.arrows[0].path), ==,
                    square_of (italian (), "6"));
}

static void
test_worksheet_of_games (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) records = paste_records (self, SET_UP);
  g_autoptr (BoardsPrintModel) model = boards_print_model_new ();

  boards_print_model_set_source (model,
                                 boards_print_source_new_for_records (get_page (self), records));
  g_assert_false (get_boolean (model, "is-worksheet"));
  g_object_set (model, "kind", BOARDS_PRINT_WORKSHEET, "title", "Clasa a II-a", NULL);
  assert_paper (model, "page\nbanner: Clasa a II-a\nfield: Name:\n"
                       "heading: 1) White to move\ndiagram\ntext: Win the man.\nlines\n"
                       "page\nbanner: Clasa a II-a\nsubtitle: Answers\nrule\n"
                       "heading: 1) White to move\nvariation: 1. 15-11 3-6 2. 11x2\n");

  g_object_set (model, "answers", BOARDS_PRINT_LEFT_OUT, NULL);
  g_assert_cmpuint (count_in_paper (model, "15-11"), ==, 0);
}

static void
test_worksheet_of_whole_games (Fixture *self, gconstpointer data)
{
  static const struct
  {
    const char *game;
    const char *position;
    const char *ending;
  } cases[] = {
    { LONG_GAME ("!!"), "B:W17,22-32:B1-12",
      "variation: 1… 9-13!! 2. 25-21 5-9 3. 29-25 1-5 4. 24-20 12-16 …\n" },
    { LONG_GAME ("!?"), "B:W17,20-27,30-32:B2-11,13,16", "diagram\nlines\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) records = paste_records (self, cases[i].game);
      g_autoptr (BoardsPrintModel) model = boards_print_model_new ();
      BoardsPrintSource *source = boards_print_source_new_for_records (get_page (self), records);
      const BoardsExercise *exercise = source->exercises->pdata[0];
      const BoardsPosition expected = position_of (italian (), cases[i].position);
      g_autofree char *summary = NULL;

      g_assert_true (boards_position_same (&exercise->diagram.position, &expected));
      g_assert_null (exercise->task);
      boards_print_model_set_source (model, source);
      g_object_set (model, "kind", BOARDS_PRINT_WORKSHEET, NULL);
      assert_paper_has (model, cases[i].ending);
      g_object_get (model, "summary", &summary, NULL);
      assert_contains (summary, "To choose another, open the game");
      go_back (self);
    }
}

static void
test_answer_is_short (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, LONG_GAME (""));
  g_autoptr (BoardsPrintModel) model = NULL;

  boards_game_model_go_to_start (page);
  model = print_page (page);
  g_object_set (model, "kind", BOARDS_PRINT_WORKSHEET, NULL);
  assert_paper_has (model, "variation: 1. 21-17! 9-13 2. 25-21 5-9 3. 29-25 1-5 4. 24-20 …\n");
  assert_text (model, "summary", "The worksheet has 1 position.");
}

static void
test_too_few_and_too_many (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) records = paste_records (self, SET_UP);

  while (records->len <= BOARDS_MAX_PRINTED)
    g_ptr_array_add (records, boards_record_copy (records->pdata[0]));
  g_assert_null (boards_print_source_new_for_records (get_page (self), records));
  g_assert_true (is_logged (self, "Choose no more than 500 games to print."));

  g_ptr_array_set_size (records, 0);
  g_assert_null (boards_print_source_new_for_records (get_page (self), records));
  g_assert_true (is_logged (self, "There is no game to print."));
}

static void
test_kept_positions (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, SET_UP);
  g_autoptr (BoardsPrintModel) model = NULL;

  boards_game_model_go_to_start (page);
  boards_game_model_go_forward_one (page);
  model = print_page (page);
  g_object_set (model, "kind", BOARDS_PRINT_WORKSHEET, "title", "Mine", "caption", "Run!", NULL);
  boards_print_model_keep (model);
  boards_print_model_set_source (model, boards_page_dup_print_source (page));
  assert_text (model, "summary", "The worksheet has 1 position.");
  g_assert_cmpuint (count_in_paper (model, "diagram"), ==, 1);

  boards_game_model_go_to_end (page);
  boards_print_model_set_source (model, boards_page_dup_print_source (page));
  assert_text (model, "summary", "The worksheet has 2 positions.");
  assert_paper (model, "page\nbanner: Mine\nfield: Name:\n"
                       "heading: 1) Black to move\ndiagram\ntext: Run!\nlines\n"
                       "heading: 2) Black to move\ndiagram\nlines\n"
                       "page\nbanner: Mine\nsubtitle: Answers\nrule\n"
                       "heading: 1) Black to move\nvariation: 1… 3-6 2. 11x2\n");

  boards_print_model_drop_kept (model);
  assert_text (model, "summary", "The worksheet has 1 position.");
  g_assert_cmpuint (count_in_paper (model, "Answers"), ==, 0);
}

static void
test_puzzles (Fixture *self, gconstpointer data)
{
  gpointer page = open_route (self, (BoardsRoute){ BOARDS_ROUTE_PUZZLES, queen_knight () });
  g_autoptr (BoardsPrintModel) model = NULL;

  g_assert_null (boards_page_dup_print_source (page));
  g_assert_true (get_boolean (page, "choosing"));
  g_assert_true (is_logged (self, "speak: Choose the puzzles for a worksheet or for homework."));

  for (guint i = 8; i > 0; i--)
    boards_puzzle_list_model_toggle_chosen (page, i - 1);
  boards_puzzle_list_model_toggle_chosen (page, 1);
  boards_puzzle_list_model_toggle_chosen (page, G_MAXUINT);
  assert_text (page, "chosen", "7 puzzles are chosen.");
  assert_notified (self);

  model = print_page (page);
  g_assert_false (get_boolean (model, "has-games"));
  g_assert_cmpuint (count_in_paper (model, "page\n"), ==, 3);
  assert_paper_has (model, "diagram\ncaption: Puzzle 3\ntext: ");
  assert_paper_has (model, "field: Name:\nheading: 7) ");
  assert_paper_has (model, "variation: 1. Qd2 Nb2 2. Qxb2\n");

  g_object_set (page, "choosing", FALSE, NULL);
  g_assert_false (boards_puzzle_list_model_is_chosen (page, 0));
}

static void
test_every_puzzle_has_an_answer (Fixture *self, gconstpointer data)
{
  BoardsRules *const games[] = { italian (), queen_knight () };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      gpointer page = open_route (self, (BoardsRoute){ BOARDS_ROUTE_PUZZLES, games[i] });
      const BoardsGameInfo *info = boards_rules_get_info (games[i]);
      g_autoptr (BoardsPrintModel) model = NULL;

      g_object_set (page, "choosing", TRUE, NULL);
      for (guint index = 0; index < info->n_puzzles; index++)
        {
          g_assert_nonnull (info->get_puzzle (index).solution);
          g_assert_false (boards_goal_is_solo (info->get_puzzle (index).goal));
          boards_puzzle_list_model_toggle_chosen (page, index);
        }
      model = print_page (page);
      g_assert_cmpuint (count_in_paper (model, "variation: 1"), ==, info->n_puzzles);
      go_back (self);
    }
}

static void
test_any_text (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsPaper) paper = boards_paper_new ("../a: b?");
  GPtrArray *body = boards_paper_add_section (paper, 1)->body;
  g_autofree char *name = boards_paper_suggest_name (paper);
  g_autofree char *endless = g_strnfill (20000, 'x');
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_cmpstr (name, ==, "_a_ b_");

  boards_blocks_add (body, BOARDS_BLOCK_TEXT, " One\t\x1b <i>\r\n\r\nTwo\n");
  append_blocks (text, body);
  g_assert_cmpstr (text->str, ==, "text: One \\x1b <i>\ntext: Two\n");

  boards_blocks_add (body, BOARDS_BLOCK_TEXT, endless);
  g_assert_cmpuint (body->len, ==, 2 + 5);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/print-model/game", test_game);
  add_test ("/print-model/options", test_options);
  add_test ("/print-model/diagram", test_diagram);
  add_test ("/print-model/worksheet-of-games", test_worksheet_of_games);
  add_test ("/print-model/worksheet-of-whole-games", test_worksheet_of_whole_games);
  add_test ("/print-model/answer-is-short", test_answer_is_short);
  add_test ("/print-model/too-few-and-too-many", test_too_few_and_too_many);
  add_test ("/print-model/kept-positions", test_kept_positions);
  add_test ("/print-model/puzzles", test_puzzles);
  add_test ("/print-model/every-puzzle-has-an-answer", test_every_puzzle_has_an_answer);
  add_test ("/print-model/any-text", test_any_text);

  return g_test_run ();
}
