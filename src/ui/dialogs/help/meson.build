sources = files(
  'boards-exercise.c',
  'boards-figure-layout.c',
  'boards-figure.c',
  'boards-help-window.c',
  'boards-paragraph.c',
  'boards-parsed-diagram.c',
)
