/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-page.h"

#include <glib/gi18n.h>

#include "boards-board-model.h"
#include "boards-focus.h"
#include "boards-projector.h"
#include "boards-reading-keys.h"
#include "boards-recent-menu.h"
#include "boards-widgets.h"

typedef struct
{
  AdwHeaderBar *header_bar;
  GtkWidget *title;
  GtkWidget *back_button;
  GtkWidget *help_button;
  GtkMenuButton *menu_button;
  AdwBin *content;
  GMenuModel *menu;
  GMenu *page_menu;
  GMenu *open_menu;

  BoardsPageModel *model;
} BoardsPagePrivate;

enum
{
  PROP_MODEL = 1,
  PROP_CONTENT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static GtkBuildableIface *parent_buildable;

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (BoardsPage,
                                  boards_page,
                                  GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (BoardsPage)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static BoardsPagePrivate *
get_private (gpointer self)
{
  return boards_page_get_instance_private (BOARDS_PAGE (self));
}

static void
add_child (GtkBuildable *self, GtkBuilder *builder, GObject *child, const char *type)
{
  if (g_strcmp0 (type, "start") == 0)
    adw_header_bar_pack_start (get_private (self)->header_bar, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "end") == 0)
    adw_header_bar_pack_end (get_private (self)->header_bar, GTK_WIDGET (child));
  else
    parent_buildable->add_child (self, builder, child, type);
}

static void
buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = add_child;
}

static gboolean
boards_page_grab_focus (GtkWidget *widget)
{
  BoardsPagePrivate *priv = get_private (widget);

  return gtk_widget_grab_focus (adw_bin_get_child (priv->content)) ||
         gtk_widget_grab_focus (priv->back_button);
}

static GtkSizeRequestMode
boards_page_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
boards_page_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  /* Asked for its width at a given height, the title would not wrap, and would widen the window. */
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, natural,
                      NULL, NULL);
}

static void
boards_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, baseline, NULL);
}

static void
boards_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODEL)
    g_value_set_object (value, get_private (object)->model);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODEL)
    get_private (object)->model = g_value_dup_object (value);
  else if (id == PROP_CONTENT)
    adw_bin_set_child (get_private (object)->content, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

/* A screen reader may pass over the dot in the title. */
static void
describe_title (BoardsPage *self)
{
  BoardsPagePrivate *priv = get_private (self);

  gtk_accessible_update_property (
      GTK_ACCESSIBLE (priv->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      boards_page_model_has_unsaved_work (priv->model) ? _ ("Not saved") : "", -1);
}

/* The menu has more widgets than most pages, so they are made when it is first opened. */
static void
create_menu (GtkMenuButton *button, gpointer self)
{
  BoardsPageModel *model = get_private (self)->model;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  /* There is room for this row or for Projector View. */
  if (!BOARDS_IS_BOARD_MODEL (model) && !BOARDS_PAGE_MODEL_GET_CLASS (model)->has_projector_view)
    g_menu_append (get_private (self)->page_menu, _ ("Ho_mework"), "win.homework");
  boards_recent_menu_add (get_private (self)->open_menu);
  gtk_menu_button_set_menu_model (button, get_private (self)->menu);
}

static void
boards_page_constructed (GObject *object)
{
  BoardsPagePrivate *priv = get_private (object);

  G_OBJECT_CLASS (boards_page_parent_class)->constructed (object);
  gtk_widget_set_visible (priv->back_button, boards_navigator_can_go_back (
                                                 boards_page_model_get_navigator (priv->model)));
  gtk_widget_set_visible (priv->help_button, BOARDS_IS_BOARD_MODEL (priv->model));
  boards_connect_model_actions (GTK_WIDGET (object), priv->model);
  g_signal_connect_object (priv->model, "notify::modified", G_CALLBACK (describe_title), object,
                           G_CONNECT_SWAPPED);
  describe_title (BOARDS_PAGE (object));
  boards_reading_keys_add (GTK_WIDGET (object), priv->model);
}

static void
boards_page_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_page_parent_class)->dispose (object);
}

static void
boards_page_finalize (GObject *object)
{
  g_object_unref (get_private (object)->model);

  G_OBJECT_CLASS (boards_page_parent_class)->finalize (object);
}

static void
boards_page_class_init (BoardsPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = boards_page_get_property;
  object_class->set_property = boards_page_set_property;
  object_class->constructed = boards_page_constructed;
  object_class->dispose = boards_page_dispose;
  object_class->finalize = boards_page_finalize;
  widget_class->focus = boards_focus_children_in_order;
  widget_class->grab_focus = boards_page_grab_focus;
  widget_class->get_request_mode = boards_page_get_request_mode;
  widget_class->measure = boards_page_measure;
  widget_class->size_allocate = boards_page_size_allocate;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, BOARDS_TYPE_PAGE_MODEL,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  properties[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                  G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  boards_page_class_set_template (widget_class, "boards-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, header_bar);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, title);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, back_button);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, help_button);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, menu_button);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, content);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, menu);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, open_menu);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, page_menu);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_page_init (BoardsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (get_private (self)->menu_button, create_menu, self, NULL);
  boards_projector_hide (get_private (self)->header_bar);
}

gpointer
boards_page_get_model (gpointer self)
{
  return get_private (self)->model;
}

void
boards_page_hide_help_button (gpointer self)
{
  gtk_widget_set_visible (get_private (self)->help_button, FALSE);
}

void
boards_page_shorten_titles (gpointer self)
{
  GtkWidget *titles = adw_header_bar_get_title_widget (get_private (self)->header_bar);

  gtk_label_set_lines (GTK_LABEL (gtk_widget_get_first_child (titles)), 1);
  gtk_label_set_lines (GTK_LABEL (gtk_widget_get_last_child (titles)), 1);
}

void
boards_page_class_set_template (GtkWidgetClass *widget_class, const char *name)
{
  g_autofree char *path = g_strconcat ("/org/example/Boards/ui/", name, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, path);
  boards_bind_template_closures (widget_class);
}
