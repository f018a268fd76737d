/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <adwaita.h>

#include "boards-panel-columns.h"

/* In the order of a single column */
enum
{
  STATUS,
  EMPTY,
  TOOL,
  FILLER,
  LIST,
  FOOTER,
  N_CARDS
};

typedef struct
{
  GtkWidget *columns;
  GtkWidget *cards[N_CARDS];
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  static const int heights[N_CARDS] = { [STATUS] = 40, [TOOL] = 100, [LIST] = 130, [FOOTER] = 30 };

  fixture->columns = g_object_ref_sink (g_object_new (BOARDS_TYPE_PANEL_COLUMNS, NULL));
  for (int i = 0; i < N_CARDS; i++)
    {
      fixture->cards[i] = g_object_new (ADW_TYPE_BIN, "width-request", 200, "height-request",
                                        heights[i], "vexpand", i == FILLER || i == LIST, NULL);
      gtk_widget_set_parent (fixture->cards[i], fixture->columns);
    }
  gtk_widget_add_css_class (fixture->cards[TOOL], "second-column");
  gtk_widget_add_css_class (fixture->cards[FILLER], "second-column");
  gtk_widget_add_css_class (fixture->cards[FILLER], "filler");
  gtk_widget_add_css_class (fixture->cards[FOOTER], "second-column");
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->columns);
}

/* Returns the least height for that width. */
static int
lay_out (Fixture *fixture, int width, int height)
{
  int minimum;

  gtk_widget_measure (fixture->columns, GTK_ORIENTATION_VERTICAL, width, &minimum, NULL, NULL,
                      NULL);
  gtk_widget_allocate (fixture->columns, width, height, -1, NULL);
  return minimum;
}

static void
assert_place (Fixture *fixture, int card, const char *expected)
{
  graphene_rect_t bounds;
  g_autofree char *place = NULL;

  g_assert_true (gtk_widget_compute_bounds (fixture->cards[card], fixture->columns, &bounds));
  place = g_strdup_printf ("%.0f,%.0f %.0fx%.0f", bounds.origin.x, bounds.origin.y,
                           bounds.size.width, bounds.size.height);
  g_assert_cmpstr (place, ==, expected);
}

static void
test_one_column (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint (lay_out (fixture, 611, 600), ==, 324);
  assert_place (fixture, STATUS, "0,0 611x40");
  assert_place (fixture, TOOL, "0,48 611x100");
  assert_place (fixture, LIST, "0,156 611x406");
  assert_place (fixture, FOOTER, "0,570 611x30");
  g_assert_false (gtk_widget_get_child_visible (fixture->cards[FILLER]));
}

static void
test_two_columns (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpint (lay_out (fixture, 612, 600), ==, 178);
  assert_place (fixture, LIST, "0,48 300x552");
  assert_place (fixture, TOOL, "312,0 300x100");
  assert_place (fixture, FILLER, "312,108 300x454");
  assert_place (fixture, FOOTER, "312,570 300x30");

  gtk_widget_set_direction (fixture->columns, GTK_TEXT_DIR_RTL);
  lay_out (fixture, 612, 600);
  assert_place (fixture, LIST, "312,48 300x552");
  assert_place (fixture, TOOL, "0,0 300x100");
}

static void
test_a_wide_card_needs_wide_columns (Fixture *fixture, gconstpointer data)
{
  gtk_widget_set_size_request (fixture->cards[TOOL], 340, 100);
  lay_out (fixture, 680, 600);
  assert_place (fixture, STATUS, "0,0 680x40");
}

static void
test_no_column_stays_empty (Fixture *fixture, gconstpointer data)
{
  gtk_widget_set_visible (fixture->cards[TOOL], FALSE);
  gtk_widget_set_visible (fixture->cards[FILLER], FALSE);
  gtk_widget_set_visible (fixture->cards[FOOTER], FALSE);
  lay_out (fixture, 900, 600);
  assert_place (fixture, LIST, "0,48 900x552");
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  add_test ("/panel-columns/one", test_one_column);
  add_test ("/panel-columns/two", test_two_columns);
  add_test ("/panel-columns/wide-card", test_a_wide_card_needs_wide_columns);
  add_test ("/panel-columns/none-empty", test_no_column_stays_empty);
  return g_test_run ();
}
