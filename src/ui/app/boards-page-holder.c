/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-page-holder.h"

#include "boards-board.h"
#include "boards-focus.h"
#include "boards-pages.h"
#include "boards-speech.h"
#include "boards-widgets.h"

struct _BoardsPageHolder
{
  AdwBin parent_instance;

  GtkWidget *focus; /* The one whose hiding is watched */
  guint focus_source;

  /* GTK holds the widget that got a key until the event ends, and GTK 4.8 warns if a widget
   * outlives the template that binds it. So the page that had the focus is kept until that is
   * restored. */
  GtkWidget *left_page;
};

G_DEFINE_FINAL_TYPE (BoardsPageHolder, boards_page_holder, ADW_TYPE_BIN)

static gboolean
boards_page_holder_grab_focus (GtkWidget *widget)
{
  GtkWidget *page = adw_bin_get_child (ADW_BIN (widget));

  return page != NULL && gtk_widget_grab_focus (page);
}

/* A menu that closes in a submenu returns to its first page, which takes the focus on GTK 4.8. */
static GtkWidget *
find_closed_menu (GtkWidget *focus)
{
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;

  return menu != NULL && !gtk_widget_get_visible (menu) ? menu : NULL;
}

static gboolean
restore_focus (gpointer data)
{
  GtkRoot *root = gtk_widget_get_root (data);
  GtkWidget *focus = gtk_root_get_focus (root);
  GtkWidget *menu = find_closed_menu (focus);

  BOARDS_PAGE_HOLDER (data)->focus_source = 0;
  g_clear_object (&BOARDS_PAGE_HOLDER (data)->left_page);
  if (menu != NULL && gtk_widget_grab_focus (gtk_widget_get_parent (menu)))
    return G_SOURCE_REMOVE;

  /* GTK itself takes the focus back from any other popover. */
  if (focus == NULL || menu != NULL || gtk_widget_get_root (focus) != root ||
      (!gtk_widget_is_visible (focus) && gtk_widget_get_native (focus) == GTK_NATIVE (root)))
    gtk_widget_grab_focus (data);
  return G_SOURCE_REMOVE;
}

/* Before the next key is handled, and before GTK moves the focus to any nearby widget. */
static void
queue_restore_focus (BoardsPageHolder *self)
{
  if (self->focus_source == 0)
    self->focus_source = g_idle_add_full (G_PRIORITY_HIGH, restore_focus, self, NULL);
}

static void
watch_focus (BoardsPageHolder *self, GtkWidget *focus)
{
  if (self->focus != NULL)
    g_signal_handlers_disconnect_by_func (self->focus, queue_restore_focus, self);
  g_set_weak_pointer (&self->focus, focus);
  if (focus != NULL)
    g_signal_connect_swapped (focus, "unmap", G_CALLBACK (queue_restore_focus), self);
}

static void
on_focus_changed (BoardsPageHolder *self, GParamSpec *pspec, GtkRoot *root)
{
  watch_focus (self, gtk_root_get_focus (root));
  if (self->focus == NULL || find_closed_menu (self->focus) != NULL)
    queue_restore_focus (self);
}

/* On GTK 4.8, a popover that goes away while it is open keeps its grab, and the window gets no more
 * input. */
static void
close_popover (gpointer widget, gpointer data)
{
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (widget);
}

static void
finish_animations (gpointer widget, gpointer data)
{
  if (BOARDS_IS_BOARD (widget))
    boards_board_finish_animations (widget);
}

/* A viewport cannot follow a focus that came before the page was laid out. */
static gboolean
scroll_to_focus (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (page));
  GtkWidget *viewport = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_VIEWPORT) : NULL;
  GtkAdjustment *adjustment;
  graphene_rect_t bounds;

  if (gtk_widget_get_height (page) == 0)
    return G_SOURCE_CONTINUE;
  if (viewport == NULL ||
      !gtk_widget_compute_bounds (focus, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    return G_SOURCE_REMOVE;

  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  if (bounds.origin.y + bounds.size.height > gtk_adjustment_get_page_size (adjustment))
    gtk_adjustment_set_value (
        adjustment,
        bounds.origin.y + (bounds.size.height - gtk_adjustment_get_page_size (adjustment)) / 2);
  return G_SOURCE_REMOVE;
}

static void
boards_page_holder_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (boards_page_holder_parent_class)->root (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::focus-widget",
                            G_CALLBACK (on_focus_changed), widget);
}

static void
boards_page_holder_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), on_focus_changed, widget);
  watch_focus (BOARDS_PAGE_HOLDER (widget), NULL);
  g_clear_handle_id (&BOARDS_PAGE_HOLDER (widget)->focus_source, g_source_remove);
  g_clear_object (&BOARDS_PAGE_HOLDER (widget)->left_page);
  GTK_WIDGET_CLASS (boards_page_holder_parent_class)->unroot (widget);
}

static void
boards_page_holder_class_init (BoardsPageHolderClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = boards_page_holder_root;
  GTK_WIDGET_CLASS (klass)->unroot = boards_page_holder_unroot;
  GTK_WIDGET_CLASS (klass)->focus = boards_focus_children_in_order;
  GTK_WIDGET_CLASS (klass)->grab_focus = boards_page_holder_grab_focus;
}

static void
boards_page_holder_init (BoardsPageHolder *self)
{
}

void
boards_page_holder_show (BoardsPageHolder *self, BoardsPageModel *model)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *page;
  g_autoptr (BoardsFocusPlace) place = NULL;

  g_return_if_fail (BOARDS_IS_PAGE_HOLDER (self));

  /* What is said before the first page, such as that a save is damaged, is meant for that page. */
  page = adw_bin_get_child (ADW_BIN (self));
  if (page != NULL)
    {
      boards_page_holder_close_popovers (self);
      boards_widget_foreach (page, finish_animations, NULL);
      boards_speech_cancel (widget);
      if (boards_page_get_model (page) == model)
        place = boards_focus_place_new (page);
      if (self->focus != NULL && gtk_widget_is_ancestor (self->focus, page))
        {
          gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
          if (self->left_page == NULL)
            self->left_page = g_object_ref (page);
        }
      adw_bin_set_child (ADW_BIN (self), NULL);
    }
  if (model == NULL)
    return;

  page = GTK_WIDGET (boards_pages_create (model));
  g_debug ("Showing %s", G_OBJECT_TYPE_NAME (page));
  adw_bin_set_child (ADW_BIN (self), page);
  if (place == NULL || !boards_focus_place_restore (place, page))
    gtk_widget_grab_focus (page);
  gtk_widget_add_tick_callback (page, scroll_to_focus, NULL, NULL);
}

void
boards_page_holder_close_popovers (BoardsPageHolder *self)
{
  boards_widget_foreach (GTK_WIDGET (self), close_popover, NULL);
}
