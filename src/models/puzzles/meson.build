sources = files(
  'boards-attempt-model.c',
  'boards-mistake-model.c',
  'boards-mistakes.c',
  'boards-puzzle-exercise.c',
  'boards-puzzle-list-model.c',
  'boards-puzzle-model.c',
)
