ui_sources += files(
  'boards-art.c',
  'boards-drawing.c',
  'boards-keys.c',
  'boards-settings.c',
  'boards-sound.c',
  'boards-speech.c',
  'boards-stars.c',
)
