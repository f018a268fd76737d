sources = files(
  'boards-art.c',
  'boards-compat.c',
  'boards-drawing.c',
  'boards-drop-down.c',
  'boards-keys.c',
  'boards-latin-keys.c',
  'boards-pixels.c',
  'boards-sound.c',
  'boards-speech.c',
  'boards-stars.c',
  'boards-style.c',
  'boards-widgets.c',
)
