subdir('art')
subdir('desktop')

data_resources = gnome.compile_resources(
  'boards-data-resources',
  'boards.gresource.xml',
  c_name: 'boards_data',
)

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

# For programs that run from the build folder
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)
