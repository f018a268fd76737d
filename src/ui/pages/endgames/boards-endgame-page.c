/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-endgame-page.h"

#include <glib/gi18n.h>

#include "boards-endgame-model.h"
#include "boards-game-panel.h"
#include "boards-read-aloud-button.h"
#include "boards-read-aloud.h"

struct _BoardsEndgamePage
{
  BoardsPage parent_instance;
};

G_DEFINE_FINAL_TYPE (BoardsEndgamePage, boards_endgame_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "endgame.hint", G_CALLBACK (boards_attempt_model_hint), "unsolved", GDK_KEY_h, 0,
    N_ ("Well done!") },
  { "endgame.undo", G_CALLBACK (boards_endgame_model_undo), "can-undo", GDK_KEY_z, GDK_CONTROL_MASK,
    N_ ("There is no move to undo.") },
  { "endgame.again", G_CALLBACK (boards_attempt_model_start_again) },
  { "endgame.next", G_CALLBACK (boards_attempt_model_next) },
  { NULL },
};

static void
read_aloud (BoardsEndgamePage *self)
{
  g_autofree char *text = boards_attempt_model_dup_narration (boards_page_get_model (self));

  boards_read_aloud (GTK_WIDGET (self), text);
}

static void
boards_endgame_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (boards_endgame_page_parent_class)->constructed (object);
  boards_follow_signal (boards_page_get_model (object), "narrate", G_CALLBACK (read_aloud), object);
}

static void
boards_endgame_page_class_init (BoardsEndgamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_endgame_page_constructed;

  g_type_ensure (BOARDS_TYPE_GAME_PANEL);
  g_type_ensure (BOARDS_TYPE_READ_ALOUD_BUTTON);
  boards_install_model_actions (widget_class, actions);
  boards_page_class_set_template (widget_class, "boards-endgame-page.ui");
  gtk_widget_class_bind_template_callback (widget_class, read_aloud);
}

static void
boards_endgame_page_init (BoardsEndgamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
