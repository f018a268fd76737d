/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-study-page.h"

#include <glib/gi18n.h>

#include "boards-analysis-card.h"
#include "boards-annotation-card.h"
#include "boards-details-card.h"
#include "boards-explorer-card.h"
#include "boards-game-panel.h"
#include "boards-move-list-view.h"
#include "boards-play-dialog.h"
#include "boards-review-card.h"
#include "boards-study-model.h"
#include "boards-toggle.h"
#include "boards-tool-guide.h"
#include "boards-widgets.h"

struct _BoardsStudyPage
{
  BoardsPage parent_instance;

  GtkWidget *diagnostics;
  GtkWidget *save_button;
  GtkWidget *panel;
  BoardsMoveListView *move_list;
  GtkWidget *tools;
  BoardsAnalysisCard *analysis;
  BoardsAnnotationCard *annotation;
  GtkBox *rounds;
  BoardsToolGuide *guide;
  GtkWidget *details;
  GtkWidget *play_button;
};

G_DEFINE_FINAL_TYPE (BoardsStudyPage, boards_study_page, BOARDS_TYPE_PAGE)

static void
toggle_review (BoardsStudyModel *model)
{
  boards_review_model_toggle (boards_study_model_get_review (model));
}

static void
review_deeply (BoardsStudyModel *model)
{
  boards_review_model_start_deep (boards_study_model_get_review (model));
}

static void
next_mistake (BoardsStudyModel *model)
{
  boards_review_model_seek_mistake (boards_study_model_get_review (model), TRUE);
}

static void
previous_mistake (BoardsStudyModel *model)
{
  boards_review_model_seek_mistake (boards_study_model_get_review (model), FALSE);
}

static void
read_lines (BoardsStudyModel *model)
{
  boards_analysis_model_speak_lines (boards_study_model_get_analysis (model));
}

static void
try_first_line (BoardsStudyModel *model)
{
  boards_analysis_model_try_line (boards_study_model_get_analysis (model), 0);
}

static void
try_second_line (BoardsStudyModel *model)
{
  boards_analysis_model_try_line (boards_study_model_get_analysis (model), 1);
}

static void
try_third_line (BoardsStudyModel *model)
{
  boards_analysis_model_try_line (boards_study_model_get_analysis (model), 2);
}

static void
keep_line (BoardsStudyModel *model)
{
  boards_annotation_model_keep_line (boards_study_model_get_annotation (model));
}

static void
drop_line (BoardsStudyModel *model)
{
  boards_annotation_model_drop_line (boards_study_model_get_annotation (model));
}

static void
list_games (BoardsStudyModel *model)
{
  boards_explorer_model_list_games (boards_study_model_get_explorer (model));
}

static const BoardsModelAction actions[] = {
  { "study.review", G_CALLBACK (toggle_review), "has-moves", GDK_KEY_v, 0,
    N_ ("There are no moves to review.") },
  { "study.deep-review", G_CALLBACK (review_deeply), "has-moves", GDK_KEY_v, GDK_SHIFT_MASK,
    N_ ("There are no moves to review.") },
  { "study.next-mistake", G_CALLBACK (next_mistake), NULL, GDK_KEY_x },
  { "study.previous-mistake", G_CALLBACK (previous_mistake), NULL, GDK_KEY_x, GDK_SHIFT_MASK },
  { "study.retry", G_CALLBACK (boards_study_model_retry), "can-retry", GDK_KEY_t, 0,
    N_ ("First press X to go to a mistake.") },
  { "study.analysis", NULL, "analysis", GDK_KEY_a },
  { "study.read-lines", G_CALLBACK (read_lines), NULL, GDK_KEY_l },
  { "study.try-line-1", G_CALLBACK (try_first_line), "analysis", GDK_KEY_1, 0,
    N_ ("First press A to turn analysis on.") },
  { "study.try-line-2", G_CALLBACK (try_second_line), "analysis", GDK_KEY_2, 0,
    N_ ("First press A to turn analysis on.") },
  { "study.try-line-3", G_CALLBACK (try_third_line), "analysis", GDK_KEY_3, 0,
    N_ ("First press A to turn analysis on.") },
  { "study.keep-line", G_CALLBACK (keep_line), "trying", GDK_KEY_s, 0,
    N_ ("First press 1, 2 or 3 to try a line of the analysis.") },
  { "study.drop-line", G_CALLBACK (drop_line), "trying" },
  { "study.explorer", NULL, "exploring", GDK_KEY_e },
  { "study.list-games", G_CALLBACK (list_games), NULL, GDK_KEY_f,
    GDK_CONTROL_MASK | GDK_SHIFT_MASK },
  { "study.next-variation", G_CALLBACK (boards_game_model_next_variation), "has-variations" },
  { "study.leave-variation", G_CALLBACK (boards_game_model_leave_variation), "has-variations" },
  { "study.round", NULL, "round" },
  { "study.previous-round", G_CALLBACK (boards_study_model_previous_round) },
  { "study.next-round", G_CALLBACK (boards_study_model_next_round) },
  { "study.previous-game", G_CALLBACK (boards_study_model_previous_game), "has-previous-game",
    GDK_KEY_Page_Up, GDK_CONTROL_MASK, N_ ("There is no game before this one.") },
  { "study.next-game", G_CALLBACK (boards_study_model_next_game), "has-next-game",
    GDK_KEY_Page_Down, GDK_CONTROL_MASK, N_ ("There is no game after this one.") },
  { NULL },
};

