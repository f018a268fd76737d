/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <signal.h>
#include <sys/resource.h>

#include "boards-art-names.h"
#include "boards-pagination.h"
#include "boards-print-job.h"
#include "boards-registry.h"
#include "boards-worksheet.h"
#include "fixtures.h"

#define MARGIN 42
#define SEED 14

/* A4, US Letter, A4 on its side and A5 */
static const graphene_size_t sheets[] = { { 595, 842 }, { 612, 792 }, { 842, 595 }, { 420, 595 } };

static BoardsPaperDiagram
make_diagram (BoardsRules *rules)
{
  BoardsPaperDiagram diagram = { rules };

  boards_rules_get_start (rules, &diagram.position);
  return diagram;
}

static char *
make_words (GRand *rand, int most)
{
  static const char *const words[] = { "și ", "22-18 ", "învățătoarea ", "<b> ", "x" };
  GString *text = g_string_new ("A ");

  for (int i = g_rand_int_range (rand, 0, most); i > 0; i--)
    g_string_append (text, words[g_rand_int_range (rand, 0, G_N_ELEMENTS (words))]);
  return g_string_free (text, FALSE);
}

static void
add_words (GPtrArray *blocks, BoardsBlockKind kind, GRand *rand, int most)
{
  g_autofree char *text = make_words (rand, most);

  boards_blocks_add (blocks, kind, text);
}

static BoardsPagination *
paginate (BoardsPaper *paper, const graphene_size_t *sheet)
{
  BoardsPagination *pagination = boards_pagination_new (paper, sheet->width, sheet->height);

  while (boards_pagination_add_section (pagination))
    continue;
  return pagination;
}

static graphene_rect_t
get_bounds (const BoardsSlice *slice)
{
  PangoRectangle text = { .width = pango_units_from_double (slice->width) };
  graphene_rect_t bounds;

  if (slice->layout != NULL)
    pango_layout_line_get_extents (pango_layout_get_line_readonly (slice->layout, slice->line),
                                   NULL, &text);
  graphene_rect_init (&bounds, slice->x, slice->y, pango_units_to_double (text.width),
                      slice->height);
  return *graphene_rect_inset (&bounds, 0.1f, 0.1f);
}

/* Nothing overlaps or leaves the margins. Returns the number of diagrams. */
static guint
check_page (const GArray *slices, const graphene_size_t *sheet)
{
  const graphene_rect_t inside =
      GRAPHENE_RECT_INIT (MARGIN, MARGIN, sheet->width - 2 * MARGIN, sheet->height - 2 * MARGIN);
  g_autoptr (GArray) earlier = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  guint n_diagrams = 0;

  g_assert_cmpuint (slices->len, >, 0);
  for (guint i = 0; i < slices->len; i++)
    {
      const BoardsSlice *slice = &g_array_index (slices, BoardsSlice, i);
      const graphene_rect_t bounds = get_bounds (slice);

      g_assert_true (graphene_rect_contains_rect (&inside, &bounds));
      for (guint j = 0; j < i; j++)
        g_assert_false (graphene_rect_intersection (
            &bounds, &g_array_index (earlier, graphene_rect_t, j), NULL));
      g_array_append_val (earlier, bounds);

      if (slice->block == NULL || slice->block->diagram == NULL)
        continue;

      /* Its caption is right under it. */
      g_assert_cmpuint (i + 1, <, slices->len);
      g_assert_cmpint (slice[1].block->kind, ==, BOARDS_BLOCK_CAPTION);
      g_assert_cmpfloat_with_epsilon (slice[1].y, slice->y + slice->height, 0.1);
      n_diagrams++;
    }
  return n_diagrams;
}

/* The text of the pages is that of the blocks, in their order. */
static void
append_lines (GString *text, const GArray *slices)
{
  for (guint i = 0; i < slices->len; i++)
    {
      const BoardsSlice *slice = &g_array_index (slices, BoardsSlice, i);
      const PangoLayoutLine *line;

      if (slice->layout == NULL)
        continue;

      line = pango_layout_get_line_readonly (slice->layout, slice->line);
      g_string_append_len (text, slice->block->text->str + line->start_index, line->length);
    }
}

