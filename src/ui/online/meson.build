if online
  ui_sources += files(
    'boards-address-card.c',
    'boards-connect-page.c',
    'boards-lobby-page.c',
    'boards-offer-form.c',
    'boards-online-match-page.c',
    'boards-online.c',
    'boards-room-rows.c',
  )
  ui_resources += gnome.compile_resources(
    'online-resources',
    'online.gresource.xml',
    c_name: 'online',
  )
  ui_deps += [session_dep]
endif