/* The style makes room for the reason of a mistake, so that the buttons stay under the pointer. */
static void
on_mistakes_changed (BoardsStudyPage *self)
{
  gboolean has_mistakes;

  g_object_get (boards_study_model_get_review (boards_page_get_model (self)), "has-mistakes",
                &has_mistakes, NULL);
  boards_widget_set_css_class (self->panel, "reviewing", has_mistakes);
}

static void
show_better_line (BoardsStudyPage *self)
{
  BoardsReviewModel *review = boards_study_model_get_review (boards_page_get_model (self));

  boards_move_list_view_reveal_line (self->move_list, boards_review_model_get_better_line (review));
}

static void
show_tried_line (BoardsStudyPage *self)
{
  BoardsAnnotationModel *annotation =
      boards_study_model_get_annotation (boards_page_get_model (self));

  boards_move_list_view_set_tried (self->move_list,
                                   boards_annotation_model_get_tried_move (annotation));
}

static void
on_modified_changed (BoardsStudyPage *self)
{
  gboolean modified;

  g_object_get (boards_page_get_model (self), "modified", &modified, NULL);
  boards_widget_set_css_class (self->save_button, "suggested-action", modified);
}

/* On a laptop, the second column cannot hold all three tools and the details too. */
static void
on_exploring_changed (BoardsStudyPage *self)
{
  BoardsExplorerModel *explorer = boards_study_model_get_explorer (boards_page_get_model (self));

  boards_game_panel_set_footer_column (BOARDS_GAME_PANEL (self->panel), self->details,
                                       boards_explorer_model_get_active (explorer) ? 0 : 1);
}

/* Under its icon, a name fits even a narrow window. A screen reader takes it from the tooltip. */
static void
label_tool (GtkButton *button)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 1,
                              "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", gtk_button_get_icon_name (button),
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label",
                                     gtk_widget_get_tooltip_text (GTK_WIDGET (button)), "wrap",
                                     TRUE, "justify", GTK_JUSTIFY_CENTER, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_button_set_child (button, GTK_WIDGET (box));
}

static void
add_round_buttons (BoardsStudyPage *self, guint n_rounds)
{
  gtk_widget_set_visible (GTK_WIDGET (self->rounds), n_rounds > 1);
  for (guint round = 0; n_rounds > 1 && round < n_rounds; round++)
    {
      /* Translators: a button that shows one round of a match. */
      g_autofree char *label = g_strdup_printf (C_ ("part of a match", "Round %u"), round + 1);
      GtkWidget *button = boards_toggle_new_choice ("study.round", round);

      /* Orca would read the button's own label twice, first as the name of its group. */
      gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (label));
      gtk_box_append (self->rounds, button);
    }
}

static void
add_guide (BoardsStudyPage *self, BoardsStudyModel *model)
{
  boards_tool_guide_add (self->guide, "boards-review-symbolic",
                         _ ("Find Mistakes checks every move of the game."),
                         boards_study_model_get_review (model), "active");
  boards_tool_guide_add (self->guide, "edit-find-symbolic",
                         _ ("Analysis shows the best moves in this position."), model, "analysis");
  boards_tool_guide_add (self->guide, "boards-explorer-symbolic",
                         _ ("Moves Played shows how other games went on from here."), model,
                         "exploring");
}

