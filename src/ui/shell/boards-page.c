/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-page.h"

#include "boards-widgets.h"

typedef struct
{
  AdwHeaderBar *header_bar;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *back_button;
  GtkWidget *help_button;
  GtkMenuButton *menu_button;
  AdwBin *content;
} BoardsPagePrivate;

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_CONTENT,
  N_PROPS
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BoardsPage, boards_page, GTK_TYPE_WIDGET)

static void
boards_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsPagePrivate *priv = boards_page_get_instance_private (BOARDS_PAGE (object));

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, gtk_label_get_text (priv->title));
      break;
    case PROP_SUBTITLE:
      g_value_set_string (value, gtk_label_get_text (priv->subtitle));
      break;
    case PROP_CONTENT:
      g_value_set_object (value, adw_bin_get_child (priv->content));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsPagePrivate *priv = boards_page_get_instance_private (BOARDS_PAGE (object));

  switch (id)
    {
    case PROP_TITLE:
      boards_label_show_text (priv->title, g_value_get_string (value));
      break;
    case PROP_SUBTITLE:
      boards_label_show_text (priv->subtitle, g_value_get_string (value));
      break;
    case PROP_CONTENT:
      adw_bin_set_child (priv->content, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static gboolean
boards_page_grab_focus (GtkWidget *widget)
{
  BoardsPagePrivate *priv = boards_page_get_instance_private (BOARDS_PAGE (widget));

  return gtk_widget_child_focus (GTK_WIDGET (priv->content), GTK_DIR_TAB_FORWARD) ||
         gtk_widget_grab_focus (priv->back_button);
}

/* When a widget loses its parent, GTK tells the buttons inside it that all of their actions are
 * gone, and with a new parent it tells them only of those that the parent has. */
static void
reconnect_actions (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget))
    {
      GtkActionable *button = GTK_ACTIONABLE (widget);
      g_autofree char *action = g_strdup (gtk_actionable_get_action_name (button));

      if (action != NULL)
        {
          gtk_actionable_set_action_name (button, NULL);
          gtk_actionable_set_action_name (button, action);
        }
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    reconnect_actions (child);
}

static void
boards_page_root (GtkWidget *widget)
{
  BoardsPage *self = BOARDS_PAGE (widget);
  BoardsPagePrivate *priv = boards_page_get_instance_private (self);

  GTK_WIDGET_CLASS (boards_page_parent_class)->root (widget);

  reconnect_actions (widget);
  gtk_widget_set_visible (priv->help_button, boards_page_get_rules (self) != NULL);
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
boards_page_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_page_parent_class)->dispose (object);
}

static void
boards_page_class_init (BoardsPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = boards_page_get_property;
  object_class->set_property = boards_page_set_property;
  object_class->dispose = boards_page_dispose;
  widget_class->grab_focus = boards_page_grab_focus;
  widget_class->root = boards_page_root;
  widget_class->get_request_mode = boards_page_get_request_mode;
  widget_class->measure = boards_page_measure;
  widget_class->size_allocate = boards_page_size_allocate;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", flags);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, "", flags);
  properties[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, header_bar);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, title);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, subtitle);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, back_button);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, help_button);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, menu_button);
  gtk_widget_class_bind_template_child_private (widget_class, BoardsPage, content);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_page_init (BoardsPage *self)
{
  BoardsPagePrivate *priv = boards_page_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  boards_menu_button_name_items (priv->menu_button);
}

AdwHeaderBar *
boards_page_get_header_bar (BoardsPage *self)
{
  BoardsPagePrivate *priv = boards_page_get_instance_private (self);

  return priv->header_bar;
}

void
boards_page_set_can_go_back (BoardsPage *self, gboolean can_go_back)
{
  BoardsPagePrivate *priv = boards_page_get_instance_private (self);

  gtk_widget_set_visible (priv->back_button, can_go_back);
}

BoardsBoard *
boards_page_get_board (BoardsPage *self)
{
  BoardsPageClass *klass = BOARDS_PAGE_GET_CLASS (self);

  return klass->get_board != NULL ? klass->get_board (self) : NULL;
}

BoardsRules *
boards_page_get_rules (BoardsPage *self)
{
  BoardsBoard *board = boards_page_get_board (self);

  return board != NULL ? boards_board_get_layout (board)->rules : NULL;
}

GPtrArray *
boards_page_dup_records (BoardsPage *self)
{
  BoardsPageClass *klass = BOARDS_PAGE_GET_CLASS (self);

  return klass->dup_records != NULL ? klass->dup_records (self) : NULL;
}

void
boards_page_tie_toast (BoardsPage *self, AdwToast *toast)
{
  g_signal_connect_object (self, "notify::root", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
}
