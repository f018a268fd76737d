if online
  ui_sources += files(
    'boards-address-card.c',
    'boards-connect-view.c',
    'boards-lobby-view.c',
    'boards-news.c',
    'boards-offer-form.c',
    'boards-online-view.c',
    'boards-online.c',
    'boards-room-rows.c',
    'boards-ticket.c',
    'boards-visit.c',
  )
  ui_resources += gnome.compile_resources(
    'online-resources',
    'online.gresource.xml',
    c_name: 'online',
  )
  ui_deps += [client_dep, server_dep]
endif
