if online
  ui_sources += files(
    'boards-address-card.c',
    'boards-connect-page.c',
    'boards-lobby-page.c',
    'boards-online-status.c',
    'boards-offer-form.c',
    'boards-online-match-page.c',
    'boards-online.c',
    'boards-room-rows.c',
    'boards-saved-session.c',
    'boards-online-session.c',
  )
  ui_resources += gnome.compile_resources(
    'online-resources',
    'online.gresource.xml',
    c_name: 'online',
  )
  ui_deps += [client_dep, server_dep]
endif
