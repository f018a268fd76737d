/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The coach with a game that it has never seen: the moves of draughts, but with pieces called
 * stones and towers, sides called Red and Green, and Green to start. */

#include "boards-advice.h"
#include "boards-registry.h"
#include "boards-review-text.h"
#include "coach-fixture.h"

G_DECLARE_FINAL_TYPE (StoneRules, stone_rules, STONE, RULES, GObject)

struct _StoneRules
{
  GObject parent_instance;

  BoardsGameInfo info;
  gboolean names_gains;
};

static void rules_iface_init (BoardsRulesInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (StoneRules,
                               stone_rules,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_RULES, rules_iface_init))

static const BoardsPieceInfo pieces[] = {
  { "red-stone", "red stone", BOARDS_WHITE },
  { "red-tower", "red tower", BOARDS_WHITE, .major = TRUE },
  { "green-stone", "green stone", BOARDS_BLACK },
  { "green-tower", "green tower", BOARDS_BLACK, .major = TRUE },
};

static BoardsRules *
get_draughts (void)
{
  return boards_registry_find_game ("italian", NULL);
}

static const BoardsGameInfo *
get_info (BoardsRules *rules)
{
  return &STONE_RULES (rules)->info;
}

/* Both sides start with a tower, so the start does not tell which pieces are major. */
static void
get_start (BoardsRules *rules, BoardsPosition *position)
{
  g_assert_true (boards_rules_parse_position (rules, "B:W22,K31,32:BK1,2,13", position, NULL));
}

static char *
describe_gain (BoardsRules *rules, guint won, guint lost)
{
  if (!STONE_RULES (rules)->names_gains)
    return NULL;

  return g_strdup_printf ("Stones won: %u, lost: %u.", won, lost);
}

static void
rules_iface_init (BoardsRulesInterface *iface)
{
  GTypeInterface own = iface->parent_iface;

  *iface = *BOARDS_RULES_GET_IFACE (get_draughts ());
  iface->parent_iface = own;
  iface->get_info = get_info;
  iface->get_start = get_start;
  iface->describe_gain = describe_gain;
}

static void
stone_rules_class_init (StoneRulesClass *klass)
{
}

static void
stone_rules_init (StoneRules *self)
{
  self->names_gains = TRUE;
  self->info = (BoardsGameInfo){
    .pieces = pieces,
    .n_pieces = G_N_ELEMENTS (pieces),
    .ahead_texts = { "Red is ahead.", "Green is ahead." },
    .forecast_texts = { "Red will win.", "Green will win." },
    .promotion_text = "It builds a tower.",
    .compulsory_captures = TRUE,
  };
}

static void
assert_praise (StoneRules *rules, const char *position, const char *moves, const char *expected)
{
  Example example = example_read (position, moves);
  g_autofree char *text =
      boards_advice_praise (BOARDS_RULES (rules), &example.position, &example.line);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_own_words (void)
{
  g_autoptr (StoneRules) rules = g_object_new (stone_rules_get_type (), NULL);

  assert_praise (rules, COMBINATION, "22-18 13x22 27x11", "Stones won: 2, lost: 1.");
  assert_praise (rules, "W:W5,32:B4", "5-1", "It builds a tower.");
}

static void
test_neutral_words (void)
{
  g_autoptr (StoneRules) rules = g_object_new (stone_rules_get_type (), NULL);

  rules->names_gains = FALSE;
  rules->info.promotion_text = NULL;
  assert_praise (rules, COMBINATION, "22-18 13x22 27x11", "This move wins 1 piece.");
  assert_praise (rules, "W:W5,32:B4", "5-1", NULL);
}

static void
test_major_pieces (void)
{
  g_autoptr (StoneRules) rules = g_object_new (stone_rules_get_type (), NULL);

  assert_praise (rules, "W:WK22,32:B1,K18", "22x13",
                 "No other move is allowed. This move wins 1 piece.");
  /* Two stones are a gain for a stone, but not for a tower. */
  assert_praise (rules, "W:W24,32:BK2,11,20", "24x6 2x11",
                 "No other move is allowed. Stones won: 2, lost: 1.");
  assert_praise (rules, "W:WK24,32:BK2,11,20", "24x6 2x11", "No other move is allowed.");
}

static void
test_optional_captures (void)
{
  g_autoptr (StoneRules) rules = g_object_new (stone_rules_get_type (), NULL);

  rules->info.compulsory_captures = FALSE;
  assert_praise (rules, COMBINATION, "22-18 13x22 27x11", NULL);
  assert_praise (rules, "W:W22,32:B1,18", "22x13",
                 "No other move is allowed. Stones won: 1, lost: 0.");
}

/* Green moves first, and gives a stone away with the first ply. */
static void
test_review_from_second_side (void)
{
  g_autoptr (StoneRules) rules = g_object_new (stone_rules_get_type (), NULL);
  Example example = example_read ("B:W20,31,32:B1,2,11", "11-15 20x11");
  g_autoptr (BoardsRecord) record = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (BoardsReview) review = NULL;
  g_autofree char *course = NULL;

  example.rules = BOARDS_RULES (rules);
  record = example_make_record (&example);
  boards_review_new_async (record, 5000, NULL, NULL, keep_result, &result);
  wait_for_result (&result);
  review = boards_review_new_finish (result, NULL);
  course = boards_review_describe_course (review);

  g_assert_cmpuint (review->mistakes->len, ==, 1);
  g_assert_cmpuint (boards_review_find_mistake (review, 0, TRUE)->ply, ==, 0);
  g_assert_true (g_str_has_suffix (course, "From move 1: Red is ahead."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/other-game/own-words", test_own_words);
  g_test_add_func ("/other-game/neutral-words", test_neutral_words);
  g_test_add_func ("/other-game/major-pieces", test_major_pieces);
  g_test_add_func ("/other-game/optional-captures", test_optional_captures);
  g_test_add_func ("/other-game/review-from-second-side", test_review_from_second_side);

  return g_test_run ();
}
