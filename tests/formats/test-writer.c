/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "boards-comment.h"
#include "helpers.h"

#define SEED 19970511
#define N_GAMES 300
#define N_TEXTS 3000
#define MAX_PLIES 90
#define MAX_DEPTH 4

static const char *
pick (GRand *random, const char *const *texts, guint n_texts)
{
  return texts[g_rand_int_range (random, 0, (gint32) n_texts)];
}

static gboolean
one_in (GRand *random, gint32 n)
{
  return g_rand_int_range (random, 0, n) == 0;
}

/* A random text of the characters that are special to the reader. */
static char *
make_text (GRand *random)
{
  static const char *const pieces[] = {
    "{",        "}",
    "\"",       "\\",
    "]",        "\"]",
    "”]",       "(",
    ")",        "\n",
    "\r",       "\t",
    " ",        "\x1b[",
    "\x1a",     "\u2028",
    "\u202e",   "%",
    ";",        "*",
    "1-0",      "&",
    "&#",       "65",
    "&#125;",   "\n\n[A \"",
    "\u00a0",   "\ufeff",
    "word",     "Ștefan",
    "🙂",     "22-18",
    "\xc2\x85", "[",
    "[%",       "[%clk 1]",
    "\n%",      "\n[%cal G2218]",
    "\\\"",     "/FEN \"",
    "(7)",
  };
  GString *text = g_string_new (NULL);

  do
    g_string_append (text, pick (random, pieces, G_N_ELEMENTS (pieces)));
  while (!one_in (random, 6));

  return g_string_free (text, FALSE);
}

static void
annotate (GRand *random, BoardsNode *node)
{
  static const char *const marks[] = { "!", "??", "(!?)", "$14", "?! $1 $140" };

  if (one_in (random, 6))
    node->comment = make_text (random);
  if (one_in (random, 8))
    node->preface = make_text (random);
  if (one_in (random, 6))
    node->marks = g_strdup (pick (random, marks, G_N_ELEMENTS (marks)));
}

static gboolean
pick_move (GRand *random, BoardsRules *rules, const BoardsPosition *position, BoardsMove *move)
{
  BoardsMoveList moves;

  boards_rules_list_moves (rules, position, &moves);
  if (moves.length > 0)
    *move = moves.moves[g_rand_int_range (random, 0, (gint32) moves.length)];

  return moves.length > 0;
}

static void
grow_line (GRand *random,
           BoardsRules *rules,
           BoardsNode *node,
           BoardsPosition position,
           guint depth)
{
  gint32 n_plies = g_rand_int_range (random, 0, depth == 0 ? MAX_PLIES : 6);
  BoardsMove move;

  for (gint32 i = 0; i < n_plies && pick_move (random, rules, &position, &move); i++)
    {
      BoardsNode *next = boards_node_add (node, &move);

      annotate (random, next);
      while (depth < MAX_DEPTH && one_in (random, 6))
        grow_line (random, rules, node, position, depth + 1);

      boards_rules_apply (rules, &position, &move);
      node = next;
    }
}

static BoardsRecord *
make_record (GRand *random, BoardsRules *rules)
{
  static const char *const names[] = { "Event", "White", "Bianco", "Risultato", "My_Tag2" };
  BoardsPosition start;
  BoardsRecord *record;
  BoardsMove move;

  boards_rules_get_start (rules, &start);
  if (one_in (random, 2))
    {
      g_autofree char *fen = NULL;

      while (!one_in (random, 15) && pick_move (random, rules, &start, &move))
        boards_rules_apply (rules, &start, &move);

      /* A file holds no more of a position than its FEN does. */
      fen = boards_rules_format_position (rules, &start);
      g_assert_true (boards_rules_parse_position (rules, fen, &start, NULL));
    }

  record = boards_record_new (rules, &start);
  record->result = g_rand_int_range (random, 0, BOARDS_RESULT_BOTH_LOSE + 1);
  if (one_in (random, 2))
    record->root->comment = make_text (random);

  while (!one_in (random, 4))
    {
      g_autofree char *value = make_text (random);

      boards_record_set_tag (record, pick (random, names, G_N_ELEMENTS (names)), value);
    }

  /* Only the moves of a PDN game give its numbers. */
  grow_line (random, rules, record->root, start, 0);
  if (record->root->next != NULL && boards_rules_get_info (rules)->format == BOARDS_FORMAT_PDN &&
      one_in (random, 3))
    record->start.move_number = g_rand_int_range (random, 2, 200);

  return record;
}

