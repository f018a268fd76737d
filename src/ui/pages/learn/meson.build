sources = files(
  'boards-course-page.c',
  'boards-lesson-grid.c',
  'boards-lesson-page.c',
  'boards-lesson-picture.c',
  'boards-step-dots.c',
)