/* Names that wrapped would give each game of a file a header of another height. */
static void
fit_header (BoardsStudyPage *self, BoardsStudyModel *model)
{
  gboolean has_games;

  g_object_get (model, "has-games", &has_games, NULL);
  if (has_games)
    boards_page_shorten_titles (self);
  boards_page_hide_help_button (self);
}

static void
follow_annotation (BoardsStudyPage *self, BoardsStudyModel *model)
{
  g_autoptr (GObject) board = NULL;
  g_autoptr (GObject) move_list = NULL;

  g_object_get (self->panel, "board", &board, "move-list", &move_list, NULL);
  self->move_list = BOARDS_MOVE_LIST_VIEW (move_list);
  boards_follow_signal (model, "updated", G_CALLBACK (show_tried_line), self);
  boards_follow_signal (boards_study_model_get_review (model), "notify::better-line",
                        G_CALLBACK (show_better_line), self);
  g_signal_connect_object (move_list, "menu-requested",
                           G_CALLBACK (boards_annotation_card_show_menu), self->annotation,
                           G_CONNECT_SWAPPED);
  boards_annotation_card_follow (self->annotation, boards_study_model_get_annotation (model),
                                 BOARDS_PLAYABLE_BOARD (board), GTK_WIDGET (self));
}

static void
boards_study_page_constructed (GObject *object)
{
  BoardsStudyPage *self = BOARDS_STUDY_PAGE (object);
  BoardsStudyModel *model = boards_page_get_model (self);

  G_OBJECT_CLASS (boards_study_page_parent_class)->constructed (object);
  add_round_buttons (self, boards_study_model_get_n_reviews (model));
  boards_analysis_card_follow (self->analysis, model);
  follow_annotation (self, model);
  boards_bind_accessible_name (model, "diagnostics", self->diagnostics);
  add_guide (self, model);
  fit_header (self, model);
  boards_follow_signal (model, "notify::exploring", G_CALLBACK (on_exploring_changed), self);
  boards_follow_signal (model, "notify::modified", G_CALLBACK (on_modified_changed), self);
  boards_follow_signal (boards_study_model_get_review (model), "notify::has-mistakes",
                        G_CALLBACK (on_mistakes_changed), self);
}

static void
boards_study_page_class_init (BoardsStudyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_study_page_constructed;

  g_type_ensure (BOARDS_TYPE_ANALYSIS_CARD);
  g_type_ensure (BOARDS_TYPE_ANNOTATION_CARD);
  g_type_ensure (BOARDS_TYPE_DETAILS_CARD);
  g_type_ensure (BOARDS_TYPE_EXPLORER_CARD);
  g_type_ensure (BOARDS_TYPE_GAME_PANEL);
  g_type_ensure (BOARDS_TYPE_REVIEW_CARD);
  g_type_ensure (BOARDS_TYPE_TOGGLE);
  g_type_ensure (BOARDS_TYPE_TOOL_GUIDE);
  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "study.play-on", NULL,
                                   boards_play_from_here_action);
  boards_page_class_set_template (widget_class, "boards-study-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsStudyPage, diagnostics);
  gtk_widget_class_bind_template_child (widget_class, BoardsStudyPage, save_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsStudyPage, panel);
  gtk_widget_class_bind_template_child (widget_class, BoardsStudyPage, tools);
  gtk_widget_class_bind_template_child (widget_class, BoardsStudyPage, analysis);
  gtk_widget_class_bind_template_child (widget_class, BoardsStudyPage, annotation);
  gtk_widget_class_bind_template_child (widget_class, BoardsStudyPage, rounds);
  gtk_widget_class_bind_template_child (widget_class, BoardsStudyPage, guide);
  gtk_widget_class_bind_template_child (widget_class, BoardsStudyPage, details);
  gtk_widget_class_bind_template_child (widget_class, BoardsStudyPage, play_button);
}

static void
boards_study_page_init (BoardsStudyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_wrap_button_labels (self->play_button);
  for (GtkWidget *tool = gtk_widget_get_first_child (self->tools); tool != NULL;
       tool = gtk_widget_get_next_sibling (tool))
    label_tool (GTK_BUTTON (tool));
}
