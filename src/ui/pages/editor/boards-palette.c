/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-palette.h"

#include <glib/gi18n.h>

#include "boards-art.h"
#include "boards-drawing.h"
#include "boards-registry.h"
#include "boards-speech.h"
#include "boards-toggle.h"

#define PIECE_SIZE 36

static GtkWidget *
create_row (const char *css_class)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (row, css_class);
  return row;
}

/* Without a picture, the button shows its name. */
static void
add_choice (GtkWidget *row, const char *action, guint number, const char *name, GtkWidget *picture)
{
  GtkWidget *button = boards_toggle_new_choice (action, number);

  if (picture != NULL)
    g_object_set (button, "child", picture, "tooltip-text", name, NULL);
  else
    gtk_button_set_child (GTK_BUTTON (button),
                          g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "justify",
                                        GTK_JUSTIFY_CENTER, NULL));

  boards_set_accessible_name (button, name);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_box_append (GTK_BOX (row), button);
}

GtkWidget *
boards_palette_new_for_pieces (BoardsRules *rules, const char *action)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  GtkWidget *row = create_row ("palette");

  for (guint piece = 1; piece <= info->n_pieces; piece++)
    {
      g_autofree char *art = boards_art_name_piece (rules, piece);

      add_choice (row, action, piece,
                  g_dpgettext2 (NULL, "piece", boards_game_info_get_piece (info, piece)->name),
                  boards_drawing_new (art, PIECE_SIZE));
    }

  add_choice (row, action, BOARDS_NO_PIECE, _ ("Eraser"),
              gtk_image_new_from_icon_name ("boards-erase-symbolic"));
  return row;
}

GtkWidget *
boards_palette_new_for_turns (BoardsRules *rules, const char *action)
{
  GtkWidget *row = create_row ("linked");

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    add_choice (row, action, side, _ (boards_rules_get_info (rules)->turn_texts[side]), NULL);

  return row;
}

GtkWidget *
boards_palette_new_for_games (const char *action)
{
  GtkWidget *row = create_row ("linked");

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    add_choice (row, action, i, _ (boards_rules_get_info (boards_registry_get_game (i))->name),
                NULL);

  return row;
}