static guint
add_random_section (BoardsPaper *paper, GRand *rand, GString *text)
{
  const BoardsPaperDiagram diagram = make_diagram (italian ());
  BoardsSection *section = boards_paper_add_section (paper, 2);
  guint n_diagrams = 0;

  add_words (section->header, BOARDS_BLOCK_TITLE, rand, 30);
  g_string_append (text, boards_blocks_get_last (section->header)->text->str);
  for (int i = g_rand_int_range (rand, 0, 12); i > 0; i--)
    {
      if (g_rand_boolean (rand))
        {
          boards_blocks_add_diagram (section->body, &diagram);
          add_words (section->body, BOARDS_BLOCK_CAPTION, rand, 12);
          n_diagrams++;
        }
      else
        add_words (section->body, BOARDS_BLOCK_TEXT, rand, 300);
      g_string_append (text, boards_blocks_get_last (section->body)->text->str);
    }
  return n_diagrams;
}

static void
test_flow_loses_and_splits_nothing (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autoptr (BoardsPaper) paper = boards_paper_new ("Title");
  g_autoptr (GString) expected = g_string_new (NULL);
  guint n_expected = 0;

  for (guint i = 0; i < 12; i++)
    n_expected += add_random_section (paper, rand, expected);

  for (guint i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autoptr (BoardsPagination) pagination = paginate (paper, &sheets[i]);
      g_autoptr (GString) text = g_string_new (NULL);
      guint n_diagrams = 0;

      for (guint page = 0; page < boards_pagination_get_n_pages (pagination); page++)
        {
          n_diagrams += check_page (boards_pagination_get_slices (pagination, page), &sheets[i]);
          append_lines (text, boards_pagination_get_slices (pagination, page));
        }
      g_assert_cmpuint (n_diagrams, ==, n_expected);
      g_assert_cmpstr (text->str, ==, expected->str);
    }
}

static void
test_worksheet_has_six_to_a_page (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autoptr (GPtrArray) exercises = boards_exercise_array_new ();
  g_autoptr (BoardsPaper) paper = boards_paper_new ("Fișă de lucru");

  for (guint i = 0; i < 8; i++)
    {
      const BoardsPaperDiagram diagram = make_diagram (i % 2 == 0 ? italian () : queen_knight ());
      BoardsExercise *exercise =
          boards_exercise_new (diagram.rules, &diagram.position, &(BoardsNode){ NULL });

      exercise->origin = make_words (rand, 40);
      exercise->task = make_words (rand, 200);
      g_ptr_array_add (exercises, exercise);
    }
  boards_paper_add_exercises (paper, exercises);

  for (guint i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autoptr (BoardsPagination) pagination = paginate (paper, &sheets[i]);

      g_assert_cmpuint (boards_pagination_get_n_pages (pagination), ==, 2);
      g_assert_cmpuint (check_page (boards_pagination_get_slices (pagination, 0), &sheets[i]), ==,
                        6);
      g_assert_cmpuint (check_page (boards_pagination_get_slices (pagination, 1), &sheets[i]), ==,
                        2);
    }
}

static void
test_every_piece_has_a_drawing (void)
{
  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);

      for (guint piece = 1; piece <= boards_rules_get_info (rules)->n_pieces; piece++)
        {
          g_autofree char *art = boards_art_name_piece (rules, piece);
          g_autofree char *on_paper = g_strdup_printf ("/org/example/Boards/art/paper/%s.svg", art);

          g_assert_true (
              g_resources_get_info (on_paper, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL));
        }
    }
}

