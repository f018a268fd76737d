/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-theme.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "boards-settings.h"

static const BoardsTheme themes[] = {
  { "wood", NC_ ("theme", "Wood"), "boards/wood-light", "boards/wood-dark", "#5c3a21", "#f6e3c0",
    "#b98553", "#1f1005", BOARDS_ART_PLAIN },
  { "meadow", NC_ ("theme", "Meadow"), "boards/meadow-light", "boards/meadow-dark", "#2f4f2c",
    "#eef3d8", "#759f5a", "#0b190a", BOARDS_ART_PLAIN },
  { "sea", NC_ ("theme", "Sea"), "boards/sea-light", "boards/sea-dark", "#23425f", "#e2eef7",
    "#5e94bd", "#06121e", BOARDS_ART_PLAIN },
  { "contrast", NC_ ("theme", "High Contrast"), "boards/contrast-light", "boards/contrast-dark",
    "#000000", "#ffffff", "#000000", "#ffffff", BOARDS_ART_CONTRAST },
};

const BoardsTheme *
boards_theme_get_all (guint *n_themes)
{
  *n_themes = G_N_ELEMENTS (themes);
  return themes;
}

const BoardsTheme *
boards_theme_get_current (void)
{
  g_autofree char *id = adw_style_manager_get_high_contrast (adw_style_manager_get_default ())
                            ? g_strdup ("contrast")
                            : g_settings_get_string (boards_settings_get (), "board-theme");

  for (guint i = 0; i < G_N_ELEMENTS (themes); i++)
    if (g_str_equal (themes[i].id, id))
      return &themes[i];

  return &themes[0];
}

const BoardsTheme *
boards_theme_get_paper (void)
{
  static const BoardsTheme paper = {
    .id = "paper",
    .light_tile = "paper/light",
    .dark_tile = "paper/dark",
    .frame_color = "#ffffff",
    .frame_text_color = "#000000",
    .number_plate_color = "#ffffff",
    .number_color = "#000000",
    .monochrome = TRUE,
  };

  return &paper;
}
