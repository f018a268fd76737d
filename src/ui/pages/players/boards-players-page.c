/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-players-page.h"

#include <glib/gi18n.h>

#include "boards-columns-layout.h"
#include "boards-drawing.h"
#include "boards-players-model.h"
#include "boards-speech.h"
#include "boards-toggle.h"
#include "boards-widgets.h"

#define PICTURE_SIZE 104
#define MIN_TILE_WIDTH 144
#define MAX_TILE_WIDTH 168
#define TILE_GAP 12

struct _BoardsPlayersPage
{
  BoardsPage parent_instance;

  GtkWidget *tiles;
  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (BoardsPlayersPage, boards_players_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "players.add", G_CALLBACK (boards_players_model_add) },
  { "players.editing", NULL, "editing" },
  { "players.restore", G_CALLBACK (boards_players_model_restore), "can-restore", GDK_KEY_z,
    GDK_CONTROL_MASK, N_ ("There is no removed player to bring back.") },
  { NULL },
};

static GtkWidget *
make_tile (const BoardsProfile *player, guint index)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", box, "action-target",
                                  g_variant_new_uint32 (index), "action-name", "players.choose",
                                  "css-classes", (const char *[]){ "card", NULL }, NULL);

  gtk_box_append (box, boards_drawing_new (boards_picture_get_art (player->picture), PICTURE_SIZE));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", boards_profile_get_name (player),
                                     "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                                     GTK_JUSTIFY_CENTER, "css-classes",
                                     (const char *[]){ "title-4", NULL }, NULL));
  boards_set_accessible_name (tile, boards_profile_get_name (player));
  boards_set_accessible_description (tile, boards_picture_get_name (player->picture));
  return tile;
}

static void
show_players (BoardsPlayersPage *self)
{
  GArray *players;

  g_object_get (boards_page_get_model (self), "players", &players, NULL);
  boards_widget_remove_children (self->tiles);
  for (guint i = 0; i < players->len; i++)
    gtk_box_append (GTK_BOX (self->tiles),
                    make_tile (&g_array_index (players, BoardsProfile, i), i));
}

static void
show_editing (BoardsPlayersPage *self)
{
  gboolean editing;

  g_object_get (boards_page_get_model (self), "editing", &editing, NULL);
  boards_widget_set_css_class (self->tiles, "editing", editing);
}

static void
choose_action (GtkWidget *widget, const char *action, GVariant *index)
{
  /* The page goes, and with it the model. */
  g_autoptr (BoardsPlayersModel) model = g_object_ref (boards_page_get_model (widget));

  boards_players_model_choose (model, g_variant_get_uint32 (index));
}

static gboolean
boards_players_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *tile = gtk_widget_get_first_child (BOARDS_PLAYERS_PAGE (widget)->tiles);

  for (guint i = boards_page_model_get_cursor (boards_page_get_model (widget)); i > 0; i--)
    tile = gtk_widget_get_next_sibling (tile);
  return gtk_widget_grab_focus (tile);
}

static void
boards_players_page_constructed (GObject *object)
{
  gpointer model = boards_page_get_model (object);

  G_OBJECT_CLASS (boards_players_page_parent_class)->constructed (object);
  boards_follow_signal (model, "notify::players", G_CALLBACK (show_players), object);
  boards_follow_signal (model, "notify::editing", G_CALLBACK (show_editing), object);
}

static void
boards_players_page_class_init (BoardsPlayersPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_players_page_constructed;
  widget_class->grab_focus = boards_players_page_grab_focus;

  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "players.choose", "u", choose_action);

  g_type_ensure (BOARDS_TYPE_TOGGLE);
  boards_page_class_set_template (widget_class, "boards-players-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsPlayersPage, tiles);
  gtk_widget_class_bind_template_child (widget_class, BoardsPlayersPage, buttons);
}

static void
boards_players_page_init (BoardsPlayersPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      self->tiles, boards_columns_layout_new (MIN_TILE_WIDTH, MAX_TILE_WIDTH, TILE_GAP));
  boards_wrap_button_labels (self->buttons);
}
