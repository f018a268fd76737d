ui_sources += files(
  'boards-collection-page.c',
  'boards-file-actions.c',
  'boards-file-dialogs.c',
  'boards-game-list.c',
  'boards-game-row.c',
  'boards-loading-page.c',
  'boards-open.c',
  'boards-opened-game.c',
  'boards-picture.c',
  'boards-save.c',
)
ui_resources += gnome.compile_resources('files-resources', 'files.gresource.xml', c_name: 'files')
