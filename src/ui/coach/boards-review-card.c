/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-review-card.h"

#include <glib/gi18n.h>

#include "boards-advice.h"
#include "boards-graph.h"
#include "boards-keys.h"
#include "boards-speech.h"
#include "boards-widgets.h"

struct _BoardsReviewCard
{
  GtkWidget parent_instance;

  GtkWidget *working;
  GtkProgressBar *progress;
  GtkWidget *findings;
  BoardsGraph *graph;
  GtkBox *row;
  GtkLabel *summary;
  GtkWidget *buttons;
  GtkWidget *retry_button;

  BoardsGamePanel *table;    /* Holds the card */
  GCancellable *cancellable; /* While it works */
  BoardsReview *review;
};

G_DEFINE_FINAL_TYPE (BoardsReviewCard, boards_review_card, GTK_TYPE_WIDGET)

static BoardsGame *
get_game (BoardsReviewCard *self)
{
  return boards_game_panel_get_game (self->table);
}

/* The present ply, or in a variation the one at which that left the main line. */
static guint
get_main_ply (BoardsReviewCard *self)
{
  guint ply = boards_game_get_ply (get_game (self));
  guint main_ply = ply;

  for (BoardsNode *node = boards_game_get_node (get_game (self)); ply > 0; node = node->parent)
    {
      ply--;
      if (node->parent->next != node)
        main_ply = ply;
    }

  return main_ply;
}

static void
go_to_main_ply (BoardsReviewCard *self, guint ply)
{
  BoardsNode *node = boards_game_get_record (get_game (self))->root;

  for (guint i = 0; i < ply; i++)
    node = node->next;

  boards_board_finish_animations (boards_game_panel_get_board (self->table));
  boards_game_go_to_node (get_game (self), node);
}

/* The mistake that is about to be made, or else has just been, or NULL. */
static const BoardsMistake *
get_mistake_in_view (BoardsReviewCard *self)
{
  guint ply = get_main_ply (self);
  const BoardsMistake *mistake;

  if (self->review == NULL || ply != boards_game_get_ply (get_game (self)))
    return NULL;

  mistake = boards_review_find_mistake (self->review, (int) ply, FALSE);
  return mistake != NULL && mistake->ply + 1 >= ply ? mistake : NULL;
}

static char *
name_mistake (BoardsReviewCard *self, const BoardsMistake *mistake)
{
  const BoardsPosition *position = boards_review_get_position (self->review, mistake->ply);
  g_autofree char *move =
      boards_advice_list_moves (self->review->rules, position, &mistake->played, 0, 1);

  if (mistake->grave)
    /* Translators: %s is a move, such as “22-18”. */
    return g_strdup_printf (_ ("%s was a big mistake"), move);

  /* Translators: %s is a move, such as “22-18”. */
  return g_strdup_printf (_ ("%s was a mistake"), move);
}

static void
show_mistake (BoardsReviewCard *self, const BoardsMistake *mistake)
{
  const BoardsPosition *position = boards_review_get_position (self->review, mistake->ply);
  g_autofree char *heading = name_mistake (self, mistake);
  g_autofree char *reason =
      boards_advice_compare (self->review->rules, position, &mistake->played, &mistake->better);
  BoardsMarks marks = { 0 };

  boards_status_card_set (boards_game_panel_get_status (self->table),
                          mistake->grave ? "faces/robot-surprised" : "faces/robot-thinking",
                          heading, reason);

  if (mistake->ply != boards_game_get_ply (get_game (self)))
    return;

  boards_marks_add_arrow (&marks, &mistake->played.moves[0].path, BOARDS_ARROW_REFUSED);
  boards_marks_add_arrow (&marks, &mistake->better.moves[0].path, BOARDS_ARROW_MOVE);
  boards_game_panel_set_marks (self->table, &marks);
}

