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
maths = cc.find_library('m', required: false)

gsound = dependency('gsound', required: get_option('sound'))
manette = dependency('manette-0.2', required: get_option('gamepads'))
glycin = dependency('glycin-2', required: get_option('glycin'))

prefix = get_option('prefix')
bindir = prefix / get_option('bindir')
# The programs find these by a relative path, so that they run from any prefix.
foreach name : ['localedir', 'libexecdir']
  path = run_command(
    'realpath', '--canonicalize-missing', '--no-symlinks', '--relative-to', bindir,
    prefix / get_option(name),
    check: true,
  ).stdout().strip()
  add_project_arguments('-DRT_@0@_FROM_BINDIR="@1@"'.format(name.to_upper(), path), language: 'c')
endforeach

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DGETTEXT_PACKAGE="rolltrace"',
  '-DRT_VERSION="@0@"'.format(meson.project_version()),
  '-DRT_BINDIR="@0@"'.format(bindir.replace('\\', '\\\\').replace('"', '\\"')),
  '-DRT_HAS_SOUND=@0@'.format(gsound.found().to_int()),
  '-DRT_HAS_GAMEPADS=@0@'.format(manette.found().to_int()),
  '-DRT_HAS_GLYCIN=@0@'.format(glycin.found().to_int()),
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

# The programs are made here, so that they find each other side by side in the build folder.
game = executable('rolltrace', 'app/main.c', c_args: strict, dependencies: game_dep, install: true)
editor = executable(
  'rolltrace-editor',
  'editor/main.c',
  c_args: strict,
  dependencies: editor_dep,
  install: true,
)
pad_reader = []
if manette.found()
  pad_reader = executable(
    'rolltrace-gamepads',
    'app/input/pad-reader.c',
    c_args: strict,
    include_directories: includes,
    dependencies: [gio, manette],
    install: true,
    install_dir: get_option('libexecdir'),
  )
endif

if get_option('tests')
  subdir('tests')
endif
