ui_sources += files(
  'boards-application.c',
  'boards-page.c',
  'boards-toast.c',
  'boards-window.c',
)
ui_resources += gnome.compile_resources('shell-resources', 'shell.gresource.xml', c_name: 'shell')