static void
speak_mistake (BoardsReviewCard *self, const BoardsMistake *mistake)
{
  const BoardsPosition *position = boards_review_get_position (self->review, mistake->ply);
  /* Translators: %u is the number of a move in the game. */
  g_autofree char *number = g_strdup_printf (_ ("Move %u."), position->move_number);
  g_autofree char *heading = name_mistake (self, mistake);
  g_autofree char *reason =
      boards_advice_compare (self->review->rules, position, &mistake->played, &mistake->better);

  boards_speak (GTK_WIDGET (self), number);
  boards_speak (GTK_WIDGET (self), heading);
  boards_speak (GTK_WIDGET (self), reason);
}

/* Someone who steps through the game hears of a mistake right after its move. */
static void
on_table_changed (BoardsReviewCard *self)
{
  const BoardsMistake *mistake;
  guint ply = get_main_ply (self);

  if (self->review == NULL || ply != boards_game_get_ply (get_game (self)))
    return;

  mistake = boards_review_find_mistake (self->review, (int) ply - 1, FALSE);
  if (mistake != NULL && mistake->ply + 1 == ply)
    speak_mistake (self, mistake);
}

static void
go_to_mistake (BoardsReviewCard *self, const BoardsMistake *mistake, const char *preface)
{
  if (mistake != NULL)
    go_to_main_ply (self, mistake->ply);

  boards_speech_cancel (GTK_WIDGET (self));
  boards_speak (GTK_WIDGET (self), preface);
  if (mistake != NULL)
    speak_mistake (self, mistake);
}

/* Goes round from the last mistake to the first. */
static void
seek_mistake (BoardsReviewCard *self, gboolean forwards)
{
  const BoardsMistake *mistake;

  if (self->review == NULL)
    return;

  mistake = boards_review_find_mistake (self->review,
                                        (int) get_main_ply (self) + (forwards ? 1 : -1), forwards);
  if (mistake == NULL)
    mistake = boards_review_find_mistake (self->review, forwards ? 0 : G_MAXINT, forwards);

  go_to_mistake (self, mistake, mistake == NULL ? gtk_label_get_text (self->summary) : NULL);
}

static void
seek_next (gpointer owner)
{
  seek_mistake (owner, TRUE);
}

static void
seek_previous (gpointer owner)
{
  seek_mistake (owner, FALSE);
}

static void
retry (gpointer owner)
{
  const BoardsMistake *mistake = get_mistake_in_view (owner);

  if (mistake == NULL)
    return;

  go_to_main_ply (owner, mistake->ply);
  boards_speech_cancel (owner);
  gtk_widget_activate_action (owner, "study.play-on", NULL);
}

/* A widget that is hidden must not keep the focus. */
static void
release_focus (BoardsReviewCard *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->table));
}

static void
on_progress (double fraction, gpointer data)
{
  gtk_progress_bar_set_fraction (BOARDS_REVIEW_CARD (data)->progress, fraction);
}

static void
show_findings (BoardsReviewCard *self)
{
  guint count = self->review->mistakes->len;
  g_autofree char *summary =
      count > 0 ? g_strdup_printf (ngettext ("%u mistake", "%u mistakes", count), count)
                : g_strdup (_ ("No mistakes found. Well played!"));

  release_focus (self);
  gtk_widget_set_visible (self->working, FALSE);
  gtk_widget_set_visible (self->findings, TRUE);
  gtk_widget_set_visible (self->buttons, count > 0);
  gtk_label_set_text (self->summary, summary);
  boards_graph_set_review (self->graph, self->review);

  boards_review_mark (self->review, boards_game_get_record (get_game (self)));
  boards_move_list_view_refresh (boards_game_panel_get_sheet (self->table));
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  BoardsReview *review = boards_review_new_finish (result, NULL);
  BoardsReviewCard *self = data;
  gboolean at_start;

  if (review == NULL)
    return;

  g_clear_object (&self->cancellable);
  self->review = review;
  show_findings (self);

  /* A player who has gone on to look at something is left there. */
  at_start = boards_game_get_ply (get_game (self)) == 0;
  go_to_mistake (self, at_start ? boards_review_find_mistake (review, 0, TRUE) : NULL,
                 gtk_label_get_text (self->summary));
  boards_review_card_show_position (self);
}

