/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-homework-list-page.h"

#include "boards-drawing.h"
#include "boards-focus.h"
#include "boards-homework-access.h"
#include "boards-homework-list-model.h"
#include "boards-homework-row.h"
#include "boards-homework-text.h"
#include "boards-widgets.h"

#define PICTURE_SIZE 48

struct _BoardsHomeworkListPage
{
  BoardsPage parent_instance;

  GtkWidget *rows;
  GtkWidget *buttons;
  GtkWidget *new_button;
};

G_DEFINE_FINAL_TYPE (BoardsHomeworkListPage, boards_homework_list_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "homework.new", G_CALLBACK (boards_homework_list_model_make) },
  { "homework.results", G_CALLBACK (boards_homework_list_model_show_results) },
  { NULL },
};

static GtkWidget *
make_row (BoardsNavigator *navigator, BoardsHomework *homework)
{
  g_autofree char *summary = boards_summarize_homework (navigator, homework);
  const char *art = boards_is_own_homework (navigator, homework) ? "home/learn" : "home/puzzles";

  return boards_homework_row_new (boards_drawing_new (art, PICTURE_SIZE),
                                  boards_homework_get_title (homework), summary, NULL, summary);
}

static void
show_rows (BoardsHomeworkListPage *self)
{
  BoardsHomeworkListModel *model = boards_page_get_model (self);
  g_autoptr (GPtrArray) sets = boards_homework_list_model_list (model);

  /* The sets are read after the page has come, and then take the focus from the buttons. */
  gboolean takes_focus = gtk_widget_get_focus_child (self->rows) != NULL ||
                         (gtk_widget_get_first_child (self->rows) == NULL && sets->len > 0 &&
                          gtk_widget_is_focus (self->new_button));

  boards_widget_remove_children (self->rows);
  for (guint i = 0; i < sets->len; i++)
    {
      GtkWidget *row = make_row (boards_page_model_get_navigator (model), sets->pdata[i]);

      boards_homework_row_set_action (row, "homework.choose", i);
      gtk_box_append (GTK_BOX (self->rows), row);
    }

  if (takes_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
choose_action (GtkWidget *widget, const char *action, GVariant *index)
{
  boards_homework_list_model_choose (boards_page_get_model (widget), g_variant_get_uint32 (index));
}

static gboolean
boards_homework_list_page_grab_focus (GtkWidget *widget)
{
  BoardsHomeworkListPage *self = BOARDS_HOMEWORK_LIST_PAGE (widget);
  GtkWidget *row = boards_box_get_nearest_child (
      self->rows, boards_page_model_get_cursor (boards_page_get_model (self)));

  return boards_focus_and_reveal (row != NULL ? row : self->new_button);
}

static void
boards_homework_list_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (boards_homework_list_page_parent_class)->constructed (object);
  boards_follow_signal (boards_page_get_model (object), "notify::revision", G_CALLBACK (show_rows),
                        object);
}

static void
boards_homework_list_page_class_init (BoardsHomeworkListPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_homework_list_page_constructed;
  widget_class->grab_focus = boards_homework_list_page_grab_focus;

  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "homework.choose", "u", choose_action);
  boards_page_class_set_template (widget_class, "boards-homework-list-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkListPage, rows);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkListPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, BoardsHomeworkListPage, new_button);
}

static void
boards_homework_list_page_init (BoardsHomeworkListPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_wrap_button_labels (self->buttons);
}
