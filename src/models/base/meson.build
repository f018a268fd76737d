sources = files('boards-marks.c', 'boards-wording.c')
