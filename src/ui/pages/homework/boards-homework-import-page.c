/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-homework-import-page.h"

struct _BoardsHomeworkImportPage
{
  BoardsPage parent_instance;
};

G_DEFINE_FINAL_TYPE (BoardsHomeworkImportPage, boards_homework_import_page, BOARDS_TYPE_PAGE)

static void
boards_homework_import_page_class_init (BoardsHomeworkImportPageClass *klass)
{
  boards_page_class_set_template (GTK_WIDGET_CLASS (klass), "boards-homework-import-page.ui");
}

static void
boards_homework_import_page_init (BoardsHomeworkImportPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
