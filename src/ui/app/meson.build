ui_sources += files('boards-app-actions.c', 'boards-language-watch.c')
