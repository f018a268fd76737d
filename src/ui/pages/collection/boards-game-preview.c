/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-preview.h"

#include <glib/gi18n.h>

#include "boards-board.h"
#include "boards-entry-text.h"
#include "boards-reading.h"
#include "boards-speech.h"
#include "boards-widgets.h"

/* On a smaller board they could not be read. */
#define MIN_SIZE_FOR_COORDINATES 240

struct _BoardsGamePreview
{
  GtkWidget parent_instance;

  BoardsBoard *board;
  GtkWidget *texts;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *play;
  GtkLabel *diagnostic;
};

G_DEFINE_FINAL_TYPE (BoardsGamePreview, boards_game_preview, GTK_TYPE_WIDGET)

static void
boards_game_preview_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_game_preview_parent_class)->dispose (object);
}

static void
boards_game_preview_class_init (BoardsGamePreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_game_preview_dispose;

  g_type_ensure (BOARDS_TYPE_BOARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-game-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePreview, board);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePreview, texts);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePreview, title);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePreview, detail);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePreview, play);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePreview, diagnostic);

  gtk_widget_class_set_css_name (widget_class, "gamepreview");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_game_preview_init (BoardsGamePreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
boards_game_preview_show (BoardsGamePreview *self, BoardsFileEntry *entry)
{
  g_auto (BoardsSummary) summary = boards_entry_text_summarize (entry);
  g_autoptr (BoardsParsedGame) parsed = boards_file_entry_read (entry);
  g_autofree char *play = boards_entry_text_describe_play (entry);
  g_autofree char *diagnostic = boards_entry_text_describe_main_diagnostic (parsed);

  boards_label_show_text (self->title, summary.title);
  boards_label_show_text (self->detail, summary.detail);
  boards_label_show_text (self->play, play);
  boards_label_show_text (self->diagnostic, diagnostic);

  gtk_widget_set_visible (GTK_WIDGET (self->board), parsed->record != NULL);
  if (parsed->record != NULL)
    {
      g_autofree char *position = boards_describe_position (parsed->record->rules, &parsed->end);

      boards_board_set_position (self->board, parsed->record->rules, &parsed->end);
      boards_set_accessible_description (GTK_WIDGET (self->board), position);
    }
}

void
boards_game_preview_arrange (BoardsGamePreview *self, GtkOrientation orientation, int board_size)
{
  gtk_orientable_set_orientation (
      GTK_ORIENTABLE (gtk_widget_get_layout_manager (GTK_WIDGET (self))), orientation);
  gtk_widget_set_valign (self->texts, orientation == GTK_ORIENTATION_VERTICAL ? GTK_ALIGN_START
                                                                              : GTK_ALIGN_CENTER);
  gtk_widget_set_size_request (GTK_WIDGET (self->board), board_size, board_size);
  boards_board_force_coordinates (self->board, board_size >= MIN_SIZE_FOR_COORDINATES);
}
