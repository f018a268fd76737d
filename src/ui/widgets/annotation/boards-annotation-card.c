/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-annotation-card.h"

#include <glib/gi18n.h>

#include "boards-bindings.h"
#include "boards-focus.h"
#include "boards-glyphs.h"
#include "boards-keys.h"
#include "boards-model-actions.h"
#include "boards-shape-input.h"
#include "boards-speech.h"
#include "boards-tags-form.h"
#include "boards-toggle.h"
#include "boards-widgets.h"

struct _BoardsAnnotationCard
{
  GtkWidget parent_instance;

  GtkTextView *comment;
  GtkLabel *placeholder;
  GMenu *marks;
  GMenu *evaluations;
  GMenu *colors;
  GMenuModel *move_commands;
  GtkWidget *move_menu; /* Made when it is first opened */

  BoardsAnnotationModel *model;
  BoardsShapeInput *input;
};

enum
{
  PROP_MODEL = 1,
};

G_DEFINE_FINAL_TYPE (BoardsAnnotationCard, boards_annotation_card, GTK_TYPE_WIDGET)

static void
replace_on_board (BoardsAnnotationModel *model)
{
  boards_page_model_request_focus (boards_annotation_model_get_page (model));
  boards_annotation_model_replace_move (model);
}

static const BoardsModelAction actions[] = {
  { "notes.undo", G_CALLBACK (boards_annotation_model_undo), "can-undo" },
  { "notes.redo", G_CALLBACK (boards_annotation_model_redo), "can-redo" },
  { "notes.replace", G_CALLBACK (replace_on_board), "has-move" },
  { "notes.delete", G_CALLBACK (boards_annotation_model_delete_move), "has-move" },
  { "notes.delete-variation", G_CALLBACK (boards_annotation_model_delete_variation),
    "in-variation" },
  { "notes.promote", G_CALLBACK (boards_annotation_model_promote_variation), "in-variation" },
  { "notes.erase", G_CALLBACK (boards_annotation_model_erase_shapes), "has-shapes" },
  { "notes.preface", NULL, "preface" },
  { "notes.mark", NULL, "mark" },
  { "notes.evaluation", NULL, "evaluation" },
  { "notes.color", NULL, "color" },
  { "notes.drawing", NULL, "drawing" },
  { NULL },
};

static void
edit_details (gpointer data)
{
  BoardsAnnotationCard *self = data;

  boards_tags_form_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->model);
}

static void
reveal_comment (BoardsAnnotationCard *self)
{
  if (gtk_widget_is_focus (GTK_WIDGET (self->comment)))
    boards_focus_reveal (GTK_WIDGET (self));
}

static void
focus_comment (gpointer data)
{
  GtkWidget *comment = GTK_WIDGET (BOARDS_ANNOTATION_CARD (data)->comment);

  if (gtk_widget_get_mapped (comment))
    gtk_widget_grab_focus (comment);
  reveal_comment (data);
}

static void
type_exclamation_mark (gpointer model)
{
  boards_annotation_model_type_mark (model, '!');
}

static void
type_question_mark (gpointer model)
{
  boards_annotation_model_type_mark (model, '?');
}

/* A text field takes the keys that it has a use for, except those of undo and redo. */
static void
add_keys (BoardsAnnotationCard *self, GtkWidget *page)
{
  static const BoardsKey card_keys[] = {
    { "<Control>i", edit_details },
    { "<Control>m", focus_comment },
  };
  static const BoardsKey model_keys[] = {
    { "exclam", type_exclamation_mark },
    { "question", type_question_mark },
    { "F2", (BoardsKeyFunc) boards_annotation_model_replace_move },
    { "Delete|KP_Delete", (BoardsKeyFunc) boards_annotation_model_delete_move },
    { "<Shift>Delete", (BoardsKeyFunc) boards_annotation_model_delete_variation },
    { "<Control><Shift>Up", (BoardsKeyFunc) boards_annotation_model_promote_variation },
  };
  static const BoardsKey undo_keys[] = {
    { "<Control>z", (BoardsKeyFunc) boards_annotation_model_undo },
    { "<Control><Shift>z", (BoardsKeyFunc) boards_annotation_model_redo },
  };

  boards_keys_add (page, card_keys, G_N_ELEMENTS (card_keys), G_OBJECT (self));
  boards_keys_add (page, model_keys, G_N_ELEMENTS (model_keys), G_OBJECT (self->model));
  gtk_event_controller_set_propagation_phase (
      boards_keys_add (page, undo_keys, G_N_ELEMENTS (undo_keys), G_OBJECT (self->model)),
      GTK_PHASE_CAPTURE);
}

static void
add_details_action (BoardsAnnotationCard *self, GtkWidget *page)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new ("edit", NULL);

  g_signal_connect_object (action, "activate", G_CALLBACK (edit_details), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (page, "details", G_ACTION_GROUP (group));
}

static void
name_comment (BoardsAnnotationCard *self)
{
  gboolean has_move, preface;
  const char *name;

  g_object_get (self->model, "has-move", &has_move, "preface", &preface, NULL);
  if (preface)
    name = _ ("Comment Before the Move");
  else
    name = has_move ? _ ("Comment on the Move") : _ ("Comment on the Game");

  gtk_label_set_text (self->placeholder, name);
  boards_set_accessible_name (GTK_WIDGET (self->comment), name);
}