static void
forget (BoardsReviewCard *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->review, boards_review_free);
}

static void
boards_review_card_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));
  forget (BOARDS_REVIEW_CARD (object));

  G_OBJECT_CLASS (boards_review_card_parent_class)->dispose (object);
}

static void
boards_review_card_class_init (BoardsReviewCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_review_card_dispose;

  g_type_ensure (BOARDS_TYPE_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-review-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsReviewCard, working);
  gtk_widget_class_bind_template_child (widget_class, BoardsReviewCard, progress);
  gtk_widget_class_bind_template_child (widget_class, BoardsReviewCard, findings);
  gtk_widget_class_bind_template_child (widget_class, BoardsReviewCard, graph);
  gtk_widget_class_bind_template_child (widget_class, BoardsReviewCard, row);
  gtk_widget_class_bind_template_child (widget_class, BoardsReviewCard, summary);
  gtk_widget_class_bind_template_callback (widget_class, go_to_main_ply);

  gtk_widget_class_set_css_name (widget_class, "review");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
add_button (BoardsReviewCard *self, GtkWidget *button, void (*run) (gpointer owner))
{
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (self->buttons), button);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (run), self);

  return button;
}

static void
boards_review_card_init (BoardsReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append (self->row, self->buttons);

  add_button (
      self,
      boards_icon_button_new (GTK_TYPE_BUTTON, "go-up-symbolic", _ ("Previous Mistake"), NULL),
      seek_previous);
  add_button (
      self, boards_icon_button_new (GTK_TYPE_BUTTON, "go-down-symbolic", _ ("Next Mistake"), NULL),
      seek_next);
  /* Translators: a button that plays on from just before a mistake. */
  self->retry_button = add_button (self, gtk_button_new_with_label (_ ("Retry")), retry);
  gtk_widget_add_css_class (self->retry_button, "suggested-action");
}

GtkWidget *
boards_review_card_new (BoardsGamePanel *table)
{
  static const BoardsKey keys[] = {
    { "x", seek_next },
    { "<Shift>x", seek_previous },
    { "t", retry },
  };
  BoardsReviewCard *self = g_object_new (BOARDS_TYPE_REVIEW_CARD, NULL);

  self->table = table;
  boards_keys_add (GTK_WIDGET (table), keys, G_N_ELEMENTS (keys), G_OBJECT (self));
  g_signal_connect_object (table, "changed", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

void
boards_review_card_start (BoardsReviewCard *self)
{
  boards_review_card_close (self);

  gtk_progress_bar_set_fraction (self->progress, 0);
  gtk_widget_set_visible (self->working, TRUE);
  gtk_widget_set_visible (self->findings, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  boards_speak (GTK_WIDGET (self), gtk_progress_bar_get_text (self->progress));

  self->cancellable = g_cancellable_new ();
  boards_review_new_async (boards_game_get_record (get_game (self)), BOARDS_REVIEW_NODES,
                           on_progress, self->cancellable, on_reviewed, self);
}

gboolean
boards_review_card_is_working (BoardsReviewCard *self)
{
  return self->cancellable != NULL;
}

void
boards_review_card_close (BoardsReviewCard *self)
{
  boards_graph_set_review (self->graph, NULL);
  forget (self);
  release_focus (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
boards_review_card_show_position (BoardsReviewCard *self)
{
  const BoardsMistake *mistake = get_mistake_in_view (self);

  if (mistake == NULL && gtk_widget_has_focus (self->retry_button))
    release_focus (self);

  gtk_widget_set_sensitive (self->retry_button, mistake != NULL);
  boards_graph_set_ply (self->graph, get_main_ply (self));
  if (mistake != NULL)
    show_mistake (self, mistake);
}
