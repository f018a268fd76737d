/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-puzzle-list-page.h"

#include <glib/gi18n.h>

#include "boards-puzzle-page.h"
#include "boards-puzzle-stars.h"
#include "boards-puzzle-tiles.h"
#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-widgets.h"
#include "boards-window.h"

#define MAX_WIDTH 520

/* Up to this many puzzles, every grade is open from the start. */
#define SHORT_LIST 30

#define GRADE_KEY "boards-grade"

struct _BoardsPuzzleListPage
{
  BoardsPage parent_instance;

  GtkWidget *viewport;
  GtkWidget *grades;
  GtkWidget *entrance; /* The tiles that take the focus */

  BoardsRules *rules;
  guint reached; /* The first unsolved puzzle from the one last opened on */
};

G_DEFINE_FINAL_TYPE (BoardsPuzzleListPage, boards_puzzle_list_page, BOARDS_TYPE_PAGE)

const char *
boards_name_grade (guint grade)
{
  static const char *const names[BOARDS_PUZZLE_MAX_GRADE] = {
    NC_ ("puzzle", "Very Easy"), NC_ ("puzzle", "Easy"),      NC_ ("puzzle", "Medium"),
    NC_ ("puzzle", "Hard"),      NC_ ("puzzle", "Very Hard"),
  };

  return g_dpgettext2 (NULL, "puzzle", names[CLAMP (grade, 1, BOARDS_PUZZLE_MAX_GRADE) - 1]);
}

static void
on_expanded (BoardsPuzzleListPage *self, GParamSpec *pspec, GtkExpander *expander)
{
  guint grade = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (expander), GRADE_KEY));

  if (gtk_expander_get_child (expander) == NULL)
    gtk_expander_set_child (expander, boards_puzzle_tiles_new (self->rules, grade));
}

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

static GtkWidget *
make_heading (guint grade, const char *title, const char *stars)
{
  g_autofree char *number = g_strdup_printf ("%u", grade);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *rung =
      g_object_new (GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (rung, "rung");
  gtk_widget_add_css_class (rung, "title-4");
  gtk_box_append (GTK_BOX (texts), make_label (title, "heading"));
  gtk_box_append (GTK_BOX (texts), make_label (stars, "caption"));
  gtk_box_append (GTK_BOX (heading), rung);
  gtk_box_append (GTK_BOX (heading), texts);

  return heading;
}

static void
add_grade (BoardsPuzzleListPage *self, guint grade, BoardsPuzzleTally tally)
{
  const BoardsGameInfo *info = boards_rules_get_info (self->rules);
  gboolean is_reached = grade == info->puzzles[self->reached].grade;
  /* In a solved game, the grade is the number of moves to find. */
  g_autofree char *task = boards_rules_describe_task (self->rules, grade);
  const char *title = task != NULL ? task : boards_name_grade (grade);
  g_autofree char *stars = boards_stars_describe (tally.stars, tally.possible);
  GtkWidget *expander =
      g_object_new (GTK_TYPE_EXPANDER, "label-widget", make_heading (grade, title, stars), NULL);

  gtk_widget_add_css_class (expander, "card");
  gtk_widget_add_css_class (expander, "puzzle-grade");
  boards_set_accessible_name (expander, title);
  boards_set_accessible_description (expander, stars);
  gtk_box_append (GTK_BOX (self->grades), expander);

  g_object_set_data (G_OBJECT (expander), GRADE_KEY, GUINT_TO_POINTER (grade));
  g_signal_connect_swapped (expander, "notify::expanded", G_CALLBACK (on_expanded), self);
  gtk_expander_set_expanded (GTK_EXPANDER (expander), is_reached || info->n_puzzles <= SHORT_LIST);

  if (is_reached)
    self->entrance = gtk_expander_get_child (GTK_EXPANDER (expander));
}

/* Stars are earned on another page, so the list is made anew whenever it comes into view. */
static void
fill (BoardsPuzzleListPage *self)
{
  BoardsPuzzleTally total = boards_puzzle_stars_add_up (self->rules, BOARDS_EVERY_GRADE);
  g_autofree char *stars = boards_stars_describe (total.stars, total.possible);
  g_autofree char *subtitle =
      g_strjoin (" · ", _ (boards_rules_get_info (self->rules)->name), stars, NULL);

  while (self->reached + 1 < boards_rules_get_info (self->rules)->n_puzzles &&
         boards_puzzle_stars_get (self->rules, self->reached) > 0)
    self->reached++;

  g_object_set (self, "subtitle", subtitle, NULL);
  boards_widget_remove_children (self->grades);

  for (guint grade = 1; grade <= BOARDS_PUZZLE_MAX_GRADE; grade++)
    {
      BoardsPuzzleTally tally = boards_puzzle_stars_add_up (self->rules, grade);

      if (tally.possible > 0)
        add_grade (self, grade, tally);
    }
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsPuzzleListPage *self = BOARDS_PUZZLE_LIST_PAGE (widget);
  const BoardsGameInfo *info = boards_rules_get_info (self->rules);
  guint index = g_variant_get_uint32 (parameter);

  g_return_if_fail (index < info->n_puzzles);

  self->reached = index;
  boards_window_push (boards_window_of (self), boards_puzzle_page_new (self->rules, index));
}

static gboolean
boards_puzzle_list_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_PUZZLE_LIST_PAGE (widget)->entrance);
}

/* The viewport cannot follow a focus that came before the buttons had their places. */
static gboolean
reveal_focus (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  BoardsPuzzleListPage *self = BOARDS_PUZZLE_LIST_PAGE (widget);
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport));
  GtkWidget *tile = gtk_widget_get_focus_child (self->entrance);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (self->entrance) == 0)
    return G_SOURCE_CONTINUE;

  if (tile != NULL && gtk_widget_compute_bounds (tile, self->grades, &bounds))
    gtk_adjustment_set_value (adjustment,
                              bounds.origin.y - gtk_adjustment_get_page_size (adjustment) / 2);

  return G_SOURCE_REMOVE;
}

static void
boards_puzzle_list_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (boards_puzzle_list_page_parent_class)->root (widget);
  fill (BOARDS_PUZZLE_LIST_PAGE (widget));
  gtk_widget_add_tick_callback (widget, reveal_focus, NULL, NULL);
}

static void
boards_puzzle_list_page_class_init (BoardsPuzzleListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = boards_puzzle_list_page_grab_focus;
  widget_class->root = boards_puzzle_list_page_root;

  gtk_widget_class_install_action (widget_class, "puzzles.open", "u", open_action);
}

static void
boards_puzzle_list_page_init (BoardsPuzzleListPage *self)
{
  GtkWidget *clamp;

  self->grades = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  gtk_widget_add_css_class (self->grades, "puzzle-grades");

  clamp = g_object_new (ADW_TYPE_CLAMP, "child", self->grades, "maximum-size", MAX_WIDTH, NULL);
  self->viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", clamp, "scroll-to-focus", TRUE, NULL);
  g_object_set (self, "title", _ ("Puzzles"), "content",
                g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->viewport,
                              "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, "focusable",
                              FALSE, NULL),
                NULL);
}

BoardsPage *
boards_puzzle_list_page_new (BoardsRules *rules)
{
  BoardsPuzzleListPage *self = g_object_new (BOARDS_TYPE_PUZZLE_LIST_PAGE, NULL);

  self->rules = rules;
  return BOARDS_PAGE (self);
}