static void
test_round_trip (gconstpointer id)
{
  BoardsRules *rules = boards_registry_find_game (id, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (GPtrArray) records = boards_record_array_new ();
  g_autoptr (GPtrArray) games = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < N_GAMES; i++)
    g_ptr_array_add (records, make_record (random, rules));

  text = boards_write_records (records);
  games = read_games (text, -1);
  g_assert_cmpuint (games->len, ==, N_GAMES);

  for (guint i = 0; i < N_GAMES; i++)
    {
      const BoardsParsedGame *game = games->pdata[i];
      g_autoptr (BoardsRecord) copy = boards_record_copy (records->pdata[i]);

      g_assert_null (game->diagnostics);
      assert_same_record (game->record, records->pdata[i]);
      assert_same_record (copy, records->pdata[i]);
    }
}

/* What a person types stays text, beside the commands and shapes that the comment has. */
static void
test_typed_text (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < N_TEXTS; i++)
    {
      gboolean has_commands = one_in (random, 2);
      g_autoptr (BoardsRecord) record = read_record (i % 2 == 0 ? "22-18" : "Qd2");
      BoardsNode *node = record->root->next;
      BoardsShape arrow = { boards_path_first (&node->move.path),
                            boards_path_last (&node->move.path), BOARDS_SHAPE_RED };
      g_autofree char *typed = make_text (random);
      g_autoptr (GString) file = g_string_new (NULL);
      g_autoptr (BoardsRecord) again = NULL;
      g_autoptr (GArray) shapes = NULL;
      g_autofree char *text = NULL;

      node->comment = g_strdup (has_commands ? "Old [%eval 0.2]" : NULL);
      boards_comment_set_text (&node->comment, typed);
      boards_comment_set_shapes (&node->comment, record->rules, &arrow, has_commands);
      boards_record_set_tag (record, "White", typed);

      boards_write_record (file, record);
      again = read_record (file->str);
      text = boards_comment_dup_text (again->root->next->comment);
      shapes = boards_comment_dup_shapes (again->root->next->comment, again->rules);

      g_assert_cmpstr (boards_record_get_tag (again, "White"), ==, typed);
      g_assert_cmpstr (text, ==, typed[strspn (typed, " \t\n")] != '\0' ? typed : NULL);
      g_assert_cmpuint (shapes->len, ==, has_commands);
      g_assert_cmpint (strstr (file->str, "{[%eval 0.2]") != NULL, ==, has_commands);
    }
}

static void
test_roster (void)
{
  g_autofree char *text =
      convert ("[Annotator \"c\"] [Black \"b\"] [Event \"a\"] [Event \"d\"] Qd2 1-0", -1);

  g_assert_true (g_str_has_prefix (
      text, "[Event \"a\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"
            "[Black \"b\"]\n[Result \"1-0\"]\n[Annotator \"c\"]\n[Event \"d\"]\n[Variant "));
}

static void
test_flat_text (void)
{
  g_autoptr (BoardsRecord) record =
      read_record ("22-18(!) {:)} (21-17(?) {a)} 9-13 (10-14 {b} 23-19 (22-19)) 24-20) 10-14");
  g_autoptr (GString) text = g_string_new (NULL);

  boards_write_flat_record (text, record);
  assert_contains (g_strdelimit (text->str, "\n", ' '),
                   " 1. 22-18(!) {:)} (1. 21-17? {a&#41;} 1... 9-13 2. 24-20) "
                   "(1. 21-17 10-14 {b} 2. 23-19) (1. 21-17 10-14 2. 22-19) 1... 10-14 *");
}

