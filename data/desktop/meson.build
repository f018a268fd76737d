po_dir = meson.project_source_root() / 'po'
po_files = [po_dir / 'LINGUAS']
foreach line : import('fs').read(po_dir / 'LINGUAS').split('\n')
  foreach language : line.split('#')[0].split()
    po_files += po_dir / language + '.po'
  endforeach
endforeach

metainfo = metainfo_template
if not online
  metainfo = configure_file(
    input: metainfo_template,
    output: 'offline.metainfo.xml',
    command: [
      'sed',
      '-E',
      ['-e', '/online|boards-server|social-chat|<.content_rating>/d'],
      ['-e', 's|<content_rating [^>]*|&/|'],
      '@INPUT@',
    ],
    capture: true,
  )
endif

# Unlike i18n.merge_file(), this notices when a translation changes.
foreach file : [
  [app_id + '.desktop.in', app_id + '.desktop', '--desktop', 'applications'],
  [metainfo, app_id + '.metainfo.xml', '--xml', 'metainfo'],
  [app_id + '.mime.xml', app_id + '.xml', '--xml', 'mime' / 'packages'],
]
  custom_target(
    input: file[0],
    output: file[1],
    command: ['msgfmt', file[2], '--template=@INPUT@', '-d', po_dir, '-o', '@OUTPUT@'],
    depend_files: po_files,
    install: true,
    install_dir: datadir / file[3],
  )
endforeach

foreach program : ['boards', 'boards-cli'] + (online ? ['boards-server'] : [])
  install_man(
    configure_file(
      input: program + '.6.in',
      output: program + '.6',
      configuration: {'VERSION': meson.project_version(), 'ONLINE': online.to_int()},
    ),
  )

  # Bash and fish load completion from a file that has the program's name.
  install_data(
    'completion' / 'boards.bash',
    rename: program,
    install_dir: datadir / 'bash-completion' / 'completions',
  )
  install_data(
    'completion' / program + '.fish',
    install_dir: datadir / 'fish' / 'vendor_completions.d',
  )
endforeach
install_data('completion' / '_boards', install_dir: datadir / 'zsh' / 'site-functions')

if online
  # Not libdir: systemd looks in lib on every architecture.
  configure_file(
    input: 'boards-server.service.in',
    output: 'boards-server.service',
    configuration: {'BINDIR': prefix / get_option('bindir')},
    install_dir: 'lib' / 'systemd' / 'system',
  )
endif
