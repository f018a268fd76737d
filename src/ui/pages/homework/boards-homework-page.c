/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-homework-page.h"

#include <glib/gi18n.h>

#include "boards-board.h"
#include "boards-drawing.h"
#include "boards-focus.h"
#include "boards-homework-access.h"
#include "boards-homework-commands.h"
#include "boards-homework-row.h"
#include "boards-homework-text.h"
#include "boards-registry.h"
#include "boards-stars.h"
#include "boards-widgets.h"

#define BOARD_SIZE 72
#define STAR_SIZE 18

struct _BoardsHomeworkPage
{
  BoardsPage parent_instance;

  GtkWidget *name;
  GtkWidget *notice;
  GtkWidget *buttons;
  GtkMenuButton *add_button;
  GMenu *add_menu;
  GtkWidget *results_button;
  GtkWidget *rows;

  char *known_notice;
};

G_DEFINE_FINAL_TYPE (BoardsHomeworkPage, boards_homework_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "homework.lessons", G_CALLBACK (boards_homework_choose_lessons), "own" },
  { "homework.save", G_CALLBACK (boards_homework_save), "has-items", GDK_KEY_s, GDK_CONTROL_MASK,
    N_ ("First add a lesson or a puzzle.") },
  { "homework.results", G_CALLBACK (boards_homework_show_results), "has-items" },
  { "homework.give", G_CALLBACK (boards_homework_give), "can-give" },
  { "homework.take-back", G_CALLBACK (boards_homework_take_back), "can-take-back" },
  { "homework.send", G_CALLBACK (boards_homework_ask_to_send), "withheld" },
  { "homework.stop-sending", G_CALLBACK (boards_homework_stop_sending), "sending" },
  { "homework.delete", G_CALLBACK (boards_homework_model_delete), "can-delete" },
  { "homework.restore", G_CALLBACK (boards_homework_model_restore), "can-restore", GDK_KEY_z,
    GDK_CONTROL_MASK, N_ ("There is no change to undo.") },
  { "homework.previous", G_CALLBACK (boards_homework_model_previous_page) },
  { "homework.next", G_CALLBACK (boards_homework_model_next_page) },
  { NULL },
};

static gboolean
get_flag (BoardsHomeworkPage *self, const char *property)
{
  gboolean value;

  g_object_get (boards_page_get_model (self), property, &value, NULL);
  return value;
}

static GtkWidget *
make_picture (const BoardsHomeworkItem *item)
{
  BoardsBoard *board;

  if (item->lesson != NULL)
    return boards_drawing_new ("home/learn", BOARD_SIZE);

  board = g_object_new (BOARDS_TYPE_BOARD, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                        "width-request", BOARD_SIZE, "height-request", BOARD_SIZE, NULL);
  boards_board_force_coordinates (board, FALSE);
  boards_board_set_position (board, item->record->rules, &item->record->start);
  return GTK_WIDGET (board);
}

/* A lesson has too many stars to draw. */
static GtkWidget *
make_stars (const BoardsHomeworkItem *item, BoardsPuzzleTally tally, const char *text)
{
  GtkWidget *stars = item->lesson != NULL ? gtk_label_new (text) : boards_stars_new (STAR_SIZE);

  if (item->lesson == NULL)
    boards_stars_set (BOARDS_STARS (stars), tally.stars, tally.possible);
  gtk_widget_add_css_class (stars, "caption");
  gtk_widget_set_halign (stars, GTK_ALIGN_START);
  return stars;
}

static GtkWidget *
make_remove_button (const char *name, guint index)
{
  /* Translators: %s is the title of a lesson, or a name such as “Puzzle 3”. */
  g_autofree char *tooltip = g_strdup_printf (_ ("Remove: %s"), name);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic",
                                    "tooltip-text", tooltip, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "circular");
  boards_homework_row_set_action (button, "homework.remove", index);
  return button;
}

