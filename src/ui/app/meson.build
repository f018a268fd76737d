sources = files(
  'boards-app-actions.c',
  'boards-application.c',
  'boards-file-actions.c',
  'boards-page-holder.c',
  'boards-pages.c',
  'boards-paper-actions.c',
  'boards-picture.c',
  'boards-toast.c',
  'boards-window.c',
)
