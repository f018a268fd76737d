sources = files(
  'boards-figure-layout.c',
  'boards-figure.c',
  'boards-help-window.c',
  'boards-paragraph.c',
)