/* Its author sees a puzzle's solution, and anybody else their stars. */
static GtkWidget *
make_row (BoardsHomework *homework, guint index, BoardsPuzzleTally tally, gboolean is_own)
{
  const BoardsHomeworkItem *item = boards_homework_get_item (homework, index);
  g_autofree char *name = boards_homework_name_item (homework, index);
  g_autofree char *detail = boards_describe_homework_item (item, is_own);
  g_autofree char *stars = boards_stars_describe (tally.stars, tally.possible);
  g_autofree char *both = g_strjoin (", ", detail, stars, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *card = boards_homework_row_new (make_picture (item), name, detail,
                                             is_own ? NULL : make_stars (item, tally, stars),
                                             is_own ? detail : both);

  boards_homework_row_set_action (card, "homework.solve", index);
  boards_widget_set_css_class (card, "solved", !is_own && tally.n_solved == tally.n_all);
  gtk_box_append (GTK_BOX (box), card);
  if (is_own)
    gtk_box_append (GTK_BOX (box), make_remove_button (name, index));
  return box;
}

static void
show_rows (BoardsHomeworkPage *self)
{
  BoardsHomeworkModel *model = boards_page_get_model (self);
  BoardsHomework *homework = boards_homework_model_get_homework (model);
  g_autoptr (BoardsResults) stars = boards_list_own_stars (homework);
  guint first = boards_homework_model_get_first (model);
  guint end = MIN (first + BOARDS_HOMEWORK_ITEMS_PER_PAGE, boards_homework_get_n_items (homework));
  gboolean had_focus = gtk_widget_get_focus_child (self->rows) != NULL;

  boards_widget_remove_children (self->rows);
  for (guint i = first; i < end; i++)
    gtk_box_append (
        GTK_BOX (self->rows),
        make_row (homework, i, boards_results_get_cell (stars, 0, i), get_flag (self, "own")));
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* A button that has done its work goes away, and must not take the focus with it. */
static void
keep_focus (BoardsHomeworkPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (root != NULL &&
      (focus == NULL || !gtk_widget_is_visible (focus) || !gtk_widget_is_sensitive (focus)))
    gtk_widget_grab_focus (get_flag (self, "can-take-back") && get_flag (self, "has-items")
                               ? self->results_button
                               : GTK_WIDGET (self));
}

/* The notice that the page opens with is part of its introduction. */
static void
speak_notice (BoardsHomeworkPage *self)
{
  g_autofree char *before = self->known_notice;

  g_object_get (boards_page_get_model (self), "notice", &self->known_notice, NULL);
  if (g_strcmp0 (self->known_notice, before) != 0)
    boards_page_model_speak (boards_page_get_model (self), self->known_notice);
}

static void
item_action (GtkWidget *widget, const char *action, GVariant *index)
{
  if (g_str_equal (action, "homework.remove"))
    boards_homework_model_remove (boards_page_get_model (widget), g_variant_get_uint32 (index));
  else
    boards_homework_model_solve (boards_page_get_model (widget), g_variant_get_uint32 (index));
}

static void
puzzles_action (GtkWidget *widget, const char *action, GVariant *game)
{
  BoardsRules *rules = boards_registry_find_game (g_variant_get_string (game, NULL), NULL);

  if (rules != NULL)
    boards_navigator_open (boards_page_model_get_navigator (boards_page_get_model (widget)),
                           &(BoardsRoute){ BOARDS_ROUTE_CHOOSE_PUZZLES, rules });
}

static gboolean
boards_homework_page_grab_focus (GtkWidget *widget)
{
  BoardsHomeworkPage *self = BOARDS_HOMEWORK_PAGE (widget);
  GtkWidget *row = boards_box_get_nearest_child (
      self->rows,
      boards_page_model_get_cursor (boards_page_get_model (self)) % BOARDS_HOMEWORK_ITEMS_PER_PAGE);

  return boards_focus_and_reveal (row != NULL ? gtk_widget_get_first_child (row) : self->name);
}

static void
boards_homework_page_constructed (GObject *object)
{
  BoardsHomeworkPage *self = BOARDS_HOMEWORK_PAGE (object);
  BoardsHomeworkModel *model = boards_page_get_model (self);
  GtkWidget *column = gtk_widget_get_parent (self->rows);

  G_OBJECT_CLASS (boards_homework_page_parent_class)->constructed (object);
  boards_page_shorten_titles (self);
  boards_bind_text (model, "name", self->name);
  boards_follow_signal (model, "notify::revision", G_CALLBACK (show_rows), self);
  g_object_get (model, "notice", &self->known_notice, NULL);
  g_signal_connect_object (model, "notify::notice", G_CALLBACK (speak_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "updated", G_CALLBACK (keep_focus), self, G_CONNECT_SWAPPED);

  /* For a pupil, the puzzles come first. */
  if (!get_flag (self, "own") && !get_flag (self, "can-give") && !get_flag (self, "can-take-back"))
    gtk_box_reorder_child_after (GTK_BOX (column), self->buttons,
                                 gtk_widget_get_last_child (column));
}

static void
boards_homework_page_finalize (GObject *object)
{
  g_free (BOARDS_HOMEWORK_PAGE (object)->known_notice);

  G_OBJECT_CLASS (boards_homework_page_parent_class)->finalize (object);
}

static void
boards_homework_page_class_init (BoardsHomeworkPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_homework_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = boards_homework_page_finalize;
  widget_class->grab_focus = boards_homework_page_grab_focus;

  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "homework.solve", "u", item_action);
  gtk_widget_class_install_action (widget_class, "homework.remove", "u", item_action);
  gtk_widget_class_install_action (widget_class, "homework.puzzles", "s", puzzles_action);
  boards_page_class_set_template (widget_class, "boards-homework-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkPage, name);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkPage, notice);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkPage, add_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkPage, add_menu);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkPage, results_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkPage, rows);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
}

static void
boards_homework_page_init (BoardsHomeworkPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_wrap_button_labels (self->notice);
  boards_wrap_button_labels (self->buttons);

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      const BoardsGameInfo *info = boards_rules_get_info (boards_registry_get_game (i));
      g_autofree char *label = g_strjoin (" · ", _ ("Puzzles"), _ (info->name), NULL);
      g_autofree char *action = g_strconcat ("homework.puzzles::", info->id, NULL);

      g_menu_append (self->add_menu, label, action);
    }
  gtk_menu_button_set_menu_model (self->add_button, G_MENU_MODEL (self->add_menu));
}
