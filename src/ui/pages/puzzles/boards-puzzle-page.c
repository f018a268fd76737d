/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-puzzle-page.h"

#include <glib/gi18n.h>

#include "boards-game-panel.h"
#include "boards-mistake-model.h"
#include "boards-read-aloud-button.h"
#include "boards-read-aloud.h"
#include "boards-stars.h"

struct _BoardsPuzzlePage
{
  BoardsPage parent_instance;

  BoardsStars *stars;
};

G_DEFINE_FINAL_TYPE (BoardsPuzzlePage, boards_puzzle_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "puzzle.hint", G_CALLBACK (boards_attempt_model_hint), "unsolved", GDK_KEY_h, 0,
    N_ ("Puzzle solved!") },
  { "puzzle.analyse", G_CALLBACK (boards_attempt_model_analyse), "solved", GDK_KEY_a, 0,
    N_ ("First solve the puzzle.") },
  { "puzzle.again", G_CALLBACK (boards_attempt_model_start_again) },
  { "puzzle.undo", G_CALLBACK (boards_attempt_model_refuse_undo), NULL, GDK_KEY_z,
    GDK_CONTROL_MASK },
  { "puzzle.next", G_CALLBACK (boards_attempt_model_next) },
  { NULL },
};

static void
show_stars (BoardsPuzzlePage *self)
{
  guint stars;

  g_object_get (boards_page_get_model (self), "stars", &stars, NULL);
  boards_stars_set (self->stars, stars, BOARDS_PUZZLE_STARS);
}

static void
read_aloud (BoardsPuzzlePage *self)
{
  g_autofree char *text = boards_attempt_model_dup_narration (boards_page_get_model (self));

  boards_read_aloud (GTK_WIDGET (self), text);
}

static void
boards_puzzle_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (boards_puzzle_page_parent_class)->constructed (object);
  boards_follow_signal (boards_page_get_model (object), "notify::stars", G_CALLBACK (show_stars),
                        object);
  boards_follow_signal (boards_page_get_model (object), "narrate", G_CALLBACK (read_aloud), object);

  /* The player's own mistakes earn no stars. */
  gtk_widget_set_visible (GTK_WIDGET (BOARDS_PUZZLE_PAGE (object)->stars),
                          !BOARDS_IS_MISTAKE_MODEL (boards_page_get_model (object)));
}

static void
boards_puzzle_page_class_init (BoardsPuzzlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_puzzle_page_constructed;

  g_type_ensure (BOARDS_TYPE_GAME_PANEL);
  g_type_ensure (BOARDS_TYPE_READ_ALOUD_BUTTON);
  g_type_ensure (BOARDS_TYPE_STARS);
  boards_install_model_actions (widget_class, actions);
  boards_page_class_set_template (widget_class, "boards-puzzle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsPuzzlePage, stars);
  gtk_widget_class_bind_template_callback (widget_class, read_aloud);
}

static void
boards_puzzle_page_init (BoardsPuzzlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