/* Only the edges of shapes are grey, and nothing has a colour. */
static void
check_black_and_white (BoardsRules *rules)
{
  const int size = 1200;
  g_autoptr (BoardsDiagramPainter) painter = boards_diagram_painter_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (surface);
  BoardsPaperDiagram diagram = make_diagram (rules);
  const guint32 *pixels;
  int n_black = 0, n_grey = 0;

  for (BoardsMark mark = 0; mark < BOARDS_N_MARKS; mark++)
    diagram.marks.squares[mark] = boards_square_bit (24 + mark % 16);
  for (BoardsShapeColor color = BOARDS_SHAPE_GREEN; color <= BOARDS_SHAPE_BLUE; color++)
    {
      boards_marks_add_shape (&diagram.marks, &(BoardsShape){ 40 + color, 26 + color, color });
      boards_marks_add_shape (&diagram.marks, &(BoardsShape){ 16 + color, 16 + color, color });
    }
  boards_diagram_painter_paint (painter, cr, &diagram, size);
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  pixels = (const void *) cairo_image_surface_get_data (surface);
  for (int i = 0; i < size * size; i++)
    {
      guint32 level = pixels[i] & 0xff;

      g_assert_cmphex (pixels[i], ==, 0xff000000 | level * 0x010101);
      n_black += level < 0x20;
      n_grey += level >= 0x20 && level < 0xe0;
    }
  cairo_surface_destroy (surface);

  g_assert_cmpint (n_black, >, size * size / 10);
  g_assert_cmpint (n_grey, <, n_black / 3);
}

static void
test_diagrams_are_black_and_white (void)
{
  check_black_and_white (italian ());
  check_black_and_white (queen_knight ());
}

static GBytes *
make_pdf (GError **error)
{
  const BoardsPaperDiagram diagram = make_diagram (italian ());
  g_autoptr (BoardsPaper) paper = boards_paper_new ("Title");
  g_autoptr (GtkPrintOperation) operation = NULL;

  boards_blocks_add_diagram (boards_paper_add_section (paper, 1)->body, &diagram);
  operation = boards_print_job_new (paper, BOARDS_PAPER_A4);
  gtk_print_operation_set_show_progress (operation, FALSE);
  return boards_print_job_make_pdf (operation, NULL, error);
}

static void
test_pdf_is_whole_or_fails (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) whole = make_pdf (&error);
  g_autoptr (GBytes) cut = NULL;
  struct rlimit limit;

  g_assert_no_error (error);
  g_assert_cmpmem (g_bytes_get_data (whole, NULL), 5, "%PDF-", 5);

  /* A limit on the size of files stands in for a full disk. */
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ g_bytes_get_size (whole) / 2, limit.rlim_max });
  cut = make_pdf (&error);
  setrlimit (RLIMIT_FSIZE, &limit);

  g_assert_null (cut);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_FAILED);
}

static void
test_table_has_headings_on_each_page (void)
{
  g_autoptr (BoardsTextTable) table =
      boards_text_table_new ("", "3*", (const char *[]){ "No", "Name" });
  g_autoptr (BoardsPaper) paper = boards_paper_new ("Standings");
  BoardsPagination *pagination;
  guint n_rows = 0;

  for (guint i = 0; i < 128; i++)
    boards_text_table_add_row (table, (const char *[]){ "1", "Ana" }, "");
  boards_blocks_add_table (boards_paper_add_section (paper, 1)->body, table);
  pagination = paginate (paper, &sheets[0]);

  g_assert_cmpuint (boards_pagination_get_n_pages (pagination), >, 2);
  for (guint page = 0; page < boards_pagination_get_n_pages (pagination); page++)
    {
      const GArray *slices = boards_pagination_get_slices (pagination, page);

      check_page (slices, &sheets[0]);
      g_assert_cmpstr (g_array_index (slices, BoardsSlice, 0).block->text->str, ==, "No\tName");
      for (guint i = 0; i < slices->len; i++)
        n_rows += g_array_index (slices, BoardsSlice, i).block->kind == BOARDS_BLOCK_ROW;
    }
  g_assert_cmpuint (n_rows, ==, table->rows->len);
  boards_pagination_free (pagination);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pagination/flow-loses-and-splits-nothing", test_flow_loses_and_splits_nothing);
  g_test_add_func ("/pagination/worksheet-has-six-to-a-page", test_worksheet_has_six_to_a_page);
  g_test_add_func ("/pagination/table-has-headings-on-each-page",
                   test_table_has_headings_on_each_page);
  g_test_add_func ("/pagination/every-piece-has-a-drawing", test_every_piece_has_a_drawing);
  g_test_add_func ("/pagination/diagrams-are-black-and-white", test_diagrams_are_black_and_white);
  g_test_add_func ("/pagination/pdf-is-whole-or-fails", test_pdf_is_whole_or_fails);

  return g_test_run ();
}
