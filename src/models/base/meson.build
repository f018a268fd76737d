sources = files(
  'boards-art-names.c',
  'boards-board-model.c',
  'boards-clock-choices.c',
  'boards-entry-text.c',
  'boards-game-model.c',
  'boards-hint.c',
  'boards-marks.c',
  'boards-navigator.c',
  'boards-page-model.c',
  'boards-properties.c',
  'boards-report.c',
  'boards-wording.c',
)
