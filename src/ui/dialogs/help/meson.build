sources = files(
  'boards-figure-layout.c',
  'boards-figure.c',
  'boards-help-window.c',
  'boards-keys-help.c',
  'boards-paragraph.c',
)
