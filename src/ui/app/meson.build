sources = files(
  'boards-app-actions.c',
  'boards-application.c',
  'boards-file-actions.c',
  'boards-page-holder.c',
  'boards-pages.c',
  'boards-paper-actions.c',
  'boards-picture.c',
  'boards-theme-skip.c',
  'boards-toast.c',
  'boards-window.c',
)

sources += gnome.compile_resources(
  'empty-theme',
  'empty-theme.gresource.xml',
  c_name: 'empty_theme',
  extra_args: '--manual-register',
)
