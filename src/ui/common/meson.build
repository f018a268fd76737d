ui_sources += files(
  'boards-art.c',
  'boards-best-stars.c',
  'boards-choices.c',
  'boards-compat.c',
  'boards-drawing.c',
  'boards-keys.c',
  'boards-settings.c',
  'boards-sound.c',
  'boards-speech.c',
  'boards-stars.c',
  'boards-style.c',
  'boards-widgets.c',
)
