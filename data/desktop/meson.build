po_dir = meson.project_source_root() / 'po'
po_files = [po_dir / 'LINGUAS']
foreach line : import('fs').read(po_dir / 'LINGUAS').split('\n')
  foreach language : line.split('#')[0].split()
    po_files += po_dir / language + '.po'
  endforeach
endforeach

# Unlike i18n.merge_file(), this notices when a translation changes.
foreach file : [
  [app_id + '.desktop.in', app_id + '.desktop', '--desktop', 'applications'],
  [metainfo_template, app_id + '.metainfo.xml', '--xml', 'metainfo'],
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

foreach page : ['boards.6', 'boards-cli.6']
  install_man(
    configure_file(
      input: page + '.in',
      output: page,
      configuration: {'VERSION': meson.project_version()},
    ),
  )
endforeach

# Bash and fish load completion from a file that has the program's name.
foreach program : ['boards', 'boards-cli']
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
