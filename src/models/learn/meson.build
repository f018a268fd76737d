sources = files('boards-course-model.c', 'boards-goal-marks.c', 'boards-lesson-model.c')
