ui_sources += files(
  'boards-draft.c',
  'boards-editor-page.c',
  'boards-palette.c',
)
ui_resources += gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'editor')
