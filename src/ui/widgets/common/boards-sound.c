/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-sound.h"

#include <gtk/gtk.h>

#include "boards-settings.h"

static const char *const names[BOARDS_N_SOUNDS] = {
  [BOARDS_SOUND_MOVE] = "move",         [BOARDS_SOUND_CAPTURE] = "capture",
  [BOARDS_SOUND_CROWN] = "crown",       [BOARDS_SOUND_REFUSE] = "refuse",
  [BOARDS_SOUND_WIN] = "win",           [BOARDS_SOUND_END] = "end",
  [BOARDS_SOUND_LOW_TIME] = "low-time",
};

void
boards_sound_play (BoardsSound sound)
{
  /* Made when first played, which keeps the media framework out of the start-up. */
  static GtkMediaStream *streams[BOARDS_N_SOUNDS];

  if (!g_settings_get_boolean (boards_settings_get (), "sounds"))
    return;

  if (streams[sound] == NULL)
    {
      g_autofree char *path = g_strdup_printf ("/org/example/Boards/sounds/%s.wav", names[sound]);

      streams[sound] = gtk_media_file_new_for_resource (path);
    }

  if (gtk_media_stream_get_error (streams[sound]) != NULL)
    return;

  if (gtk_media_stream_is_seekable (streams[sound]))
    gtk_media_stream_seek (streams[sound], 0);
  gtk_media_stream_play (streams[sound]);
}
