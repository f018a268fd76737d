/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-review-card.h"

#include "boards-bindings.h"
#include "boards-graph.h"
#include "boards-review-model.h"
#include "boards-widgets.h"

#define VERDICT_MARGIN 4

struct _BoardsReviewCard
{
  GtkWidget parent_instance;

  BoardsReviewModel *model;
};

enum
{
  PROP_MODEL = 1,
};

G_DEFINE_FINAL_TYPE (BoardsReviewCard, boards_review_card, GTK_TYPE_WIDGET)

static void
on_ply_chosen (BoardsReviewCard *self, guint ply)
{
  boards_review_model_go_to_ply (self->model, ply);
}

/* Under the board, a long status may leave no room for the verdict and the row below it. */
static gboolean
scroll_to_verdict (GtkWidget *result, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (result, GTK_TYPE_VIEWPORT);
  GtkWidget *row = gtk_widget_get_next_sibling (gtk_widget_get_first_child (result));
  graphene_rect_t bounds;

  if (gtk_widget_get_mapped (result) && gtk_widget_get_height (result) == 0)
    return G_SOURCE_CONTINUE;

  if (viewport != NULL &&
      gtk_widget_compute_bounds (row, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y,
                               bounds.origin.y + bounds.size.height + VERDICT_MARGIN);
  return G_SOURCE_REMOVE;
}

static void
on_result_mapped (GtkWidget *result)
{
  gtk_widget_add_tick_callback (result, scroll_to_verdict, NULL, NULL);
}

static void
boards_review_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_MODEL);

  g_value_set_object (value, BOARDS_REVIEW_CARD (object)->model);
}

static void
boards_review_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsReviewCard *self = BOARDS_REVIEW_CARD (object);

  g_return_if_fail (id == PROP_MODEL);

  g_set_object (&self->model, g_value_get_object (value));
}

static void
boards_review_card_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&BOARDS_REVIEW_CARD (object)->model);

  G_OBJECT_CLASS (boards_review_card_parent_class)->dispose (object);
}

static void
boards_review_card_class_init (BoardsReviewCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = boards_review_card_get_property;
  object_class->set_property = boards_review_card_set_property;
  object_class->dispose = boards_review_card_dispose;

  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, BOARDS_TYPE_REVIEW_MODEL,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (BOARDS_TYPE_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-review-card.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_ply_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_result_mapped);
  boards_bind_template_closures (widget_class);
  gtk_widget_class_set_css_name (widget_class, "review");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_review_card_init (BoardsReviewCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