/* Adds an entry for the end of each line, and for each comment, with the moves that lead there. */
static void
list_lines (GHashTable *entries, const BoardsNode *first, const char *moves_before)
{
  for (const BoardsNode *node = first; node != NULL; node = node->alternative)
    {
      g_autofree char *path = g_base64_encode (node->move.path.squares, node->move.path.length);
      g_autofree char *moves = g_strconcat (moves_before, " ", path, NULL);

      if (node->preface != NULL)
        g_hash_table_add (entries, g_strconcat (moves, " after ", node->preface, NULL));
      if (node->comment != NULL)
        g_hash_table_add (entries, g_strconcat (moves, " before ", node->comment, NULL));
      if (node->marks != NULL && *node->marks != '(')
        g_hash_table_add (entries, g_strconcat (moves, " with ", node->marks, NULL));

      list_lines (entries, node->next, moves);
      if (node->next == NULL)
        g_hash_table_add (entries, g_steal_pointer (&moves));
    }
}

static void
test_flat_loses_nothing (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < N_GAMES / 3; i++)
    {
      g_autoptr (BoardsRecord) record =
          make_record (random, i % 2 == 0 ? get_italian () : get_queen_knight ());
      g_autoptr (GHashTable) lost = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (GHashTable) kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (BoardsRecord) flat = NULL;
      GHashTableIter iter;
      BoardsToken token;
      gpointer entry;

      boards_write_flat_record (text, record);
      flat = read_record (text->str);

      list_lines (lost, record->root->next, "");
      list_lines (kept, flat->root->next, "");
      for (g_hash_table_iter_init (&iter, kept); g_hash_table_iter_next (&iter, &entry, NULL);)
        g_hash_table_remove (lost, entry);
      g_assert_cmpuint (g_hash_table_size (lost), ==, 0);

      /* Each variation ends at the first closing bracket after its start. */
      for (boards_token_init (&token, text->str, text->str); token.kind != BOARDS_TOKEN_END;
           boards_token_next (&token))
        if (token.kind == BOARDS_TOKEN_OPEN)
          {
            const char *bracket = strchr (token.start, ')');

            do
              boards_token_next (&token);
            while (token.kind != BOARDS_TOKEN_CLOSE && token.kind != BOARDS_TOKEN_OPEN);
            g_assert_true (token.start == bracket);
          }
    }
}

/* These files are written as the standards ask, so converting has to leave them as they are. */
static void
test_clean_text (gconstpointer name)
{
  g_autofree char *text = NULL;
  g_autofree char *converted = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "formats", name, NULL),
                                      &text, NULL, NULL));
  converted = convert (text, -1);
  g_assert_cmpstr (converted, ==, text);
}

/* Italian draughts in which Black moves first, as in English draughts. */

G_DECLARE_FINAL_TYPE (BlackFirstRules, black_first_rules, BLACK_FIRST, RULES, GObject)

struct _BlackFirstRules
{
  GObject parent_instance;
};

static void
black_first_get_start (BoardsRules *self, BoardsPosition *position)
{
  boards_rules_get_start (get_italian (), position);
  position->turn = BOARDS_BLACK;
}

static void
black_first_apply (BoardsRules *self, BoardsPosition *position, const BoardsMove *move)
{
  guint move_number = position->move_number + (position->turn == BOARDS_WHITE);

  boards_rules_apply (get_italian (), position, move);
  position->move_number = move_number;
}

static void
black_first_iface_init (BoardsRulesInterface *iface)
{
  GTypeInterface parent_iface = iface->parent_iface;

  *iface = *BOARDS_RULES_GET_IFACE (get_italian ());
  iface->parent_iface = parent_iface;
  iface->get_start = black_first_get_start;
  iface->apply = black_first_apply;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (BlackFirstRules,
                               black_first_rules,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_RULES, black_first_iface_init))

static void
black_first_rules_class_init (BlackFirstRulesClass *klass)
{
}

static void
black_first_rules_init (BlackFirstRules *self)
{
}