static void
on_comment_changed (BoardsAnnotationCard *self, GtkTextBuffer *buffer)
{
  gtk_widget_set_visible (GTK_WIDGET (self->placeholder),
                          gtk_text_buffer_get_char_count (buffer) == 0);
  reveal_comment (self);
}

static void
on_comment_left (BoardsAnnotationCard *self)
{
  if (self->model != NULL)
    boards_annotation_model_finish_comment (self->model);
}

static void
append_choice (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
fill_menus (BoardsAnnotationCard *self, BoardsRules *rules)
{
  for (const BoardsGlyph *glyph = boards_glyphs; glyph->kind != BOARDS_GLYPH_FORCED; glyph++)
    {
      gboolean is_mark = glyph->kind == BOARDS_GLYPH_MARK;
      g_autofree char *label =
          g_strjoin ("  ", _ (boards_glyph_get_name (glyph, rules)), glyph->sign, NULL);

      append_choice (is_mark ? self->marks : self->evaluations, label,
                     is_mark ? "notes.mark" : "notes.evaluation",
                     g_variant_new_string (glyph->text));
    }
  append_choice (self->marks, _ ("No Mark"), "notes.mark", g_variant_new_string (""));
  append_choice (self->evaluations, _ ("No Evaluation"), "notes.evaluation",
                 g_variant_new_string (""));

  for (BoardsShapeColor color = BOARDS_SHAPE_GREEN; color <= BOARDS_SHAPE_BLUE; color++)
    append_choice (self->colors, boards_name_shape_color (color), "notes.color",
                   g_variant_new_uint32 (color));
}

static void
boards_annotation_card_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_MODEL);

  g_value_set_object (value, BOARDS_ANNOTATION_CARD (object)->model);
}

static void
boards_annotation_card_dispose (GObject *object)
{
  BoardsAnnotationCard *self = BOARDS_ANNOTATION_CARD (object);

  g_clear_object (&self->input);
  g_clear_object (&self->model);
  boards_widget_remove_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (boards_annotation_card_parent_class)->dispose (object);
}

static void
boards_annotation_card_class_init (BoardsAnnotationCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = boards_annotation_card_get_property;
  object_class->dispose = boards_annotation_card_dispose;

  g_object_class_install_property (object_class, PROP_MODEL,
                                   g_param_spec_object ("model", NULL, NULL,
                                                        BOARDS_TYPE_ANNOTATION_MODEL,
                                                        BOARDS_PARAM_READABLE));
  boards_install_model_actions (widget_class, actions);

  g_type_ensure (BOARDS_TYPE_TOGGLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-annotation-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsAnnotationCard, comment);
  gtk_widget_class_bind_template_child (widget_class, BoardsAnnotationCard, placeholder);
  gtk_widget_class_bind_template_child (widget_class, BoardsAnnotationCard, marks);
  gtk_widget_class_bind_template_child (widget_class, BoardsAnnotationCard, evaluations);
  gtk_widget_class_bind_template_child (widget_class, BoardsAnnotationCard, colors);
  gtk_widget_class_bind_template_child (widget_class, BoardsAnnotationCard, move_commands);
  gtk_widget_class_bind_template_callback (widget_class, on_comment_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_comment_left);

  gtk_widget_class_set_css_name (widget_class, "annotation");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_annotation_card_init (BoardsAnnotationCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
boards_annotation_card_follow (BoardsAnnotationCard *self,
                               BoardsAnnotationModel *model,
                               BoardsPlayableBoard *board,
                               GtkWidget *page)
{
  g_return_if_fail (BOARDS_IS_ANNOTATION_CARD (self) && self->model == NULL);
  g_return_if_fail (BOARDS_IS_ANNOTATION_MODEL (model) && BOARDS_IS_PLAYABLE_BOARD (board));

  self->model = g_object_ref (model);
  self->input = boards_shape_input_new (board, model);
  g_object_notify (G_OBJECT (self), "model");

  fill_menus (self, boards_page_model_get_rules (boards_annotation_model_get_page (model)));
  boards_connect_model_actions (GTK_WIDGET (self), model);
  boards_bind_text (model, "comment", gtk_text_view_get_buffer (self->comment));
  boards_follow_signal (model, "notify::has-move", G_CALLBACK (name_comment), self);
  boards_follow_signal (model, "notify::preface", G_CALLBACK (name_comment), self);
  add_keys (self, page);
  add_details_action (self, page);
}

/* It belongs to the card, which has the actions. */
static GtkWidget *
add_move_menu (BoardsAnnotationCard *self, GtkWidget *source)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *popover;

  g_menu_append_section (menu, NULL, self->move_commands);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (self->marks));
  popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
  g_object_set (popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
  boards_set_accessible_name (popover, _ ("Edit the Game"));
  g_signal_connect_object (popover, "closed", G_CALLBACK (gtk_widget_grab_focus), source,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_parent (popover, GTK_WIDGET (self));
  return popover;
}

void
boards_annotation_card_show_menu (BoardsAnnotationCard *self, double x, double y, GtkWidget *source)
{
  graphene_point_t point;

  g_return_if_fail (BOARDS_IS_ANNOTATION_CARD (self) && GTK_IS_WIDGET (source));

  if (!gtk_widget_compute_point (source, GTK_WIDGET (self),
                                 &GRAPHENE_POINT_INIT ((float) x, (float) y), &point))
    return;

  if (self->move_menu == NULL)
    self->move_menu = add_move_menu (self, source);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->move_menu),
                               &(GdkRectangle){ (int) point.x, (int) point.y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->move_menu));
}
