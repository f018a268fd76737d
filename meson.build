project(
  'boards',
  'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.example.Boards'
prefix = get_option('prefix')
datadir = get_option('datadir')
pkgdatadir = datadir / meson.project_name()
metainfo_template = files(app_id + '.metainfo.xml')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.54')
icu_deps = [dependency('icu-uc', version: '>= 72'), dependency('icu-i18n', version: '>= 72')]
math_dep = cc.find_library('m', required: false)

soup_dep = dependency('libsoup-3.0', version: '>= 3.2', required: get_option('online'))
json_dep = dependency('json-glib-1.0', version: '>= 1.6', required: get_option('online'))
sqlite_dep = dependency('sqlite3', version: '>= 3.40', required: get_option('online'))
online = soup_dep.found() and json_dep.found() and sqlite_dep.found()

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('DATADIR', prefix / datadir)
config.set_quoted('LOCALEDIR', prefix / get_option('localedir'))
config.set_quoted('PKGDATADIR', prefix / pkgdatadir)
config.set10('HAVE_ONLINE', online)
configure_file(output: 'config.h', configuration: config)
config_inc = include_directories('.')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Boards"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Winit-self',
    '-Wlogical-op',
    '-Wmissing-declarations',
    '-Wmissing-prototypes',
    '-Wnested-externs',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

# What the programs need to run from the build folder. build-aux/run sets the same.
uninstalled_env = {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'BOARDS_LOCALEDIR': meson.project_build_root() / 'po',
  'BOARDS_PKGDATADIR': meson.project_build_root() / 'src' / 'italian',
}
meson.add_devenv(uninstalled_env)

subdir('data')
subdir('po')
subdir('src')

if get_option('tests')
  subdir('tests')
  subdir('benchmarks')
endif

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
