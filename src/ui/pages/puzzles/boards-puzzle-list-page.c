/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-puzzle-list-page.h"

#include <glib/gi18n.h>

#include "boards-drawing.h"
#include "boards-focus.h"
#include "boards-puzzle-list-model.h"
#include "boards-puzzle-pager.h"
#include "boards-puzzle-stars.h"
#include "boards-speech.h"
#include "boards-toggle.h"
#include "boards-widgets.h"
#include "boards-wording.h"

#define GRADE_KEY "boards-grade"

struct _BoardsPuzzleListPage
{
  BoardsPage parent_instance;

  GtkWidget *grades;
  GtkWidget *mistakes;
  GtkWidget *choices;
  GtkWidget *print;
  GtkWidget *homework;
  GtkExpander *reached; /* The grade that takes the focus */
};

G_DEFINE_FINAL_TYPE (BoardsPuzzleListPage, boards_puzzle_list_page, BOARDS_TYPE_PAGE)

static BoardsRules *
get_rules (BoardsPuzzleListPage *self)
{
  return boards_page_model_get_rules (boards_page_get_model (self));
}

static void
show_grade (BoardsPuzzleListPage *self, GtkExpander *expander)
{
  guint grade = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (expander), GRADE_KEY));

  boards_puzzle_list_model_set_expanded (boards_page_get_model (self), grade,
                                         gtk_expander_get_expanded (expander));
  /* GTK would keep the tiles out of the window, where a screen reader's query upsets GTK 4.8. */
  gtk_expander_set_child (expander,
                          gtk_expander_get_expanded (expander)
                              ? boards_puzzle_pager_new (boards_page_get_model (self), grade)
                              : NULL);
}

static gboolean
reveal_grade (GtkWidget *pager, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_height (pager) == 0)
    return G_SOURCE_CONTINUE;

  /* If not all of it fits, its heading stays in view. */
  boards_focus_reveal (gtk_widget_get_ancestor (pager, GTK_TYPE_EXPANDER));
  return G_SOURCE_REMOVE;
}

static void
on_expanded (BoardsPuzzleListPage *self, GParamSpec *pspec, GtkExpander *expander)
{
  gboolean by_user = gtk_widget_get_mapped (GTK_WIDGET (self));

  /* A click would leave the focus in another grade. */
  if (by_user)
    gtk_widget_grab_focus (GTK_WIDGET (expander));
  show_grade (self, expander);
  if (by_user && gtk_expander_get_expanded (expander))
    gtk_widget_add_tick_callback (gtk_expander_get_child (expander), reveal_grade, NULL, NULL);
}

static void
on_choosing_changed (BoardsPuzzleListPage *self)
{
  gboolean had_focus = gtk_widget_get_focus_child (self->grades) != NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (self->grades); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_EXPANDER (child))
      show_grade (self, GTK_EXPANDER (child));

  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "css-classes",
                       (const char *[]){ css_class, NULL }, NULL);
}

static GtkWidget *
make_heading (guint grade, const char *title, const char *stars)
{
  g_autofree char *number = g_strdup_printf ("%u", grade);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (texts), make_label (title, "heading"));
  gtk_box_append (GTK_BOX (texts), make_label (stars, "caption"));
  gtk_box_append (GTK_BOX (heading),
                  g_object_new (GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_CENTER,
                                "css-classes", (const char *[]){ "grade-number", "title-4", NULL },
                                NULL));
  gtk_box_append (GTK_BOX (heading), texts);
  return heading;
}

static GtkExpander *
add_grade (BoardsPuzzleListPage *self, guint grade, BoardsPuzzleTally tally)
{
  g_autofree char *title =
      boards_puzzle_list_model_name_grade (boards_page_get_model (self), grade);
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
  return GTK_EXPANDER (expander);
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_puzzle_list_model_open (boards_page_get_model (widget), g_variant_get_uint32 (parameter));
}

static void
choose_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_puzzle_list_model_toggle_chosen (boards_page_get_model (widget),
                                          g_variant_get_uint32 (parameter));
}

static void
mistakes_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_puzzle_list_model_open_mistakes (boards_page_get_model (widget));
}

static gboolean
boards_puzzle_list_page_grab_focus (GtkWidget *widget)
{
  GtkExpander *reached = BOARDS_PUZZLE_LIST_PAGE (widget)->reached;

  return gtk_widget_grab_focus (gtk_expander_get_expanded (reached)
                                    ? gtk_expander_get_child (reached)
                                    : GTK_WIDGET (reached));
}

static void
boards_puzzle_list_page_constructed (GObject *object)
{
  BoardsPuzzleListPage *self = BOARDS_PUZZLE_LIST_PAGE (object);
  guint reached = boards_puzzle_list_model_get_reached_grade (boards_page_get_model (self));

  G_OBJECT_CLASS (boards_puzzle_list_page_parent_class)->constructed (object);
  boards_set_accessible_name (self->mistakes, _ ("Your Mistakes"));
  boards_bind_accessible_description (boards_page_get_model (self), "mistakes", self->mistakes);
  boards_bind_accessible_description (boards_page_get_model (self), "chosen", self->print);
  boards_bind_accessible_description (boards_page_get_model (self), "chosen", self->homework);
  g_signal_connect_object (boards_page_get_model (self), "notify::choosing",
                           G_CALLBACK (on_choosing_changed), self, G_CONNECT_SWAPPED);

  for (guint grade = 1; grade <= BOARDS_PUZZLE_MAX_GRADE; grade++)
    {
      BoardsPuzzleTally tally = boards_puzzle_stars_add_up (get_rules (self), grade);
      GtkExpander *expander;

      if (tally.possible == 0)
        continue;

      expander = add_grade (self, grade, tally);
      gtk_expander_set_expanded (
          expander, boards_puzzle_list_model_is_expanded (boards_page_get_model (self), grade));
      if (grade == reached)
        self->reached = expander;
    }
}

static void
boards_puzzle_list_page_class_init (BoardsPuzzleListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsModelAction actions[] = {
    { "puzzles.choosing", NULL, "choosing" },
    { "puzzles.homework", G_CALLBACK (boards_puzzle_list_model_add_to_homework) },
    { NULL },
  };

  G_OBJECT_CLASS (klass)->constructed = boards_puzzle_list_page_constructed;
  widget_class->grab_focus = boards_puzzle_list_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "puzzles.open", "u", open_action);
  gtk_widget_class_install_action (widget_class, "puzzles.mistakes", NULL, mistakes_action);
  gtk_widget_class_install_action (widget_class, "puzzles.choose", "u", choose_action);
  boards_install_model_actions (widget_class, actions);
  g_type_ensure (BOARDS_TYPE_DRAWING);
  g_type_ensure (BOARDS_TYPE_TOGGLE);
  boards_page_class_set_template (widget_class, "boards-puzzle-list-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsPuzzleListPage, grades);
  gtk_widget_class_bind_template_child (widget_class, BoardsPuzzleListPage, mistakes);
  gtk_widget_class_bind_template_child (widget_class, BoardsPuzzleListPage, print);
  gtk_widget_class_bind_template_child (widget_class, BoardsPuzzleListPage, homework);
  gtk_widget_class_bind_template_child (widget_class, BoardsPuzzleListPage, choices);
}

static void
boards_puzzle_list_page_init (BoardsPuzzleListPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_wrap_button_labels (self->choices);
}
