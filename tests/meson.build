support = declare_dependency(
  link_with: static_library('support', 'harness/support.c', dependencies: editor_model_dep),
  dependencies: [editor_model_dep, maths],
)

unpacked_fonts = meson.project_source_root() / 'build/unpacked/usr/share/fonts'
configure_file(
  input: 'harness/fonts.conf.in',
  output: 'fonts.conf',
  configuration: {
    'FONTS': (import('fs').is_dir(unpacked_fonts) ? unpacked_fonts : '/usr/share/fonts').replace('&', '&amp;'),
    'CACHE': (meson.current_build_dir() / 'font-cache').replace('&', '&amp;'),
  },
)

# No test depends on the machine's fonts or language.
everywhere = {'FONTCONFIG_FILE': meson.current_build_dir() / 'fonts.conf', 'LC_ALL': 'C.UTF-8', 'LANGUAGE': ''}

foreach name, more : {
  'bets': [],
  'casino': [],
  'casino-match': [],
  'collections': [],
  'controls': [common_dep],
  'craps': [],
  'crashes': [],
  'days': [],
  'driver': [],
  'editing': [],
  'formats': [],
  'keys': [common_dep],
  'layout': [game_dep],
  'library': [],
  'look': [common_dep],
  'maps': [],
  'open-file': [],
  'par': [],
  'players': [],
  'race': [],
  'review': [],
  'run': [],
  'saving': [],
  'sharing': [],
  'signals': [],
  'sketch-game': [],
  'steering': [],
  'store': [],
  'synth': [common_dep],
  'tracing': [],
  'transaction': [],
  'words': [],
}
  test(
    name,
    executable('test-' + name, 'unit/test-@0@.c'.format(name), dependencies: [support] + more),
    env: everywhere + {'G_TEST_SRCDIR': meson.current_source_dir()},
    protocol: 'tap',
    priority: name == 'saving' ? 1 : -1,
    suite: 'unit',
    timeout: 900,
  )
endforeach

# The programs look for these beside themselves.
foreach name : ['po', 'rolltrace-gamepads']
  run_command('ln', '-sfn', '..' / name, meson.current_build_dir() / name, check: true)
endforeach

clocked = []
foreach name, program : {
  'rolltrace': ['rt_game_main', game_dep],
  'rolltrace-editor': ['rt_editor_main', editor_dep],
}
  clocked += executable(
    'clocked-' + name,
    'harness/clocked-main.c',
    c_args: '-DPROGRAM_MAIN=' + program[0],
    dependencies: program[1],
  )
endforeach

# The system's Python, for that is the one that has the distribution's modules.
python = find_program('/usr/bin/python3', 'python3')
programs = ['access', 'casino', 'commands', 'controls', 'craps', 'desk', 'editor', 'files', 'fit', 'large_print', 'maps', 'pictures', 'players', 'project', 'room', 'sketch']
programs += gsound.found() ? ['sound'] : []
programs += manette.found() ? ['gamepads', 'sofa'] : []
foreach name : programs
  test(
    'programs-' + name,
    python,
    args: ['-B', '-m', 'pytest', '-s', '--tb=short', '-p', 'no:cacheprovider', files('programs/test_@0@.py'.format(name))],
    env: everywhere + {'ROLLTRACE_BUILD': meson.project_build_root(), 'ROLLTRACE_TAP': '1'},
    depends: [game, editor, pad_reader, clocked, desktop_entries, metainfo, translations[0]],
    protocol: 'tap',
    suite: 'programs',
    timeout: 1800,
  )
endforeach

executable('bench-floor', 'bench/bench-floor.c', dependencies: gtk)
executable('bench-generator', 'bench/bench-generator.c', dependencies: support)
executable('bench-import', 'bench/bench-import.c', dependencies: editor_dep)
executable('bench-library', 'bench/bench-library.c', dependencies: game_dep)
executable('bench-photo', 'bench/bench-photo.c', dependencies: [pixbuf, maths])
executable('bench-player', 'bench/bench-player.c', dependencies: support)
executable('bench-review', 'bench/bench-review.c', dependencies: support)
executable('bench-stalls', 'bench/bench-stalls.c', dependencies: game_dep)
executable('bench-steps', 'bench/bench-steps.c', dependencies: game_dep)

if get_option('fuzz')
  foreach name : ['code', 'draft', 'histories', 'journal', 'map', 'order', 'pack', 'preferences', 'records', 'roll_script', 'roster', 'scores', 'tables']
    executable(
      'fuzz-' + name,
      'fuzz/fuzz.c',
      c_args: '-DFORMAT=rt_@0@_format'.format(name),
      link_args: '-fsanitize=fuzzer',
      dependencies: support,
    )
  endforeach
endif
