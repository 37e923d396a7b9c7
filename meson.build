project(
  'rolltrace',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio = dependency('gio-2.0', version: '>= 2.72')
gtk = dependency('gtk+-3.0', version: '>= 3.24')
cairo = dependency('cairo')
# These come with GTK.
pixbuf = dependency('gdk-pixbuf-2.0')
pango = dependency('pangocairo')
gmodule = dependency('gmodule-no-export-2.0')
maths = cc.find_library('m', required: false)

# Only their headers are used here. The game loads each library when it first needs it.
gsound = dependency('gsound', required: get_option('sound'))
manette = dependency('manette-0.2', required: get_option('gamepads'))
optional_headers = [
  gsound.partial_dependency(compile_args: true, includes: true),
  manette.partial_dependency(compile_args: true, includes: true),
]

prefix = get_option('prefix')
bindir = prefix / get_option('bindir')
localedir_from_bindir = run_command(
  'realpath', '--canonicalize-missing', '--no-symlinks', '--relative-to', bindir,
  prefix / get_option('localedir'),
  check: true,
).stdout().strip()

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DGETTEXT_PACKAGE="rolltrace"',
  '-DRT_VERSION="@0@"'.format(meson.project_version()),
  '-DRT_BINDIR="@0@"'.format(bindir.replace('\\', '\\\\').replace('"', '\\"')),
  '-DRT_LOCALEDIR_FROM_BINDIR="@0@"'.format(localedir_from_bindir),
  '-DRT_HAS_SOUND=@0@'.format(gsound.found().to_int()),
  '-DRT_HAS_GAMEPADS=@0@'.format(manette.found().to_int()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_72',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_72',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_3_24',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_3_24',
  language: 'c',
)

# For our own sources; generated resources are left out.
strict = cc.get_supported_arguments(
  '-Wconversion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wsign-conversion',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

# Clang takes a variable that exists for its g_autoptr clean-up for an unused one.
if cc.get_id() == 'clang'
  add_project_arguments('-Wno-unused-variable', language: 'c')
endif

includes = include_directories('.', 'app')

subdir('po')
subdir('data')
subdir('ui')
subdir('app')
subdir('editor')

# Both are made here, so that they lie side by side in the build folder as they do when installed.
game = executable('rolltrace', 'app/main.c', c_args: strict, dependencies: game_dep, install: true)
editor = executable(
  'rolltrace-editor',
  'editor/main.c',
  c_args: strict,
  dependencies: editor_dep,
  install: true,
)

if get_option('tests')
  subdir('tests')
endif
