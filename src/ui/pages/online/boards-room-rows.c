/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-room-rows.h"

#include <glib/gi18n.h>

#include "boards-art.h"
#include "boards-drawing.h"
#include "boards-lobby-text.h"
#include "boards-speech.h"
#include "boards-widgets.h"
#include "boards-wording.h"

struct _BoardsRoomRows
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (BoardsRoomRows, boards_room_rows, GTK_TYPE_WIDGET)

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){ css_class, NULL },
                       NULL);
}

static GtkWidget *
make_row (const BoardsListedRoom *room)
{
  gboolean has_begun = room->names[BOARDS_SECOND_SEAT][0] != '\0';
  const char *verb = has_begun ? _ ("Watch") : _ ("Join");
  g_autofree char *players =
      has_begun ? boards_name_pairing (room->names[0], room->names[1]) : g_strdup (room->names[0]);
  g_autofree char *game = boards_lobby_text_describe_terms (room);
  g_autofree char *name = g_strdup_printf ("%s: %s, %s", verb, players, game);
  g_autofree char *art = boards_art_name_side (room->rules, BOARDS_WHITE);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkBox *contents = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_BUTTON, "child", contents, NULL);

  gtk_box_append (words, make_label (players, "heading"));
  gtk_box_append (words, make_label (game, "caption"));
  gtk_box_append (contents, boards_drawing_new (art, 36));
  gtk_box_append (contents, GTK_WIDGET (words));
  gtk_box_append (contents, g_object_new (GTK_TYPE_LABEL, "label", verb, "css-classes",
                                          (const char *[]){ "heading", "accent", NULL }, NULL));

  gtk_widget_add_css_class (row, "card");
  boards_set_accessible_name (row, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", room->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), has_begun ? "lobby.watch" : "lobby.join");

  return row;
}

static void
boards_room_rows_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_room_rows_parent_class)->dispose (object);
}

static void
boards_room_rows_class_init (BoardsRoomRowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_room_rows_dispose;

  gtk_widget_class_set_css_name (widget_class, "roomrows");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_room_rows_init (BoardsRoomRows *self)
{
  gtk_orientable_set_orientation (
      GTK_ORIENTABLE (gtk_widget_get_layout_manager (GTK_WIDGET (self))), GTK_ORIENTATION_VERTICAL);
}

void
boards_room_rows_show (BoardsRoomRows *self, const BoardsRoomList *list, const char *own_id)
{
  g_autoptr (GHashTable) missing = g_hash_table_new (g_str_hash, g_str_equal);
  GtkWidget *next;
  guint n_shown;

  for (guint i = 0; i < list->length; i++)
    if (g_strcmp0 (list->rooms[i].id, own_id) != 0)
      g_hash_table_add (missing, (gpointer) list->rooms[i].id);
  n_shown = g_hash_table_size (missing);

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self)); row != NULL; row = next)
    {
      GVariant *id = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (row));

      next = gtk_widget_get_next_sibling (row);
      if (!g_hash_table_remove (missing, g_variant_get_string (id, NULL)))
        gtk_widget_unparent (row);
    }

  for (guint i = 0; i < list->length; i++)
    if (g_hash_table_remove (missing, list->rooms[i].id))
      gtk_widget_set_parent (make_row (&list->rooms[i]), GTK_WIDGET (self));

  gtk_widget_set_visible (GTK_WIDGET (self), n_shown > 0);
}