/* Plays `moves` from the usual pieces with `turn` to move. */
static void
assert_written (BoardsRules *rules, BoardsSide turn, const char *moves, const char *ending)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (BoardsRecord) record = NULL;
  BoardsPosition position;

  boards_rules_get_start (rules, &position);
  position.turn = turn;
  record = boards_record_new (rules, &position);

  for (guint i = 0; words[i] != NULL; i++)
    {
      BoardsMove move;

      g_assert_true (boards_rules_parse_move (rules, &position, words[i], &move, NULL));
      boards_node_add (boards_record_get_end (record), &move);
      boards_rules_apply (rules, &position, &move);
    }

  boards_write_record (text, record);
  assert_contains (text->str, ending);
}

static void
test_first_side (void)
{
  BoardsRules *italian = get_italian ();
  g_autoptr (BoardsRules) black_first = g_object_new (black_first_rules_get_type (), NULL);

  /* "22" is the last tag's value unless a FEN tag, which ends in 12, is needed. */
  assert_written (italian, BOARDS_WHITE, "21-17 9-13 24-20", "22\"]\n\n1. 21-17 9-13 2. 24-20 *");
  assert_written (italian, BOARDS_BLACK, "9-13 24-20 5-9", "12\"]\n\n1... 9-13 2. 24-20 5-9 *");
  assert_written (black_first, BOARDS_BLACK, "9-13 24-20 5-9", "22\"]\n\n1. 9-13 24-20 2. 5-9 *");
  assert_written (black_first, BOARDS_WHITE, "21-17 9-13 24-20",
                  "12\"]\n\n1... 21-17 2. 9-13 24-20 *");
}

static void
test_tag_names (void)
{
  g_autofree char *text = convert ("[città \"a\"] [2nd-half \"b\"] [Result \"4-6\"]", -1);

  g_assert_cmpstr (text, ==,
                   "[Citta \"a\"]\n[X2nd_half \"b\"]\n[OriginalResult \"4-6\"]\n[Result \"*\"]\n"
                   "[GameType \"22\"]\n\n*\n");
}

static void
test_file_names (void)
{
  static const char *const cases[][2] = {
    { "[White \"Anna\"] [Black \"Ștefan\"] [Date \"2026.03.14\"]", "Anna - Ștefan 2026.03.14.pdn" },
    { "[Bianco \"ROSSI, M.\"] [Nero \"?\"] [Anno \"2005\"]", "ROSSI M 2005.pdn" },
    { "[White \"../../.ssh/x\"] [Black \"-rf *|<a>:\"]", "ssh x - rf a.pdn" },
    { "[White \"///\"] [Date \"????.??.??\"]", "Italian Draughts.pdn" },
    { "1. Qd2", "Queen vs Knight.pgn" },
  };
  g_autofree char *long_name = repeat ("高", 1000);
  g_autoptr (BoardsRecord) long_tags = boards_record_new (get_italian (), NULL);
  g_autofree char *shortened = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BoardsRecord) record = read_record (cases[i][0]);
      g_autofree char *name = boards_suggest_file_name (record);

      g_assert_cmpstr (name, ==, cases[i][1]);
    }

  boards_record_set_tag (long_tags, "White", long_name);
  boards_record_set_tag (long_tags, "Black", long_name);
  boards_record_set_tag (long_tags, "Date", long_name);
  shortened = boards_suggest_file_name (long_tags);
  g_assert_cmpuint (strlen (shortened), <, 256);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/writer/round-trip/italian", "italian", test_round_trip);
  g_test_add_data_func ("/writer/round-trip/queen-knight", "queen-knight", test_round_trip);
  g_test_add_data_func ("/writer/clean-text/pdn", "seeds/pdn/annotated.pdn", test_clean_text);
  g_test_add_data_func ("/writer/clean-text/pgn", "seeds/pgn/match.pgn", test_clean_text);
  g_test_add_func ("/writer/typed-text", test_typed_text);
  g_test_add_func ("/writer/roster", test_roster);
  g_test_add_func ("/writer/flat/text", test_flat_text);
  g_test_add_func ("/writer/flat/loses-nothing", test_flat_loses_nothing);
  g_test_add_func ("/writer/first-side", test_first_side);
  g_test_add_func ("/writer/tag-names", test_tag_names);
  g_test_add_func ("/writer/file-names", test_file_names);

  return g_test_run ();
}
