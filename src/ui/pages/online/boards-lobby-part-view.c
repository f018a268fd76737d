/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-lobby-part-view.h"

#include "boards-lobby-part.h"
#include "boards-page.h"
#include "boards-widgets.h"

typedef struct
{
  BoardsLobbyPart *model;
} BoardsLobbyPartViewPrivate;

enum
{
  PROP_MODEL = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BoardsLobbyPartView, boards_lobby_part_view, ADW_TYPE_BIN)

static BoardsLobbyPartViewPrivate *
get_private (gpointer self)
{
  return boards_lobby_part_view_get_instance_private (BOARDS_LOBBY_PART_VIEW (self));
}

static void
on_updated (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_is_ancestor (focus, widget) && !gtk_widget_is_visible (focus))
    gtk_widget_grab_focus (gtk_widget_get_ancestor (widget, BOARDS_TYPE_PAGE));
}

static void
boards_lobby_part_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODEL)
    g_value_set_object (value, get_private (object)->model);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_lobby_part_view_finalize (GObject *object)
{
  g_clear_object (&get_private (object)->model);

  G_OBJECT_CLASS (boards_lobby_part_view_parent_class)->finalize (object);
}

static void
boards_lobby_part_view_class_init (BoardsLobbyPartViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_lobby_part_view_get_property;
  object_class->finalize = boards_lobby_part_view_finalize;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, BOARDS_TYPE_LOBBY_PART, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_lobby_part_view_init (BoardsLobbyPartView *self)
{
}

void
boards_lobby_part_view_set_model (BoardsLobbyPartView *self, gpointer model)
{
  g_return_if_fail (BOARDS_IS_LOBBY_PART (model) && get_private (self)->model == NULL);

  get_private (self)->model = g_object_ref (model);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODEL]);
  g_object_bind_property (model, "shown", self, "visible", G_BINDING_SYNC_CREATE);
  boards_connect_model_actions (GTK_WIDGET (self), model);
  if (BOARDS_LOBBY_PART_VIEW_GET_CLASS (self)->bind != NULL)
    BOARDS_LOBBY_PART_VIEW_GET_CLASS (self)->bind (self, model);
  boards_wrap_button_labels (GTK_WIDGET (self));
  boards_follow_signal (model, "updated", G_CALLBACK (on_updated), self);
}

gpointer
boards_lobby_part_view_get_model (gpointer self)
{
  return get_private (self)->model;
}
