sources = files('boards-launch.c', 'boards-router.c')
